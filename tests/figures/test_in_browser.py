"""The boxes that Chromium really gives the labels."""

from itertools import combinations
from pathlib import Path

import pytest

from figures.specimens import AWKWARD, TYPICAL
from roofbook.figures.drawing import draw
from roofbook.figures.geometry import Rect

STYLES = (Path(__file__).parents[2] / "templates/assets/figures.css").read_text()
PAGE = ":root{color-scheme:light dark}body{margin:16px}figure{margin:0}"
CHARTS = TYPICAL | AWKWARD
BOXES = """() => [...document.querySelectorAll("svg")].filter(svg => svg.checkVisibility())
  .map(svg => [svg, ...svg.querySelectorAll("text")].map(e => {
    const box = e.getBoundingClientRect();
    return [e.textContent, box.left, box.top, box.right, box.bottom];
}))"""


@pytest.fixture(scope="module")
def page(browser):
    figures = "".join(f"<figure>{svg}</figure>" for svg in map(draw, CHARTS.values()))
    with browser.new_page() as page:
        page.set_content(f"<!doctype html><style>{STYLES}{PAGE}</style>{figures}")
        yield page


@pytest.mark.parametrize("width", [1000, 360])
def test_labels_neither_overlap_nor_clip(page, width):
    page.set_viewport_size({"width": width, "height": 800})
    for name, ((_, *frame), *texts) in zip(CHARTS, page.evaluate(BOXES), strict=True):
        boxes = [(text, Rect(*box).grown(-0.6)) for text, *box in texts]  # lines of one label touch
        assert boxes
        if name in TYPICAL:
            assert Rect(*frame).width == (680 if width == 1000 else 328), name
        assert [text for text, box in boxes if not Rect(*frame).holds(box)] == [], name
        assert [(a, b) for (a, one), (b, other) in combinations(boxes, 2) if one.overlaps(other)] == [], name
    assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_ink_follows_the_colour_scheme(page):
    ink = """() => getComputedStyle(document.querySelector('g[style*="figure-ink"] text')).fill"""
    for scheme, colour in [("light", "rgb(34, 37, 43)"), ("dark", "rgb(228, 229, 232)")]:
        page.emulate_media(color_scheme=scheme)
        assert page.evaluate(ink) == colour
