"""Sets pages in the theme. What the theme puts round a page is cached, so only a changed page is set again."""

from collections.abc import Iterator, Sequence

from markupsafe import Markup
from msgspec import Struct

from roofbook.catalog.catalogue import bundled_course
from roofbook.catalog.copies import is_same
from roofbook.pipeline.changes_page import ID as CHANGES
from roofbook.pipeline.links import Links, links_of
from roofbook.pipeline.navigation import contents_of
from roofbook.pipeline.rendered_page import RenderedPage
from roofbook.render.course import HOME, Course
from roofbook.render.fingerprint import fingerprint
from roofbook.render.sandbox import Sandbox
from roofbook.system.cache import Store, name_for


class Frame(Struct, frozen=True):
    before: bytes
    after: bytes | None  # None if the theme altered the body, which is then part of `before`
    links: Links
    digest: str


def frames_of(
    course: Course, theme: Sandbox, pages: Sequence[RenderedPage], edition: str, store: Store
) -> dict[str, Frame]:
    """By page id. Except on two pages, the bundled theme shows nothing of other pages but their titles."""
    shared = name_for(
        (edition, fingerprint(course.digests, "content/course."), [(page.id, page.title) for page in pages])
    )
    cacheable = (
        [] if _has_own_theme(course) else [page for page in pages if page.key and page.id not in (HOME, CHANGES)]
    )
    names = {page.id: name_for((shared, page.key)) for page in cacheable}
    frames = {id: frame for id, name in names.items() if (frame := store.load(name, Frame))}
    for page, html in _themed(course, theme, pages, {page.id for page in pages} - frames.keys()):
        frames[page.id] = _frame(page.html, html)
        if page.id in names:
            store.save(names[page.id], frames[page.id])
    if names:
        store.tidy(set(names.values()), spares=False)
    return frames


def _has_own_theme(course: Course) -> bool:
    """There is no telling what it shows of other pages."""
    own = (course.root / "templates").glob("*.html")
    return any(not is_same(path, bundled_course() / "templates" / path.name) for path in own)


def _themed(
    course: Course, theme: Sandbox, pages: Sequence[RenderedPage], wanted: set[str]
) -> Iterator[tuple[RenderedPage, str]]:
    from roofbook.pipeline.mkdocs_adapter import contexts  # MkDocs is slow to import

    outline = course.outline
    contents = contents_of(outline, pages)
    sidebar = [{part.title: [page.id for page in part.pages]} for part in (*contents.modules, *contents.others)]
    shown = wanted.union([HOME], *(ids for part in sidebar for ids in part.values()))
    titles = {page.id: page.title for page in pages if page.id in shown}
    for id, context in contexts(titles, [HOME, *sidebar] if HOME in titles else sidebar, outline.url):
        if id in wanted:
            page = contents.pages[id]
            template = theme.get_template("home.html" if id == HOME else "lesson.html")
            yield page, template.render(context, course=outline, contents=contents, lesson=page, body=Markup(page.html))


def _frame(body: str, themed: str) -> Frame:
    before, found, after = themed.partition(body) if body else (themed, "", "")
    digest = name_for((before, after))
    return Frame(before.encode(), after.encode() if found else None, links_of(before + after), digest)
