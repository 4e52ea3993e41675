"""The build, start to finish: compute, assemble, draw, check. Writing is a separate, last step."""

from pathlib import Path

from roofbook.build.computing import Build, compute
from roofbook.lessons.course import Course
from roofbook.lessons.theme import theme_mistakes
from roofbook.problems import Problems
from roofbook.publish.assembly.links import check_links
from roofbook.publish.assembly.site import assemble, prepare, site_theme
from roofbook.publish.editions import destinations
from roofbook.publish.editions.destinations import pages_in
from roofbook.publish.editions.entrance import entrance
from roofbook.publish.editions.news import news_page
from roofbook.publish.editions.releases import check_name, released
from roofbook.publish.inputs import LATEST, Stamp, fingerprint
from roofbook.publish.pages.illustrator import Illustrator
from roofbook.publish.pages.press import Press
from roofbook.publish.pages.proofs import Proof, proof_of
from roofbook.publish.pages.runs import Run


def check(course: Course, run: Run, edition: str = LATEST) -> Build:
    """The finished site, in memory. Raises Refused with every problem."""
    altered, illustrator = Problems(), Illustrator(run)
    editions = released(course.root / "site", altered)
    press = Press(course, run, bool(editions) or edition != LATEST, illustrator=illustrator)
    theme = site_theme(course, stamp := Stamp(edition, fingerprint(press.digests)), press.code)

    def get_ready() -> None:
        prepare(course, theme)
        illustrator.prepare()

    def lay_out() -> None:
        with made.problems.gathering(), theme_mistakes():
            made.pages.append(proof_of(news_page(course, theme, made.pages, editions), press.reviewing))
            made.site = assemble(course, theme, made.pages, made.ledger, made.problems)
            check_links(made.site, made.pages, _unfinished(course, made.pages), made.problems)
            entrance(course, editions, pages_in(made.site))  # only to try its templates, since it depends on site/

    made = compute(press, meanwhile=get_ready)
    made.stamp, made.editions = stamp, editions
    made.problems += altered
    if made.pages:
        illustrator.draw(made.pages, made.problems, meanwhile=lay_out)
        illustrator.tidy()
    made.gate()
    illustrator.insert(made.pages, made.site)
    return made


def build(course: Course, run: Run, folder: Path) -> Build:
    """Writes site/latest/, or else a site that stands alone in the folder."""
    made = check(course, run)
    destinations.write(course, made.site, folder)
    return made


def release(course: Course, name: str, run: Run) -> Build:
    check_name(name, course.root / "site")
    made = check(course, run, name)
    destinations.write_edition(course, made.site, made.pages, made.stamp, made.editions)
    return made


def _unfinished(course: Course, pages: list[Proof]) -> set[str]:
    """The paths of pages that a mistake kept from being rendered whole."""
    expected = {f"{id}.html" for id in course.lesson_files} | {page.path for page in pages}
    shelves = (course.catalogue.devices, course.catalogue.models)
    expected |= {f"{shelf.noun}s/{id}.html" for shelf in shelves for id in shelf.paths}
    return expected - {page.path for page in pages if page.complete}
