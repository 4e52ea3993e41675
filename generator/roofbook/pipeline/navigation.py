"""The table of contents: which pages are lessons, with what numbers, and which stand beside them."""

from collections.abc import Sequence

from msgspec import Struct

from roofbook.pipeline.rendered_page import RenderedPage
from roofbook.render.course import HOME, Outline


class PageGroup(Struct, frozen=True):
    title: str
    summary: str
    pages: tuple[RenderedPage, ...]
    entries: list[tuple[str, str, str]] = []  # the id, number and title of each, for the sidebar of every page


class Contents(Struct, frozen=True):
    pages: dict[str, RenderedPage]
    modules: tuple[PageGroup, ...]
    others: tuple[PageGroup, ...]
    numbers: dict[str, int]  # of lessons, by id
    module_of: dict[str, PageGroup]


def contents_of(outline: Outline, pages: Sequence[RenderedPage]) -> Contents:
    by_id = {page.id: page for page in pages}

    def part(title: str, summary: str, ids: Sequence[str]) -> PageGroup:
        return PageGroup(title, summary, tuple(by_id[id] for id in dict.fromkeys(ids) if id in by_id and id != HOME))

    modules = [part(module.title, module.summary, [entry.id for entry in module.lessons]) for module in outline.modules]
    module_of = {page.id: module for module in modules for page in module.pages}
    reference = [entry.id for entry in outline.reference]
    unlisted = [page for page in pages if page.id not in module_of and page.id not in reference]
    written = [page.id for page in unlisted if not page.lesson.generated]
    # A page for each device would make every sidebar grow with the catalogue, so only the overviews are listed.
    overviews = [page.id for page in unlisted if page.lesson.generated and "/" not in page.id]
    others = [part("More", "", written), part("Reference", "", reference + overviews)]
    numbers = {id: number for number, id in enumerate(module_of, 1)}
    for group in (*modules, *others):
        group.entries.extend((page.id, str(numbers.get(page.id, "")), page.title) for page in group.pages)
    return Contents(by_id, tuple(modules), tuple(other for other in others if other.pages), numbers, module_of)
