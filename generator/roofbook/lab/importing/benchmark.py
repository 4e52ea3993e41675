"""One test of a language model, and which model of the catalogue it ran."""

import re
from pathlib import PurePosixPath
from typing import NamedTuple

from roofbook.catalog.catalogue import Catalogue
from roofbook.catalog.models import Model
from roofbook.errors import Mistake, Problems, Where
from roofbook.lab.identity import Machine
from roofbook.scenarios.cases import case

# Only a part of such a model is read for each token, so its size alone gives no ceiling.
_EXPERTS = re.compile(r"moe|\bA\d|\dx\d|\dE\b|gpt-oss|deepseek|dbrx|jamba|grok|arctic|minimax|kimi", re.IGNORECASE)
_TUNING = re.compile(r"^meta-|-(instruct|chat|it|hf|base)\b")


class Benchmark(NamedTuple):
    tool: str
    engine: str
    where: Where
    name: str  # the model's, as the file gives it
    test: str
    prompt: int
    output: int
    tokens_per_second: float  # of output, or of the prompt if there is no output
    tpot_seconds: float | None
    ttft_seconds: float | None
    prefill_included: bool
    weights: str = ""
    weight_bytes: int | None = None
    parameters: int | None = None
    kv: str = ""
    users: int = 1
    chips: int = 1
    by_layers: bool = False
    gpu_layers: int | None = None
    machine: Machine | None = None
    failed: int = 0
    after_depth: bool = False  # its prompt was added to a cache that already held tokens


def model_of(catalogue: Catalogue, run: Benchmark, claimed: str | None) -> Model | None:
    if claimed:
        model = catalogue.own_model(claimed)
        if run.parameters and not _as_large(catalogue, model, run.parameters, 0.25):  # it may store a tied table twice
            cause = f"{run.name} has {run.parameters / 1e9:.3g} billion parameters, so it is not {model}"
            raise Mistake(cause, "Correct --model, or import one model at a time.", run.where)
        return model
    if not run.parameters:
        id = _TUNING.sub("", PurePosixPath(run.name).name.lower())
        return catalogue.models[id] if id in catalogue.models.paths else None
    # llama.cpp names an architecture and not a model, and calls several others llama.
    family = re.match(r"[a-z]*", run.name.lower())
    # A table rounds billions to two decimals, and a GGUF file may hold a few numbers of its own.
    tolerance = 0.001 + 0.005 / max(1, run.parameters / 1e9)
    alike = [
        model for model in catalogue.models.all(Problems()) if _as_large(catalogue, model, run.parameters, tolerance)
    ]
    named = [model for model in alike if family and model.id.startswith(family[0])]
    if found := named or [model for model in alike if model.id.startswith(("mistral", "mixtral"))]:
        return found[0]
    return None if _EXPERTS.search(run.name) else catalogue.own_model(f"{run.parameters / 1e6:.0f}M")


def _as_large(catalogue: Catalogue, model: Model, parameters: int, tolerance: float) -> bool:
    return abs(float(case(catalogue, model)["parameters"]) / parameters - 1) <= tolerance
