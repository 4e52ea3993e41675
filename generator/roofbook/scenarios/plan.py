"""The result of the `plan` query: ranked set-ups, each with its forecast, and why the others fail."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from math import isnan
from typing import Any

import numpy as np

from roofbook.arithmetic.quantities import Quantity
from roofbook.arithmetic.sheets import Sheet
from roofbook.catalog.catalogue import Catalogue
from roofbook.catalog.devices import Device
from roofbook.catalog.models import Model
from roofbook.errors import Mistake
from roofbook.scenarios.forecast import TOO_LONG, Forecast
from roofbook.scenarios.notices import raised
from roofbook.scenarios.plan_rules import COLUMNS, HURDLES, MEETS, NAMED, SHORTFALLS, SHOWN, measured_on
from roofbook.scenarios.planning import Need, Search
from roofbook.scenarios.reports import Report
from roofbook.wording import abridged

_COUNTS = {"chips": "chips", "replicas": "service_replicas", "total_chips": "service_chips", "users": "batch"}
_NUMBERS = {
    "tpot_seconds": "forecast_tpot",
    "tpot_low": "tpot_low",
    "tpot_high": "tpot_high",
    "ttft_seconds": "forecast_ttft",
    "tokens_per_second_per_user": "forecast_speed",
    "margin": "target_margin",
}


class Option(dict[str, Any]):
    """One way to meet the target. Its items are its JSON, and are also attributes."""

    def __init__(self, catalogue: Catalogue, search: Search, row: int) -> None:
        self.setup = setup = search.setup_at(row)
        self.format, self.price = setup.formats(catalogue).weights, search.prices.get(setup.device.id)
        self._catalogue, self._need = catalogue, search.need
        numbers = {key: float(search[name][row]) for key, name in _NUMBERS.items()}
        numbers["cost_per_million_tokens"] = float(search["service_cost"][row]) * 1e6
        self.update(device=setup.device.id, weights=self.format.id, engine=setup.engine.id)
        self.update({key: int(search[name][row]) for key, name in _COUNTS.items()})
        self.update({key: None if isnan(number) else number for key, number in numbers.items()})
        self["band_meets_target"] = numbers["tpot_high"] * float(search.need.target) <= 1
        self["exceeds_context_limit"] = bool(search[TOO_LONG.when[0]][row] == 1)

    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(name)
        return self[name]

    @cached_property
    def forecast(self) -> Forecast:
        """Of its fullest replica, in exact values with their working."""
        setup, need = self.setup, self._need
        choices = {"chips": self["chips"], "users": self["users"], "prompt": need.prompt, "output": need.output}
        choices |= {"service_users": need.users, "target_speed": need.target}
        if self.price:
            choices["price"] = self.price
        return Forecast(self._catalogue, setup.model, setup.device, setup.engine.id, setup.weights, setup.kv, **choices)


class Plan(list[Option]):
    """The best set-up on each device in each format, best first."""

    def __init__(
        self,
        catalogue: Catalogue,
        model: Model,
        need: Need,
        on: Sequence[Device] = (),
        prices: Mapping[str, Quantity] | None = None,
        engines: Sequence[str] = (),
        weights: Sequence[str] = (),
        kv: str | None = None,
    ) -> None:
        if not model.shape:
            raise Mistake(f"{model} is a bare size, and a plan needs a shape", "Give a model's id or its config.json.")
        calibration = catalogue.calibration
        self._catalogue, self.model, self.need, self._prices = catalogue, model, need, prices or {}
        self._devices = list(dict.fromkeys(on)) or [one for one in catalogue.devices.all() if not one.spec.announced]
        chosen = [calibration.engine(id) for id in engines] or list(calibration.engines.values())
        formats, kv = [catalogue.storage_format(id).id for id in weights], kv and catalogue.storage_format(kv).id
        self._search = search = Search(catalogue, model, self._devices, need, self._prices, chosen, formats, kv)
        # The obvious candidates are those that were asked about, or else those that the usual engine was measured on.
        self._obvious = [device.id for device in on] or self._prices or measured_on(catalogue, chosen[0])
        self._too_long = raised([TOO_LONG], Sheet(catalogue.formulary, {**model.figures, **need.givens()}))
        self.extend(Option(catalogue, search, row) for row in search.ranked())

    def title(self) -> str:
        """A load that the model cannot take is also said above the ranks, since it is true of every one."""
        return f"{self.model}: {self.need}{' (beyond its context limit)' if self._too_long else ''}"

    @property
    def notes(self) -> list[str]:
        served, failed = {option.setup.device for option in self}, dict[str, list[str]]()
        passing = {reason: self._search[verdict] == 1 for verdict, reason in HURDLES.items()}
        for device in (device for device in self._devices if device not in served):
            rows = self._search.rows_on(device)
            reason = next(reason for reason, passes in passing.items() if not passes[rows].any())
            failed.setdefault(reason, []).append(device.id)
        notes = [*self._too_long] if self else ["Nothing meets the target.", *self._too_long]
        notes += [note for device in self._devices if device.id in self._obvious for note in self._simplest(device)]
        for reason, ids in failed.items():
            ids.sort(key=lambda id: id not in self._obvious)
            notes.append(f"{reason}: {abridged(ids, NAMED, 'others')}.")
        if len({option["weights"] for option in self}) > 1:
            notes.append(
                "Narrower weights cost some quality, which is not judged here. Choose among them with --weights."
            )
        if any(option["engine"] == "llama.cpp" and option["replicas"] > 1 for option in self):
            notes.append("llama.cpp has been measured with one user only, so each user is given a replica.")
        return notes

    def _simplest(self, device: Device) -> list[str]:
        """Why the first thing that anybody would try fails: the first format, on the fewest chips that hold it."""
        search, rows = self._search, self._search.rows_on(device)
        rows = rows[np.isin(search.which[rows], search.which[rows[:1]]) & (search["real_batch"][rows] >= 1)]
        if not rows.size:
            return []
        row = int(rows[search["chips"][rows] == search["chips"][rows].min()][-1])
        if search[MEETS][row] == 1:
            return []
        option = Option(self._catalogue, search, row)
        what = f"{option['chips']} × {device} with {option.format} weights on {option.setup.engine}"
        return [f"{what} {shortfall}" for shortfall in raised(SHORTFALLS, option.forecast.sheet)]

    def report(self, shown: int = SHOWN, worked: int | None = None) -> Report:
        """With the working of the set-up at the rank `worked`, if one is given."""
        columns = [*COLUMNS, "cost"] if self._prices else COLUMNS
        table = [["", "weights", "engine", "chips per replica", "replicas", *columns]]
        for rank, option in enumerate(self[:shown], 1):
            sheet, setup = option.forecast.sheet, option.setup
            cells = [str(sheet[name]) for name in COLUMNS.values()]
            cells[1] += " " if option["band_meets_target"] else "*"
            if self._prices:
                cells.append(str(sheet["service_cost"]) if option.price else "no price")
            layout = [str(option.format), str(setup.engine), str(option["chips"]), f"{option['replicas']:,}"]
            table.append([f"{rank:>2}. {setup.device}", *layout, *cells])
        notes = self.notes
        if not self:
            return Report(self.title(), [], notes)
        order = "cost per million output tokens" if self._prices else "chips in all, since no prices were given"
        head = f"Showing {len(table) - 1} of {len(self):,}, ranked by {order}."
        notes.insert(len(self._too_long), f"{head} A * marks a set-up whose 80% band reaches below the target.")
        if worked is None:
            notes.append(f"Add --working 1 for the working of set-up 1. {self[0].forecast.evidence}")
            return Report(self.title(), table, notes)
        if not 1 <= worked <= len(self):
            raise Mistake(f"there is no set-up at rank {worked}", f"The ranks run from 1 to {len(self)}.")
        option = self[worked - 1]
        run, names = option.forecast, ["service_chips", "target_margin", *(["service_cost"] if option.price else [])]
        notes.append(f"The working is that of set-up {worked}. {run.evidence}")
        against = ("Against the target", [run.sheet[name] for name in names])
        return Report(self.title(), table, notes, [*run.sections(), against])

    def __str__(self) -> str:
        return str(self.report())

    def _repr_html_(self) -> str:
        return self.report(worked=1).html()  # where the working is folded
