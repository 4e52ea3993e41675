"""Printable sheets, each with its own variants of a lesson's exercises, and a separate key."""

import math
import re
from collections.abc import Mapping, Sequence
from hashlib import sha256
from pathlib import Path
from random import Random

from markupsafe import Markup
from msgspec import Struct

from roofbook.errors import Mistake, Problems
from roofbook.exercises.marking import Scheme, schemes_for
from roofbook.exports.answer_key import accepted, key_csv, results_of
from roofbook.exports.roster import Student
from roofbook.figures.charts import Chart
from roofbook.figures.figure_cache import drawn
from roofbook.figures.palette import plain
from roofbook.pipeline.destinations import require_outside
from roofbook.render.course import Course
from roofbook.render.page import Page, figure_mark
from roofbook.render.theme import theme_environment, theme_mistakes
from roofbook.render.variants import Pool, Variant
from roofbook.system.cache import Store
from roofbook.system.files import locked, replace_files
from roofbook.system.site_folder import MANIFEST
from roofbook.wording import capital

FOLDER = "worksheets"
# Paper has nothing to link to, and a value's key says more than its text does.
_FOR_SCREENS = re.compile(r'<a class="download".*?</a>|</?a(?: [^>]*)?>| (?:data-key|tabindex)="[^"]*"')

Hand = tuple[int, ...]  # a sheet's variant of each exercise


class Worksheets(Struct, frozen=True):
    page: Page
    seed: int
    pools: list[Pool]  # of the exercises that are set
    left_out: list[Pool]
    hands: list[Hand]


def deal(sizes: Sequence[int], copies: int, seed: int) -> list[Hand]:
    """Every variant is used before any is used again, and no hand comes twice until all have come once."""
    random, columns, period = Random(f"{seed}/deal"), {}, 1
    for index, size in sorted(enumerate(sizes), key=lambda item: -item[1]):
        if period < copies:  # step on by one each time that this exercise and those before it come round together
            turns = (copy % (period * size) for copy in range(copies))
            columns[index] = [(turn + turn // math.lcm(period, size)) % size for turn in turns]
        else:  # the hands already differ, so shuffle, or two that share one question would share more
            rounds = (random.sample(range(size), size) for _ in range(math.ceil(copies / size)))
            columns[index] = [variant for order in rounds for variant in order]
        period *= size
    return [tuple(columns[index][copy] for index in range(len(sizes))) for copy in range(copies)]


def documents(
    course: Course, made: Worksheets, figure_cache: Store, students: Sequence[Student] = (), group: str = ""
) -> dict[str, bytes]:
    """The sheets and the key, by file name. The sheets' template is given no answer. `group` names the students."""
    figures, problems = dict[Chart, str](), Problems()
    for pool in made.pools:
        with problems.gathering(made.page.lesson.find(f'exercise("{pool.exercise.id}"')):
            charts = {chart for variant in pool.variants for chart in variant.charts.values()}
            figures |= {chart: plain(drawn(chart, figure_cache)) for chart in charts}
    problems.refuse()
    questions = [[_on_paper(one.question, one, figures) for one in pool.variants] for pool in made.pools]
    answers, margins, blanks = [], [], []  # like the questions, by exercise and then by variant
    for pool in made.pools:
        marked = [(one, schemes_for(one.parts, one.printed, course.catalogue)) for one in pool.variants]
        answers.append([(results_of(one, schemes), _on_paper(one.working, one, figures)) for one, schemes in marked])
        margins.append([accepted(schemes) for _, schemes in marked])
        blanks.append([_blanks(one, schemes) for one, schemes in marked])
    titles = [pool.exercise.title for pool in made.pools]
    environment = theme_environment(course.themes)
    shared = {
        "course": course.outline,
        "lesson": made.page.title,
        "titles": titles,
        "questions": questions,
        "blanks": blanks,
        "hands": made.hands,
        "students": students,
        # It ties a sheet to its key. The seed would do that too, but would tell a student how to make the key.
        "batch": sha256(repr((questions, made.hands)).encode()).hexdigest()[:4].upper(),
    }
    stem = "-".join(filter(None, [made.page.id.replace("/", "-"), group, f"seed{made.seed}", f"x{len(made.hands)}"]))
    with theme_mistakes():
        sheets = environment.get_template("worksheets/sheets.html").render(shared)
        key = environment.get_template("worksheets/key.html").render(
            shared, answers=answers, accepted=margins, seed=made.seed
        )
    files = {f"{stem}-sheets.html": sheets.encode(), f"{stem}-key.html": key.encode()}
    if students:
        results = [[result for result, _ in pool] for pool in answers]
        files[f"{stem}-key.csv"] = key_csv(students, made.hands, titles, results, margins)
    return files


def _blanks(variant: Variant, schemes: Sequence[Scheme]) -> list[tuple[str, str]]:
    """The label of each, and how to fill it in."""
    if len(variant.parts) < 2:
        return [("Answer", "".join(scheme.instruction for scheme in schemes))]
    instructions = {scheme.label: scheme.instruction for scheme in schemes}
    return [(capital(part.label), instructions.get(part.label, "")) for part in variant.parts]


def check_folder(course: Course, folder: Path) -> None:
    fix = f"A key must not be published. Leave --out off to use {FOLDER}/, or name a folder of your own."
    require_outside(course, folder, fix)
    for parent in (folder.resolve(), *folder.resolve().parents):
        if (parent / MANIFEST).is_file():
            raise Mistake(f"{folder} is inside a built site, {parent}", fix)
    if folder.exists() and not folder.is_dir():
        raise Mistake(f"{folder} is a file", "Name a folder.")


def write(course: Course, files: Mapping[str, bytes], folder: Path) -> None:
    """Sheets that were handed out need their key, so nothing is ever replaced."""
    with locked(folder):
        new = {folder / name: content for name, content in files.items()}
        for path, content in list(new.items()):
            if path.is_symlink() or path.exists():
                if not path.is_file() or path.read_bytes() != content:
                    fix = "It has been edited, or the course has changed. Move it, or use another --seed or --out."
                    raise Mistake(f"{path} is already there, and is not what this would write", fix)
                del new[path]
        if folder.resolve() == (course.root / FOLDER).resolve() and not (folder / ".gitignore").exists():
            new[folder / ".gitignore"] = b"*\n"  # in any course, whatever its own .gitignore says
        replace_files(new, folder)


def _on_paper(html: str, variant: Variant, figures: Mapping[Chart, str]) -> Markup:
    html = _FOR_SCREENS.sub("", html)
    for path, chart in variant.charts.items():
        html = html.replace(figure_mark(path), figures[chart])
    return Markup(html)
