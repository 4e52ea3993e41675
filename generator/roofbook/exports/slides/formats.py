"""A deck as one HTML file that needs no other, or as a PowerPoint file, which pandoc writes."""

import io
import json
import re
import zipfile
from base64 import b64encode
from collections.abc import Callable, Mapping, Sequence

from roofbook.errors import Mistake, Where
from roofbook.exports.export_file import archived
from roofbook.exports.markup import unstyled
from roofbook.exports.pdf_and_epub import pandoc, scratch_folder, with_fonts
from roofbook.exports.slides.deck import Deck
from roofbook.exports.slides.pictures import Image
from roofbook.figures.palette import INK, PAPER, SERIES
from roofbook.pipeline.assets import FONTS, installed
from roofbook.render.course import Course
from roofbook.render.theme import theme_environment, theme_mistakes

EMU = 914_400  # to the inch. A slide is 10 inches by 5⅝
TITLE, BODY = (0.4, 0.15, 9.2, 0.75), (0.4, 0.95, 9.2, 4.45)
EXHIBIT, CAPTION = (0.4, 0.9, 9.2, 3.8), (0.4, 4.75, 9.2, 0.8)
BLANK = '<p>A slide</p><div class="notes"><p>A note</p></div>'  # a deck that has every part of pandoc's own design
RASTERS = """#set page(width: auto, height: auto, margin: 0pt, fill: white)
#for name in json("pictures.json") { page(image(name, width: 9in)) }"""


def html(course: Course, deck: Deck) -> bytes:
    maths = b64encode(installed(FONTS["maths.ttf"]).read_bytes()).decode() if "<math" in deck.page.html else ""
    return _rendered(course, "slides/deck.html", deck, maths_font=maths).encode()


def pptx(course: Course, deck: Deck) -> bytes:
    """Formulas are plain text, since an equation object blanks its slide in every program but PowerPoint itself."""
    pictures = list(dict.fromkeys(slide.picture for slide in deck.slides if slide.picture))
    names = {picture: f"{number}.png" for number, picture in enumerate(pictures)}
    source = unstyled(_rendered(course, "slides/pptx.html", deck, names=names))
    rasters = _rasters(pictures, Where(deck.page.lesson.file))
    with scratch_folder(dict(zip(names.values(), rasters, strict=True))) as folder:
        reference = pandoc(course.outline, BLANK, folder, "--to=pptx")
        (folder / "reference.pptx").write_bytes(_edited(reference, _DESIGN))
        content = pandoc(course.outline, source, folder, "--to=pptx", "--slide-level=1")
    return _edited(content, {r"ppt/slides/slide\d+\.xml": _smaller})


def _rendered(course: Course, template: str, deck: Deck, **variables: object) -> str:
    with theme_mistakes():
        found = theme_environment(course.themes).get_template(template)
        return found.render(variables, course=course.outline, front=deck.page.lesson.front, slides=deck.slides)


def _rasters(pictures: Sequence[Image], where: Where) -> list[bytes]:
    """As PNG, which every presentation program shows."""
    import typst

    files = {f"{number}{one.suffix}": one.content for number, one in enumerate(pictures)}
    sources = {"pictures.json": json.dumps(list(files)).encode(), "main.typ": RASTERS.encode()}
    with scratch_folder(with_fonts(files) | sources) as folder:
        try:
            pages = typst.compile(folder / "main.typ", font_paths=[folder], format="png", ppi=180)
        except typst.TypstError as error:
            cause = f"a picture of this lesson cannot be read: {error.message}"
            raise Mistake(cause, "Save it again.", where) from None
    return (pages if isinstance(pages, list) else [pages])[: len(pictures)]


def _edited(content: bytes, edits: Mapping[str, Callable[[str], str]]) -> bytes:
    """`edits` are by the pattern of a part's name."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    for pattern, edit in edits.items():
        parts |= {name: edit(part.decode()).encode() for name, part in parts.items() if re.fullmatch(pattern, name)}
    return archived(parts)


def _placed(xml: str, *boxes: tuple[float, ...]) -> str:
    """Moves the first placeholders, in order."""
    places = ('<a:off x="{}" y="{}"/><a:ext cx="{}" cy="{}"/>'.format(*(round(n * EMU) for n in box)) for box in boxes)
    return re.sub(r'<a:off x="[1-9][^>]*><a:ext [^>]*>', lambda _: next(places), xml, count=len(boxes))


def _master(xml: str) -> str:
    xml = xml.replace('<p:titleStyle><a:lvl1pPr algn="ctr"', '<p:titleStyle><a:lvl1pPr algn="l"')
    xml = re.sub(r'sz="3300"(.*?)"tx1"', r'sz="2100" b="1"\1"accent1"', xml, count=1)
    xml = xml.replace('sz="2400"', 'sz="1600"').replace('spcPct val="20000"', 'spcPct val="60000"')
    return _placed(re.sub(r"<a:bodyPr(?![^>]*anchor=)", '<a:bodyPr anchor="ctr"', xml), TITLE, BODY)


def _cover(xml: str) -> str:
    xml = re.sub("<a:tint [^>]*>", "", xml).replace('algn="ctr"', 'algn="l"')
    xml = re.sub(
        "<a:lstStyle ?/>", '<a:lstStyle><a:lvl1pPr><a:defRPr sz="3400"/></a:lvl1pPr></a:lstStyle>', xml, count=1
    )
    return _placed(xml, (1, 1.2, 8, 1.4), (1, 2.7, 8, 2))


def _captioned(xml: str) -> str:
    """The caption goes under the figure, where pandoc's own layout has it beside."""
    xml = xml.replace(' sz="1500" b="1"', "").replace('anchor="b"', 'anchor="ctr"')
    return _placed(xml.replace('sz="1050"', 'sz="1300"'), TITLE, EXHIBIT, CAPTION)


def _theme(xml: str) -> str:
    for name, colour in (("windowText", INK), ("window", PAPER)):
        xml = re.sub(f'<a:sysClr[^>]* val="{name}"[^>]*>', f'<a:srgbClr val="{colour[1:].upper()}"/>', xml)
    return xml.replace("4F81BD", SERIES[0][1:].upper()).replace('"Calibri"', '"Arial"')


def _smaller(xml: str) -> str:
    """Tables and lines of code have no style of their own to set. Such a line starts with a hard space."""
    small = r'<a:tbl>.*?</a:tbl>|<a:rPr><a:latin typeface="Courier" /></a:rPr><a:t>\xa0'
    return re.sub(small, lambda part: re.sub(r"<a:(rPr|endParaRPr)\b", r'<a:\1 sz="1200"', part[0]), xml, flags=re.S)


_DESIGN = {
    "ppt/slideMasters/slideMaster1.xml": _master,
    "ppt/slideLayouts/slideLayout1.xml": _cover,
    "ppt/slideLayouts/slideLayout8.xml": _captioned,
    "ppt/theme/theme1.xml": _theme,
}
