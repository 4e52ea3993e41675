"""The look of a PowerPoint deck, as edits to the XML of pandoc's own design."""

import io
import re
import zipfile
from collections.abc import Callable, Mapping
from functools import cache

from roofbook.exports.export_file import archived
from roofbook.exports.pdf_and_epub import pandoc, scratch_folder
from roofbook.figures.palette import INK, PAPER, SERIES

EMU = 914_400  # to the inch. A slide is 10 inches by 5⅝
TITLE, BODY = (0.4, 0.15, 9.2, 0.75), (0.4, 0.95, 9.2, 4.45)
EXHIBIT, CAPTION = (0.4, 0.9, 9.2, 3.8), (0.4, 4.75, 9.2, 0.8)
BLANK = '<p>A slide</p><div class="notes"><p>A note</p></div>'  # a deck that has every part of pandoc's own design


@cache
def reference_deck(date: str) -> bytes:
    with scratch_folder({}) as folder:
        return _edited(pandoc(date, BLANK, folder, "--to=pptx"), _DESIGN)


def with_small_type(deck: bytes) -> bytes:
    return _edited(deck, {r"ppt/slides/slide\d+\.xml": _smaller})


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
