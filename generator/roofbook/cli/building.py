"""The `build`, `check` and `accept` commands."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from roofbook.cli.courses import course_of, options_of, report_left_out, student_build, tally
from roofbook.pipeline import build as builder
from roofbook.pipeline import destinations
from roofbook.review import acceptance
from roofbook.system.files import replace_file


def build_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--out", metavar="DIR", type=Path, help="write a site that stands alone, in a folder of its own"
    )
    parser.add_argument("--no-answers", action="store_true", help="leave the answers out, for students. Needs --out")
    parser.set_defaults(misuse=parser.error)


def build(arguments: Namespace) -> None:
    if arguments.no_answers and not arguments.out:
        arguments.misuse("--no-answers needs --out DIR, because site/ keeps the answers")
    course = course_of(arguments)
    folder = arguments.out or course.root / "site" / "latest"
    if arguments.no_answers:
        destinations.check_destination(course, folder)
        made = student_build(course)
        destinations.write(course, made.site, folder, made.options, answers=False)
    else:
        made = builder.build(course, options_of(course), folder)
    report_left_out(made)
    print(
        f"Built {tally(made)}{', with answers withheld' if arguments.no_answers else ''}. Open {folder / 'index.html'}"
    )


def check(arguments: Namespace) -> None:
    course = course_of(arguments)
    report_left_out(made := builder.build(course, options_of(course, save=False)))
    print(f"Checked {tally(made)}. No problems.")


def accept(arguments: Namespace) -> None:
    """Accepts the drifts even if a claim is false, and then fails on that claim."""
    course = course_of(arguments)
    made = builder.compute(course, options_of(course))
    if made.drifts:
        path = course.root / made.drifts[0].promise.at.file
        replace_file(path, acceptance.rewritten(path.read_bytes(), made.drifts))
    if made.drifts or not made.problems:
        print("\n".join(map(str, made.drifts)) or "No promised value has drifted.")
    made.problems.refuse()
