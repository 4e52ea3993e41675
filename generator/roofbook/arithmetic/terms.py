"""A term is a value that remembers where it came from: a source, or a formula and its inputs."""

import math
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from numbers import Real
from typing import NamedTuple, Self

from msgspec import Struct
from msgspec.structs import astuple, replace

from roofbook.arithmetic.dimensions import Kind, kind_of, name_of
from roofbook.arithmetic.evaluation import Unknown, Value, outcome
from roofbook.arithmetic.expressions import Expression, Operation, operation_of
from roofbook.arithmetic.operators import RESULTS, Operators, style_for
from roofbook.arithmetic.quantities import Quantity, quantity_of
from roofbook.arithmetic.rounding import Style, exact_style, show
from roofbook.arithmetic.units import COUNT, Unit
from roofbook.errors import NOWHERE, Mistake, Where


class Tag(NamedTuple):
    """One part of what a term is about. Tags sort by rank, so a value has the same key wherever it is computed."""

    rank: int
    id: str
    title: str


Subject = tuple[Tag, ...]
CHOICE = 9  # the rank of a chosen number: last


class Citation(Struct, frozen=True):
    title: str
    url: str = ""
    date: str = ""
    checked: str = ""  # the source's own tier; a figure may be vouched for more or less
    note: str = ""
    said_to_be_in: str = ""


class Origin(Struct, frozen=True):
    where: Where = NOWHERE
    basis: str = "assumed"  # or vendor, secondary, unconfirmed, fictional, definition, measured
    sources: tuple[Citation, ...] = ()
    note: str = ""


class Formula(Struct, frozen=True, eq=False):
    name: str
    label: str
    expression: Expression
    style: Style = Style()
    words: tuple[str, str] | None = None  # what a verdict shows when true, and when false
    vary: str = ""  # for a search: the result is the first whole value of this name that makes the expression true
    up_to: int = 0
    about: str = ""
    where: Where = NOWHERE
    examples: tuple[Mapping[str, str], ...] = ()  # each has some inputs, and what it `gives`, as typed
    demands: frozenset[str] = frozenset()  # names that must be set, though another scenario computes them

    @property
    def kind(self) -> Kind:
        return "verdict" if self.words else self.style.dimension

    def apply(self, inputs: Mapping[str, "Term"], subject: Subject) -> "Term":
        values = {name: term.reason if term.value is None else term.value for name, term in inputs.items()}
        try:
            value, reason, read = outcome(self.expression, values)
        except Mistake as mistake:
            raise Mistake(f"{self.label}: {mistake.cause}", mistake.fix, self.where) from None
        return self.term(subject, value, {name: inputs[name] for name in read}, reason)

    def term(self, subject: Subject, value: Value | None, inputs: Mapping[str, "Term"], reason: str = "") -> "Term":
        return Term(key_of(self.name, subject), self.name, self.label, subject, value, self.style, reason, self, inputs)


class Term(Operators, Struct, frozen=True, eq=False):
    key: str
    name: str
    label: str
    subject: Subject
    value: Value | None
    style: Style
    reason: str = ""  # why the value is not known
    formula: Formula | None = None
    inputs: Mapping[str, "Term"] = {}
    origin: Origin = Origin()  # of a term with no formula
    original: "Term | None" = None  # if this is another term shown in an unusual way

    def __bool__(self) -> bool:
        """So that `if fits` asks the verdict, and a largest batch of 0 is false. An unknown has no answer to give."""
        return bool(self.value if isinstance(self.value, bool) else self.number)

    def __float__(self) -> float:
        """In base units. An unknown is NaN, as in a table of data."""
        return math.nan if self.value is None else float(self.value)

    def __repr__(self) -> str:
        return f"<{self.label}: {self}>"

    def __str__(self) -> str:
        return _text(self)

    @property
    def kind(self) -> Kind:
        return self.formula.kind if self.formula else self.style.dimension

    @property
    def known(self) -> Value:
        if self.value is None:
            raise Unknown(self.reason)
        return self.value

    @property
    def number(self) -> Fraction:
        if isinstance(self.value, Fraction):
            return self.value
        raise Mistake(f"{self.key} is not known: {self.reason}" if self.value is None else f"{self.key} is a verdict")

    @property
    def about(self) -> str:
        return ", ".join([tag.title for tag in self.subject if tag.title])

    @property
    def usual(self) -> "Term":
        return self if self.original is None else self.original

    def operate(self, operator: str, left: object, right: object) -> Self:
        """One side is this term. The other is a term, a number, or text such as "80 GB" or a verdict's word."""
        other = right if left is self else left
        if not isinstance(other, Term | Quantity | Real | str):
            return NotImplemented  # type: ignore[no-any-return]
        if self.formula and self.formula.words and operator in ("==", "!=") and isinstance(other, str | bool):
            result = _reads(self, self.formula.words, other, operator == "==")
        else:
            result = _operation(operator, [one if isinstance(one, Term) else quantity_of(one) for one in (left, right)])
        return type(self)(*astuple(result))

    def restyled(self, style: Style) -> "Term":
        return replace(self, style=style, original=self.usual)

    def renamed(self, name: str, label: str) -> "Term":
        return replace(self, key=key_of(name, self.subject), name=name, label=label)

    def shown_in(self, unit: Unit) -> "Term":
        if unit.dimension != self.kind:
            cause = f"{self.key} is {name_of(self.kind)}, which cannot be shown in '{unit.symbol}'"
            fix = f"A unit comes from a factor that has it: put one such as `6 {unit.symbol}` under `assume:`."
            raise Mistake(cause, fix if self.kind == COUNT else "")
        if self.formula or self.value is None:
            # Keep the digits as well as the places: 0.47 µs must not become 0.0 ms.
            return self.restyled(Style((unit,), self.style.places, self.style.digits or 3))
        return self.restyled(exact_style(self.number, unit))


def _operation(operator: str, operands: Sequence[Term | Quantity]) -> Term:
    terms = [one for one in operands if isinstance(one, Term)]
    own_names = len({term.name for term in terms}) == len(terms)
    parts = [
        (one.name if own_names else place) if isinstance(one, Term) else one
        for place, one in zip(("first", "second"), operands, strict=True)
    ]
    inputs = dict(zip((part for part in parts if isinstance(part, str)), terms, strict=True))
    expression, name = operation_of(operator, *parts), RESULTS[operator]
    kind = kind_of(expression, lambda name: inputs[name].kind)
    style = style_for(operator, kind, [one.style for one in (operands if len(terms) > 1 else terms)])
    formula = Formula(name, label_of(name), expression, style, ("yes", "no") if kind == "verdict" else None)
    keys = [one.key if isinstance(one, Term) else _in_key(one) for one in operands]
    return replace(formula.apply(inputs, subject_of(terms)), key=f"{name}({','.join(keys)})")


def _reads(verdict: Term, words: tuple[str, str], word: str | bool, wanted: bool) -> Term:
    """Whether a verdict is one of its two words."""
    if word not in (*words, True, False):
        raise Mistake(f"{verdict.label} is never '{word}'", f"It is either '{words[0]}' or '{words[1]}'.")
    if (word in (words[0], True)) == wanted:
        return verdict
    formula = Formula("not", f"not {words[0]}", Operation("not", (verdict.name,)), words=("yes", "no"))
    return replace(formula.apply({verdict.name: verdict}, verdict.subject), key=f"not({verdict.key})")


def _in_key(quantity: Quantity) -> str:
    return str(quantity).replace(",", "").replace(" ", "").replace("µ", "u").replace("×", "x")


@lru_cache(maxsize=8192)
def _text(term: Term) -> str:
    if term.value is None:
        return "n/a"
    if term.formula and term.formula.words:
        return term.formula.words[not term.value]
    return str(show(term.number, term.style))


def json_value(term: Term) -> object:
    """In base units, or None if it is not known."""
    if isinstance(term.value, Fraction):
        return int(term.value) if term.value.denominator == 1 else float(term.value)
    return term.value


def key_of(name: str, subject: Subject) -> str:
    """A trailing underscore only keeps two names apart, as in Python, and is in neither key nor label."""
    return "/".join([name.removesuffix("_"), *[tag.id for tag in subject]])


def subject_of(terms: Iterable[Term], *tags: Tag) -> Subject:
    return tuple(sorted({tag for term in terms for tag in term.subject}.union(tags)))


def label_of(name: str) -> str:
    return name.removesuffix("_").replace("_", " ")


def figure(name: str, subject: Subject, quantity: Quantity, origin: Origin, label: str = "") -> Term:
    """A number that somebody published."""
    key = key_of(name, subject)
    return Term(key, name, label or label_of(name), subject, quantity.value, quantity.style, origin=origin)


def unknown(name: str, subject: Subject, style: Style, reason: str, origin: Origin, label: str = "") -> Term:
    return Term(key_of(name, subject), name, label or label_of(name), subject, None, style, reason, origin=origin)


def choice(name: str, quantity: Quantity, origin: Origin, label: str = "") -> Term:
    """A number that somebody chose. Its value is its key, so `batch=32` is one subject wherever it is chosen."""
    text, label = str(quantity), label or label_of(name)
    key = f"{key_of(name, ())}={_in_key(quantity)}"
    subject = (Tag(CHOICE, key, f"{label} {text}"),)
    return Term(key, name, label, subject, quantity.value, quantity.style, origin=origin)


def ancestry(terms: Iterable[Term]) -> list[Term]:
    """The terms and all that they are computed from, each once, inputs first."""
    found: dict[str, Term] = {}

    def visit(term: Term) -> None:
        if term.key not in found:
            for source in term.inputs.values():
                visit(source)
            found[term.key] = term

    for term in terms:
        visit(term)
    return list(found.values())


def leaves(terms: Iterable[Term]) -> list[Term]:
    """The figures and choices that the terms rest on."""
    return [term for term in ancestry(terms) if not term.formula]


@lru_cache(maxsize=4096)
def with_location(leaf: Term) -> str:
    """A figure or a choice, with the place to edit it."""
    where = leaf.origin.where
    return f"{leaf.key}: {leaf} ({where})" if where.file else f"{leaf.key}: {leaf}"
