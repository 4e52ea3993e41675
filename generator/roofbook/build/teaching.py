"""Builds for a class: a site with no answers, and worksheets."""

from pathlib import Path

from msgspec.structs import replace

from roofbook.build import check
from roofbook.build.computing import Build, compute
from roofbook.lessons.course import Course
from roofbook.lessons.lesson import read_lesson
from roofbook.lessons.rendering import Renderer
from roofbook.lessons.theme import theme_mistakes
from roofbook.lessons.variants import Pools
from roofbook.problems import Mistake, Problems, Where, suggest
from roofbook.publish.assembly.links import check_links
from roofbook.publish.assembly.site import assemble, site_theme
from roofbook.publish.editions import destinations
from roofbook.publish.editions.news import news_page
from roofbook.publish.pages.illustrator import Illustrator
from roofbook.publish.pages.press import Press
from roofbook.publish.pages.proofs import proof_of
from roofbook.publish.pages.runs import Run
from roofbook.publish.review import acceptance
from roofbook.publish.teaching import students
from roofbook.publish.teaching.worksheets import Worksheets, deal


def build_for_students(course: Course, run: Run, folder: Path) -> Build:
    destinations.check_destination(course, folder)
    made = check_for_students(course, run)
    destinations.write(course, made.site, folder)
    return made


def check_for_students(course: Course, run: Run) -> Build:
    """Passes the whole gate, and then renders the course again without running any answer."""
    answered = check(course, run)
    illustrator = Illustrator(run := replace(run, save=False))
    made = compute(press := Press(course, run, with_answers=False, illustrator=illustrator))
    illustrator.draw(made.pages, made.problems)
    made.gate()
    with made.problems.gathering(), theme_mistakes():
        students.drop_assumptions(made.pages, answered.pages)
        theme = site_theme(course, answered.stamp, press.code)
        news = news_page(course, theme, made.pages, [])  # the changes since an edition include its answers
        made.pages.append(proof_of(news))
        illustrator.insert(made.pages, site := assemble(course, theme, made.pages, made.ledger, made.problems))
        made.site = students.pruned(site, made.pages, answered.site, course.files)
        check_links(made.site, made.pages, set(), made.problems)
    made.gate()
    return made


def set_worksheets(course: Course, id: str, copies: int, seed: int, run: Run) -> Worksheets:
    """The lesson must be sound, and keep its promises. The rest of the course need not be."""
    if id not in course.lesson_files:
        raise Mistake(f"there is no lesson '{id}'", suggest(id, course.lesson_files))
    name, pools, problems = course.lesson_files[id], Pools(seed, copies), Problems()
    lesson = read_lesson(id, course.files[name], f"content/{name}")
    with theme_mistakes():
        page = Renderer(course, setter=pools, store=run.code_store()).render(lesson, problems)
    proof, illustrator = proof_of(page), Illustrator(run)
    illustrator.order(proof, page.charts)
    illustrator.draw([proof], problems)
    problems += (drift.problem() for drift in acceptance.drifts(acceptance.read_promises(course.catalogue), [proof]))
    problems.refuse()
    fair, left_out = [pool for pool in pools if pool.variants], [pool for pool in pools if not pool.variants]
    if not fair:
        why = [f"{pool.exercise.id} ({pool.rejected[0][0]}): {pool.rejected[0][1]}." for pool in pools if pool.rejected]
        cause = "no variant of any exercise is fair to set" if why else "no exercise has anything to vary"
        fix = "\n".join(why) or "Give one a `vary` list, as docs/teaching.md shows."
        raise Mistake(cause, fix, Where(lesson.file))
    return Worksheets(page, seed, fair, left_out, deal([len(pool.variants) for pool in fair], copies, seed))
