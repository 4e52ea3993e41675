"""What a reader should know about a serving answer: its assumptions, and where it stops being realistic.

Notices are data, so that the calculator in a browser gives the same ones.
"""

import re
from collections.abc import Iterable, Iterator, Mapping

from msgspec import Struct

from roofbook.arithmetic.evaluation import Unknown, evaluate
from roofbook.arithmetic.expressions import parse
from roofbook.arithmetic.sheets import Sheet
from roofbook.catalog.models import Model
from roofbook.catalog.quantisation import weights_notice
from roofbook.errors import Mistake
from roofbook.scenarios.serving_formats import Formats


class Notice(Struct, frozen=True):
    """In the text, `{chips}` is a value, `{chips:chip}` counts a noun, and `{peak:reason}` says why it is unknown."""

    when: tuple[str, ...]  # verdicts that must all be true
    text: str
    unless: tuple[str, ...] = ()  # and verdicts of which none may be. One that is unknown is not true


_RUNS = "known(step_time)"
_CACHES = "kv_per_token > 0 or state_layers > 0"
_FREE = "The ceiling takes communication between chips to be free."
_BANDWIDTH_ONLY = (
    "This is a bandwidth-only ceiling, because %s. The bound is not known either, and at a large batch the arithmetic "
    "may allow far less."
)
_UNEVEN = (
    " cannot be split evenly over {chips} chips. Tensor parallelism alone would copy or unbalance the cache, and take "
    "more memory and time than is counted here."
)

OTHER_MATHS = "{weights} weights cannot be multiplied in {asked}, so the maths is {compute}."

MODEL_NOTICES = (
    Notice((), "This is for the weights only. A real model also holds and reads a KV cache.", (_CACHES,)),
    Notice(("exceeds_context_limit",), "A context of {context} exceeds the model's limit of {context_limit} tokens."),
)
DEVICE_NOTICES = (
    Notice(
        ("known(fits)",),
        "It does not fit, so no speed is given: it needs {memory_bytes}, which takes {chips_needed:chip}. "
        "On {chips:chip} the largest batch is {max_batch}.",
        ("fits",),
    ),
    Notice((_RUNS,), _BANDWIDTH_ONLY % "the peak is not known ({peak:reason})", ("known(peak)",)),
    Notice(
        ("known(bandwidth_only_ceiling)", "known(peak)"),
        _BANDWIDTH_ONLY % "the peak is not known for the cache or for the unquantised weights",
    ),
    Notice((_RUNS, "rest_peak > 0"), "The weights that are not quantised are multiplied at {rest_peak}, not {peak}."),
    Notice(
        (_RUNS, "experts > 0"),
        "Even routing is assumed: a step reads {experts_touched} of each layer's {experts} experts.",
    ),
    Notice((_RUNS, "chips > 1"), _FREE, ("known(nccl_step_time)", "rack == 1")),
    Notice(
        ("known(nccl_step_time)", "chips > 1"),
        _FREE + " The estimate adds two all-reduces a layer, with a latency of {nccl_latency} and a bandwidth of "
        "{nccl_bandwidth}. Unless chosen, these are fitted to timings of NCCL on NVIDIA GPUs.",
    ),
    Notice(
        ("known(nccl_step_time)", "chips > 1", "over_pcie"),
        "The timings over PCIe are from one machine with L40S cards. Another may be several times faster.",
    ),
    Notice(
        ("exceeds_domain",),
        "{chips} chips exceed the scale-up domain of {domain}. They would talk over a far slower link, which the "
        "ceiling ignores.",
        ("rack == 1",),
    ),
    Notice(
        (_RUNS, "rack == 1"),
        "Each rack counts as one chip, so all communication is free, within a rack and between racks. For an estimate "
        "with all-reduces, ask about the rack's own chip.",
    ),
    Notice(("known(kv_splits)", "known(kv_heads)"), "{kv_heads:KV head}" + _UNEVEN, ("kv_splits", "rack == 1")),
    Notice(("known(kv_splits)",), "A latent cache" + _UNEVEN, ("kv_splits", "known(kv_heads)")),
    Notice(
        ("tight_binary",),
        "The fit is so tight that GB against GiB decides it: if the printed {memory} means GiB, it needs "
        "{chips_needed_binary:chip}, not {chips_needed}.",
    ),
    Notice(
        ("tight_reported",),
        "At the {reported_memory} that the driver reports, it needs {chips_needed_reported:chip}, not {chips_needed}.",
    ),
)
ENGINE_NOTICES = (
    Notice(
        ("real_batch < max_batch", "cache_copies > 1"),
        "The even split holds {max_batch:sequence}. Tensor parallelism keeps {cache_copies} copies of the cache, so a "
        "real engine holds {real_batch}.",
    ),
    Notice(
        ("known(real_tokens_per_second + step_time)",),
        "The forecast is for decode alone, and its 80% band is {real_tokens_low} to {real_tokens_high}. Other users' "
        "prompts slow a server further: `roofbook forecast` counts them, and gives the evidence.",
    ),
)


def model_notices(sheet: Sheet, model: Model, formats: Formats) -> list[str]:
    return [*file_notices(model, formats), *raised(MODEL_NOTICES, sheet)]


def device_notices(sheet: Sheet, formats: Formats) -> list[str]:
    notices = raised(DEVICE_NOTICES, sheet)
    if formats.asked and formats.asked is not formats.compute:
        notices.insert(0, OTHER_MATHS.format(weights=formats.weights, asked=formats.asked, compute=formats.compute))
    return notices


def file_notices(model: Model, formats: Formats) -> Iterator[str]:
    """Those that follow from the model's file, with no arithmetic."""
    if model.shape and model.shape.note:
        yield model.shape.note
    if formats.declared and model.format:
        declared, stored = (model.shape.quantisation, model.shape.stored) if model.shape else (None, None)
        yield weights_notice(declared, stored, model.format, model.dtype)


def engine_notices(sheet: Sheet) -> list[str]:
    return raised(ENGINE_NOTICES, sheet)


def by_option(mistake: Mistake, names: Mapping[str, str]) -> Mistake:
    """One that starts with a formula's name, reworded with the option that the user typed. `names` maps each to it."""
    options = {name: option for option, name in names.items()}
    cause = re.sub(r"^\w+", lambda word: options.get(word[0], word[0]), mistake.cause)
    return Mistake(cause, mistake.fix, mistake.where)


def holds(verdict: str, sheet: Sheet) -> bool:
    try:
        return bool(evaluate(parse(verdict), lambda name: sheet[name].known))
    except Unknown:
        return False


def raised(notices: Iterable[Notice], sheet: Sheet) -> list[str]:
    def applies(notice: Notice) -> bool:
        return all(holds(one, sheet) for one in notice.when) and not any(holds(one, sheet) for one in notice.unless)

    def filled(blank: re.Match[str]) -> str:
        term, noun = sheet[blank[1]], blank[2]
        if noun == "reason":
            return term.reason
        if not noun:
            return str(term)
        return f"{term} {noun}" if term.value == 1 else f"{term} {noun}s"

    return [re.sub(r"\{(\w+):?([^}]*)\}", filled, notice.text) for notice in filter(applies, notices)]
