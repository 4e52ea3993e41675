"""The site for students: no answers, and none of the pages, files and assumptions that only answers use."""

import html
import re
from collections.abc import Collection, Iterator, Sequence

from roofbook.errors import Problems
from roofbook.exercises.spoilers import spoilers
from roofbook.pipeline import attachments
from roofbook.pipeline.build import Build, assemble, build, check_site, draw, load, render
from roofbook.pipeline.links import reachable, target_of
from roofbook.pipeline.options import BuildOptions
from roofbook.pipeline.page_builder import Needs, PageBuilder
from roofbook.pipeline.rendered_page import RenderedPage
from roofbook.render.course import HOME, Course
from roofbook.render.theme import theme_mistakes
from roofbook.wording import abridged

_LINK = re.compile(r'<a\s[^<>]*?href="([^"]*)"[^<>]*>(.*?)</a>', re.DOTALL)


def build_for_students(course: Course, options: BuildOptions) -> tuple[Build, list[str]]:
    """Passes the whole gate, and renders the course again without its answers. Also lists what other pages reveal."""
    answered = build(course, options)
    made = load(course, options, Needs(answers=False))
    render(made)
    withheld = _only_in_answers(made, answered)
    if hidden := [lesson for lesson in made.lessons if f"{lesson.id}.html" in withheld]:
        made.lessons = [lesson for lesson in made.lessons if lesson not in hidden]
        made.left_out += [lesson.file.removeprefix("content/") for lesson in hidden]
        render(made)  # so that the reference pages and the ledger know nothing of them
    made.problems += _spoilers(made.pages, answered.pages)
    _drop_assumptions(made.pages, answered.pages)
    _unlink_answers(made.pages, answered.pages)
    draw(made)
    assemble(made, withheld)
    check_site(made)
    return made, list(_revealed(made, answered.pages))


def check_spoilers(course: Course, options: BuildOptions, ids: Collection[str]) -> int:
    """Renders only these lessons, with and without answers. Returns how many results it looked for."""
    problems = Problems()
    lessons = [lesson for lesson in course.lessons(problems) if lesson.id in ids]
    with theme_mistakes():
        answered, bare = (
            PageBuilder(course, options, Needs(answers, figures=False)).pages(lessons, problems)[0]
            for answers in (True, False)
        )
    Problems([*problems, *_spoilers(bare, answered)]).refuse()
    released = {entry.id for entry in course.outline.release_answers}
    return sum(len(page.secrets) for page in answered if page.id not in released)


def _spoilers(pages: Sequence[RenderedPage], answered: Sequence[RenderedPage]) -> Problems:
    secrets = {page.id: page.secrets for page in answered}
    return Problems(problem for page in pages for problem in spoilers(secrets[page.id], page.sightings))


def _revealed(made: Build, answered: Sequence[RenderedPage]) -> Iterator[str]:
    """A device's page must give its ridge, so these are only reported."""
    released = {entry.id for entry in made.course.outline.release_answers}
    for lesson in answered:
        for secret in () if lesson.id in released else lesson.secrets:
            if paths := [page.path for page in made.pages if page.id != lesson.id and secret.key in page.rows]:
                yield f"{lesson.id}, {secret.exercise} ({secret.label}: {secret.shown}): {abridged(paths, 4)}"


def _only_in_answers(made: Build, answered: Build) -> frozenset[str]:
    """The paths of the unlisted lessons, and of the attachments, that a reader can reach only through an answer."""
    outline, files = made.course.outline, attachments.attachments_of(made.course)
    listed = [*(entry for module in outline.modules for entry in module.lessons), *outline.reference]
    unlisted = {f"{id}.html" for id in made.course.lesson_files.keys() - {HOME, *(entry.id for entry in listed)}}
    # Reference pages do not count: they link to every lesson that uses their subject.
    written = ([page for page in one.pages if not page.lesson.generated] for one in (made, answered))
    bare, whole = ({page.path: _addresses(page) for page in pages} for pages in written)

    def follow(starts: set[str], pages: dict[str, list[str]]) -> set[str]:
        return reachable(starts, lambda path: pages.get(path) or attachments.addresses_in(path, files, {}))

    cut = {path: set(whole[path]) - set(bare[path]) for path in bare}  # the links that went with the answers
    targets = {target_of(path, address)[0] for path in cut for address in cut[path]}
    unlisted -= {path for path in cut if cut[path]} - targets  # a solution may link back to its question
    beyond = follow(targets, {path: whole[path] for path in unlisted & whole.keys()}) & (unlisted | files.keys())
    return frozenset(beyond - follow(bare.keys() - beyond, bare))


def _addresses(page: RenderedPage) -> list[str]:
    """Those in its text, and the prerequisites that the theme links to."""
    up = "../" * page.id.count("/")
    own = [address for address in page.links.addresses if target_of(page.path, address)[0] != page.path]
    return own + [f"{up}{entry.id}.html" for entry in page.lesson.front.prerequisites]


def _drop_assumptions(pages: Sequence[RenderedPage], answered: Sequence[RenderedPage]) -> None:
    """One that a result is worked out from stays, since the student needs it."""
    by_id = {page.id: page for page in answered}
    for page in pages:
        pairs = zip(page.assumptions, by_id[page.id].assumptions, strict=True)
        page.assumptions = [own for own, whole in pairs if own.used or whole.needed or not whole.used]


def _unlink_answers(pages: Sequence[RenderedPage], answered: Sequence[RenderedPage]) -> None:
    """A link to a heading, a table or a figure inside an answer is left as its text."""

    def targets(pages: Sequence[RenderedPage]) -> set[tuple[str, str]]:
        files = {(path, "") for page in pages for path in (*page.files, *page.figures)}
        return files | {(page.path, anchor) for page in pages for anchor in page.links.anchors}

    def unlinked(page: RenderedPage) -> str:
        return _LINK.sub(lambda a: a[2] if target_of(page.path, html.unescape(a[1])) in gone else a[0], page.html)

    gone = targets(answered) - targets(pages)
    for page in pages:
        page.rewrite(unlinked(page))
