"""The `diff` command: what the working tree changes in the course."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from tempfile import TemporaryDirectory

from roofbook import build as builder
from roofbook.catalog.folders import is_course
from roofbook.cli.courses import course_of, run_of
from roofbook.lessons.course import Course
from roofbook.problems import Mistake, Problem, Refused, Where
from roofbook.publish.editions import releases
from roofbook.publish.git import Git
from roofbook.publish.inputs import FOLDERS
from roofbook.publish.pages.press import Press
from roofbook.publish.review.changes import Comparison
from roofbook.publish.review.reports import UNCOMPARED, Report, Row, as_markdown, as_text, report_of
from roofbook.publish.review.snapshots import Snapshot, snapshot
from roofbook.wording import listed

ROWS = 20  # of each section, without --all


def diff_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "against", nargs="?", default="HEAD", metavar="REV", help="a git revision, or an edition (default: HEAD)"
    )
    parser.add_argument("--markdown", action="store_true", help="print Markdown, for a pull request")
    parser.add_argument("--all", action="store_true", help=f"list more than {ROWS} changes of each kind")
    parser.add_argument("--exit-code", action="store_true", help="exit with 1 if anything changed")


def diff(arguments: Namespace) -> int:
    """Works while the gate is failing, which is when it is needed."""
    course = course_of(arguments)
    name, old, old_problems = _old_side(course, arguments.against)
    made = builder.compute(Press(course, run_of(course), reviewing=True))
    comparison = Comparison(old, snapshot(course, made.pages))
    report = _gaps(comparison, old_problems, name) | report_of(comparison)
    differs = bool(report)
    title = f"Changes since {name}" if differs else f"No figure, value or verdict has changed since {name}."
    failing = [Row(f"{drift.promise.at}: not yet accepted, {drift}") for drift in made.drifts]
    if failing := _rows(made.problems) + failing:
        report["The build is failing"] = failing
    print((as_markdown if arguments.markdown else as_text)(report, title, None if arguments.all else ROWS))
    return int(arguments.exit_code and differs)


def _old_side(course: Course, against: str) -> tuple[str, Snapshot, list[Problem]]:
    """A revision is computed afresh from its sources, since the tables committed with it may be stale or absent."""
    folders = {folder.name: folder for folder in course.root.glob("site/*") if releases.is_edition(folder)}
    if folder := folders.get(against.removeprefix("site/").rstrip("/")):
        try:
            releases.read_about(releases.sealed_files(folder)[releases.ABOUT], folder.name)
        except Mistake as mistake:
            raise Refused([mistake.at(Where(f"site/{folder.name}"))]) from None
        return f"edition {folder.name}", releases.read_snapshot(folder), []
    fix = f"Name an edition: {listed(sorted(folders), 'or')}." if folders else "There is no edition to compare with."
    git = Git(course.root)
    git.top(fix)
    if not (commit := git.commit(against)):
        raise Mistake(f"there is no edition or commit {against!r}", f"Name a commit, as git knows it. {fix}")
    with TemporaryDirectory() as scratch:
        git.copy_out(commit, FOLDERS, Path(scratch))
        name = commit[:7] if commit.startswith(against) else f"{against} ({commit[:7]})"
        if not is_course(Path(scratch)):
            return f"{name}, which has no course here", Snapshot(), []
        then = Course(Path(scratch))
        made = builder.compute(Press(then, run_of(course, save=False), reviewing=True))
        return name, snapshot(then, made.pages), made.problems


def _gaps(comparison: Comparison, old_problems: list[Problem], name: str) -> Report:
    rows = []
    for side, when in ((comparison.new, "now"), (comparison.old, f"at {name}")):
        unread = [f"the {name}" for name, subject in side.subjects.items() if not subject.read]
        unread += [f"{id}.html" for id, page in side.pages.items() if page.generated and not page.complete]
        rows += [Row(f"{what}, which has a mistake or rests on one {when}") for what in unread]
        if unread and side is comparison.old:
            rows += _rows(old_problems, f"at {name}, ")
    return {UNCOMPARED: rows} if rows else {}


def _rows(problems: list[Problem], prefix: str = "") -> list[Row]:
    return [Row(prefix + str(problem).partition("\n")[0]) for problem in Refused(problems).problems]
