"""Functions that find measurements and describe them."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import Any

from roofbook.arithmetic.terms import Term
from roofbook.catalog.catalogue import Catalogue
from roofbook.catalog.devices import Device
from roofbook.catalog.measurements import KINDS, Report, Row
from roofbook.catalog.models import Model
from roofbook.errors import Mistake, suggest
from roofbook.render.context import RenderContext
from roofbook.render.functions.series import terms_in
from roofbook.scenarios.cases import chosen
from roofbook.scenarios.conditions import FAMILIES, conditions_of, family_of, shared_by
from roofbook.scenarios.measurements import Measurement, results_of


def recorded(ctx: RenderContext, *ids: str) -> bool:
    """Whether the course has these files of measurements, so that a lesson can do without them."""
    return all(id in ctx.measurements().paths for id in ids)


def measurements(
    ctx: RenderContext, /, *subjects: object, by: str | Sequence[str] = (), **keys: object
) -> list[Measurement]:
    """Those of a device or a model, from the files named `by`, whose rows have these keys or sizes."""
    collection = ctx.measurements()
    named = [collection[id] for id in ([by] if isinstance(by, str) else by)] if by else []
    for subject in subjects:
        if not isinstance(subject, Device | Model):
            raise Mistake(f"{subject} is not a device or a model", 'Give anything else by name: kernel="gemm".')
        keys[type(subject).__name__.lower()] = subject
    device = keys.get("device")
    rows = _rows_by_device(ctx.catalogue).get(device.id if isinstance(device, Device) else None, [])
    rows = [(report, row) for report, row in rows if report in named or not by]
    for key, value in keys.items():
        wanted = value if isinstance(value, list | tuple) else [value]
        _require_key(ctx, key, wanted)
        wanted = [one.id if isinstance(one, Device | Model) else one for one in wanted]
        rows = [(report, row) for report, row in rows if any(_has(row, key, one) for one in wanted)]
    results, problems = results_of(ctx.catalogue, dict.fromkeys(report for report, _ in rows))
    picked = {id(row) for _, row in rows}
    found = [result for result in results if id(result.row) in picked]
    if len(found) < len(picked):
        problems.refuse()
    for result in found:  # the page rests on the subjects of these, and of no others
        ctx.device(result.device.id)
        if result.model:
            ctx.model(result.row.model)
    return found


@lru_cache(maxsize=1)  # or each device's page would search every row
def _rows_by_device(catalogue: Catalogue) -> dict[str | None, list[tuple[Report, Row]]]:
    """All of them are under None."""
    rows = [(report, row) for report in catalogue.measurements.all() for row in report.rows]
    grouped: dict[str | None, list[tuple[Report, Row]]] = {None: rows}
    for report, row in rows:
        grouped.setdefault(row.device.lower(), []).append((report, row))
    return grouped


def _require_key(ctx: RenderContext, key: str, wanted: Sequence[Any]) -> None:
    """Refuses a mistyped key or value, which would otherwise just match nothing."""
    if key == "kind" and (unknown := [kind for kind in wanted if kind not in KINDS]):
        raise Mistake(f"'{unknown[0]}' is not a kind of measurement", suggest(unknown[0], KINDS))
    for format in wanted if key == "format" else ():
        ctx.catalogue.storage_format(format)
    for device in wanted if key == "device" else ():
        if isinstance(device, str):
            ctx.device(device)
    if key not in Row.__struct_fields__:
        sizes = {name for kernel in ctx.catalogue.kernels.all() for name in kernel.size}
        if key not in sizes:
            raise Mistake(f"a measurement has no key '{key}'", suggest(key, [*Row.__struct_fields__, *sizes]))


def _has(row: Row, key: str, wanted: object) -> bool:
    stated = row.size.get(key) or getattr(row, key, None)
    if isinstance(stated, str) and isinstance(wanted, str):
        return stated.lower() == wanted.lower()
    if stated is None or isinstance(stated, str):
        return stated == wanted
    return chosen(key, stated).value == chosen(key, wanted).value


def measurement(ctx: RenderContext, /, *subjects: object, **keys: Any) -> Measurement:
    found = measurements(ctx, *subjects, **keys)
    if len(found) != 1:
        raise Mistake(
            f"{len(found)} measurements match, not one", "Name its file with by=, and keys enough to pick it."
        )
    return found[0]


def achieved(_ctx: RenderContext, results: Sequence[Measurement], formula: str = "") -> dict[Measurement, Term]:
    """A series of their shares of the ceiling, or of any other formula. It leaves out the unknown."""
    terms = {result: result.sheet[formula] if formula else result.share for result in results}
    return {result: term for result, term in terms.items() if term.value is not None}


def median(_ctx: RenderContext, *values: object) -> Term:
    """The lower of the middle two if there is no middle one, so that it is always a value with a working."""
    terms = sorted(terms_in(values), key=lambda term: term.number)
    return terms[(len(terms) - 1) // 2]


def families(_ctx: RenderContext, results: Sequence[Measurement]) -> dict[str, dict[Measurement, Term]]:
    """The known shares, as a series for each family of work."""
    grouped: dict[str, dict[Measurement, Term]] = {family: {} for family in FAMILIES}
    for result in results:
        if result.share.value is not None:
            grouped[family_of(result)][result] = result.share
    return {family: series for family, series in grouped.items() if series}


def conditions(
    _ctx: RenderContext, results: Measurement | Sequence[Measurement], beyond: Collection[str] = ()
) -> dict[str, str]:
    """What one result states, or what several share, less the conditions named in `beyond`."""
    stated = conditions_of(results) if isinstance(results, Measurement) else shared_by(results)
    return {name: text for name, text in stated.items() if name not in beyond}


FUNCTIONS = (recorded, measurements, measurement, achieved, median, families, conditions)
