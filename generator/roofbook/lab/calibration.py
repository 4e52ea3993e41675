"""`roofbook calibrate`: from runs to the files of data/calibration/."""

from itertools import compress
from math import ceil
from typing import Any

import numpy as np
import yaml

from roofbook.arithmetic.arrays import Array, ArraySheet
from roofbook.arithmetic.quantities import read_quantity
from roofbook.catalog.calibration import CONSTANTS, VALIDATION
from roofbook.catalog.catalogue import Catalogue, bundled_course
from roofbook.catalog.scalars import Id
from roofbook.catalog.schema import Record
from roofbook.catalog.shapes import Count
from roofbook.catalog.tables import read_table
from roofbook.lab.fitting import TIMES, Fitting, HeldOut, Mask, band, solve
from roofbook.lab.runs import Positive, Run, runs_of
from roofbook.scenarios.cases import case
from roofbook.scenarios.engines import BAND
from roofbook.wording import counted

ALL_REDUCES = "data/calibration/all_reduces.csv"
LINKS = {"nccl_launch": "5 µs", "nccl_hop": "1 µs", "link_share": "70%", "pcie_share": "70%"}  # to start from
FEWEST_RUNS = 10
PLOTTED = 240  # runs at most, at even steps through the data
HEADER = "# Written by `roofbook calibrate`. To change it, add runs and run that again.\n"
Entry = dict[str, Any]


class AllReduce(Record, frozen=True, kw_only=True):
    device: Id
    chips: Count
    bytes: Count
    microseconds: Positive


def calibrate(catalogue: Catalogue) -> tuple[dict[str, bytes], list[str]]:
    """The files to write, by their paths in the course, and what became of the runs."""
    groups: dict[tuple[str, ...], list[Run]] = {}
    for run in runs_of(catalogue):
        groups.setdefault((*run.setup.engine.family.engines, run.setup.device.spec.vendor), []).append(run)
    links, link_errors = _links(catalogue)
    fits, validations, remarks = [], [], {}
    for runs in groups.values():
        fitting = Fitting(catalogue, runs, {name: float(read_quantity(text).value) for name, text in links.items()})
        used = int(fitting.answered.sum())
        what = f"{', '.join(map(str, fitting.engines))} on {runs[0].setup.device.spec.vendor}"
        if used < FEWEST_RUNS:
            remarks[what] = f"not fitted, with {used} usable of {counted(len(runs), 'run')}. It takes {FEWEST_RUNS}."
            continue
        remarks[what] = f"{used:,} of {len(runs):,} runs fit in memory and have the figures that a forecast needs."
        checks = {name: fitting.held_out(masks) for name, masks in fitting.groupings().items()}
        fits.append(_fit(catalogue, fitting, checks))
        validations.append(_validation(fitting, next(iter(checks.values()))))
    files = {CONSTANTS: {"links": links, "link_errors": link_errors, "fits": fits}, VALIDATION: validations}
    written = {f"{name}.yaml": _dumped(content) for name, content in files.items()}
    return written, [f"{what}: {remark}" for what, remark in remarks.items()]


def _links(catalogue: Catalogue) -> tuple[Entry, Entry]:
    shipped, start = Catalogue(bundled_course()), {name: read_quantity(text) for name, text in LINKS.items()}
    rows = read_table(bundled_course() / ALL_REDUCES, ALL_REDUCES, AllReduce)
    givens = [case(catalogue, shipped.devices[row.device]).givens for row in rows]
    # A message is one token whose 16-bit activations come to its size.
    sheet = ArraySheet.of(catalogue.formulary, givens, range(len(rows)))
    sheet = sheet.but(chips=[row.chips for row in rows], hidden=[row.bytes / 2 for row in rows])
    measured = np.array([row.microseconds for row in rows]) / 1e6

    def constants(unknowns: Array) -> dict[str, float]:
        return {name: float(start[name].value) * np.exp(factor) for name, factor in zip(start, unknowns, strict=True)}

    found = constants(solve(lambda unknowns: np.log(sheet.but(**constants(unknowns))["nccl_time"] / measured), start))
    return _written(catalogue, found), _errors(sheet.but(**found)["nccl_time"], measured)


def _fit(catalogue: Catalogue, fitting: Fitting, checks: dict[str, HeldOut]) -> Entry:
    constants = fitting.constants(fitting.fit(fitting.answered))
    # A new model is harder to forecast than a new device, or the reverse, so the band is that of both together.
    factors = band(np.hstack([fitting.measured / check.forecast for check in checks.values()])).ravel()
    bands = {name: factor for name, factor in zip(BAND, factors, strict=True) if np.isfinite(factor)}
    engines = {}
    for index, engine in enumerate(fitting.engines):
        if runs := list(compress(fitting.runs, fitting.answered & (fitting.engine_of == index))):
            engines[engine.id] = {
                "constants": _written(catalogue, {name: each[index] for name, each in constants.items()} | bands),
                "runs": len(runs),
                "kinds": sorted({run.setup.device.kind for run in runs}),
                "devices": sorted({run.setup.device.id for run in runs}),
                "models": sorted({run.setup.model.id for run in runs}),
                "most_users": max(run.users for run in runs),
                "most_chips": max(run.chips for run in runs),
            }
    left_out = {name: _check(fitting, check, fitting.answered) for name, check in checks.items()}
    return {"vendor": fitting.runs[0].setup.device.spec.vendor, "engines": engines, "left_out": left_out}


def _validation(fitting: Fitting, check: HeldOut) -> Entry:
    """What the page of predicted against measured shows, so that a build neither fits nor forecasts."""
    runs, ceiling, answered = fitting.runs, fitting.sheet["tpot_ceiling"], fitting.answered
    labels = np.array([f"{run.setup.model} with {run.setup.engine}" for run in runs])
    peer = np.array([(run.peer_tpot, run.peer_ttft) for run in runs]).T
    points = np.array([fitting.measured[0], check.forecast[0], ceiling]).T[fitting.usable[0]]
    points = points[:: max(1, ceil(len(points) / PLOTTED))]
    entry = {
        "names": [engine.name for at, engine in enumerate(fitting.engines) if answered[fitting.engine_of == at].any()],
        "runs": len(runs),
        "answered": int(answered.sum()),
        "groups": {
            str(label): found for label in np.unique(labels) if (found := _check(fitting, check, labels == label))
        },
        "sample": [[f"{seconds * 1000:.4g} ms" for seconds in point] for point in points],
    }
    if fitting.usable[0].any():
        entry["ceiling"] = _errors(ceiling[fitting.usable[0]], fitting.measured[0, fitting.usable[0]])
    if (both := np.isfinite(peer[0]) & fitting.usable[0]).any():
        asked = ~np.isnan(peer[0])
        entry["peer"] = {
            "asked": int(asked.sum()),
            "answered": int(np.isfinite(peer[0]).sum()),
            "we_answered": int((asked & fitting.usable[0]).sum()),
            "theirs": {time: _errors(peer[at, both], fitting.measured[at, both]) for at, time in enumerate(TIMES)},
            "ours": _check(fitting, check, both),
        }
    return entry


def _check(fitting: Fitting, check: HeldOut, rows: Mask) -> Entry:
    found = {}
    for at, time in enumerate(TIMES):
        if (used := rows & fitting.usable[at]).any():
            measured = fitting.measured[at, used]
            held = (check.low[at, used] <= measured) & (measured <= check.high[at, used])
            found[time] = _errors(check.forecast[at, used], measured) | {"in_band": f"{held.mean():.0%}"}
    return found


def _errors(forecast: Array, measured: Array) -> Entry:
    errors = abs(forecast / measured - 1)
    errors = errors[np.isfinite(errors)]
    return {"runs": errors.size, "median": f"{np.median(errors):.1%}", "mean": f"{errors.mean():.1%}"}


def _written(catalogue: Catalogue, constants: dict[str, float]) -> Entry:
    """To two digits, which is all that the runs can tell, and all that a student should have to key in."""
    units = {name: catalogue.formulary[name].style.units[0] for name in constants}
    digits = {name: 3 if name in BAND else 2 for name in constants}
    numbers = {name: float(f"{value / float(units[name].scale):.{digits[name]}g}") for name, value in constants.items()}
    return {name: f"{number:g} {units[name].symbol}".replace(" %", "%").strip(" ×") for name, number in numbers.items()}


def _dumped(content: object) -> bytes:
    text = yaml.safe_dump(content, sort_keys=False, allow_unicode=True, default_flow_style=None, width=1000)
    return (HEADER + text).encode()
