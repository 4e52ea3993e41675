"""Number formats: data/formats.yaml."""

from typing import Annotated

from msgspec import Struct

from roofbook.arithmetic.quantities import Quantity
from roofbook.arithmetic.terms import Origin, Tag, Term, figure
from roofbook.arithmetic.units import BYTE
from roofbook.catalog.scalars import Amount, Id, Whole
from roofbook.catalog.schema import Checked, Record, read_as
from roofbook.catalog.subjects import FORMAT
from roofbook.catalog.yaml_reader import Node
from roofbook.errors import Mistake


def _is_width(quantity: Quantity) -> None:
    if quantity.unit.dimension != BYTE or quantity.value <= 0:
        raise Mistake(f"{quantity} is not a size", "Write it in bytes or bits: 2 bytes, 4.25 bits.")


def _is_block(weights: int) -> None:
    if not weights:
        raise Mistake("a block cannot be empty", "Give the number of weights in one, such as 32.")


Width = Annotated[Amount, Checked(_is_width)]


class Mixture(Record, frozen=True, kw_only=True):
    """The widths that a GGUF format gives a model's parts. They hold where every row is whole blocks."""

    layers: Width
    head: Width
    embedding: Width
    block: Annotated[Whole, Checked(_is_block)]


class FormatEntry(Record, frozen=True, kw_only=True):
    name: str
    width: Width
    about: str = ""
    maths: Id = ""  # the format whose peak applies, for a way of storing weights that has none of its own
    weight_only: bool = False  # a model's weights in it are unpacked and multiplied in 16 bits, whatever the peaks
    storage: bool = False  # only a way of storing weights or a cache: no device has a peak in it
    mixture: Mixture | None = None


class Format(Struct, frozen=True, eq=False):
    id: str
    name: str
    tag: Tag
    width: Term
    maths: str
    weight_only: bool = False
    storage: bool = False
    mixture: Mixture | None = None

    def __str__(self) -> str:
        return self.name


def read_formats(node: Node) -> dict[str, Format]:
    formats = {}
    for id, entry in read_as(node, dict[Id, FormatEntry]).items():
        tag = Tag(FORMAT, id, entry.name)
        width = figure("width", (tag,), entry.width, Origin(entry.where("width"), "definition", note=entry.about))
        weight_only = entry.weight_only or entry.storage
        formats[id] = Format(id, entry.name, tag, width, entry.maths or id, weight_only, entry.storage, entry.mixture)
    return formats
