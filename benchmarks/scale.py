"""A much larger course: the time of its builds, their memory, what a reader loads and how the browser copes."""

import re
import shutil
from collections.abc import Callable
from functools import partial
from pathlib import Path

from benchmarks.browser import in_browser
from benchmarks.large import copy_course, enlarge
from benchmarks.projects import LESSON, Files, edit_datasheet, sources_of, write
from benchmarks.report import table, verdict
from benchmarks.timing import ROOFBOOK, Failed, Run, Runs, alternate, progress, run, run_with_memory

MOST_MEGABYTES = 500
ALLOWANCE = 1.1  # for time beyond the growth of the course
MOST_FOR_REBUILD = 3  # times the shipped course's
COLD, DATASHEET_EDIT = "Cold build", "Rebuild after a datasheet edit"


def scale(scratch: Path, times: int, rounds: int) -> str:
    progress("Generating the large course")
    folders = {"Shipped": copy_course(scratch / "shipped"), "Large": enlarge(copy_course(scratch / "large"), times)}
    builds = {name: _builds(folder) for name, folder in folders.items()}
    builds["Shipped"][COLD]()
    results = alternate(
        "Scale", {f"{work}, {name}": do for name in builds for work, do in builds[name].items()}, rounds
    )
    pairs = {work: [results[f"{work}, {name}"] for name in folders] for work in builds["Shipped"]}
    limits = {COLD: times * ALLOWANCE, DATASHEET_EDIT: MOST_FOR_REBUILD}
    timed = [_timed(work, small, large, limits.get(work)) for work, (small, large) in pairs.items()]
    sites = [folder / "site/latest" for folder in folders.values()]
    peaks = [max(run.megabytes for run in runs.runs) for runs in pairs[COLD]]
    loads, bare = zip(*map(_weights, sites), strict=True)
    drawn = [len({path.read_bytes() for path in site.glob("figures/**/*.svg")}) for site in sites]

    def row(name: str, pair: list[float] | list[int] | tuple[float, ...], *target: str) -> list[object]:
        return [name, f"{pair[0]:,.0f}", f"{pair[1]:,.0f}", f"{pair[1] / pair[0]:.2f}×", *(target or ("", ""))]

    rows = [
        row("Pages", [len(list(site.rglob("*.html"))) for site in sites]),
        row("Distinct figures", drawn),
        *timed,
        row("Peak memory, MB", peaks, f"under {MOST_MEGABYTES}", verdict(peaks[1] < MOST_MEGABYTES)),
        row("A lesson's first load, KB", loads),
        row("The same without its navigation, KB", bare, "no growth", verdict(round(bare[1] / bare[0], 2) <= 1)),
    ]
    headings = ("Measure", "Shipped", "Large", "Ratio", "Target", "Result")
    figures = table(f"{times} times the devices, models and lessons", headings, rows)
    return f"{figures}\n{in_browser(dict(zip(folders, sites, strict=True)))}"


def _builds(folder: Path) -> dict[str, Callable[[], Run]]:
    """In the order that they run, each from where the last left off."""
    before = sources_of(folder)
    edit_datasheet(folder)
    after, lesson = sources_of(folder), f"content/{LESSON}.md"
    return {
        COLD: partial(_cold, before, folder),
        DATASHEET_EDIT: partial(_rebuild, after, folder),
        "Rebuild after a lesson edit": partial(_rebuild, {lesson: after[lesson] + b"\nOne more line.\n"}, folder),
        "Rebuild with nothing changed": partial(_rebuild, {}, folder),
    }


def _cold(sources: Files, folder: Path) -> Run:
    write(sources, folder)
    for name in ("site", ".cache"):
        shutil.rmtree(folder / name, ignore_errors=True)
    return run_with_memory([*ROOFBOOK, "build"], folder)


def _rebuild(edited: Files, folder: Path) -> Run:
    write(edited, folder)
    return run([*ROOFBOOK, "build"], folder)


def _timed(work: str, small: Runs, large: Runs, most: float | None) -> list[object]:
    if small.seconds is None or large.seconds is None:
        raise Failed(small.failure or large.failure)
    ratio = large.seconds / small.seconds
    return [
        work,
        small,
        large,
        f"{ratio:.2f}×",
        *((f"at most {most:g}×", verdict(ratio <= most)) if most else ("", "")),
    ]


def _weights(site: Path) -> tuple[float, float]:
    """A lesson with its scripts and styles, in KB: all of it, and without the sidebar that lists every lesson."""
    html = (site / f"{LESSON}.html").read_text()
    linked = set(re.findall(r'<(?:script|link)[^>]* (?:src|href)="([^":]+\.(?:js|css))["?]', html))
    assets = sum((site / path).stat().st_size for path in linked if (site / path).is_file())
    assets += (site.parent / "switcher.html").stat().st_size
    bare = re.sub(r'<nav class="sidebar".*?(?=<div class="sheet">)', "", html, flags=re.DOTALL)
    return (len(html.encode()) + assets) / 1000, (len(bare.encode()) + assets) / 1000
