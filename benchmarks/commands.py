"""The queries and the library beside MLSys·im, and the other commands on their own."""

import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from benchmarks.large import copy_course, enlarge
from benchmarks.projects import KEY, LESSON, edit_datasheet
from benchmarks.report import COMPARISON, compared, table
from benchmarks.timing import CHECKOUT, ROOFBOOK, Run, alternate, progress, run

QUERIES = (
    "ridge h100-sxm",
    "place gemm --on h100-sxm --set m=32 --set n=4096 --set k=4096",
    "decode llama-3.1-8b --on h100-sxm --batch 32",
    "forecast llama-3.1-8b --on h100-sxm --users 32",
    "train llama-3.1-8b --on h100-sxm --chips 64 --tokens 1T",
)
EVALUATION = "mlsysim eval Llama3_8B H100 --batch-size 32"
QUERY_TARGET = 30
LIBRARY_TARGET = 2
COMMANDS = (
    "check",
    "diff",
    f"explain {KEY}",
    f"worksheet {LESSON} --copies 300",
    "export zip",
    "export pdf",
    "export epub",
    "export slides",
    "export qti",
    "plan qwen3-32b --users 50 --prompt 8k --target 30tok/s",
)
GIT = ["git", "-c", "user.name=bench", "-c", "user.email=bench@example.com", "-c", "commit.gpgsign=false"]


def queries(scratch: Path, peers: Path, rounds: int) -> str:
    folder, (program, *arguments) = copy_course(scratch / "course"), EVALUATION.split()
    run([*ROOFBOOK, "build"], folder)  # which caches the formulas
    trials = {f"`{query}`": partial(run, [*ROOFBOOK, *query.split()], folder) for query in QUERIES}
    unbuilt = copy_course(scratch / "unbuilt")
    trials["That `decode`, before a first build"] = partial(run, [*ROOFBOOK, *QUERIES[2].split()], unbuilt)
    ours = list(trials)
    trials[EVALUATION] = partial(run, [peers / "bin" / program, *arguments], folder)
    alternate("Warming up", trials, 1)
    times = alternate("Queries", trials, rounds)
    rows = [compared(work, times[work], f"`{EVALUATION}`", times[EVALUATION], QUERY_TARGET) for work in ours]
    return table("Queries, as whole processes", COMPARISON, rows)


def library(scratch: Path, peers: Path, rounds: int) -> str:
    """Outside a course, where both read the catalogue that they ship with."""
    pythons = {"roofbook": Path(sys.executable), "mlsysim": peers / "bin/python"}
    times = alternate("Library", {name: partial(_evaluation, name, pythons[name], scratch) for name in pythons}, rounds)
    row = compared("`roofbook.decode`", times["roofbook"], "`Engine.solve`", times["mlsysim"], LIBRARY_TARGET)
    return table("One evaluation, in process and in CPU time", COMPARISON, [row])


def _evaluation(name: str, python: Path, scratch: Path) -> Run:
    run([python, CHECKOUT / "benchmarks/peer/evaluations.py", name, seconds := scratch / "seconds"], scratch)
    return Run(float(seconds.read_text()))


def commands(scratch: Path, times: int, rounds: int) -> str:
    """In a course that is committed and built, and then has one datasheet edited."""
    progress("Preparing the course")
    folder = _sized(copy_course(scratch / "course"), times)
    for step in ("init -q", "add .", "commit -qm Start"):
        run([*GIT, *step.split()], folder)
    edit_datasheet(folder)
    run([*ROOFBOOK, "build"], folder)
    trials = {command: partial(_command, command, folder) for command in COMMANDS}
    return _timed("Other commands", times, alternate("Commands", trials, rounds))


def tests(scratch: Path, times: int, rounds: int) -> str:
    """What `make test` runs, in a copy of the checkout whose tables are fresh."""
    progress("Preparing the checkout")
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=CHECKOUT, text=True).split("\0"):
        if (CHECKOUT / name).is_file():
            (scratch / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(CHECKOUT / name, scratch / name)
    run([*ROOFBOOK, "build"], _sized(scratch, times))
    pytest: Sequence[str] = ["env", f"PYTHONPATH={scratch / 'generator'}", sys.executable, "-m", "pytest", "-n", "auto"]
    return _timed("The tests", times, alternate("Tests", {"make test": partial(run, pytest, scratch)}, rounds))


def _command(command: str, folder: Path) -> Run:
    for name in ("worksheets", "exports"):  # so that every round has the same to write
        shutil.rmtree(folder / name, ignore_errors=True)
    return run([*ROOFBOOK, *command.split()], folder)


def _sized(folder: Path, times: int) -> Path:
    return enlarge(folder, times) if times > 1 else folder


def _timed(title: str, times: int, results: Mapping[str, object]) -> str:
    course = f"{times} times the course" if times > 1 else "the shipped course"
    return table(f"{title}, on {course}", ("Command", "Time"), [(f"`{name}`", runs) for name, runs in results.items()])
