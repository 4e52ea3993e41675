"""The results as Markdown, for the manual."""

import os
import platform
import re
import subprocess
from collections.abc import Sequence
from datetime import date
from importlib.metadata import distributions, version
from pathlib import Path

from benchmarks.timing import CHECKOUT, Runs

COMPARISON = ("Work", "roofbook", "Against", "Its time", "Ratio", "Target", "Result")


def table(title: str, headings: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    lines = ([str(cell).replace("|", "\\|") for cell in row] for row in (headings, ["---"] * len(headings), *rows))
    return f"### {title}\n\n" + "".join(f"| {' | '.join(line)} |\n" for line in lines)


def compared(work: str, ours: Runs, peer: str, theirs: Runs, target: int | None) -> list[object]:
    aim = f"{target}×" if target else ""
    if ours.seconds is None or theirs.seconds is None:
        return [work, ours, peer, theirs, "", aim, "not measured"]
    ratio = theirs.seconds / ours.seconds
    return [work, ours, peer, theirs, f"{ratio:.2f}×", aim, verdict(ratio >= target) if target else ""]


def verdict(met: bool) -> str:
    return "met" if met else "**missed**"


def conditions(peers: Path, load: float) -> str:
    cpuinfo = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.*)", cpuinfo.read_text()) if cpuinfo.exists() else None
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    wanted = re.findall(r"^[\w-]+", Path(__file__).with_name("requirements.txt").read_text(), re.MULTILINE)
    found = distributions(path=[str(path) for path in peers.glob("lib/*/site-packages")])
    versions = {package.name.lower(): package.version for package in found}
    commit = subprocess.run(
        ["git", "rev-parse", "--short", "HEAD"], cwd=CHECKOUT, capture_output=True, text=True
    ).stdout
    return (
        f"Measured on {date.today()}, on {named[1] if named else platform.machine()} with {cores} cores, "
        f"{platform.system()}, Python {platform.python_version()}. The load average was {load:.1f} at the start. "
        f"Times are medians, with the least and the most in brackets.\n\n"
        f"roofbook at commit {commit.strip() or 'unknown'}, with matplotlib {version('matplotlib')}. "
        f"Peers: {', '.join(name + ' ' + versions.get(name, 'not installed') for name in wanted)}.\n"
    )
