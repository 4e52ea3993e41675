"""The names that a lesson's front matter introduces: its devices, models and assumptions."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from roofbook.arithmetic.terms import Origin, Term, choice
from roofbook.catalog.devices import Device
from roofbook.catalog.sources import Source
from roofbook.catalog.specsheets import Peak, SpecSheet
from roofbook.errors import Mistake, Where
from roofbook.render.context import RenderContext
from roofbook.render.lesson import Assumption, FictionalDevice
from roofbook.render.misuse import Failed

RESERVED = ("devices", "models")  # a function's name is free, so that a new function breaks no lesson


def lesson_variables(ctx: RenderContext) -> dict[str, object]:
    front, catalogue = ctx.lesson.front, ctx.catalogue
    variables: dict[str, object] = dict.fromkeys(ctx.lesson.faulty, Failed())
    ctx.page.complete = not variables

    def introduce(name: str, where: Where, make: Callable[[], object]) -> object:
        made: object = Failed()
        with ctx.problems.gathering(where):
            if name in RESERVED or name in variables:
                raise Mistake(f"the name {name} is taken", "Another entry or a list of them has it. Choose another.")
            made = make()
        ctx.page.complete &= not isinstance(made, Failed)
        variables[name] = made
        return made

    devices = [introduce(name, to.at, partial(ctx.device, to.id)) for name, to in front.devices.items()]
    models = [introduce(name, to.at, partial(ctx.model, to.id)) for name, to in front.models.items()]
    for name, invented in front.fictional.items():
        introduce(name, invented.at, partial(_fictional, ctx, name, invented))
    for name, assumption in front.assume.items():
        introduce(name, assumption.at, partial(_assume, ctx, name, assumption))
    if front.format:
        with ctx.problems.gathering(front.where("format")):
            catalogue.format(front.format)
    return {"devices": devices, "models": models, **variables, **ctx.lesson.variables()}


def _assume(ctx: RenderContext, name: str, assumption: Assumption) -> Term:
    origin = Origin(assumption.where("value"), note=assumption.why)
    ctx.assumptions[name] = choice(name, assumption.value, origin, assumption.label)
    return ctx.assumptions[name]


def _fictional(ctx: RenderContext, name: str, invented: FictionalDevice) -> Device:
    """It lives in its lesson alone, so no ranking of the catalogue can meet it."""
    spec = SpecSheet(
        name=invented.name if "fictional" in invented.name.lower() else f"{invented.name} (fictional)",
        vendor="fictional",
        source=(Source(title="fictional"),),
        peak={format: Peak(dense=invented.peak, at=invented.at) for format in ctx.catalogue.formats},
        memory=invented.memory,
        bandwidth=invented.bandwidth,
        power=invented.power,
        at=invented.at,
    )
    device = ctx.catalogue.unchecked_device(f"fictional-{ctx.lesson.id}-{name}", spec)

    def labelled(term: Term) -> Term:
        return replace(term, origin=Origin(term.origin.where, "fictional"))

    figures = {name: labelled(term) for name, term in device.figures.items()}
    peaks = {format: replace(peaks, dense=labelled(peaks.dense)) for format, peaks in device.peaks.items()}
    return replace(device, figures=figures, peaks=peaks)
