"""What a plan tries, how it ranks and what it says of a failure. The planner's script is shipped the same rules."""

from collections.abc import Sequence

from roofbook.catalog.calibration import Engine
from roofbook.catalog.catalogue import Catalogue
from roofbook.catalog.devices import Device
from roofbook.catalog.models import Model
from roofbook.scenarios.engines import is_gguf, reads
from roofbook.scenarios.notices import Notice

SHOWN = 10  # set-ups in the table, unless chosen
NAMED = 7  # devices in a note
MEETS = "target_margin >= 0 and (forecast_ttft <= target_ttft if known(target_ttft) else 1)"
RANK = ("service_cost", "service_chips", "-weight_bytes", "forecast_tpot")  # least first, and unknown last
COLUMNS = {"per user": "forecast_speed", "margin": "target_margin", "TTFT": "forecast_ttft"}
# A device that is not in the plan is explained by the first of these that none of its set-ups passes.
HURDLES = {
    "1": "No forecast, since no engine that reads these weights was measured on this kind of device",
    "really_fits if known(really_fits) else 1": (
        "Too little memory for one user, on as many chips as have been measured together"
    ),
    "known(forecast_tpot)": "A figure that the forecast needs is not in the catalogue",
    "target_margin >= 0": "Too slow, even with a replica for each user",
    "known(forecast_ttft)": "No TTFT, since the peak is not in the catalogue",
    MEETS: "Too slow to the first token",
}
# Each ends a sentence that starts with a set-up that misses the target.
SHORTFALLS = (
    Notice(("not really_fits",), "holds only {real_batch} of the {service_users} users."),
    Notice(("target_margin < 0",), "reaches only {forecast_speed} per user, with {batch:user}."),
    Notice(
        ("target_margin >= 0", "known(forecast_ttft)"), "takes {forecast_ttft} to the first token, with {batch:user}."
    ),
)


def limits(catalogue: Catalogue, engine: Engine, device: Device) -> tuple[int, int] | None:
    """The most chips and users of a replica, which are the most that were measured. None if there is no forecast."""
    if not (fit := catalogue.calibration.fit(engine, device)):
        return None
    evidence = fit.engines[engine.id]
    return 1 if "laptop" in device.name.lower() else evidence.most_chips, evidence.most_users


def measured_on(catalogue: Catalogue, engine: Engine) -> Sequence[str]:
    """The devices that are an engine's obvious candidates."""
    fits = catalogue.calibration.constants.fits
    return next((fit.engines[engine.id].devices for fit in fits if engine.id in fit.engines), ())


def formats_tried(catalogue: Catalogue, model: Model, engine: Engine, asked: Sequence[str] = ()) -> list[str | None]:
    """Those that the engine reads. None is the checkpoint's own."""
    family, own = engine.family, model.format if model.quantised else None
    formats = [catalogue.storage_format(id) for id in asked or family.formats]
    read = [format for format in formats if reads(engine, format)]
    if asked:
        return [format.id for format in read]
    narrower = [format.id for format in read if own is None or format.width.number < 0.75 * (own.width.value or 0)]
    reads_own = own is None or is_gguf(own) == family.gguf or own.id in family.also_reads
    return [None, *narrower] if reads_own else [*narrower]


def multiplies(catalogue: Catalogue, device: Device, id: str) -> bool:
    format = catalogue.storage_format(id)
    return format.width.number >= 2 or format.weight_only or device.peaks_in(format).dense.value is not None
