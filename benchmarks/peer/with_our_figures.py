"""Peer (b) draws with roofbook's own figure code and cache."""

from pathlib import Path
from typing import Any

import msgspec

from roofbook.figures.charts import Plot
from roofbook.figures.figure_cache import drawn
from roofbook.figures.palette import plain
from roofbook.system.cache import Store


def draw(specs: dict[Path, Any]) -> None:
    charts = dict(zip(specs, msgspec.convert(list(specs.values()), list[Plot]), strict=True))
    figure_cache = Store(Path(".cache/figures"))
    for path, chart in charts.items():
        svg = plain(drawn(chart, figure_cache)).encode()
        if not path.exists() or path.read_bytes() != svg:  # so that a builder can see what has not changed
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(svg)
