"""What a student does most, in a second engine. The other files test the details, in Chromium."""

import os
import shutil

import pytest

from firefox import DOWN, ENTER, ESCAPE, RIGHT, running


@pytest.fixture(scope="module")
def session(tmp_path_factory):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if not program:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("no Firefox: install it (on Debian, apt-get install firefox-esr) so that it is on PATH")
    with running(program, tmp_path_factory.mktemp("firefox")) as firefox:
        yield firefox


@pytest.fixture
def firefox(session):
    session.errors.clear()
    yield session
    assert session.errors == []


def test_tracing_by_mouse_and_by_keyboard(firefox, live_site):
    firefox.open(live_site / "lesson.html")
    firefox.click('p > [data-key="ridge/l4/fp16"]')
    assert firefox.shows(".trace", "121 TFLOP/s / 300 GB/s ≈ 403 FLOP/byte")
    firefox.click(".trace-inputs li:last-child button")
    assert firefox.shows(".trace", "From page two.")
    firefox.type(ESCAPE)
    firefox.click("td .value")
    assert firefox.shows(".trace[open] h2", "Bandwidth: 320 GB/s")
    firefox.type(ESCAPE + RIGHT + DOWN + ENTER)
    assert firefox.shows(".trace[open] h2", "Ridge point: 403 FLOP/byte")


def test_the_explorer_and_the_calculator(firefox, live_site):
    firefox.open(live_site / "widgets.html")
    assert firefox.shows("#explorer-1 .widget-verdict", "171 FLOP/byte. Memory-bound, near the ridge, on T4.")
    firefox.click('[id="explorer-1.bandwidth"]')
    firefox.type("4 TB/s")
    firefox.click('[id="explorer-1.peak"]')
    firefox.type("1,200")
    assert firefox.shows("#explorer-1 tbody", "300 FLOP/byte")
    firefox.until("(document.querySelector('#calculator-2').scrollIntoView(), true)")
    assert firefox.shows("#calculator-2 .widget-verdict", "It fits on 5 × L4.")
    firefox.click('[id="calculator-2.chips"]')
    firefox.type("4")
    assert firefox.shows("#calculator-2 .widget-verdict", "It does not fit on 4 × L4. It needs 5.")
    assert firefox.holds("location.search.includes('calculator-2.chips=4')")


def test_marking(firefox, specimen):
    firefox.open(specimen)
    firefox.click("#exercise-ridge input")
    firefox.type("40" + ENTER)
    assert firefox.holds("document.querySelector('#exercise-ridge input').ariaInvalid == 'true'")
    firefox.type("3" + ENTER)
    assert firefox.shows("#exercise-ridge [role=status]", "Right.")


def test_search(firefox, specimen):
    firefox.open(specimen)
    firefox.type("/kvcache")
    assert firefox.shows(".hits a", "The keys and values of earlier tokens.")
    assert firefox.holds("document.querySelector('.hits a').href.endsWith('glossary.html#kv-cache')")


def test_a_long_formula_wraps_on_a_phone(firefox, specimen):
    firefox.open(specimen, width=360)
    assert firefox.holds("[...document.querySelectorAll('.maths')].every((box) => box.scrollWidth == box.clientWidth)")
