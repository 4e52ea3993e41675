"""Has matplotlib's SVG renderer draw a canvas, then trims the result so that it can sit inside a page.

Figure and Axes are left out: building them costs many times more than the drawing does. Labels are already
measured and placed, so they are written directly: passing them through the renderer took as long as all the paths.
"""

# mypy: disable-error-code="no-untyped-call"
import re
from collections.abc import Iterator
from functools import cache, lru_cache
from html import escape
from io import StringIO
from itertools import groupby
from math import ceil
from xml.etree.ElementTree import Element, fromstring

from matplotlib.backends.backend_svg import RendererSVG
from matplotlib.colors import to_rgba
from matplotlib.path import Path
from matplotlib.transforms import Affine2D

from roofbook.figures.canvas import EDGE, Canvas, Label, Pen
from roofbook.figures.geometry import XY
from roofbook.figures.lettering import LEADING, UNPRINTABLE, Type
from roofbook.figures.palette import INK, themed

FONTS = "system-ui,'Segoe UI',Roboto,Helvetica,Arial,'Liberation Sans','DejaVu Sans',sans-serif"
BASELINE = 0.97  # in ems below the top of a line
NAMESPACE = "http://www.w3.org/2000/svg"
NO_METADATA = dict.fromkeys(["Creator", "Date", "Format", "Type"])
INHERITED = ("fill: none", "stroke-linejoin")  # the root element says these once
ANCHORS: dict[float, str] = {-1: "text-anchor:end;", 0: "text-anchor:middle;", 1: ""}


def render(canvas: Canvas, description: str) -> str:
    top, bottom = canvas.extent()
    width, height = ceil(canvas.width), ceil(bottom - top) + 2 * EDGE
    output = StringIO()
    renderer = RendererSVG(width, height, output, metadata=NO_METADATA)
    floor = top - EDGE + height  # matplotlib measures up from here
    _draw_strokes(renderer, canvas, floor)
    renderer.finalize()
    drawing = _trimmed(fromstring(output.getvalue())) + "".join(_lettering(canvas.labels, top - EDGE))
    return svg_element(drawing, description, width, height, canvas.narrow)


def svg_element(drawing: str, description: str, width: int, height: int, narrow: bool, scale: float = 1) -> str:
    said = escape(UNPRINTABLE.sub(" ", description))
    # The narrow drawing is only ever inside a page, where the label is enough.
    kind, title = ("chart narrow", "") if narrow else ("chart", f"<title>{said}</title>")
    return (
        f'<svg xmlns="{NAMESPACE}" class="{kind}" role="img" aria-label="{said}" '
        f'width="{round(width * scale)}" height="{round(height * scale)}" '
        f'viewBox="0 0 {width} {height}" font-family="{FONTS}" text-rendering="geometricPrecision" fill="none" '
        f'stroke-linejoin="round">{title}{drawing}</svg>'
    )


def text_style(type: Type, align: float) -> str:
    weight = "font-weight:600;" if type.bold else ""
    return f"{weight}font-size:{type.size:g}px;{ANCHORS[align]}fill:{themed(type.colour)}"


def _draw_strokes(renderer: RendererSVG, canvas: Canvas, floor: float) -> None:
    """One path for each pen."""
    flip = Affine2D.from_values(1, 0, 0, -1, 0, floor)
    for pen in sorted(canvas.strokes, key=lambda pen: pen.layer):
        vertices, codes = list[XY](), []
        for points, closed in canvas.strokes[pen]:
            vertices += points
            codes += [Path.MOVETO] + [Path.LINETO] * (len(points) - 1)
            if closed:
                vertices.append(points[0])
                codes.append(Path.CLOSEPOLY)
        path = Path(vertices, codes)
        path.should_simplify = False
        _draw_path(renderer, path, flip, pen)


def _draw_path(renderer: RendererSVG, path: Path, flip: Affine2D, pen: Pen) -> None:
    context = renderer.new_gc()
    context.set_foreground(pen.stroke or INK)
    context.set_linewidth(pen.width if pen.stroke else 0)
    context.set_capstyle("round" if pen.round else "butt")
    if pen.dashes:
        context.set_dashes(0, pen.dashes)
    renderer.draw_path(context, path, flip, to_rgba(pen.fill, pen.tint) if pen.fill else None)


def _trimmed(root: Element) -> str:
    """The paths alone, with no style sheet to leak into a page and no ids to collide there."""
    return "".join(
        f'<path style="{_style(path.attrib["style"])}" d="{_outline(path.attrib["d"])}"/>'
        for path in root.iter(f"{{{NAMESPACE}}}path")
    )


def _lettering(labels: list[Label], top: float) -> Iterator[str]:
    """Each line is anchored by its alignment, so that it stays aligned in a narrower font."""

    def look(label: Label) -> tuple[Type, float]:
        return label.block.type, label.align

    for (type, align), alike in groupby(sorted(labels, key=look), look):
        yield f'<g style="{text_style(type, align)}">'
        for label in alike:
            yield from _lines(label, top)
        yield "</g>"


def _lines(label: Label, top: float) -> Iterator[str]:
    box = label.box
    for number, line in enumerate(label.block.lines):
        down = (number * LEADING + BASELINE) * label.block.type.size
        along = box.left + box.width * (1 - label.align) / 2
        x, y = (box.left + down, box.centre[1]) if label.upright else (along, box.top + down)
        across, below = _rounded(x), _rounded(y - top)
        turn = f' transform="rotate(-90 {across} {below})"' if label.upright else ""
        yield f'<text x="{across}" y="{below}"{turn}>{escape(line, quote=False)}</text>'


@cache
def _style(style: str) -> str:
    rules = [rule for rule in style.split("; ") if not rule.startswith(INHERITED)]
    return re.sub(r"#\w{6}", lambda colour: themed(colour[0]), ";".join(rules).replace(": ", ":"))


def _outline(path: str) -> str:
    steps = re.findall(r"([MLz]) *([-\d.]*) *([-\d.]*)", path)
    return "".join(f"{letter}{_rounded(x)} {_rounded(y)}" if x else letter for letter, x, y in steps)


@lru_cache(maxsize=4096, typed=True)
def _rounded(number: str | float) -> str:
    return f"{float(number):.1f}".removesuffix(".0")
