"""Gathers the site's files, by path. Each page's are made from the cache when they are read."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial

from roofbook.figures.palette import plain
from roofbook.pipeline.assets import assets
from roofbook.pipeline.browser.typed_units import UNITS, units_script
from roofbook.pipeline.frames import Frame
from roofbook.pipeline.links import Links
from roofbook.pipeline.page_cache import generator
from roofbook.pipeline.rendered_page import RenderedPage
from roofbook.pipeline.search import search_files
from roofbook.render.course import Course
from roofbook.render.page import figure_mark
from roofbook.review.committed import shown_file
from roofbook.review.ledger import LEDGER, LedgerRow, ledger_file, spreadsheet_text
from roofbook.system.cache import name_for
from roofbook.system.site_files import Deferred, Site
from roofbook.system.site_folder import ALL_TABLES, PROMISED, SHOWN


def site_of(
    course: Course, pages: Sequence[RenderedPage], frames: Mapping[str, Frame], drawings: Mapping[str, str]
) -> Site:
    from roofbook.pipeline.mkdocs_adapter import lunr  # MkDocs is slow to import

    site = Site(assets(course) | search_files((page.search for page in pages), lunr()) | {UNITS: units_script()})
    for page in pages:
        frame, body = frames[page.id], page.stored_body.name
        svgs = {path: drawings.get(figure.name, "") for path, figure in page.figures.items()}
        for path, figure in page.figures.items():  # each is in the page, and is a file of its own too
            site[path] = Deferred(figure.name, partial(_figure, svgs[path]))
        for path in page.files:
            site[path] = Deferred(body, partial(_file, page, path))
        version = name_for((generator(), frame.digest, body, [figure.name for figure in page.figures.values()]))
        site[page.path] = Deferred(version, partial(_page, page, frame, svgs))
    return site


def review_files(pages: Sequence[RenderedPage], ledger: Mapping[str, LedgerRow], promised: Collection[str]) -> Site:
    checksums = {page.id: page.checksum for page in pages if page.rows}
    version = name_for((generator(), checksums))
    files = Site({LEDGER: Deferred(version, partial(ledger_file, ledger))})
    files[SHOWN] = Deferred(version, partial(shown_file, ledger, checksums))
    files[ALL_TABLES] = b"".join(page.tables for page in sorted(pages, key=lambda page: page.id))
    if promised:
        files[PROMISED] = spreadsheet_text([key] for key in ("key", *sorted(promised))).encode()
    return files


def links_in(page: RenderedPage, frame: Frame) -> Links:
    """Those of its body were found when it was rendered, unless the theme altered it."""
    if frame.after is None:
        return frame.links
    return Links(frame.links.addresses + page.links.addresses, frame.links.anchors | page.links.anchors)


def _figure(svg: str) -> bytes:
    return plain(svg).encode()


def _file(page: RenderedPage, path: str) -> bytes:
    return page.body.files[path]


def _page(page: RenderedPage, frame: Frame, svgs: Mapping[str, str]) -> bytes:
    html = frame.before if frame.after is None else frame.before + page.html.encode() + frame.after
    for path, svg in svgs.items():
        html = html.replace(figure_mark(path).encode(), svg.encode())
    return html
