"""The worksheet command."""

from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from roofbook.cli.courses import course_of, lesson_id, options_of
from roofbook.errors import Mistake
from roofbook.exports import worksheets
from roofbook.exports.roster import read_roster
from roofbook.exports.worksheet_variants import set_worksheets
from roofbook.wording import counted, listed

MAX_COPIES = 1000


def worksheet_options(parser: ArgumentParser) -> None:
    parser.add_argument("lesson", metavar="LESSON", help="a lesson's name, such as will-it-fit")
    who = parser.add_mutually_exclusive_group()
    who.add_argument("--roster", metavar="CSV", type=Path, help="a class list: a named sheet each, and the key as CSV")
    who.add_argument("--copies", metavar="N", type=int, default=30, help=f"at most {MAX_COPIES:,} (default: 30)")
    parser.add_argument("--seed", metavar="S", type=int, default=1, help="one seed, one set of sheets (default: 1)")
    parser.add_argument("--out", metavar="DIR", type=Path, help=f"(default: the course's {worksheets.FOLDER}/)")
    parser.add_argument("--rejected", action="store_true", help="list the variants that were not set, and why")


def worksheet(arguments: Namespace) -> None:
    students = read_roster(arguments.roster) if arguments.roster else []
    copies = len(students) or arguments.copies
    if not 1 <= copies <= MAX_COPIES:
        raise Mistake(f"cannot make {copies:,} copies", f"Ask for 1 to {MAX_COPIES:,}.")
    course = course_of(arguments)
    folder = arguments.out or course.root / worksheets.FOLDER
    worksheets.check_folder(course, folder)
    id = lesson_id(course, arguments.lesson)
    options = options_of(course)
    made = set_worksheets(course, id, copies, arguments.seed, options)
    group = arguments.roster.stem if students else ""
    files = worksheets.documents(course, made, options.store("figures"), students, group)
    worksheets.write(course, files, folder)
    paths = [f"  {kind:7} {folder / name}" for kind, name in zip(("Sheets:", "Key:", "CSV:"), files, strict=False)]
    print(f"Wrote {counted(copies, 'sheet')} of {counted(len(made.pools), 'question')}, with seed {made.seed}.")
    print(*paths, *_remarks(made), sep="\n")
    for pool in (*made.pools, *made.left_out) if arguments.rejected else ():
        for choices, reason in pool.rejected:
            print(f"{pool.exercise.id} ({choices}): {reason}")


def _remarks(made: worksheets.Worksheets) -> Iterator[str]:
    copies, different = len(made.hands), len(set(made.hands))
    if different < copies:
        yield f"The exercises allow only {counted(different, 'different sheet')}, so some are alike. Lengthen `vary`."
    if short := [f"{pool.exercise.id} has {len(pool.variants)}" for pool in made.pools if len(pool.variants) < copies]:
        yield f"Some questions have fewer fair variants than there are sheets, and so recur: {listed(short)}."
    if fixed := [pool.exercise.id for pool in made.left_out if not pool.combinations]:
        yield f"Left out, with nothing to vary: {listed(fixed)}."
    for pool in made.left_out:
        if pool.rejected:
            ((reason, _),) = Counter(reason for _, reason in pool.rejected).most_common(1)
            yield f"Left out, with no fair variant: {pool.exercise.id} ({reason})."
    if rejected := sum(len(pool.rejected) for pool in made.pools):
        yield f"Passed over {counted(rejected, 'variant')} with an unknown or ambiguous answer. --rejected lists them."
