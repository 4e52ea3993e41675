"""Optimisations, each with a formula for the most that it can gain: data/techniques.yaml."""

from msgspec import Struct

from roofbook.arithmetic.dimensions import kind_of, name_of
from roofbook.arithmetic.expressions import names
from roofbook.arithmetic.sheets import Formulary, Sheet
from roofbook.arithmetic.terms import Formula, Tag, Term, subject_of
from roofbook.arithmetic.units import COUNT
from roofbook.catalog.scalars import ExpressionText, Id
from roofbook.catalog.schema import Record, read_as
from roofbook.catalog.subjects import WORK
from roofbook.catalog.yaml_reader import Node
from roofbook.errors import Mistake, Problems


class TechniqueEntry(Record, frozen=True, kw_only=True):
    name: str
    about: str = ""
    gain: ExpressionText


class Technique(Struct, frozen=True, eq=False):
    id: str
    name: str
    about: str
    formula: Formula

    def __str__(self) -> str:
        return self.name

    def gain(self, sheet: Sheet) -> Term:
        inputs = {name: sheet[name] for name in names(self.formula.expression)}
        return self.formula.apply(inputs, subject_of(inputs.values(), Tag(WORK - 1, self.id, self.name)))


def read_techniques(node: Node, formulary: Formulary) -> dict[str, Technique]:
    techniques, problems = {}, Problems()
    for id, entry in read_as(node, dict[Id, TechniqueEntry]).items():
        with problems.gathering(entry.where("gain")):
            if (kind := kind_of(entry.gain, lambda name: formulary[name].kind)) != COUNT:
                raise Mistake(f"the gain works out as {name_of(kind)}", "Divide the time before by the time after.")
            formula = Formula("gain", "gain", entry.gain, formulary["gain"].style, where=entry.where("gain"))
            techniques[id] = Technique(id, entry.name, entry.about, formula)
    problems.refuse()
    return techniques
