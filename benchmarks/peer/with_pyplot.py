"""Peer (a) draws every figure with pyplot, as people normally write it."""

from pathlib import Path
from textwrap import fill
from typing import Any

import matplotlib.pyplot as plt
from matplotlib.axes import Axes


def draw(charts: dict[Path, Any]) -> None:
    plt.switch_backend("svg")
    kinds = {kind.__name__: kind for kind in (roofline, bars, stacks, strips, lines, diagram)}
    for path, chart in charts.items():
        figure, axes = plt.subplots(figsize=(7, 4.5))
        kinds[chart["type"].lower()](axes, chart)
        figure.tight_layout()
        path.parent.mkdir(parents=True, exist_ok=True)
        figure.savefig(path)
        plt.close(figure)


def roofline(axes: Axes, chart: Any) -> None:
    points = [*chart["points"], *(point for trail in chart["trails"] for point in trail["points"])]
    ridges = [roof["peak"] / roof["bandwidth"] for roof in chart["roofs"]]
    across = [*ridges, *(item["intensity"] for item in points + chart["kernels"])]
    left, right = min(1, min(across) / 2), max(across) * 10
    for roof, ridge in zip(chart["roofs"], ridges, strict=True):
        rates = [left * roof["bandwidth"] / 1e12, roof["peak"] / 1e12, roof["peak"] / 1e12]
        label = f"{roof['label']}: {roof['ridge']} FLOP/byte"
        axes.loglog([left, ridge, right], rates, "--" if roof["dashed"] else "-", label=label)
    for trail in chart["trails"]:
        axes.plot(*_places(trail["points"]), "o-", label=trail["label"])
    axes.scatter(*_places(chart["points"]), color="black")
    for point in points:
        _label(axes, point["label"], point["intensity"], point["rate"] / 1e12)
    for kernel in chart["kernels"]:
        axes.axvline(kernel["intensity"], color="grey", linestyle=":", label=kernel["label"])
    axes.set(xlabel="Intensity (FLOP/byte)", ylabel="TFLOP/s")
    axes.grid(True)
    axes.legend()


def bars(axes: Axes, chart: Any) -> None:
    items = chart["bars"][::-1]
    colours = ["C1" if bar["highlight"] else "C0" for bar in items]
    drawn = axes.barh([bar["label"] for bar in items], [bar["value"] or 0 for bar in items], color=colours)
    axes.bar_label(drawn, [bar["text"] for bar in items])
    axes.set_xlabel(chart["axis"])


def stacks(axes: Axes, chart: Any) -> None:
    colours: dict[str, str] = {"": "none"}
    for stack in chart["stacks"][::-1]:
        left = 0
        for segment in stack["segments"]:
            label = None if segment["label"] in colours else segment["label"]
            colour = colours.setdefault(segment["label"], f"C{len(colours)}")
            drawn = axes.barh(stack["label"], segment["value"], left=left, color=colour, label=label)
            axes.bar_label(drawn, [segment["text"]], label_type="center")
            left += segment["value"]
    _limits(axes, chart)


def strips(axes: Axes, chart: Any) -> None:
    for strip in chart["strips"][::-1]:
        axes.scatter(strip["values"], [strip["label"]] * len(strip["values"]))
    _limits(axes, chart)


def lines(axes: Axes, chart: Any) -> None:
    for line in chart["lines"]:
        dots = line["dots"]
        axes.plot([dot["x"] for dot in dots], [dot["y"] for dot in dots], "o-", label=line["label"])
        for dot in dots:
            _label(axes, dot["label"], dot["x"], dot["y"])
    for limit in chart["limits"]:
        axes.axhline(limit["value"], color="grey", linestyle="--", label=limit["label"])
    axes.set(xscale="log" if chart["log_x"] else "linear", yscale="log" if chart["log_y"] else "linear")
    axes.set(xlabel=chart["x_axis"], ylabel=chart["y_axis"])
    axes.legend()


def diagram(axes: Axes, chart: Any) -> None:
    places = {box["id"]: (box["column"] + box["span"] / 2, -box["row"]) for box in chart["boxes"]}
    for arrow in chart["arrows"]:
        (x0, y0), (x1, y1) = places[arrow["start"]], places[arrow["end"]]
        axes.annotate("", (x1, y1), (x0, y0), arrowprops={"arrowstyle": "->", "shrinkA": 20, "shrinkB": 20})
        _label(axes, arrow["label"], (x0 + x1) / 2, (y0 + y1) / 2)
    for box in chart["boxes"]:
        frame = {"boxstyle": "round", "facecolor": "white"}
        axes.text(*places[box["id"]], fill(box["text"], 22 * box["span"]), ha="center", va="center", bbox=frame)
    across, down = zip(*places.values(), strict=True)
    axes.set(xlim=(0, max(across) + 0.5), ylim=(min(down) - 0.5, 0.5))
    axes.axis("off")


def _places(points: list[Any]) -> tuple[list[float], list[float]]:
    return [point["intensity"] for point in points], [point["rate"] / 1e12 for point in points]


def _label(axes: Axes, text: str, x: float, y: float) -> None:
    if text:
        axes.annotate(text, (x, y), (4, 4), textcoords="offset points")


def _limits(axes: Axes, chart: Any) -> None:
    for limit in chart["limits"]:
        axes.axvline(limit["value"], color="grey", linestyle="--", label=limit["label"])
    axes.set_xlabel(chart["axis"])
    if axes.get_legend_handles_labels()[0]:
        axes.legend()
