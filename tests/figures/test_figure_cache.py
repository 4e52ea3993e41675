"""The cache changes how long figures take, and never their bytes."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from figures.specimens import TYPICAL
from roofbook.figures import drawing, figure_cache
from roofbook.figures.charts import Bar, Bars
from roofbook.system import cache

SCRIPT = """
import sys
from pathlib import Path
from figures.specimens import TYPICAL
from roofbook.figures.figure_cache import drawn
from roofbook.system.cache import Store
print(ascii([drawn(chart, Store(Path(sys.argv[1]))) for chart in TYPICAL.values()]))
print("matplotlib" in sys.modules, "numpy" in sys.modules, "matplotlib.pyplot" in sys.modules)
"""
ODD_SETTINGS = """
svg.fonttype: path
text.usetex: True
font.size: 30
font.style: italic
font.variant: small-caps
path.sketch: 5, 50, 5
axes.autolimit_mode: round_numbers
_internal.classic_mode: True
"""


def bars(value):
    return Bars((Bar("a", value, str(value)),), "x")


def draw_all(charts, folder):
    return [figure_cache.drawn(chart, cache.Store(folder)) for chart in charts]


def in_a_new_process(cache, **settings):
    path = os.pathsep.join([str(Path(__file__).parents[1]), str(Path(figure_cache.__file__).parents[2])])
    env = os.environ | {"PYTHONPATH": path} | settings
    return subprocess.check_output([sys.executable, "-c", SCRIPT, cache], env=env, text=True).splitlines()


@pytest.fixture
def drawn(monkeypatch):
    """The charts that were laid out, rather than read from the cache."""
    charts, draw = [], drawing.draw
    monkeypatch.setattr(drawing, "draw", lambda chart: charts.append(chart) or draw(chart))
    return charts


def test_the_bytes_are_the_same_cold_or_cached_and_whatever_the_settings(tmp_path):
    expected = ascii(draw_all(TYPICAL.values(), None))
    (settings := tmp_path / "matplotlibrc").write_text(ODD_SETTINGS)
    cold = in_a_new_process(tmp_path / "cache", MATPLOTLIBRC=str(settings), PYTHONHASHSEED="7")
    assert cold == [expected, "True True False"]
    assert in_a_new_process(tmp_path / "cache") == [expected, "False False False"]


def test_only_what_is_missing_is_drawn(tmp_path, drawn):
    draw_all([bars(1), bars(2), bars(1)], tmp_path)
    draw_all([bars(3), bars(2)], tmp_path)
    assert drawn == [bars(1), bars(2), bars(3)]


def test_a_change_to_the_drawing_code_draws_again(tmp_path, drawn, monkeypatch):
    (package := tmp_path / "package").mkdir()
    monkeypatch.setattr(figure_cache, "__file__", str(package / "figure_cache.py"))
    monkeypatch.setattr(figure_cache, "_tools", figure_cache._tools.__wrapped__)
    for source in ("WIDTH = 1", "WIDTH = 1", "WIDTH = 2"):
        (package / "canvas.py").write_text(source)
        draw_all([bars(1)], tmp_path / "cache")
    assert len(drawn) == 2


@pytest.mark.parametrize("damage", [lambda _: b"", lambda b: b[:-9], lambda b: b.replace(b">1<", b">\xff<")])
def test_a_damaged_entry_is_drawn_again_and_mended(tmp_path, drawn, damage):
    expected = draw_all([bars(1)], tmp_path)
    [entry] = tmp_path.iterdir()
    entry.write_bytes(damage(entry.read_bytes()))
    assert draw_all([bars(1)], tmp_path) == draw_all([bars(1)], tmp_path) == expected
    assert len(drawn) == 2


def test_an_entry_under_another_name_is_not_believed(tmp_path):
    expected = draw_all([bars(1), bars(2)], tmp_path)
    first, second = tmp_path.iterdir()
    first.write_bytes(second.read_bytes())
    assert draw_all([bars(1), bars(2)], tmp_path) == expected


def test_a_cache_that_cannot_be_written_is_done_without(tmp_path):
    (blocked := tmp_path / "file").write_text("mine")
    assert draw_all([bars(1)], blocked / "cache") == draw_all([bars(1)], None)
    assert blocked.read_text() == "mine"


def test_the_cache_is_bounded_and_keeps_what_is_in_use(tmp_path, drawn, monkeypatch):
    monkeypatch.setattr(cache, "SPARES", 3)
    (tmp_path / "notes.txt").write_text("not the cache's to delete")
    for value in range(2, 12):
        draw_all(charts := [bars(1), bars(value)], tmp_path)
        cache.Store(tmp_path).tidy(set(map(figure_cache.name_of, charts)))
    assert len(list(tmp_path.iterdir())) == 2 + 3 + 1
    assert (tmp_path / "notes.txt").exists()
    assert drawn.count(bars(1)) == 1


FORKED = """
import os
from roofbook.figures.lettering import _advance
_advance("a", False)  # opens the font
forked = os.fork()
for _ in range(5):
    widths = [_advance.__wrapped__(chr(code), False) for code in range(32, 9000)[:: 1 if forked else -1]]
    os.write(1, b"%d\\n" % hash(tuple(sorted(widths))))
if forked:
    assert os.waitpid(forked, 0)[1] == 0
"""


def test_forked_processes_that_share_an_open_font_measure_alike():
    digests = subprocess.check_output([sys.executable, "-c", FORKED], text=True).split()
    assert digests == [digests[0]] * 10
