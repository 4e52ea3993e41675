"""Sets pages in the theme. What the theme puts round a page is cached, so only a changed page is set again."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from markupsafe import Markup
from msgspec import Struct

from roofbook.pipeline.links import Links, links_of
from roofbook.pipeline.navigation import Contents, contents_of
from roofbook.pipeline.page_cache import ASSETS, OUTLINE
from roofbook.pipeline.rendered_page import RenderedPage
from roofbook.render.course import HOME, Course, Outline
from roofbook.render.fingerprint import fingerprint
from roofbook.render.sandbox import Sandbox
from roofbook.system.cache import Store, name_for


class Stamp(Struct, frozen=True):
    """What the theme is told of the build that a page belongs to."""

    edition: str
    fingerprint: str


class Frame(Struct, frozen=True):
    before: bytes
    after: bytes | None  # None if the theme altered the body, which is then part of `before`
    links: Links
    digest: str


class _Watched:
    """Stands for a page or the stamp, and notes itself in `read` when a theme asks for more than its `free` parts."""

    def __init__(self, thing: object, free: Sequence[str], read: set[object]) -> None:
        vars(self).update({name: getattr(thing, name) for name in free}, _thing=thing, _read=read)

    def __getattr__(self, name: str) -> Any:
        self._read.add(self._thing)
        return getattr(self._thing, name)


def frames_of(
    course: Course, theme: Sandbox, pages: Sequence[RenderedPage], stamp: Stamp, store: Store
) -> dict[str, Frame]:
    """By page id. One is not cached if it shows the fingerprint, or more of another page than its title."""
    inputs = [fingerprint(course.digests, under) for under in (OUTLINE, ASSETS)]
    shared = name_for((stamp.edition, inputs, [(page.id, page.title) for page in pages]))
    names = {page.id: name_for((shared, page.key)) for page in pages if page.key}
    frames = {id: frame for id, name in names.items() if (frame := store.load(name, Frame))}
    stale, read = {page.id: page for page in pages if page.id not in frames}, set[object]()
    watched: list[Any] = [_Watched(page, ("id", "title", "path"), read) for page in pages]
    contents, theme.globals["stamp"] = contents_of(course.outline, watched), _Watched(stamp, ("edition",), read)
    read.clear()
    for id, html in _themed(course.outline, theme, contents, stale):
        frames[id] = _frame(stale[id].html, html)
        if id in names and read <= {stale[id]}:
            store.save(names[id], frames[id])
        read &= {stamp}  # an imported template runs only once, and may have kept the fingerprint
    if names:
        store.tidy(set(names.values()), spares=False)
    return frames


def _themed(outline: Outline, theme: Sandbox, contents: Contents, wanted: Collection[str]) -> Iterator[tuple[str, str]]:
    from roofbook.pipeline.mkdocs_adapter import contexts  # MkDocs is slow to import

    sidebar = [{part.title: [page.id for page in part.pages]} for part in (*contents.modules, *contents.others)]
    shown = {HOME, *wanted}.union(*(ids for part in sidebar for ids in part.values()))
    titles = {id: page.title for id, page in contents.pages.items() if id in shown}
    for id, context in contexts(titles, [HOME, *sidebar] if HOME in titles else sidebar, outline.url):
        if id in wanted:
            page = contents.pages[id]
            template = theme.get_template("home.html" if id == HOME else "lesson.html")
            yield id, template.render(context, course=outline, contents=contents, lesson=page, body=Markup(page.html))


def _frame(body: str, themed: str) -> Frame:
    before, found, after = themed.partition(body) if body else (themed, "", "")
    digest = name_for((before, after))
    return Frame(before.encode(), after.encode() if found else None, links_of(before + after), digest)
