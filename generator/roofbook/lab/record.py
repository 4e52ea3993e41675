"""Writes files of measurements, and reads them back as a build would."""

import json
import re
from collections.abc import Mapping, Sequence
from itertools import count
from pathlib import Path
from statistics import median, quantiles

from roofbook.catalog.catalogue import Catalogue
from roofbook.catalog.kernels import Kernel
from roofbook.catalog.measurements import read_report
from roofbook.catalog.yaml_reader import parse
from roofbook.errors import Problems
from roofbook.lab.shown import digits
from roofbook.lab.trials import Trial
from roofbook.scenarios.cases import case, chosen
from roofbook.scenarios.ceiling_check import check_ceilings
from roofbook.scenarios.measurements import Measurement, results_in


def kernel_of(catalogue: Catalogue, trial: Trial) -> Kernel:
    return catalogue.kernels[trial.kernel].sized(**{name: chosen(name, size) for name, size in trial.size.items()})


def row_of(catalogue: Catalogue, format: str, trial: Trial, samples: Sequence[float]) -> str:
    seconds, (low, _, high) = median(samples), quantiles(samples, method="inclusive")
    size = ", ".join(f"{name}: {number}" for name, number in trial.size.items())
    rest = f"size: {{{size}}}, measured: {digits(seconds * 1e6)} µs"
    if trial.kind == "bandwidth":
        moved = case(catalogue, kernel_of(catalogue, trial), format=format)["bytes"].number
        rest = f"working_set: {moved} bytes, measured: {digits(moved / seconds / 1e9)} GB/s"
    cache = ", cache: warm" if trial.kind == "launch" else ""
    what = f"kind: {trial.kind}, kernel: {trial.kernel}, format: {format}"
    return f"{{{what}, {rest}, spread: {(high - low) / seconds:.1%}{cache}}}"


def keys_of(keys: Mapping[str, str | int]) -> str:
    return "".join(f"{key}: {json.dumps(value, ensure_ascii=False)}\n" for key, value in keys.items())  # JSON is YAML


def record_of(keys: Mapping[str, str | int], rows: Sequence[str]) -> str:
    return keys_of(keys) + "rows:\n" + "".join(f"  - {row}\n" for row in rows)


def save(folder: Path, name: str, text: str) -> Path:
    """Under the first free name, and never over another file."""
    folder.mkdir(parents=True, exist_ok=True)
    stem, suffix = name.rsplit(".", 1)
    taken = {re.sub(r"\.yml$", ".yaml", path.name.lower()) for path in folder.iterdir()}
    names = (name if n == 1 else f"{stem}-{n}.{suffix}" for n in count(1))
    with (path := folder / next(one for one in names if one.lower() not in taken)).open("x", encoding="utf-8") as file:
        file.write(text)
    return path


def results_from(catalogue: Catalogue, record: str, name: str) -> list[Measurement]:
    problems = Problems()
    results = list(results_in(catalogue, read_report("record", parse(record, name)), problems))
    problems.refuse()
    return results


def check_record(catalogue: Catalogue, path: Path) -> None:
    """So that the gate's verdict comes now, and not at the next build."""
    check_ceilings(results_from(catalogue, path.read_text(encoding="utf-8"), str(path)), problems := Problems())
    problems.refuse()
