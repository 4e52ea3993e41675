"""A page as plain data: all that the site needs from it, fit to cache or to pass between processes."""

from collections import Counter
from functools import lru_cache
from hashlib import sha256

from msgspec import Struct

from roofbook.arithmetic.terms import Citation, Term, leaves, with_location
from roofbook.errors import Where
from roofbook.exercises.spoilers import Secret, Sighting
from roofbook.figures.figure_cache import name_of
from roofbook.pipeline.browser.tracing import trace_files
from roofbook.pipeline.links import Links, links_of
from roofbook.pipeline.search import search_entry
from roofbook.render.page import Heading, Mention, Page, Usage
from roofbook.review.committed import tables_text
from roofbook.review.ledger import rows_of, spreadsheet_text
from roofbook.review.page_values import Assumed, PageValues, Provenance
from roofbook.review.values import values_of
from roofbook.system.cache import Store, Stored


class PlacedFigure(Struct, frozen=True):
    name: str  # in the figure cache
    where: Where


class Body(Struct, frozen=True):
    html: str
    files: dict[str, bytes]  # its tables, downloads and trace, by path in the site


class RenderedPage(PageValues, eq=False, kw_only=True):
    checksum: str  # of its rows
    stored_body: Stored
    files: list[str]  # the paths of those in its body
    links: Links
    headings: list[Heading]
    minutes: int
    numeric: bool  # whether an exercise has a number for its answer
    secrets: list[Secret]
    sightings: list[Sighting]
    sources: list[tuple[Citation, dict[str, int]]]  # with how many figures come from each, by how well checked
    search: bytes
    tables: bytes  # all of them, for a reviewer
    figures: dict[str, PlacedFigure]  # by path in the site. `html` has only a placeholder for each
    key: str = ""  # a digest of all that it was rendered from, once it is in the page cache

    @property
    def body(self) -> Body:
        return _body(self.store, self.stored_body)

    @property
    def html(self) -> str:
        return self.body.html

    def rewrite(self, html: str) -> None:
        self.stored_body, self.links, self.key = Store().keep(Body(html, self.body.files)), links_of(html), ""


@lru_cache(maxsize=2)  # a page's files are read one after another
def _body(store: Store, stored: Stored) -> Body:
    return store.fetch(stored, Body)


def rendered_page(page: Page, store: Store | None = None, values: bool = False) -> RenderedPage:
    """Its long parts go into the store."""
    store, html = store or Store(), page.html.encode().decode()  # a plain str, where it was Markup
    texts = {path: spreadsheet_text(rows) for path, rows in page.tables.items()}
    files = {path: text.encode() for path, text in (texts | page.downloads).items()} | trace_files(page)
    provenance = Provenance(
        {key: with_location(term) for key, term in page.terms.items() if not term.formula},
        [key for key in page.terms if key not in page.entries],
        values_of(page) if values else None,
    )
    subjects = {(tag.rank, tag.id) for term in page.terms.values() for tag in term.subject}
    return RenderedPage(
        usage=Usage(Mention(page.id, page.title), tuple(sorted(subjects)), tuple(page.citations)),
        complete=page.complete,
        lesson=page.lesson,
        store=store,
        assumptions=_assumptions(page),
        rows=(rows := rows_of(page)),
        checksum=sha256(b"".join(sorted(row.line for row in rows.values()))).hexdigest(),
        reviewable=values,
        stored_provenance=store.keep(provenance),
        stored_body=store.keep(Body(html, files)),
        files=list(files),
        links=links_of(html),
        headings=page.headings,
        minutes=page.minutes,
        numeric=any(exercise.results for exercise in page.exercises),
        secrets=page.secrets,
        sightings=list(dict.fromkeys(page.sightings)),
        sources=_sources(page),
        search=search_entry(page),
        tables=tables_text(texts),
        figures={path: PlacedFigure(name_of(chart), page.charted_at[path]) for path, chart in page.charts.items()},
    )


def _assumptions(page: Page) -> list[Assumed]:
    """Whether the page uses each. They are matched by origin and value, because setting a given renames one."""
    if not page.assumptions:
        return []
    results = [result for exercise in page.exercises for result in exercise.results if result.formula]
    used, needed = ({(term.origin, term.value) for term in terms} for terms in (page.terms.values(), leaves(results)))
    return [
        Assumed(term.label, str(term), term.origin.note, (mark := (term.origin, term.value)) in used, mark in needed)
        for term in page.assumptions
    ]


def _sources(page: Page) -> list[tuple[Citation, dict[str, int]]]:
    """How well a figure was checked speaks of its first source alone, so its others are counted under "also"."""
    counts: dict[Citation, Counter[str]] = {source: Counter() for source in page.citations}
    known: list[Term] = [term for term in page.terms.values() if term.value is not None]
    for term in known:
        for place, source in enumerate(term.origin.sources):
            counts.setdefault(source, Counter())["also" if place else term.origin.basis] += 1
    return [(source, dict(count)) for source, count in counts.items()]
