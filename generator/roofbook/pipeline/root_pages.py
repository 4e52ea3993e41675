"""The files at the top of site/, which lead to the editions. A release changes these, and no earlier edition."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

from roofbook.errors import Mistake, Where
from roofbook.pipeline.edition_files import LATEST, Edition
from roofbook.render.course import Course
from roofbook.render.theme import theme_environment, theme_mistakes
from roofbook.system.files import replacing

SITEMAP = "sitemap.xml"
PAGES = ("index.html", "editions.html", "switcher.html", "404.html")
OF_THE_CATALOGUE = ("devices/", "models/")
_MARK = b"\n<!-- Written by roofbook. -->\n"


def pages_in(paths: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(path for path in paths if path.endswith(".html")))


def root_pages(
    course: Course, editions: Sequence[Edition], latest: Sequence[str], downloads: Iterable[str] = ()
) -> dict[str, bytes]:
    """`editions` are newest first, and `latest` holds the pages of the working site, if there is one."""
    listing = {edition.name: edition.pages for edition in editions} | ({LATEST: tuple(latest)} if latest else {})
    url = course.outline.url and course.outline.url.rstrip("/") + "/"
    newest = next(iter(listing))
    variables = {
        "course": course.outline,
        "editions": editions,
        "listing": [{"name": name, "pages": pages} for name, pages in listing.items()],
        "short_listing": [
            {"name": name, "pages": [page for page in pages if not page.startswith(OF_THE_CATALOGUE)]}
            for name, pages in (listing.items() if len(listing) > 1 else ())  # or there is nothing to switch to
        ],
        "downloads": {path.rpartition(".")[2]: f"{LATEST}/{path}" for path in downloads},
        "newest": newest,
        "url": url,
        "addresses": [url + quote(f"{newest}/{page}") for page in listing[newest]],
    }
    with theme_mistakes():
        template = theme_environment(course.themes).get_template
        names = [*PAGES, SITEMAP] if url else PAGES  # a sitemap must give whole addresses
        return {name: template(f"entrance/{name}").render(variables).encode() + _MARK for name in names}


@contextmanager
def writing_root_pages(files: dict[str, bytes], site: Path) -> Iterator[None]:
    """The files take their places once the block has written what they lead to. Call it with the lock held."""
    old = {name: path.read_bytes() for name in (*PAGES, SITEMAP) if (path := site / name).exists()}
    foreign = {name for name in old if _MARK.strip() not in old[name]}
    if name := min(foreign & files.keys(), default=""):
        fix = f"Move it away. To have one of your own, put it in templates/entrance/{name}."
        raise Mistake("roofbook did not write this file, and has one of the same name", fix, Where(f"site/{name}"))
    with replacing([(site / name, content) for name, content in files.items() if content != old.get(name)], site, site):
        yield
    for name in old.keys() - files.keys() - foreign:
        (site / name).unlink()
