"""Cuts a rendered lesson into slides. What it displays goes on the screen, and its prose goes into the notes."""

import re
from collections.abc import Iterator, Mapping
from html import escape
from pathlib import Path
from typing import Literal

from bs4 import Tag
from msgspec import Struct
from msgspec.structs import replace

from roofbook.exports.book_chapters import FOR_WIDGETS
from roofbook.exports.markup import children, classes_of, parsed, text_of
from roofbook.exports.slides.fitting import GAP, LETTERS, LINES, batches, height, sentences, tables
from roofbook.exports.slides.pictures import Image, pictures_in
from roofbook.pipeline.rendered_page import RenderedPage

LEAD = 240  # letters of prose that introduce a working, or caption a figure
POINT = 160  # letters of one item of a list
CODE_LINES = 11
SPARSE = 4  # lines. A slide with fewer takes the start of the next paragraph too
_STRESSED = re.compile(r"<strong>|\b(?:is|are) called\b|\b[Ww]e call\b")


class Item(Struct, frozen=True):
    kind: Literal["text", "point", "line", "formula", "code"]  # a line is one of a working
    html: str
    height: float
    stepped: bool = False  # whether it waits for the lecturer's click


class Slide(Struct):
    title: str  # HTML, as is the rest
    kind: str = ""  # of the callout that it shows, or "question", "exercise" or "answer"
    items: list[Item] = []
    picture: Image | None = None
    table: str = ""
    caption: str = ""
    notes: list[str] = []


class Deck:
    def __init__(self, page: RenderedPage, figures: Mapping[str, bytes], files: Mapping[str, Path]) -> None:
        """The drawn figures and the files of content/ are both by path in the site."""
        self.page, self.figures, self.files = page, figures, files
        self.slides: list[Slide] = []
        self._open: Slide | None = None  # the one that the next item may join
        self._notes: list[str] = []  # for the next slide
        self._lead = ""  # for the next rule
        for objective in page.lesson.front.objectives:
            self._add("You will learn to", "", _item("point", escape(objective)))
        sections: list[tuple[str, list[Tag]]] = [(escape(page.title), [])]
        for block in children(parsed(page.html)):
            if re.fullmatch(r"h\d", block.name):
                sections.append((block.decode_contents(), []))
            else:
                sections[-1][1].append(block)
        self._opening(sections[0][1])
        for title, blocks in sections:
            self._section(title, blocks)

    def _opening(self, blocks: list[Tag]) -> None:
        """Takes the blocks up to the lesson's first question, or else its first paragraph."""
        asking = [place for place, block in enumerate(blocks[:4]) if block.name == "p" and "?" in block.get_text()]
        self._open = None
        for _ in range(asking[0] + 1 if asking else len(blocks[:1])):
            self._show("The question" if asking else escape(self.page.title), "question", blocks.pop(0))

    def _section(self, title: str, blocks: list[Tag]) -> None:
        self._open, start = None, len(self.slides)
        shows = any(block.name != "p" for block in blocks)
        for block, after in zip(blocks, [*blocks[1:], None], strict=False):
            if block.name == "p" and not block.img:
                if not FOR_WIDGETS.match(str(block)):
                    self._prose(title, block, after, shows)
                if len(self.slides) > start and (self._open or after is None or after.name == "p"):
                    self.slides[-1].notes.append(str(block))
                else:
                    self._notes.append(str(block))
            elif block.name in ("ul", "ol"):
                for point in children(block):
                    self._add(title, "", _item("point", " ".join(_start(point.p or point, POINT)), stepped=True))
                    self.slides[-1].notes.append(f"<p>{point.decode_contents()}</p>")
            else:
                self._show(title, "", block)

    def _prose(self, title: str, paragraph: Tag, after: Tag | None, shows: bool) -> None:
        """The sentences that lead into arithmetic, those that name a term, or else those that open a topic."""
        said = sentences(paragraph)
        leads = {"working", "maths", "rule"} & set(classes_of(after) if after else ())
        lead = batches(reversed(said), LEAD)[0][::-1] if said and leads else []
        rest = said[: len(said) - len(lead)]
        stressed = [sentence for sentence in rest if _STRESSED.search(sentence)]
        if stressed and self._open is None:  # so that a slide does not start in the middle of a thought
            before = batches(reversed(rest[: rest.index(stressed[0]) + 1]), LEAD)[0]
            stressed[:1] = before[::-1]
        bare = self._open is not None and sum(item.height for item in self._open.items) < SPARSE
        for sentence in stressed or (batches(rest, POINT)[0] if rest and (bare or not shows) else []):
            self._add(title, "", _item("point", sentence, stepped=True))
        if "rule" in leads:
            self._lead = " ".join(lead)
        elif lead and after:
            needs = sum(item.height for item in _items(after))
            self._add(title, "", _item("text", " ".join(lead), stepped=True), min(needs, LINES / 2))

    def _show(self, title: str, kind: str, block: Tag) -> None:
        """Puts all of a block on the screen."""
        classes = classes_of(block)
        if "callout" in classes or "exercise" in classes:
            self._box(title, block)
        elif "answer" in classes:
            self._open = None
            for part in children(block)[1:]:
                self._show(f"{title} · answer", "answer", part)
        elif "program" in classes or "widget" in classes:
            self._notes.append(f"<p>To demonstrate from the site: {block.p.decode_contents() if block.p else ''}</p>")
        elif block.name == "table":  # written in HTML, so it has nothing round it
            self._exhibit(title, kind, parsed(str(block)))
        elif block.name == "figure" or block.img or block.table:
            self._exhibit(title, kind, block)
        else:
            for item in _items(block, stepped=kind == "answer"):
                self._add(title, kind, item)

    def _box(self, title: str, box: Tag) -> None:
        if level := box.select_one(".level"):
            level.extract()
        if heading := box.select_one(":scope > .callout-title, :scope > .exercise-title"):
            title = heading.extract().decode_contents().strip()
        self._open, kind = None, classes_of(box)[-1]
        if self._lead:
            self._add(title, kind, _item("text", self._lead))
        for block in children(box):
            self._show(title, kind, block)
        self._open, self._lead = None, ""

    def _exhibit(self, title: str, kind: str, block: Tag) -> None:
        """A figure with steps has a slide for each, and then one for the whole."""
        steps = [step.extract().decode_contents() for step in block.select(".step")]
        caption = block.figcaption or parsed("" if block.table else block.decode_contents())
        if caption.b:
            caption.b.extract()  # its number, since slides are not looked up by one
        short = " ".join(_start(parsed(re.sub(r"<img[^>]*>", "", caption.decode_contents())), LEAD))
        self._notes += [f"<p>{escape(text_of(str(part)))}</p>" for part in (caption, *block.select(".footnote"))]
        for picture in pictures_in(block, self.page.path, self.figures, self.files):
            for number, step in enumerate(steps, 1):
                self._begin(Slide(title, kind, picture=picture.at(number), caption=step))
            self._begin(Slide(title, kind, picture=picture, caption=short))
        for table in tables(block.table) if block.table else ():
            self._begin(Slide(title, kind, table=table, caption=short))
        self._open = None

    def _add(self, title: str, kind: str, item: Item, more: float = 0) -> None:
        """`more` is the height of what should follow it on the same slide."""
        if self._open is None or sum(one.height for one in self._open.items) + item.height + more > LINES:
            self._open = self._begin(Slide(title, kind))
            if item.kind != "line":  # or the slide would open empty
                item = replace(item, stepped=False)
        self._open.items.append(item)

    def _begin(self, slide: Slide) -> Slide:
        slide.notes, self._notes = self._notes, []
        self.slides.append(slide)
        return slide


def _items(block: Tag, stepped: bool = False) -> Iterator[Item]:
    classes = classes_of(block)
    if "working" in classes:
        yield from (_item("line", line.decode_contents(), stepped=True) for line in children(block))
    elif "maths" in classes:
        yield _item("formula", block.decode_contents(), stepped=True)
    elif block.name == "pre":
        lines = block.get_text().rstrip().split("\n")
        for start in range(0, len(lines), CODE_LINES):
            part = lines[start : start + CODE_LINES]
            yield Item("code", escape("\n".join(part)), sum(len(line) // LETTERS + 1 for line in part) * 1.15 + GAP)
    elif block.name in ("ul", "ol"):
        for number, point in enumerate(children(block), 1):
            label = f"({number}) " if block.name == "ol" else ""
            yield _item("text" if label else "point", label + re.sub("</?p>", "", point.decode_contents()), stepped)
    elif block.name != "p" and block.find(["p", "dd", "div"]):
        for child in children(block):
            yield from _items(child, stepped)
    else:
        yield from (_item("text", " ".join(run), stepped) for run in batches(sentences(block), 4 * LETTERS))


def _item(kind: Literal["text", "point", "line", "formula"], html: str, stepped: bool = False) -> Item:
    return Item(kind, html, height(html), stepped)


def _start(tag: Tag, letters: int) -> list[str]:
    """Its first sentences."""
    return next(iter(batches(sentences(tag), letters)), [])
