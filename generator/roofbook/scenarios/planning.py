"""The search behind `plan`: every device, format, engine, layout and number of replicas, forecast at once."""

from collections.abc import Mapping, Sequence

import numpy as np
from msgspec import Struct
from msgspec.structs import astuple
from numpy.typing import NDArray

from roofbook.arithmetic.arrays import Array
from roofbook.arithmetic.expressions import parse
from roofbook.arithmetic.quantities import Quantity
from roofbook.arithmetic.rounding import exact_style, significant
from roofbook.arithmetic.terms import Term
from roofbook.arithmetic.units import COUNT, SECOND, read_unit
from roofbook.catalog.calibration import Engine
from roofbook.catalog.catalogue import Catalogue
from roofbook.catalog.devices import Device
from roofbook.catalog.models import Model
from roofbook.errors import Mistake
from roofbook.scenarios.cases import Chosen, chosen
from roofbook.scenarios.forecast import OUTPUT, PROMPT, load_term
from roofbook.scenarios.forecast_arrays import Setup, forecasts
from roofbook.scenarios.plan_rules import MEETS, RANK, formats_tried, limits, multiplies
from roofbook.wording import counted

Rows = NDArray[np.intp]


class Need(Struct, frozen=True):
    """What a service must do."""

    users: Term
    prompt: Term
    output: Term
    target: Term
    ttft: Term | None

    @classmethod
    def of(
        cls,
        catalogue: Catalogue,
        target: Chosen,
        users: Chosen = 1,
        prompt: Chosen = PROMPT,
        output: Chosen = OUTPUT,
        ttft: Chosen | None = None,
    ) -> "Need":
        formulary = catalogue.formulary
        return cls(
            load_term(formulary, "service_users", "users", users),
            load_term(formulary, "prompt_tokens", "prompt", prompt),
            load_term(formulary, "output_tokens", "output", output),
            load_term(formulary, "target_speed", "target", _speed(chosen("target", target))),
            None if ttft is None else load_term(formulary, "target_ttft", "ttft", ttft),
        )

    def givens(self) -> dict[str, Term]:
        return {term.name: term for term in astuple(self) if term is not None}

    def __str__(self) -> str:
        load = f"{counted(int(self.users.number), 'user')}, {self.prompt} tokens in and {self.output} out"
        return f"{load}, {self.target} each{'' if self.ttft is None else f', TTFT within {self.ttft}'}"


def _speed(target: Term | Quantity) -> Term | Quantity:
    """A number alone is tokens a second, and a time is a TPOT."""
    if not target.value or target.value < 0:
        raise Mistake("the target must be above zero", "Give a speed for each user, such as 30tok/s.")
    if isinstance(target, Term) or target.unit.dimension not in (COUNT, SECOND):
        return target
    speed = target.value if target.unit.dimension == COUNT else 1 / target.value
    shown = speed if target.unit.dimension == COUNT else significant(speed, 3)
    return Quantity(speed, exact_style(shown, read_unit("tokens/s")))


class Search:
    """A row is a set-up on some chips, with some users on each replica. None goes beyond what its engine has run."""

    def __init__(
        self,
        catalogue: Catalogue,
        model: Model,
        devices: Sequence[Device],
        need: Need,
        prices: Mapping[str, Quantity],
        engines: Sequence[Engine],
        weights: Sequence[str],
        kv: str | None,
    ) -> None:
        self.need, self.prices, users = need, prices, int(need.users.number)
        self.setups, most = list[Setup](), list[tuple[int, int]]()
        self._spans: dict[Device, tuple[int, int]] = {}  # of each device's set-ups
        tried = [(engine, formats_tried(catalogue, model, engine, weights)) for engine in engines]
        for device in devices:
            first = len(self.setups)
            for engine, formats in tried:
                if limit := limits(catalogue, engine, device):
                    # A format that was asked for is tried even where it must be unpacked, as in a forecast.
                    able = [id for id in formats if weights or id is None or multiplies(catalogue, device, id)]
                    self.setups += [Setup(model, device, engine, id, kv) for id in able]
                    most += [limit] * len(able)
            self._spans[device] = first, len(self.setups)
        most_chips, most_users = np.array(most, int).reshape(-1, 2).T
        # Only loads that are the fullest replica's at some number of replicas.
        loads = np.arange(1, min(users, most_users.max(initial=1)) + 1)
        loads = np.unique(np.ceil(users / np.ceil(users / loads)))
        counts = np.arange(1, most_chips.max(initial=1) + 1)
        self.which, chips, load = np.nonzero(
            (counts[None, :, None] <= most_chips[:, None, None]) & (loads[None, None, :] <= most_users[:, None, None])
        )
        price_of = {id: float(price.value) for id, price in prices.items()}
        hourly = np.array([price_of.get(one.device.id, np.nan) for one in self.setups])
        varied = {"chips": counts[chips], "batch": loads[load], "price": hourly[self.which]}
        fixed = {name: float(term) for name, term in need.givens().items()}
        self._sheet = forecasts(catalogue, self.setups, self.which, **varied, **fixed)
        self._columns: dict[str, Array] = {}

    def __getitem__(self, expression: str) -> Array:
        if expression not in self._columns:
            with np.errstate(all="ignore"):
                self._columns[expression] = np.broadcast_to(self._sheet.evaluate(parse(expression)), self.which.shape)
        return self._columns[expression]

    def setup_at(self, row: int) -> Setup:
        return self.setups[int(self.which[row])]

    def rows_on(self, device: Device) -> Rows:
        return np.arange(*np.searchsorted(self.which, self._spans[device]))

    def ranked(self) -> list[int]:
        """The best row for each device and format: by cost where it is known, then by chips, widest format first."""
        rows = np.flatnonzero(self[MEETS] == 1)
        rows = rows[np.lexsort([self[key][rows] for key in reversed(RANK)])]
        best: dict[object, int] = {}
        for row in rows[np.sort(np.unique(self.which[rows], return_index=True)[1])].tolist():
            setup = self.setup_at(row)
            best.setdefault((setup.device, setup.weights), row)
        return list(best.values())
