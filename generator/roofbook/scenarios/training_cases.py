"""The options of a training run, and the sheet that they fill. The arithmetic is all in formulas."""

import re
from collections.abc import Mapping
from typing import Any

from roofbook.arithmetic.sheets import Sheet
from roofbook.catalog.catalogue import Catalogue
from roofbook.catalog.collection import pick
from roofbook.catalog.devices import Device
from roofbook.catalog.models import SIZES, Model
from roofbook.errors import Mistake, suggest
from roofbook.scenarios.cases import case, chosen
from roofbook.scenarios.notices import by_option, raised
from roofbook.scenarios.training_notices import REFUSALS

# Each option, and the name that formulas know it by.
LAYOUT = {
    "tp": "tensor_parallel",
    "pp": "pipeline_parallel",
    "cp": "context_parallel",
    "ep": "expert_parallel",
    "zero": "zero_stage",
}
OPTIONS = LAYOUT | {
    "chips": "chips",
    "tokens": "training_tokens",
    "mfu": "assumed_mfu",
    "price": "training_price",
    "sequence": "context",
    "micro_batch": "micro_batch",
    "global_batch": "global_batch",
    "interleave": "interleave",
    "recompute": "recompute",
    "lora": "lora_rank",
    "gradients": "gradient_width",
    "optimiser": "optimiser_width",
    "flash": "flash_attention",
    "fused_layers": "fused_layers",
    "fused_loss": "fused_loss",
    "dropout": "dropout_masks",
    "reserve": "reserve",
    "link": "link_bandwidth",
    "network": "network_bandwidth",
}
SCALES = {"K": "thousand", **SIZES}
# The options that are a choice among words. The first is the default.
WORDS = {
    "recompute": {"none": "0", "selective": "1", "full": "2"},
    "gradients": {"bf16": "2 bytes", "fp16": "2 bytes", "fp32": "4 bytes"},
    "optimiser": {"adam": "12 bytes", "adam-8bit": "6 bytes", "adam-bf16": "4 bytes"},
}


def training_case(
    catalogue: Catalogue, model: Model, device: Device, weights: str | None, options: Mapping[str, object]
) -> Sheet:
    try:
        choices = {_name(option): _value(option, value) for option, value in {"chips": 1, **options}.items()}
        sheet = case(catalogue, model, device, weights=weights, kv=device.usual_format, **choices)
    except Mistake as mistake:
        raise by_option(mistake, OPTIONS) from None
    if not weights and not sheet["lora_rank"]:  # a quantised checkpoint is trained from its 16-bit weights
        sheet = case(catalogue, model, device, weights=device.usual_format, kv=device.usual_format, **choices)
    return sheet


def refuse_impossible(sheet: Sheet) -> None:
    """A layout that cannot be made is refused. One that merely does not fit is not."""
    if reasons := raised(REFUSALS, sheet):
        cause, _, fix = reasons[0].partition(". ")
        raise Mistake(cause, fix)


def _name(option: str) -> str:
    if option not in OPTIONS:
        raise Mistake(f"a training run has no option {option}", suggest(option, OPTIONS))
    return OPTIONS[option]


def _value(option: str, value: object) -> Any:
    if option in WORDS:
        return pick(f"choice of {option} called", str(value), WORDS[option])
    if isinstance(value, bool):
        return int(value)
    if option == "tokens" and isinstance(value, str):  # 300B is no number of bytes here
        value = re.sub(r"(?<=\d) ?([kmbt])$", lambda end: f" {SCALES[end[1].upper()]}", value.strip(), flags=re.I)
    if option == "price" and re.fullmatch(r"\$?[0-9.]+", str(value)):  # nobody quotes a price by the second
        value = f"{str(value).lstrip('$')} USD/h"
    return chosen(OPTIONS[option], value)
