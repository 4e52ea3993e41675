"""Formula files. Each of those in data/formulas/ is a scenario, and a course's own add to them or replace by name."""

from collections.abc import Mapping, Sequence
from typing import Annotated, ClassVar

from msgspec import field
from msgspec.structs import replace

from roofbook.arithmetic.expressions import names
from roofbook.arithmetic.rounding import Style
from roofbook.arithmetic.sheets import Formulary, Given
from roofbook.arithmetic.terms import Formula, label_of
from roofbook.arithmetic.units import PLAIN
from roofbook.catalog.copies import copied_entries
from roofbook.catalog.name_clashes import set_apart
from roofbook.catalog.scalars import Amount, ExpressionText, Name, UnitText, Whole
from roofbook.catalog.schema import Checked, Record, read
from roofbook.catalog.yaml_reader import Node
from roofbook.errors import Mistake, Where, suggest

COMMON = "common"
MAX_DIGITS = 20


def _is_precision(digits: int) -> None:
    if digits > MAX_DIGITS:
        raise Mistake(f"{digits} is more digits than can be shown", f"The limit is {MAX_DIGITS}.")


Precision = Annotated[Whole, Checked(_is_precision)]


class Entry(Record, frozen=True, kw_only=True):
    label: str = ""
    about: str = ""
    unit: tuple[UnitText, ...] = (PLAIN,)  # of several, the largest that fits is shown
    places: Precision | None = None
    digits: Precision | None = None
    whole: bool = False  # this and the next two limit what the name may be set to
    least: Amount | None = None
    below: Amount | None = None

    def __post_init__(self) -> None:
        if len({unit.dimension for unit in self.unit}) != 1:
            raise Mistake("the units do not measure one thing", "List sizes of one unit: [µs, ms, s].")

    @property
    def style(self) -> Style:
        digits = 3 if self.places is None and self.digits is None else self.digits or 0
        return Style(tuple(sorted(self.unit, key=lambda unit: unit.scale)), self.places or 0, digits)


class GivenEntry(Entry, frozen=True, kw_only=True):
    default: Amount | None = None

    def given(self, name: str) -> Given:
        style, label = self.style, self.label or label_of(name)
        if self.default and self.default.unit.dimension != style.dimension:
            raise Mistake(f"the default of {name} is not in its unit", where=self.where("default"))
        return Given(name, label, style, self.default, self.whole, self.least, self.below, self.about, self.at)


class FormulaEntry(Entry, frozen=True, kw_only=True):
    expression: ExpressionText = field(name="is")
    words: tuple[str, ...] = ()
    first: Name = ""
    up_to: Whole = 1_000_000
    example: tuple[dict[str, str], ...] = ()

    def formula(self, name: str) -> Formula:
        if len(self.words) not in (0, 2):
            raise Mistake(f"{name} needs two words", "Give one for true and one for false.", self.where("words"))
        words = (self.words[0], self.words[1]) if self.words else None
        label, where = self.label or label_of(name), self.where("expression")
        formula = Formula(name, label, self.expression, self.style, words, self.first, self.up_to, self.about, where)
        return replace(formula, examples=self.example)


class Topic(Record, frozen=True, kw_only=True):
    """It starts at a formula, and runs down the file to where another topic starts."""

    shorthand: ClassVar[str] = "first"
    first: Name


class FormulaFile(Record, frozen=True, kw_only=True):
    uses: tuple[Name, ...] = ()  # the scenarios whose names it sees, besides the common ones
    topics: dict[str, Topic] = {}  # the headings of the formula sheet, in its order
    givens: dict[Name, GivenEntry] = {}
    formulas: dict[Name, FormulaEntry] = {}

    def __post_init__(self) -> None:
        if name := min(self.givens.keys() & self.formulas.keys(), default=""):
            raise Mistake(f"{name} is both a given and a formula", "Rename one of them.", self.formulas[name].at)


def read_formulary(built_in: Mapping[str, Node], own: Sequence[Node] = ()) -> Formulary:
    """`built_in` is by scenario. A course's own formulas see every name."""
    scenarios = {name: read(node, FormulaFile) for name, node in built_in.items()}
    files, seen = [], dict[str, set[str]]()
    for name in scenarios:  # each after those that it uses, which is also the order of the formula sheet
        files += _in_order(name, scenarios, seen)
    topic_of = {name: title for file in files for name, title in _topics(file).items()}
    homes = {name: file for file in files for name in file.formulas}
    givens = {name: entry for file in files for name, entry in file.givens.items()}
    entries = {name: file.formulas[name] for name, file in homes.items()}
    declared: dict[str, Where] = {}
    shipped = {*givens, *entries}
    for node in own:
        file, copies = read(set_apart(node, shipped), FormulaFile), copied_entries(node)
        topic_of |= {name: title for name, title in _topics(file).items() if name not in topic_of}
        homes = dict.fromkeys(file.formulas, file) | homes
        givens |= {name: entry for name, entry in file.givens.items() if name not in copies}
        for name in (name for name in file.formulas if name not in copies):
            entry = entries[name] = file.formulas[name]
            if (first := declared.setdefault(name, entry.at)) != entry.at:
                raise Mistake(f"{name} is also defined at {first}", "Keep one.", entry.at)

    # A scenario that lists a name among its givens owns it, and never takes another's formula of that name.
    formulas = [
        replace(entry.formula(name), demands=frozenset(homes[name].givens.keys() & entries.keys()))
        for name, entry in entries.items()
    ]
    limits = [
        Given(name, name, whole=entry.whole, least=entry.least, below=entry.below)
        for name, entry in entries.items()
        if entry.whole or entry.least or entry.below
    ]
    topics: dict[str, list[Formula]] = {title: [] for title in topic_of.values()}
    for formula in formulas:
        topics[topic_of[formula.name]].append(formula)
    plain = [entry.given(name) for name, entry in givens.items() if name not in entries]
    (formulary := Formulary(plain, formulas, limits, topics)).check()
    return formulary


def _in_order(name: str, scenarios: Mapping[str, FormulaFile], seen: dict[str, set[str]]) -> list[FormulaFile]:
    """The scenario and those that it uses, less any already seen. It may use no name from elsewhere."""
    if name in seen:
        return []
    file, files = scenarios[name], []
    visible = seen[name] = {*file.givens, *file.formulas}
    for used in (COMMON, *file.uses) if COMMON in scenarios else file.uses:
        files += _in_order(used, scenarios, seen)
        visible |= seen[used]
    for entry in file.formulas.values():
        if hidden := next((need for need in names(entry.expression) if need not in visible), ""):
            fix = f"{suggest(hidden, visible)}\nTo see another scenario's names, list it under `uses:`."
            raise Mistake(f"nothing is called '{hidden}' in this scenario", fix, entry.where("expression"))
    return [*files, file]


def _topics(file: FormulaFile) -> dict[str, str]:
    """The heading that each formula stands under."""
    starts: dict[str, str] = {}
    for title, topic in file.topics.items():
        if topic.first not in file.formulas:
            raise Mistake(f"there is no formula '{topic.first}'", suggest(topic.first, file.formulas), topic.at)
        if starts.setdefault(topic.first, title) != title:
            raise Mistake(f"two topics start at {topic.first}", "Start this one at another formula.", topic.at)
    title = "Other formulas"
    return {name: (title := starts.get(name, title)) for name in file.formulas}
