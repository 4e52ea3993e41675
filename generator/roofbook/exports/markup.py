"""A lesson's HTML, made fit for programs that have none of the site's styles, scripts or MathML."""

import re
from collections.abc import Sequence
from html import escape

from bs4 import BeautifulSoup, Tag

_UNUSABLE = ("noscript", "script", "style", "iframe", "video", "audio", "annotation")
_SPACED = set("=≈≠<>≤≥+−×→⇒∝")
_SCRIPTS = {"msub": "{}<sub>{}</sub>", "msup": "{}<sup>{}</sup>", "msubsup": "{}<sub>{}</sub><sup>{}</sup>"}
_SCRIPTS |= {"munderover": _SCRIPTS["msubsup"], "munder": _SCRIPTS["msub"], "mroot": "({})<sup>1/{}</sup>"}


def parsed(html: str) -> Tag:
    """Less what works only inside the site. A value's key goes too, since it says more than its text does."""
    tree = BeautifulSoup(html, "html.parser")
    for tag in _tags(tree):
        tag.attrs.pop("data-key", None)
        tag.attrs.pop("tabindex", None)
        if tag.name in _UNUSABLE or (tag.name == "a" and "download" in classes_of(tag)):
            tag.extract()
        elif tag.name == "a":
            tag.unwrap()
    return tree


def children(tag: Tag) -> list[Tag]:
    return [child for child in tag.children if isinstance(child, Tag)]


def classes_of(tag: Tag) -> Sequence[str]:
    return tag.get_attribute_list("class")


def text_of(html: str) -> str:
    return " ".join(_unstyled(html).get_text().split())


def unstyled(html: str) -> str:
    """With its formulas written on the line, as a working is, and with tags in the place of the site's classes."""
    return _unstyled(html).decode()


def _unstyled(html: str) -> Tag:
    tree = parsed(html)
    for formula in tree.find_all("math"):
        formula.replace_with(parsed(re.sub(" +", " ", _linear(formula)).strip()))
    for tag in (tags := _tags(tree)):
        classes = classes_of(tag)
        if "working-label" in classes:
            rest = tag.find_next_sibling()
            tag.string = tag.get_text().strip() + ("" if rest and rest.get_text().lstrip()[:1] in "=≈" else ": ")
        elif "unit" in classes and tag.find_parent("th"):
            tag.string = tag.get_text() and f"({tag.get_text()})"
        elif "value" in classes:
            if "verdict" not in classes:
                tag.string = tag.get_text().replace(" ", "\N{NO-BREAK SPACE}")
            if any("result" in classes_of(parent) for parent in tag.parents):
                tag.name = "b"
        elif tag.name == "var":
            tag.name = "i"
    for tag in tags:
        if tag.name == "span" and tag.parent:
            tag.unwrap()
    return tree


def _tags(tree: Tag) -> list[Tag]:
    """A CSS selector walks the whole tree again, and a quiz or a deck has thousands of trees."""
    return [tag for tag in tree.descendants if isinstance(tag, Tag)]


def _linear(node: Tag) -> str:
    parts, text = [_linear(child) for child in children(node)], escape(node.get_text())
    match node.name:
        case "mi":
            return f"<i>{text}</i>" if len(text) == 1 and text.isalpha() else text
        case "mo":
            return f" {text} " if node.get_text() in _SPACED else ", " if text == "," else text
        case "mspace":
            return " "
        case "mfrac":
            fraction = " / ".join(_grouped(child) for child in children(node))
            return f"({fraction})" if _is_factor(node) else fraction
        case "msqrt":
            return f"√({''.join(parts)})"
        case "munder" | "mover" if set(text) & set("⏟⏞"):  # a brace and its label, which is no subscript
            return parts[0] if parts[1] in "⏟⏞" else f" {parts[0]} [{parts[1]}] "
        case "mtable":
            return "<br>".join(parts)
        case "mtr":
            return " ".join(parts)
        case name if name in _SCRIPTS:
            return _SCRIPTS[name].format(*(part.strip() for part in parts))
    return _joined(children(node), parts) if parts else text


def _joined(nodes: list[Tag], parts: list[str]) -> str:
    """A word that is multiplied needs a space, which MathML's own layout would have given it."""
    words = [node.name in ("mi", "mtext") and len(node.get_text()) > 1 for node in nodes]
    signs = [node.name == "mo" for node in nodes]
    gaps = [any(words[place - 1 : place + 1]) and not any(signs[place - 1 : place + 1]) for place in range(len(nodes))]
    return "".join(f" {part}" if gap else part for gap, part in zip(gaps, parts, strict=True))


def _grouped(node: Tag) -> str:
    while node.name == "mrow" and len(children(node)) == 1:
        (node,) = children(node)
    text = _linear(node)
    return f"({text})" if node.name == "mrow" or (node.name == "mfrac" and not _is_factor(node)) else text


def _is_factor(fraction: Tag) -> bool:
    """Whether something stands so close to it that a stroke would be read as dividing that too."""
    beside = (fraction.find_previous_sibling(), fraction.find_next_sibling())
    return any(tag is not None and tag.name != "mspace" and tag.get_text() not in {*_SPACED, *",.;"} for tag in beside)
