"""The `plan` query. It is apart from the others because it needs NumPy, and because its lists narrow one search."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from roofbook.catalog.prices import read_prices
from roofbook.library.arguments import Formats, Name, Names, Number, choices_of, load_of, model_of, text_of
from roofbook.library.catalogues import Course, catalogue_for
from roofbook.scenarios.plan import Plan
from roofbook.scenarios.planning import Need


def plan(
    model: Name,
    *,
    target: Number,
    users: Number | None = None,
    prompt: Number | None = None,
    output: Number | None = None,
    ttft: Number | None = None,
    on: Names | None = None,
    prices: Name | Mapping[str, object] | None = None,
    engine: Formats = None,
    weights: Formats = None,
    kv: str | None = None,
    course: Course = None,
) -> Plan:
    """The set-ups that give each user the target speed, best first. Prices are in dollars an hour for one chip."""
    catalogue = catalogue_for(course)
    wait = choices_of(catalogue, target_ttft=ttft).get("target_ttft")
    need = Need.of(catalogue, ttft=wait, **load_of(target=target, users=users, prompt=prompt, output=output))
    devices = [catalogue.devices.find(text) for text in _texts(on)]
    source = prices if isinstance(prices, Mapping | None) else Path(text_of(prices))
    priced = None if source is None else read_prices(catalogue, source)
    narrowing = _texts(engine), _texts(weights), None if kv is None else text_of(kv)
    return Plan(catalogue, model_of(catalogue, model), need, devices, priced, *narrowing)


def _texts(some: Any) -> list[str]:
    several = isinstance(some, Iterable) and not isinstance(some, str | os.PathLike)
    return [text_of(one) for one in (some if several else [some]) if one is not None]
