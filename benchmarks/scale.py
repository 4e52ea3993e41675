"""A cold build of a much larger course: its time, its memory, and what a reader loads."""

import re
import shutil
from functools import partial
from pathlib import Path

from benchmarks.large import copy_course, enlarge
from benchmarks.projects import LESSON
from benchmarks.report import table, verdict
from benchmarks.timing import ROOFBOOK, Failed, Run, alternate, progress, run_with_memory

MOST_MEGABYTES = 500
ALLOWANCE = 1.1  # for time beyond the growth of the course


def scale(scratch: Path, times: int, rounds: int) -> str:
    progress("Generating the large course")
    folders = {"shipped": copy_course(scratch / "shipped"), "large": enlarge(copy_course(scratch / "large"), times)}
    trials = {name: partial(_cold, folder) for name, folder in folders.items()}
    trials["shipped"]()
    small, large = alternate("Scale", trials, rounds).values()
    if small.seconds is None or large.seconds is None:
        raise Failed(small.failure or large.failure)
    ratio, most = large.seconds / small.seconds, times * ALLOWANCE
    sites = [folder / "site/latest" for folder in folders.values()]
    peaks = [max(run.megabytes for run in runs.runs) for runs in (small, large)]
    loads, bare = zip(*map(_weights, sites), strict=True)
    drawn = [len({path.read_bytes() for path in site.glob("figures/**/*.svg")}) for site in sites]

    def row(name: str, pair: list[float] | list[int] | tuple[float, ...], *target: str) -> list[object]:
        return [name, f"{pair[0]:,.0f}", f"{pair[1]:,.0f}", f"{pair[1] / pair[0]:.2f}×", *(target or ("", ""))]

    rows = [
        row("Pages", [len(list(site.rglob("*.html"))) for site in sites]),
        row("Distinct figures", drawn),
        ["Cold build", small, large, f"{ratio:.2f}×", f"at most {most:g}×", verdict(ratio <= most)],
        row("Peak memory, MB", peaks, f"under {MOST_MEGABYTES}", verdict(peaks[1] < MOST_MEGABYTES)),
        row("A lesson's first load, KB", loads),
        row("The same without its navigation, KB", bare, "no growth", verdict(round(bare[1] / bare[0], 2) <= 1)),
    ]
    headings = ("Measure", "Shipped", "Large", "Ratio", "Target", "Result")
    return table(f"{times} times the devices, models and lessons", headings, rows)


def _cold(folder: Path) -> Run:
    for name in ("site", ".cache"):
        shutil.rmtree(folder / name, ignore_errors=True)
    return run_with_memory([*ROOFBOOK, "build"], folder)


def _weights(site: Path) -> tuple[float, float]:
    """A lesson with its scripts and styles, in KB: all of it, and without the sidebar that lists every lesson."""
    html = (site / f"{LESSON}.html").read_text()
    linked = set(re.findall(r'<(?:script|link)[^>]* (?:src|href)="([^":]+\.(?:js|css))["?]', html))
    assets = sum((site / path).stat().st_size for path in linked if (site / path).is_file())
    assets += (site.parent / "switcher.html").stat().st_size
    bare = re.sub(r'<nav class="sidebar".*?(?=<div class="sheet">)', "", html, flags=re.DOTALL)
    return (len(html.encode()) + assets) / 1000, (len(bare.encode()) + assets) / 1000
