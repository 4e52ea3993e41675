"""A model: the facts of its shape as terms, or a bare size with no shape at all."""

import re
from collections.abc import Mapping
from urllib.parse import quote

from msgspec import Struct

from roofbook.arithmetic.quantities import Quantity, count, read_quantity
from roofbook.arithmetic.sheets import Formulary
from roofbook.arithmetic.terms import Citation, Origin, Tag, Term
from roofbook.catalog.formats import Format
from roofbook.catalog.quantisation import Givens, weight_givens, weights_format
from roofbook.catalog.schema import read
from roofbook.catalog.shapes import Shape, parts_of
from roofbook.catalog.sources import Source, origin_of, resolve
from roofbook.catalog.subjects import WORK
from roofbook.catalog.yaml_reader import Node
from roofbook.errors import Mistake, Problems, Where, suggest

# The givens of a shape that have no default. A model that lacks one supplies it as unknown.
UNDEFAULTED = ("layers", "hidden", "heads", "kv_heads", "head_dim", "vocabulary", "context_limit")
SIZES = {"M": "million", "B": "billion", "T": "trillion"}
MAX_SIZE = 10**15


class Model(Struct, frozen=True, eq=False):
    id: str
    name: str
    shape: Shape | None  # a bare size has none
    figures: Mapping[str, Term]  # by the names that formulas use
    quantised: Mapping[str, Term] = {}  # further givens, which apply unless somebody chooses the weights' format
    format: Format | None = None  # of the quantised weights
    file: Node | None = None  # as it was read, or as its config.json was restated
    dtype: Format | None = None  # of the weights that are not quantised, if the checkpoint declares one
    kv_format: Format | None = None  # of the KV cache, likewise

    def __str__(self) -> str:
        return self.name

    @property
    def sources(self) -> tuple[Citation, ...]:
        return self.figures["layers"].origin.sources  # one file has one list of them


def read_model(
    id: str,
    node: Node,
    formulary: Formulary,
    formats: Mapping[str, Format],
    sources: Mapping[str, Source],
    outside: bool = False,
) -> Model:
    """A file from outside data/models/ is keyed by its path, since its name may be any other model's."""
    shape, problems = read(node, Shape), Problems()
    subject = (Tag(WORK, f"file={quote(node.where.file, safe='')}" if outside else id, shape.name),)
    cited = resolve(shape.source, sources, shape.where("source"))

    def term(name: str, value: Quantity | str, where: Where) -> Term:
        if isinstance(value, Quantity):
            with problems.gathering(where):
                formulary.givens[name].admit(value)
        return formulary.stated(name, value, subject, origin_of(cited, where))

    values: Givens = {name: f"the model's file gives no {name}" for name in UNDEFAULTED}
    values |= {name: count(number) for name, number in shape.facts.items()}
    figures = {name: term(name, value, shape.where(name)) for name, value in values.items()}
    weights = weight_givens(shape.quantisation, shape.stored, formats, parts_of(shape.facts))
    where = shape.where("stored" if shape.stored else "quantisation")
    quantised = {name: term(name, value, where) for name, value in weights.items()}
    problems.refuse()
    format = weights_format(shape.quantisation, shape.stored, formats)
    dtype, kv_format = (_format(shape, key, formats) for key in ("dtype", "kv_format"))
    return Model(id, shape.name, shape, figures, quantised, format, node, dtype, kv_format)


def _format(shape: Shape, key: str, formats: Mapping[str, Format]) -> Format | None:
    id = getattr(shape, key)
    if id and id not in formats:
        raise Mistake(f"{key}: there is no number format '{id}'", suggest(id, formats), shape.where(key))
    return formats.get(id)


def read_size(text: str) -> Quantity | None:
    """70B, 1.5b, 350M or 70 billion. None for text that is no size."""
    match = re.fullmatch(r"([0-9][0-9.,]*) ?(m|b|t|million|billion|trillion)", text.strip(), re.IGNORECASE)
    if not match:
        return None
    size = read_quantity(f"{match[1]} {SIZES[match[2][0].upper()]}")
    if not 1 <= size.value <= MAX_SIZE:
        raise Mistake(f"a model cannot have {size} parameters", "Give a size such as 70B. The limit is 1,000T.")
    return size


def bare_model(size: Quantity, formulary: Formulary) -> Model:
    name = str(size).split()[0].replace(",", "") + size.unit.symbol[0].upper()
    subject, origin = (Tag(WORK, name.lower(), name),), Origin(note="A bare size: weights only.")
    values: Givens = dict.fromkeys(UNDEFAULTED, "a bare size has no shape")
    values |= {"parameters": size, "kv_per_token": read_quantity("0 bytes")}
    return Model(name.lower(), name, None, formulary.all_stated(values, subject, origin))
