"""Published figures that belong to no one device, such as a warp's size: data/facts/<topic>.yaml."""

from collections.abc import Mapping
from typing import ClassVar

from roofbook.arithmetic.terms import Tag, Term, figure
from roofbook.catalog.scalars import Amount, Name
from roofbook.catalog.schema import Record, read
from roofbook.catalog.sources import Source, Sources, Tier, origin_of, resolve
from roofbook.catalog.subjects import WORK
from roofbook.catalog.yaml_reader import Node
from roofbook.errors import Problems


class Fact(Record, frozen=True, kw_only=True):
    shorthand: ClassVar[str] = "value"
    value: Amount
    label: str = ""
    source: Sources = ()
    checked: Tier | None = None
    note: str = ""


class FactFile(Record, frozen=True, kw_only=True):
    name: str
    source: Sources
    figures: dict[Name, Fact]


def read_facts(id: str, node: Node, known: Mapping[str, Source]) -> dict[str, Term]:
    topic, facts, problems = read(node, FactFile), {}, Problems()
    for name, fact in topic.figures.items():
        citing = fact if fact.source else topic
        with problems.gathering():
            sources = resolve(citing.source, known, citing.where("source"))
            origin = origin_of(sources, fact.where("value"), fact.checked, fact.note)
            facts[name] = figure(name, (Tag(WORK, id, topic.name),), fact.value, origin, fact.label)
    problems.refuse()
    return facts
