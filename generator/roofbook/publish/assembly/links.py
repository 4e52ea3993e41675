"""Checks every link of the finished site, so that raw HTML and the theme are held to it too."""

import html
import posixpath
import re
from collections.abc import Mapping, Sequence
from functools import cache
from urllib.parse import unquote, urlsplit

from roofbook.problems import Mistake, Problems, Where, suggest
from roofbook.publish.pages.proofs import Proof

_VALUE = r"""=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))"""
_LINK = re.compile(
    r"<(?:a|link|img|script|source|iframe|video|audio)\b[^<>]*?\s(?:href|src)\s*" + _VALUE, re.IGNORECASE
)
# Inside a tag. Each starts with a fixed word, which is several times faster to find than either of two.
_ANCHORS = [re.compile(rf"{word}(?<=\s{word})\s*{_VALUE}(?=[^<>]*>)") for word in ("id", "name")]


def links_in(page: str) -> list[str]:
    return list(dict.fromkeys(html.unescape("".join(value)) for value in _LINK.findall(page)))


def anchors_in(page: bytes) -> set[str]:
    text = page.decode(errors="replace")
    return {html.unescape("".join(value)) for pattern in _ANCHORS for value in pattern.findall(text)}


def target_of(path: str, link: str) -> tuple[str, str]:
    """The file and the anchor that a relative link on the page at `path` leads to."""
    parts = urlsplit(link)
    file = posixpath.normpath(posixpath.join(posixpath.dirname(path), unquote(parts.path)))
    return file if parts.path or parts.netloc else path, unquote(parts.fragment)


def check_links(site: Mapping[str, bytes], pages: Sequence[Proof], missing: set[str], problems: Problems) -> None:
    """`missing` are the pages that a mistake kept from being finished. A link to one is not a second mistake."""

    @cache
    def anchors(path: str) -> set[str]:
        return anchors_in(site[path])

    @cache
    def follow(folder: str, link: str) -> None:
        parts = urlsplit(link)
        if parts.scheme in ("http", "https", "mailto", "data"):
            return
        if parts.scheme or parts.netloc or parts.path.startswith("/"):
            raise Mistake("", "Use http, https, mailto or a relative path: the site must work from any folder.")
        target, _ = target_of(posixpath.join(folder, ""), link)
        if target in missing:
            return
        if target not in site:
            raise Mistake("", f"The site has no {target}. {suggest(target, site)}")
        if parts.fragment and unquote(parts.fragment) not in anchors(target):
            raise Mistake("", f"{target} has no #{parts.fragment}. {suggest(parts.fragment, anchors(target))}")

    for page in pages:
        folder, name = posixpath.split(page.path)
        for link in links_in(site[page.path].decode()):
            try:
                follow(folder, name + link if link.startswith(("#", "?")) or not link else link)
            except (Mistake, ValueError) as error:
                fix = error.fix if isinstance(error, Mistake) else "It is not a valid address."
                problems.add(_where(page, link), f"broken link: {link}", fix)


def _where(page: Proof, link: str) -> Where:
    spellings = (link.replace(".html", ".md"), link, unquote(link))
    found = next((where for text in spellings if (where := page.lesson.find(text)).line), None)
    in_body = html.escape(link).encode() in page.html
    return found or Where(page.lesson.file if in_body else "templates/")
