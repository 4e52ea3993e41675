"""Nsight Compute's CSV: the details page, with a row for each metric, or the raw page, with a column for each."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from roofbook.errors import Mistake, Where
from roofbook.lab.identity import Machine
from roofbook.lab.importing.numbers import Cell, Locale
from roofbook.lab.importing.tables import TableRow, rows_under

COMMAND = "ncu --csv --page raw --set full --log-file kernels.csv YOUR_PROGRAM"
Metrics = Mapping[str, float]  # by name, in base units

# The details page gives labels in place of names.
LABELS = {"duration": "gpu__time_duration.sum", "memory throughput": "dram__bytes.sum.per_second"}
LABELS |= {"# sms": "device__attribute_multiprocessor_count"}
PREFIXES = {"n": 1e-9, "u": 1e-6, "µ": 1e-6, "m": 1e-3, "": 1, "K": 1e3, "k": 1e3, "M": 1e6, "G": 1e9, "T": 1e12}
WIDTHS = {"d": ("fp64", 1), "f": ("fp32", 1), "h": ("fp16", 2)}  # a half-precision instruction works on a pair
_UNIT = re.compile(r"([nuµmKkMGT]?)(bytes?|B|second|s|cycle|inst|[hH]z|ops?|thread|SM|)")
_WANTED = re.compile(
    r"(gpu__time_duration|dram__bytes|sm__ops_path_tensor|(sm|smsp)__(sass_thread_inst|cycles_elapsed))\w*\.(sum|avg)"
    r"(\.per_second|\.per_cycle_elapsed)?|device__attribute_(total_memory|multiprocessor_count)"
)
_SCALAR = re.compile(
    r"(?:sm|smsp)__sass_thread_inst_executed_op_([dfh])(add|mul|fma)_pred_on\.sum(\.per_cycle_elapsed)?"
)
_TENSOR = re.compile(r"sm__ops_path_tensor_((?:op_[a-z]+_)?src_\w+?)(?<!realtime)\.sum(\.per_cycle_elapsed)?")
_TENSOR_KERNEL = re.compile(r"mma|tensorop|nvjet|flash|fmha|[shi](884|1688|16816)")


class KernelCall(NamedTuple):
    name: str
    format: str  # that most of its arithmetic was in
    flops: int | None
    bytes: int | None
    seconds: float | None


def read_kernels(text: str, name: str) -> tuple[list[KernelCall], Machine | None]:
    """Each launch, and the device if the file names it."""
    rows = list(rows_under("Kernel Name", text, name))
    launches = _by_launch(rows)
    locale = Locale(cell for _, metrics in launches for cell, unit in metrics.values() if unit)
    works, machines = [], []
    for row, cells in launches:
        metrics = {
            key: number * _scale(unit, cell.where)
            for key, (cell, unit) in cells.items()
            if _WANTED.fullmatch(key) and (number := locale.read(cell)) is not None
        }
        tensor = [cell for key, (cell, _) in cells.items() if re.search(r"pipe_tensor.*(pct_of|sum$)", key)]
        works.append(_launch(row, metrics, [any(cell.readings().values()) for cell in tensor if cell.readings()]))
        named = cells.get("device__attribute_display_name")
        card = named[0].text if named else row.cells.get("device", "")
        if card and not card.isdigit():
            memory = int(metrics.get("device__attribute_total_memory", 0))
            cores = int(metrics.get("device__attribute_multiprocessor_count", 0))
            machines.append(Machine("cuda", re.sub(r" \(\d+\)$", "", card), memory, cores))
    if not any(work.seconds and work.bytes is not None for work in works):
        lacks = "memory traffic" if any(work.seconds for work in works) else "time"
        raise Mistake(f"has no kernel's {lacks}", f"Collect it with: {COMMAND}", Where(name))
    if len({machine.name for machine in machines}) > 1:
        raise Mistake("has kernels from several kinds of device", "Profile one at a time, with --devices.", Where(name))
    return works, machines[0] if machines else None


def _by_launch(rows: list[TableRow]) -> list[tuple[TableRow, dict[str, tuple[Cell, str]]]]:
    """Each launch's first row, and its metrics with their units."""
    launches: dict[object, tuple[TableRow, dict[str, tuple[Cell, str]]]] = {}
    units: dict[str, str] = {}
    for row in rows:
        cells = row.cells
        if not cells.get("kernel name"):  # the raw page's second row
            units = cells
            continue
        if "metric name" in cells:
            label, unit = cells["metric name"].lower(), cells.get("metric unit", "")
            found = [(label if unit == "%" else LABELS.get(label, label), cells.get("metric value", ""), unit)]
            key: object = cells.get("id"), cells.get("process id"), cells["kernel name"]
        elif not units and any("time_duration" in metric for metric in cells):
            raise Mistake("the row of units is missing", f"Export the file again: {COMMAND}", row.where)
        else:
            found = [(metric, text, units.get(metric, "")) for metric, text in cells.items() if "__" in metric]
            key = row.where
        for metric, text, unit in found:
            whole = metric.endswith(".sum") and unit in ("byte", "inst", "ns", "nsecond", "op", "")
            launches.setdefault(key, (row, {}))[1][metric] = Cell(text, row.where, whole), unit
    return list(launches.values())


def _scale(unit: str, where: Where) -> float:
    scale = 1.0
    for place, part in enumerate(unit.split("/")):
        if not (match := _UNIT.fullmatch(part)):
            raise Mistake(f"'{unit}' is not a unit of Nsight Compute's", "Export it with --print-units base.", where)
        scale *= PREFIXES[match[1]] ** (-1 if place else 1)
    return scale


def _launch(row: TableRow, metrics: Metrics, tensor_activity: list[bool]) -> KernelCall:
    name, seconds = row.cells["kernel name"], round(metrics.get("gpu__time_duration.sum", 0), 15) or None
    halves = [value for key, value in metrics.items() if re.fullmatch(r"dram__bytes_(op_)?(read|write)\.sum", key)]
    moved = metrics.get("dram__bytes.sum", sum(halves) if len(halves) == 2 else None)
    if moved is None and seconds and "dram__bytes.sum.per_second" in metrics:
        moved = metrics["dram__bytes.sum.per_second"] * seconds
    clock = metrics.get("smsp__cycles_elapsed.avg.per_second") or metrics.get("sm__cycles_elapsed.avg.per_second")
    cycles = clock * seconds if clock and seconds else None
    scalar, tensor = _counts(_SCALAR, metrics, cycles), _counts(_TENSOR, metrics, cycles)
    flops = Counter[str]()
    for (width, operation), number in scalar.items():
        format, lanes = WIDTHS[width]
        flops[format] += round(number * lanes * (2 if operation == "fma" else 1))
    for (path,), number in tensor.items():
        if not any(_includes(other, path) for (other,) in tensor):
            flops[_format(path)] += round(number)
    # Without the tensor cores' own counts, the rest would be a small part of the arithmetic.
    uses_tensor_cores = any(tensor_activity) if tensor_activity else bool(_TENSOR_KERNEL.search(name))
    known = flops and (any(tensor.values()) or not uses_tensor_cores)
    format = flops.most_common(1)[0][0] if known and flops.total() else ""
    return KernelCall(name, format, flops.total() if known else None, None if moved is None else round(moved), seconds)


def _counts(pattern: re.Pattern[str], metrics: Metrics, cycles: float | None) -> dict[tuple[str, ...], float]:
    """A file may give one count as a total or per cycle, and by SM or by sub-partition. It is taken once."""
    counts: dict[tuple[str, ...], float] = {}
    for key in sorted(metrics, key=len):
        if match := pattern.fullmatch(key):
            *what, per_cycle = match.groups()
            if cycles or not per_cycle:
                counts.setdefault(tuple(what), metrics[key] * (cycles if cycles and per_cycle else 1))
    return counts


def _includes(whole: str, part: str) -> bool:
    """The counter src_fp16 includes src_fp16_dst_fp32_sparsity_off and op_hmma_src_fp16."""
    pattern = re.escape(whole) + r"(_dst_[a-z]+\d+)?(_sparsity_o\w+)?"
    return whole != part and bool(re.fullmatch(rf"(op_[a-z]+_)?{pattern}", part))


def _format(path: str) -> str:
    """Turing's one counter is src_fp16_bf16_tf32, and it has only the first."""
    sources = path.partition("src_")[2].partition("_dst")[0].split("_")
    return "fp8" if "fp8" in sources or "fp6" in sources else sources[0]
