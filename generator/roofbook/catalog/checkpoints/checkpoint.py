"""What was read of a checkpoint, and the model that follows from it."""

from collections.abc import Mapping, Sequence
from math import prod
from urllib.parse import quote

from msgspec import Struct

from roofbook.arithmetic.quantities import count
from roofbook.arithmetic.sheets import Formulary
from roofbook.arithmetic.terms import Origin, Tag
from roofbook.catalog.checkpoints.tensors import Tensor, stored_sizes
from roofbook.catalog.formats import Format
from roofbook.catalog.huggingface import as_node
from roofbook.catalog.models import UNDEFAULTED, Model, read_model
from roofbook.catalog.quantisation import Givens, Stored, weight_givens, weights_format
from roofbook.catalog.scalars import slug
from roofbook.catalog.schema import read
from roofbook.catalog.subjects import WORK
from roofbook.catalog.yaml_reader import Node
from roofbook.errors import Mistake, Where


class Checkpoint(Struct, frozen=True):
    name: str
    where: Where
    shape: Node | str  # its model file without the tensors' sizes, or why there is none
    tensors: Sequence[Tensor] = ()
    format: str = ""  # that most of the tensors are in
    packed: bool = False  # an element may hold several weights, so that the tensors' shapes do not count them
    note: str = ""

    def model(self, formulary: Formulary, formats: Mapping[str, Format]) -> Model:
        if self.format and not any(tensor.bytes for tensor in self.tensors):
            raise Mistake("holds no weights", "Give a model's own checkpoint.", self.where)
        if isinstance(self.shape, str):
            return self._shapeless(self.shape, formulary, formats)
        file = dict(self.shape.entries)
        if self.note:
            file["note"] = Node(f"{self.note} {file['note'].value}" if "note" in file else self.note, self.where)
        if self.tensors:
            sizes = stored_sizes(self.tensors, self.format, int(str(file["layers"].value)))
            if "experts" in file and "expert_bytes" not in sizes:
                return self._shapeless("its experts cannot be told from its other tensors", formulary, formats)
            file["stored"] = as_node(sizes, self.where)
            file["source"] = as_node({"title": f"The checkpoint of {self.name}"}, self.where)
        return read_model(slug(self.name), Node(file, self.where), formulary, formats, {}, outside=True)

    def _shapeless(self, cause: str, formulary: Formulary, formats: Mapping[str, Format]) -> Model:
        """The headers give the size of the weights, even of a model whose layers are not known."""
        subject, origin = (Tag(WORK, f"file={quote(self.where.file, safe='')}", self.name),), Origin(self.where)
        stored = read(as_node(stored_sizes(self.tensors, self.format, None), self.where), Stored)
        reason = f"the model's shape is not known: {cause}"
        lacking = (*UNDEFAULTED, "kv_per_token", "parameters_read_per_token", "unread_parameters", "common_bytes")
        facts: Givens = dict.fromkeys(lacking, reason)
        facts["parameters"] = reason if self.packed else count(sum(prod(tensor.shape) for tensor in self.tensors))
        figures = formulary.all_stated(facts, subject, origin)
        sizes = formulary.all_stated(weight_givens(None, stored, formats, ()), subject, origin)
        return Model(slug(self.name), self.name, None, figures, sizes, weights_format(None, stored, formats))
