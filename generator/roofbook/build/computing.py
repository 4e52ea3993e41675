"""The first half of a build, which is all that `diff`, `explain` and `accept` need: load, render, gather."""

from functools import cache

from msgspec import Struct

from roofbook.analysis.ceilings import check_measurements
from roofbook.lessons.reference import reference_lessons
from roofbook.lessons.theme import theme_mistakes
from roofbook.problems import Problems
from roofbook.publish.assembly.site import Site
from roofbook.publish.editions.releases import Edition
from roofbook.publish.inputs import Stamp
from roofbook.publish.pages.forks import Chore, nothing
from roofbook.publish.pages.ledger import Row, gather
from roofbook.publish.pages.press import Press
from roofbook.publish.pages.proofs import Proof
from roofbook.publish.review import acceptance


class Build(Struct):
    """As much as could be made, and what is wrong with it."""

    problems: Problems
    pages: list[Proof] = []
    ledger: dict[str, Row] = {}
    drifts: list[acceptance.Drift] = []
    site: Site = {}
    stamp: Stamp = Stamp()
    editions: list[Edition] = []  # released so far, newest first

    def gate(self) -> None:
        Problems([*self.problems, *(drift.problem() for drift in self.drifts)]).refuse()


def compute(press: Press, meanwhile: Chore = nothing) -> Build:
    """Every page's values, claims and promises. The chore is done, twice, while other processes render pages."""
    course, problems = press.course, Problems()
    made = Build(problems)
    lessons = course.lessons(problems)
    in_pages, whole = Problems(), False

    @cache  # once, at the first chance
    def check_data() -> None:
        course.catalogue.check(problems)
        check_measurements(course.catalogue, problems)
        meanwhile()

    with problems.gathering(), theme_mistakes():
        press.compile(lessons, meanwhile=check_data)
        made.pages = press.proofs("Lessons", lessons, in_pages, meanwhile=check_data)
        generated = list(reference_lessons(course, [page.usage for page in made.pages], in_pages))
        made.pages += press.proofs("Reference pages", generated, in_pages, meanwhile)
        whole = not problems and all(page.complete for page in made.pages)
    problems += in_pages
    press.finish(made.pages)
    made.ledger = gather(((page.lesson.file, page.rows) for page in made.pages), problems)
    if press.with_answers:  # some promises are kept inside answers
        with problems.gathering():
            promises = acceptance.read_promises(course.catalogue)
            made.drifts = list(acceptance.drifts(promises, made.pages))
            if whole:  # or a mistake may be why a key is missing
                acceptance.check_published(promises, made.ledger, problems)
    with problems.gathering():
        course.check_references(lessons, [page.lesson for page in made.pages if page.lesson.generated], problems)
    return made
