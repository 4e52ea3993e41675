"""Sends each chart to the module that lays it out."""

from collections.abc import Iterator
from contextlib import nullcontext, suppress
from typing import Any

import matplotlib

from roofbook.errors import Mistake
from roofbook.figures import bars, diagram, illustration, lines, roofline, stacks, strips
from roofbook.figures.canvas import NARROW, WIDTH, Canvas
from roofbook.figures.charts import Bars, Chart, Diagram, Illustration, Lines, Plot, Roofline, Stacks, Strips
from roofbook.figures.svg import render

# Matplotlib's own, whatever the user's matplotlibrc says. Asking for the backend would start one.
_WANTED = {key: matplotlib.rcParamsDefault[key] for key in matplotlib.rcParamsDefault if key != "backend"}
# Only those that differ, because matplotlib is slow to validate them.
SETTINGS: dict[Any, Any] = {key: value for key, value in _WANTED.items() if matplotlib.rcParams[key] != value}


def draw(chart: Chart) -> str:
    """Two SVG elements: one as wide as the column, then one for a phone, unless the chart is too crowded for that."""
    if isinstance(chart, Illustration):
        return illustration.draw(chart)
    description = chart.describe()
    with matplotlib.rc_context(SETTINGS) if SETTINGS else nullcontext():
        return "".join(render(canvas, description) for canvas in _canvases(chart))


def _canvases(chart: Plot) -> Iterator[Canvas]:
    yield lay_out(chart)
    with suppress(Mistake):
        if (narrow := lay_out(chart, NARROW)).width == NARROW:
            yield narrow


def lay_out(chart: Plot, width: float = WIDTH) -> Canvas:
    match chart:
        case Roofline():
            return roofline.lay_out(chart, width)
        case Bars():
            return bars.lay_out(chart, width)
        case Stacks():
            return stacks.lay_out(chart, width)
        case Strips():
            return strips.lay_out(chart, width)
        case Lines():
            return lines.lay_out(chart, width)
        case Diagram():
            return diagram.lay_out(chart, width)
