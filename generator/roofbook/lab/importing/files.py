"""Tells which tool wrote a file, and reads it."""

from pathlib import Path

from roofbook.catalog.catalogue import Catalogue
from roofbook.catalog.devices import Device
from roofbook.errors import Mistake, Where
from roofbook.lab.identity import Machine, device_for
from roofbook.lab.importing.imported import Imported
from roofbook.lab.importing.kernel_report import Kernels
from roofbook.lab.importing.llama_bench import llama_run
from roofbook.lab.importing.nsight import COMMAND, read_kernels
from roofbook.lab.importing.run_report import Runs
from roofbook.lab.importing.tables import objects_in, rows_under
from roofbook.lab.importing.vllm import vllm_run
from roofbook.system.shell import command_line

KINDS = f"""It reads what these write:
  {COMMAND}
  llama-bench -o json (or md, csv, jsonl)
  vllm bench serve --save-result"""


def import_file(
    catalogue: Catalogue,
    path: Path,
    claimed: Device | None = None,
    model: str | None = None,
    weights: str | None = None,
    chips: int | None = None,
) -> Imported:
    name, text = str(path), path.read_text(encoding="utf-8-sig", errors="replace")
    if path.suffix == ".ncu-rep":
        export = command_line("ncu", "--import", name, "--csv", "--page", "raw", "--log-file", "kernels.csv")
        raise Mistake("is Nsight Compute's own format", f"Export it: {export}", Where(name))
    if "\0" in text:
        fix = "Save it as UTF-8. In PowerShell, use `| Out-File -Encoding utf8`."
        raise Mistake("is not UTF-8 text", fix, Where(name))
    if chips is not None and (not isinstance(chips, int) or chips < 1):
        raise Mistake(f"chips cannot be {chips}", "Give a whole number, 1 or more.")

    def device(machine: Machine | None) -> Device | None:
        return device_for(catalogue, machine, claimed) if machine else claimed

    if "kernel name" in text.lower():
        calls, machine = read_kernels(text, name)
        return Kernels(name, calls, machine, device(machine))
    objects = list(objects_in(text, name))
    llama = [row for row in objects if "avg_ts" in row.cells]
    llama += [*rows_under("t/s", text, name), *([] if objects else rows_under("avg_ts", text, name))]
    runs = [llama_run(row, text) for row in llama] or [vllm_run(row) for row in objects if "completed" in row.cells]
    if not runs:
        raise Mistake("holds no results that roofbook can read", KINDS, Where(name))
    for run in runs:
        if run.machine != runs[0].machine:
            raise Mistake(f"this ran on another device than line {runs[0].where.line}", "Import them apart.", run.where)
    runs = [run._replace(weights=(weights or run.weights).lower(), chips=chips or run.chips) for run in runs]
    if weights:
        catalogue.storage_format(weights)
    return Runs(catalogue, name, runs, device(runs[0].machine), model)
