"""Checks each formula against its examples, which were worked out by hand, so that a typo in one fails the build."""

from collections.abc import Mapping
from fractions import Fraction

from roofbook.arithmetic.quantities import read_quantity
from roofbook.arithmetic.sheets import Formulary, Sheet
from roofbook.arithmetic.terms import Formula, Term
from roofbook.arithmetic.workings import worked
from roofbook.errors import Mistake, Problems

UNKNOWN = "n/a"


def check_examples(formulary: Formulary, problems: Problems) -> None:
    for formula in formulary.formulas.values():
        for example in formula.examples:
            with problems.gathering(formula.where):
                _check(formulary, formula, example)


def _check(formulary: Formulary, formula: Formula, example: Mapping[str, str]) -> None:
    inputs = dict(example)
    if (expected := inputs.pop("gives", None)) is None or formula.name in inputs:
        raise Mistake(f"an example of {formula.name} must set its inputs, and say what it `gives:`")
    found = Sheet(formulary, {name: _term(formulary, name, text) for name, text in inputs.items()})[formula.name]
    if not _agrees(found, _term(formulary, formula.name, expected)):
        fix = f"{worked(found)}\nCorrect the formula. If it is right, work the example again by hand."
        raise Mistake(f"{formula.name} gives {found} in its example, not {expected}", fix)


def _term(formulary: Formulary, name: str, text: str) -> Term:
    entry = formulary[name]
    if text == UNKNOWN:
        return Term(name, name, entry.label, (), None, entry.style, "the example leaves it unknown")
    if isinstance(entry, Formula) and entry.words:
        if text not in entry.words:
            raise Mistake(f"{name} is never '{text}'", f"It is either '{entry.words[0]}' or '{entry.words[1]}'.")
        return entry.term((), text == entry.words[0], {})
    quantity = read_quantity(text)
    if quantity.style.dimension != entry.kind:
        raise Mistake(
            f"{name} cannot be {text} in an example", f"Give it in {entry.style.units[0].symbol or 'no unit'}."
        )
    return Term(name, name, entry.label, (), quantity.value, quantity.style)


def _agrees(found: Term, expected: Term) -> bool:
    """To half of the last place that was typed, and to 1% however few were."""
    if not (isinstance(found.value, Fraction) and isinstance(expected.value, Fraction)):
        return found.value is expected.value
    style = expected.style
    margin = min(style.units[0].scale / 10**style.places / 2, abs(expected.value) / 100)
    return abs(found.value - expected.value) <= margin
