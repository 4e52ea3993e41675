"""What must hold on every kind of page of the shipped course. `visit` fails on any request or console error."""

import gzip
import re
from functools import cache
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pytest

from browser.marking import TRIALS, TRY
from courses import REPOSITORY

# Generated pages come from a few templates, so the slow checks take them from the small specimen course.
WRITTEN = ["index", "workbook", "glossary"]
GENERATED = ["formulas", "rankings", "devices/h100-sxm", "models/llama-3.1-8b"]
UNFOLD = "document.querySelectorAll('main details').forEach(details => details.open = true)"
TOO_WIDE = """async () => {
  for (let frame = 0; frame < 3; frame++) await document.fonts.ready.then(() => new Promise(requestAnimationFrame));
  const cut = [...document.querySelectorAll(".maths")].filter((box) => box.scrollWidth > box.clientWidth + 1);
  const page = document.documentElement.scrollWidth > innerWidth ? ["the page"] : [];
  return [...page, ...cut.map((box) => box.textContent)];
}"""


@cache
def sent_size(file):
    """As a server sends it."""
    return len(gzip.compress(file.read_bytes()))


def test_every_shipped_page_is_light_fits_its_screen_and_marks_its_answers(visit, shipped_site):
    """One test, because loading the pages is most of the cost, and parallel workers would each repeat a fixture."""
    page, loaded = visit(shipped_site / "index.html", width=1024, fresh=True), set()
    page.on("request", lambda request: request.resource_type != "font" and loaded.add(request.url))
    lessons = {path.stem for path in (REPOSITORY / "content").glob("*.md")}
    layouts = [("screen", 1024), ("print", 657), ("screen", 360)]  # a laptop, a sheet of A4 and a phone
    weights, too_wide, marked = {}, {}, []
    for path in sorted({*shipped_site.glob("*.html"), *(shipped_site / f"{kind}.html" for kind in GENERATED)}):
        loaded.clear()
        page.goto(path.as_uri())
        files = [shipped_site / url2pathname(urlsplit(url).path) for url in loaded if url.startswith("file:")]
        assert shipped_site / "assets" / "page.css" in files  # nothing is hidden by a cache
        if path.stem in lessons:
            weights[path.name] = sum(map(sent_size, files))
        page.evaluate(UNFOLD)
        for media, width in layouts:
            page.emulate_media(media=media)
            page.set_viewport_size({"width": width, "height": 900})
            if parts := page.evaluate(TOO_WIDE):
                too_wide[path.name, width] = parts
        layouts.reverse()  # so that the next page loads in its first layout
        trials = page.evaluate(TRIALS)
        marked += [(path.name, trial, said) for trial, said in zip(trials, page.evaluate(TRY, trials), strict=True)]
    assert "workbook.html" in weights and marked
    heavy = {name: weight for name, weight in weights.items() if weight >= 80_000}  # at first load, fonts aside
    mismarked = [(name, trial, said) for name, trial, said in marked if trial[2] not in said]
    assert (heavy, too_wide, mismarked) == ({}, {}, [])


def test_every_figure_has_a_drawing_for_a_phone(shipped_site):
    pages = {path.name: path.read_text(encoding="utf-8") for path in shipped_site.rglob("*.html")}
    assert 'class="chart"' in pages["workbook.html"]
    assert [name for name, page in pages.items() if page.count('"chart"') != page.count('"chart narrow"')] == []


@pytest.mark.parametrize(("scheme", "width"), [("light", 1440), ("dark", 360)])
@pytest.mark.parametrize("kind", WRITTEN + GENERATED)
def test_axe_finds_nothing(visit, shipped_site, specimen, violations, kind, scheme, width):
    site = shipped_site if kind in WRITTEN else specimen.parent
    page = visit(site / f"{kind}.html", width=width, color_scheme=scheme)
    page.evaluate(UNFOLD)
    # One macro makes the formula sheet's hundreds of entries, so two of each list stand for the rest.
    page.locator(".formulas > :nth-child(n + 5)").evaluate_all("entries => entries.forEach(entry => entry.remove())")
    assert violations(page) == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_in_any_component_nor_the_drawer_nor_search(visit, specimen, violations, scheme):
    page = visit(specimen, width=800, color_scheme=scheme)
    page.evaluate(UNFOLD)
    assert violations(page) == []
    page.get_by_role("button", name="Contents").click()
    assert violations(page) == []
    page.keyboard.press("/")
    page.keyboard.type("ridge")
    page.get_by_role("option").first.wait_for()
    assert violations(page) == []


def test_every_download_resolves(shipped_site):
    links = {
        path.parent / link
        for path in shipped_site.rglob("*.html")
        for link in re.findall(r'href="([^"]+)" download', path.read_text(encoding="utf-8"))
    }
    assert {".csv", ".svg"} <= {link.suffix for link in links}
    assert [link for link in links if not link.is_file() or not link.stat().st_size] == []


@pytest.mark.parametrize("kind", ["index", "workbook", "devices/h100-sxm"])
def test_a_page_is_complete_without_javascript(visit, shipped_site, kind):
    def lines(**options):
        page = visit(shipped_site / f"{kind}.html", **options)
        page.evaluate(UNFOLD)
        return page, page.locator("main :is(h1, h2, h3, dd, .working, figure)").all_inner_texts()

    (bare, without), (_, scripted) = lines(java_script_enabled=False), lines()
    assert len(without) > 3
    assert without == scripted
    assert bare.locator("button:visible").count() == 0  # no control that would do nothing
