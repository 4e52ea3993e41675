"""Which engine serves a model on a device, the givens that follow from it, and the evidence behind them."""

from functools import lru_cache

from roofbook.arithmetic.quantities import count
from roofbook.arithmetic.sheets import Sheet
from roofbook.arithmetic.terms import Origin, Tag, Term, figure, unknown
from roofbook.catalog.calibration import FITTED, Engine, constant_terms
from roofbook.catalog.catalogue import Catalogue
from roofbook.catalog.devices import Device
from roofbook.catalog.formats import Format
from roofbook.catalog.scalars import slug
from roofbook.catalog.sources import origin_of, resolve
from roofbook.catalog.subjects import VARIANT
from roofbook.scenarios.serving_formats import Formats
from roofbook.wording import counted

BAND = ("tpot_low_factor", "tpot_high_factor", "ttft_low_factor", "ttft_high_factor")


def is_gguf(format: Format) -> bool:
    return format.mixture is not None or format.id == "gguf"


def reads(engine: Engine, format: Format) -> bool:
    """llama.cpp has narrow formats of its own, and the servers have the others."""
    return format.width.number >= 2 or is_gguf(format) == engine.family.gguf


def usual_engine(catalogue: Catalogue, device: Device, gguf: bool) -> Engine:
    """The first that has been measured on this kind of device, of those that read GGUF if the weights are that."""
    calibration = catalogue.calibration
    able = [engine for engine in calibration.engines.values() if engine.family.gguf or not gguf]
    return next((engine for engine in able if calibration.fit(engine, device)), able[0])


def engine_for(catalogue: Catalogue, device: Device, formats: Formats, named: str | None = None) -> Engine:
    return catalogue.calibration.engine(named) if named else usual_engine(catalogue, device, is_gguf(formats.weights))


def with_engine(catalogue: Catalogue, sheet: Sheet, engine: Engine, device: Device, formats: Formats) -> Sheet:
    """A case of a model on the device, with what the forecast's formulas need besides."""
    givens = settings_of(catalogue, engine, device) | constants_of(catalogue, engine, device)
    return Sheet(sheet.formulary, {**givens, "maths_width": maths_width(catalogue, formats.compute), **sheet.givens})


@lru_cache(maxsize=64)
def maths_width(catalogue: Catalogue, format: Format) -> Term:
    return format.width.renamed("maths_width", catalogue.formulary["maths_width"].label)


def settings_of(catalogue: Catalogue, engine: Engine, device: Device) -> dict[str, Term]:
    """How the engine uses this device's memory. None of it is fitted."""
    memory, large, facts = device.figures["memory"], engine.family.large_gpus, device.facts
    is_large = large and (memory.value or 0) >= large.least.value
    is_excepted = large and large.architecture in str(facts.get("architecture"))
    flags = {
        "inline_ecc": device.kind == "datacenter GPU" and "GDDR" in str(facts.get("memory_type")),
        "unified_memory": device.kind == "SoC" and device.spec.is_by("Apple"),
    }
    raised = {name: figure(name, memory.subject, count(1), memory.origin) for name, holds in flags.items() if holds}
    return _settings(catalogue, engine, bool(is_large and not is_excepted)) | raised


@lru_cache(maxsize=64)
def _settings(catalogue: Catalogue, engine: Engine, large: bool) -> dict[str, Term]:
    family, tag = engine.family, Tag(VARIANT, engine.id, engine.name)
    origin = Origin(family.at, "definition", note=f"How {engine} works by default.")
    if family.source:
        origin = origin_of(resolve(family.source, {}, family.at), family.at)
    terms = constant_terms(family.settings, catalogue.formulary, (tag,), origin)
    if large and family.large_gpus:
        subject = (tag, Tag(VARIANT, "large-gpu", ""))
        terms |= constant_terms(family.large_gpus.settings, catalogue.formulary, subject, origin)
    return terms


def constants_of(catalogue: Catalogue, engine: Engine, device: Device) -> dict[str, Term]:
    """With no evidence they are unknown, and so is every forecast that rests on them."""
    fit = catalogue.calibration.fit(engine, device)
    return _constants(catalogue, engine, fit.vendor if fit else "")


@lru_cache(maxsize=64)
def _constants(catalogue: Catalogue, engine: Engine, vendor: str) -> dict[str, Term]:
    formulary = catalogue.formulary
    subject = (Tag(VARIANT, engine.id, engine.name), Tag(VARIANT, slug(vendor or "unmeasured"), ""))
    reason = f"no run of {engine} on this kind of device is on record"
    terms = {
        name: unknown(name, subject, formulary[name].style, reason, Origin(), "fitted constants")
        for name in (*engine.family.fitted, *BAND)
    }
    for fit in catalogue.calibration.constants.fits:
        if fit.vendor == vendor and (evidence := fit.engines.get(engine.id)):
            origin = Origin(evidence.at, "measured", note=FITTED)
            terms |= constant_terms(evidence.constants, formulary, subject, origin)
    return terms


def evidence_for(catalogue: Catalogue, engine: Engine, device: Device) -> str:
    """What a forecast rests on, in a few sentences."""
    calibration = catalogue.calibration
    if not (fit := calibration.fit(engine, device)):
        others = [one.name for one in calibration.engines.values() if calibration.fit(one, device)]
        return (
            f"No run of {engine} on a device of this kind ({device.spec.vendor}, {device.kind}) is on record, so there "
            f"is only the ceiling.{f' {others[0]} has been measured on such devices.' if others else ''}"
        )
    evidence = fit.engines[engine.id]
    left_out, check = next(iter(fit.left_out.items()))
    text = (
        f"The constants rest on {counted(evidence.runs, 'measurement')} of {engine}, with "
        f"{counted(len(evidence.models), 'model')} on {counted(len(evidence.devices), f'{fit.vendor} device')}. "
        f"This device is {'' if device.id in evidence.devices else 'not '}among them."
    )
    if check.tpot:
        text += f" With each {left_out} left out of the fit in turn, the median error in TPOT was {check.tpot.median}."
    return text
