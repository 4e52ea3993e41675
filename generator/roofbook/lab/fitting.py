"""Fits the constants of the forecast's own formulas to runs, and tries them on runs that were left out."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray
from scipy.optimize import least_squares

from roofbook.arithmetic.arrays import Array
from roofbook.arithmetic.quantities import Quantity
from roofbook.catalog.catalogue import Catalogue
from roofbook.lab.runs import Run
from roofbook.scenarios.forecast_arrays import forecasts

Mask = NDArray[np.bool_]
TIMES = ("tpot", "ttft")
WEIGHTS = np.array([[1], [0.1]])  # TTFT scatters so widely that it must not sway the constants that it shares with TPOT
ORDINARY_ERROR = 0.1  # beyond this a run pulls no harder, so a mislabelled one need not be dropped
ANCHOR = 0.05  # a constant that no run depends on stays where it started
BAND = (0.1, 0.9)
FOLDS = 5


def solve(residuals: Callable[[Array], Array], start: Mapping[str, Quantity], extra: int = 0) -> Array:
    """The logarithms of the factors on the starting values, and so many more unknowns. No share may pass 100%."""
    most = [-np.log(float(value.value)) if name.endswith("_share") else np.inf for name, value in start.items()]
    bounds = (-np.inf, np.array([*most, *[np.inf] * extra]))
    first = np.full(len(start) + extra, -0.01)
    found: Array = least_squares(residuals, first, bounds=bounds, loss="soft_l1", f_scale=ORDINARY_ERROR, ftol=1e-7).x
    return found


class HeldOut(Struct, frozen=True):
    """Each run's forecast by a fit without its group, and its band by the other groups' errors. A row is a time."""

    forecast: Array
    low: Array
    high: Array


class Fitting:
    """The runs of one family of engines on one vendor's devices."""

    def __init__(self, catalogue: Catalogue, runs: Sequence[Run], links: Mapping[str, float]) -> None:
        self.runs, self.family = runs, runs[0].setup.engine.family
        self.engines = list(dict.fromkeys(run.setup.engine for run in runs))
        self.engine_of = np.array([self.engines.index(run.setup.engine) for run in runs])
        self.measured = np.array([[run.tpot for run in runs], [run.ttft for run in runs]])
        setups = {setup: index for index, setup in enumerate(dict.fromkeys(run.setup for run in runs))}
        self.sheet = forecasts(
            catalogue,
            list(setups),
            [setups[run.setup] for run in runs],
            chips=[run.chips for run in runs],
            batch=[run.users for run in runs],
            prompt_tokens=[run.prompt for run in runs],
            output_tokens=[run.output for run in runs],
            **links,
        )
        self.sheet = self.sheet.but(**{name: float(start.value) for name, start in self.family.fitted.items()})
        # Asking once also leaves in the sheet all that no constant changes.
        self.usable = np.isfinite(self.measured * [self.sheet[f"forecast_{time}"] for time in TIMES])
        self.answered: Mask = np.any(self.usable, axis=0)  # the runs of which either time is usable

    def constants(self, unknowns: Array) -> dict[str, Array]:
        """Each with a value for every engine."""
        shared, own = np.split(unknowns, [len(self.family.fitted)])
        apart = dict(zip(self.family.by_engine, own.reshape(-1, len(self.engines)), strict=True))
        return {
            name: float(start.value) * np.exp(factor + apart.get(name, np.zeros(len(self.engines))))
            for (name, start), factor in zip(self.family.fitted.items(), shared, strict=True)
        }

    def forecast(self, unknowns: Array) -> Array:
        sheet = self.sheet.but(**{name: each[self.engine_of] for name, each in self.constants(unknowns).items()})
        return np.array([sheet[f"forecast_{time}"] for time in TIMES])

    def fit(self, rows: Mask) -> Array:
        holds = np.repeat([float(hold.value) for hold in self.family.by_engine.values()], len(self.engines))
        pulls = np.concatenate([np.full(len(self.family.fitted), ANCHOR), holds])

        def residuals(unknowns: Array) -> Array:
            errors = WEIGHTS * np.log(self.forecast(unknowns) / self.measured)
            return np.concatenate([errors[self.usable & rows], pulls * unknowns])

        return solve(residuals, self.family.fitted, len(holds))

    def groupings(self) -> dict[str, list[Mask]]:
        """The ways to leave runs out. With one model on one device, they can only be dealt out in turn."""
        labels = {
            "model": np.array([run.setup.model.id for run in self.runs]),
            "device": np.array([run.setup.device.id for run in self.runs]),
        }
        several = {name: each for name, each in labels.items() if len(set(each[self.answered])) > 1}
        several = several or {"fifth": np.cumsum(self.answered) % FOLDS}
        return {name: [each == label for label in np.unique(each[self.answered])] for name, each in several.items()}

    def held_out(self, groups: Sequence[Mask]) -> HeldOut:
        forecast, low, high = (np.full_like(self.measured, np.nan) for _ in range(3))
        for group in groups:
            forecast[:, group] = self.forecast(self.fit(~group))[:, group]
        for group in groups:
            for end, factors in zip((low, high), band(self.measured[:, ~group] / forecast[:, ~group]).T, strict=True):
                end[:, group] = forecast[:, group] * factors[:, None]
        return HeldOut(forecast, low, high)


def band(ratios: Array) -> Array:
    """For each time, the factors on a forecast between which four runs in five fell. A band holds its forecast."""
    known = [row[np.isfinite(row)] for row in ratios]
    ends = np.array([np.quantile(row, BAND) if row.size else [np.nan, np.nan] for row in known])
    return ends.clip([0, 1], [1, np.inf])
