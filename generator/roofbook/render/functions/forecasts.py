"""Forecasts and plans in lessons, and how the forecast did on runs that were left out of its fit."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from markupsafe import Markup

from roofbook.arithmetic.quantities import read_quantity
from roofbook.arithmetic.sheets import Sheet
from roofbook.arithmetic.terms import Origin, Tag, Term, figure
from roofbook.catalog.calibration import CONSTANTS, VALIDATION
from roofbook.catalog.devices import Device
from roofbook.catalog.models import Model
from roofbook.catalog.scalars import slug
from roofbook.catalog.subjects import WORK
from roofbook.catalog.yaml_reader import Node
from roofbook.errors import Mistake
from roofbook.figures import charts
from roofbook.render.context import Body, RenderContext
from roofbook.render.functions import plots
from roofbook.render.functions.series import over
from roofbook.scenarios.forecast import forecast_sheet

_CHECKED = "Found by roofbook calibrate, from the published runs in data/runs/ and data/measurements/."


def forecast(ctx: RenderContext, /, *subjects: object, **choices: object) -> object:
    """A case with an engine and a load, which can give every formula of a forecast."""

    def one(*subjects: object, **choices: Any) -> Sheet:
        match subjects:
            case (Model() as model, Device() as device) | (Device() as device, Model() as model):
                return forecast_sheet(ctx.catalogue, model, device, **choices)
        raise Mistake("a forecast takes a model and a device", "Write forecast(llama, h100, users=32).")

    return over(one, subjects, choices)


def service_plan(ctx: RenderContext, model: Model, devices: Sequence[Device], /, **need: Any) -> dict[str, object]:
    """The set-ups that meet a target, best first, and the notes on those that do not."""
    from roofbook.scenarios.plan import Plan  # few pages need NumPy
    from roofbook.scenarios.planning import Need

    if not (isinstance(model, Model) and devices and all(isinstance(device, Device) for device in devices)):
        raise Mistake("a plan takes a model and a list of devices", "Write service_plan(llama, devices, target=speed).")
    plan = Plan(ctx.catalogue, model, Need.of(ctx.catalogue, **need), devices)
    options = [
        {"device": one.setup.device, "weights": one.format, "engine": one.setup.engine.name, "run": one.forecast.sheet}
        for one in plan
    ]
    return {"options": options, "notes": [ctx.placeholders.text(note) for note in plan.notes]}


def forecast_checks(ctx: RenderContext) -> list[dict[str, Any]]:
    """For each fit, what data/calibration/ says of it, with its numbers as values."""
    fits = _child(ctx.catalogue.own_or_built_in(CONSTANTS), "fits").value
    checks = ctx.catalogue.own_or_built_in(VALIDATION).value
    found = []
    for fit, check in zip(fits, checks, strict=False):
        assert isinstance(fit, Node) and isinstance(check, Node)
        path = (str(_child(fit, "vendor").value), *list(_child(fit, "engines").value)[:1])
        found.append(_valued(fit, tuple(map(str, path))) | _valued(check, tuple(map(str, path))))
    return found


def _child(node: Node, key: str) -> Node:
    if not isinstance(node.value, dict) or key not in node.value:
        raise Mistake(f"has no {key}", "Run `roofbook calibrate` to write it again.", node.where)
    return node.value[key]


def _valued(node: Node, path: tuple[str, ...]) -> Any:
    if isinstance(node.value, dict):
        return {key: _valued(child, (*path, key)) for key, child in node.value.items()}
    if isinstance(node.value, list):
        return [_valued(child, (*path, str(at))) for at, child in enumerate(node.value)]
    with suppress(Mistake):  # an id or a name stays text
        *about, name = path
        subject = (Tag(WORK, ".".join(map(slug, ("checks", *about))), ", ".join(about).replace("_", " ")),)
        return figure(slug(name), subject, read_quantity(node.value), Origin(node.where, "measured", note=_CHECKED))
    return node.value


def forecast_scatter(
    ctx: RenderContext, name: str, sample: Sequence[Sequence[Term]], caption: str = "", caller: Body | None = None
) -> Markup:
    """A fit's `sample`, in which each run has its measured TPOT, its forecast and its ceiling."""
    runs = sorted([float(term) * 1000 for term in run] for run in sample)
    clouds = [
        charts.Line(label, tuple(charts.Dot(run[0], run[at]) for run in runs), joined=False)
        for at, label in ((1, "forecast"), (2, "ceiling"))
    ]
    exact = charts.Line("exact", tuple(charts.Dot(run[0], run[0]) for run in runs))
    chart = charts.Lines((*clouds, exact), "Measured TPOT (ms)", "Predicted TPOT (ms)", True, True)
    return plots.figure(ctx, name, chart, caption, caller)


FUNCTIONS = (forecast, service_plan, forecast_checks, forecast_scatter)
