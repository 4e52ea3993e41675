"""Functions that fetch things from the catalogue, and those that judge a kernel on a device."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from roofbook.arithmetic.sheets import Sheet
from roofbook.arithmetic.terms import Term, key_of, subject_of
from roofbook.catalog.devices import Device
from roofbook.catalog.kernels import Kernel
from roofbook.catalog.models import Model
from roofbook.catalog.name_clashes import own_name
from roofbook.catalog.subjects import WORK
from roofbook.catalog.techniques import Technique
from roofbook.errors import Mistake
from roofbook.render.context import RenderContext
from roofbook.render.functions.series import Series, one_series, one_term, over
from roofbook.render.misuse import describe
from roofbook.scenarios import cases, sides
from roofbook.scenarios.findings import Finding
from roofbook.scenarios.techniques import shortlist


def sheet_for(ctx: RenderContext, /, *subjects: object, **choices: Any) -> Sheet:
    for subject in subjects:
        if not isinstance(subject, Device | Kernel | Model | None):
            fix = 'Use its name from the front matter, with no quotes. Give a choice by name: format="fp8".'
            if isinstance(subject, Sheet):
                fix = "Ask a case for a value with a dot: run.step_time."
            raise Mistake(f"{describe(subject)} is not a device, a kernel or a model", fix)
    choices = {meant(ctx, name): value for name, value in choices.items()}
    return cases.case(ctx.catalogue, *subjects, **{"format": ctx.lesson.front.format or None, **choices})


def meant(ctx: RenderContext, name: str) -> str:
    """Where a course and the program both have the name, each one's pages mean their own."""
    return name if ctx.lesson.generated else own_name(ctx.catalogue.formulary, name)


def case(ctx: RenderContext, /, *subjects: object, **choices: object) -> object:
    return over(partial(sheet_for, ctx), subjects, choices)


def device(ctx: RenderContext, id: str) -> Device:
    return ctx.device(id)


def model(ctx: RenderContext, id: str) -> Model:
    return ctx.model(id)


def kernel(ctx: RenderContext, id: str, name: str = "", /, **size: object) -> object:
    if not isinstance(name, str):
        raise Mistake(f"{describe(name)} is not a label", f'Give a size by name: kernel("{id}", n=512).')

    def sized(**size: object) -> Kernel:
        return ctx.catalogue.kernels[id].sized(name, **{key: cases.chosen(key, value) for key, value in size.items()})

    return over(sized, (), size)


def facts(ctx: RenderContext, topic: str) -> dict[str, Term]:
    return dict(ctx.facts(topic))  # a copy, which the lesson may change


def side(ctx: RenderContext, /, *subjects: object, **choices: object) -> object:
    return over(lambda *given, **chosen: sides.side(sheet_for(ctx, *given, **chosen)), subjects, choices)


def outlook(ctx: RenderContext, kernel: Kernel, devices: Sequence[Device], /, **choices: object) -> Finding:
    return sides.outlook({device: sheet_for(ctx, kernel, device, **choices) for device in devices})


def gains(ctx: RenderContext, /, *subjects: object, **choices: object) -> dict[Technique, Term]:
    sheet = sheet_for(ctx, *subjects, **choices)
    return {technique: technique.gain(sheet) for technique in ctx.catalogue.techniques.values()}


def permitted(ctx: RenderContext, gains: Series, bar: Term, length: int = 3) -> Series:
    return _listed(ctx, "permitted", shortlist(one_series(gains), one_term(bar), length, clearing=True), bar)


def forbidden(ctx: RenderContext, gains: Series, bar: Term, length: int = 3) -> Series:
    return _listed(ctx, "forbidden", shortlist(one_series(gains), one_term(bar), length, clearing=False), bar)


def _listed(ctx: RenderContext, name: str, chosen: dict[Technique, Term], bar: Term) -> Series:
    terms = (*chosen.values(), bar)
    subject = tuple(tag for tag in subject_of(terms) if tag.rank >= WORK and "=" not in tag.id)
    text = ", ".join(technique.id for technique in chosen)
    ctx.publish(Finding(key_of(f"{name}/{ctx.lesson.id}", subject), text, terms))
    return chosen


FUNCTIONS = (case, device, model, kernel, facts, side, outlook, gains, permitted, forbidden)
