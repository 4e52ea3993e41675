"""Measurements: data/measurements/<id>.yaml. A key that is written above some `rows:` holds for each of them."""

from collections.abc import Iterator
from typing import Annotated, Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from roofbook.arithmetic.quantities import Quantity
from roofbook.arithmetic.units import BYTE, COUNT, FLOP, FLOP_RATE, HERTZ, SECOND, Dimension, times
from roofbook.catalog.formats import Width
from roofbook.catalog.scalars import Amount, Date, Id, Name, Url, Whole
from roofbook.catalog.schema import Checked, Record, read
from roofbook.catalog.shapes import Count
from roofbook.catalog.yaml_reader import Node
from roofbook.errors import Mistake, Problems
from roofbook.wording import listed


class Kind(NamedTuple):
    needs: tuple[str, ...]
    takes: tuple[str, ...]  # beyond those and the conditions that any record may state
    measures: dict[Dimension, str]  # the given that `measured` fills, by its dimension
    example: str


_SIZED = ("device", "format", "kernel", "size")
_SERVING = ("called", "scheme", "weights", "input_table", "chips", "split", "batch")
_TOKENS = {HERTZ: "measured_tokens"}
KINDS = {
    "bandwidth": Kind(
        ("device", "kernel"), ("format", "working_set"), {times(BYTE, SECOND, -1): "measured_bandwidth"}, "235 GB/s"
    ),
    "kernel": Kind(_SIZED, ("size_is",), {SECOND: "measured_time", FLOP_RATE: "measured_rate"}, "55 TFLOP/s or 2 ms"),
    "launch": Kind(_SIZED, (), {SECOND: "measured_time"}, "5 µs"),
    "decode": Kind(
        ("device", "format", "model", "batch"),
        (*_SERVING, "kv", "prompt", "generated", "prefill", "per"),
        _TOKENS,
        "54 tokens/s",
    ),
    "prefill": Kind(("device", "format", "model", "prompt"), _SERVING, _TOKENS, "9,000 tokens/s"),
    "training": Kind(
        ("device", "format", "model", "parameters"),
        ("layers", "hidden", "sequence", "chips", "reported_mfu"),
        _TOKENS,
        "85,000 tokens/s",
    ),
}
# A kernel that has no file states its own counts.
_COUNTED = KINDS["kernel"]._replace(needs=("device", "format", "kernel", "flops", "bytes"), takes=())
_PARTICULAR = {key for kind in (*KINDS.values(), _COUNTED) for key in kind.needs + kind.takes}
_GOES_WITH = {  # the ceiling cannot use the first without the others
    "input_table": ("weights",),
    "prefill": ("prompt", "generated"),
    "layers": ("hidden", "sequence"),
    "hidden": ("layers",),
}


def _is_share(quantity: Quantity) -> None:
    if quantity.unit.symbol != "%" or quantity.value < 0:
        raise Mistake(f"{quantity} is not a percentage", "Write it with its sign: 41.2%.")


def _is_bytes(quantity: Quantity) -> None:
    if quantity.unit.dimension != BYTE or quantity.value < 0:
        raise Mistake(f"{quantity} is not a size", "Write it in bytes or bits: 2 bytes.")


def _is_flops(quantity: Quantity) -> None:
    if quantity.unit.dimension != FLOP or quantity.value <= 0:
        fix = "Write it above zero, with its unit: 2 GFLOP. Work with no arithmetic is `kind: bandwidth`."
        raise Mistake(f"{quantity} is not an amount of arithmetic", fix)


def _is_size(quantity: Quantity) -> None:
    if quantity.unit.dimension != COUNT or quantity.value <= 0:
        raise Mistake(f"{quantity} is not a count", "Write a number above zero, such as 4096 or 7 billion.")


class Row(Record, frozen=True, kw_only=True):
    """One measurement, or the keys that several share. A key that is left out is not known."""

    rows: "tuple[Row, ...]" = ()
    kind: Literal["bandwidth", "kernel", "launch", "decode", "prefill", "training"] | None = None
    measured: Amount | None = None
    device: Id = ""
    format: Id = ""
    # What was run
    kernel: str = ""  # an id, except in a bandwidth record or beside flops and bytes
    flops: Annotated[Amount, Checked(_is_flops)] | None = None
    bytes: Width | None = None
    size: dict[Name, Amount] = {}
    size_is: Literal["the largest tried"] | None = None  # the source ran a sweep and reports one unnamed size of it
    working_set: Width | None = None
    model: str = ""  # an id or a bare size, except in a training record
    called: str = ""  # the model's own name, if it only shares the shape of `model`
    scheme: str = ""  # the quantisation's own name
    weights: Width | None = None
    input_table: Annotated[Amount, Checked(_is_bytes)] | None = None  # what `weights` counts for each of its numbers
    kv: Id = ""
    chips: Count = 1
    split: Literal["tensor", "layers"] | None = None
    batch: Count = 1
    prompt: Whole | None = None
    generated: Count | None = None
    prefill: Literal["included"] | None = None
    per: Literal["chip"] | None = None
    parameters: Annotated[Amount, Checked(_is_size)] | None = None
    layers: Count | None = None
    hidden: Count | None = None
    sequence: Count | None = None
    reported_mfu: Annotated[Amount, Checked(_is_share)] | None = None
    # How it was run
    hardware: str = ""  # the source's name for the device
    software: str = ""
    date: Date = ""
    cache: Literal["cold", "warm"] | None = None
    warm_up: Whole | None = None
    repetitions: Count | None = None
    statistic: str = ""
    spread: Annotated[Amount, Checked(_is_share)] | None = None
    assumed: str = ""
    note: str = ""
    waiver: str = ""  # why it may stand above its ceiling


class File(Row, frozen=True, kw_only=True):
    name: str
    credit: str
    url: Url = ""
    licence: str = ""
    second_hand: bool = False
    about: str = ""


class Report(Struct, frozen=True, eq=False):
    """One file: who measured, and each measurement with all the keys that it inherits."""

    id: str
    file: File
    rows: tuple[Row, ...]

    def __str__(self) -> str:
        return self.file.name


def read_report(id: str, node: Node) -> Report:
    file, problems = read(node, File), Problems()
    if not file.rows:
        raise Mistake("there are no rows", "Add `rows:`, with a line for each measurement.", file.at)
    rows = tuple(_flattened(file, Row()))
    for row in rows:
        with problems.gathering(row.at):
            _check(row)
    problems.refuse()
    return Report(id, file, rows)


def _flattened(row: Row, above: Row) -> Iterator[Row]:
    own = {key: getattr(row, key) for key in row.lines if key in Row.__struct_fields__ and key != "rows"}
    own["size"] = above.size | row.size
    for key in ("assumed", "note"):  # remarks add up, where any other key is replaced
        own[key] = f"{getattr(above, key)} {getattr(row, key)}".strip()
    merged = replace(above, **own, at=row.at, lines={**above.lines, **row.lines})
    if not row.rows:
        yield merged
    for inner in row.rows:
        yield from _flattened(inner, merged)


def _check(row: Row) -> None:
    if row.kind is None or row.measured is None:
        key = "measured" if row.kind else "kind"
        raise Mistake(f"this measurement has no `{key}:`", f"Add it. The kinds are {listed(KINDS)}.")
    counted = row.kind == "kernel" and bool(row.flops or row.bytes)
    if counted and row.size:
        raise Mistake(
            "size is for a kernel's file, and this row states its counts", "Keep `size:`, or `flops:` and `bytes:`."
        )
    kind = _COUNTED if counted else KINDS[row.kind]
    if missing := [key for key in kind.needs if key not in row.lines]:
        fix = f"A figure means nothing without what was run. A {row.kind} record needs {listed(kind.needs)}."
        raise Mistake(f"this measurement does not state its {listed(missing)}", fix)
    if key := min(_PARTICULAR.intersection(row.lines).difference(kind.needs, kind.takes), default=""):
        raise Mistake(f"{key} means nothing in a {row.kind} record", "Remove it, or change `kind:`.", row.where(key))
    for key, others in _GOES_WITH.items():
        if key in row.lines and (missing := [other for other in others if other not in row.lines]):
            raise Mistake(f"{key} needs {listed(missing)}", f"Add `{missing[0]}:`.", row.where(key))
    if row.kind == "decode" and row.chips > 1 and not row.split:
        raise Mistake("the ceiling depends on how the chips share the model", "Add `split: tensor` or `split: layers`.")
    if row.kind == "prefill" and not row.prompt:
        raise Mistake("a prefill needs a prompt", "Give `prompt:` its length in tokens.", row.where("prompt"))
    if row.measured.unit.dimension not in kind.measures or row.measured.value <= 0:
        cause = f"a {row.kind} record cannot measure {row.measured}"
        raise Mistake(cause, f"Write a figure above zero, such as {kind.example}.", row.where("measured"))
