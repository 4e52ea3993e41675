"""The search for the layouts in which a model can be trained on some chips."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import gcd, inf

from roofbook.arithmetic.quantities import count
from roofbook.arithmetic.sheets import Sheet
from roofbook.scenarios.notices import raised
from roofbook.scenarios.training_cases import WORDS
from roofbook.scenarios.training_notices import REFUSALS

SHORTEST_PART = 4096  # of a sequence. Below this, context parallelism does nothing that the other kinds do not
RANKING = ("exposed_training_step", "training_chip_time", "training_link_time", "training_memory_bytes")


def search(sheet: Sheet, free_recompute: bool) -> tuple[list[Sheet], Sheet]:
    """The best way to use each mesh of chips that fits, fastest first, and the layout to report on.

    That is the fastest, or if none fits the one that comes nearest.
    """
    recomputes = range(len(WORDS["recompute"])) if free_recompute else [int(sheet["recompute"].number)]
    leanest, fitting = [], []
    for mesh in _meshes(sheet):
        # A pipeline's stage keeps its weights and gradients whole in any case, so it gains nothing after stage 1.
        stages = range(1 if mesh["shard_group"].value == 1 else 2 if mesh["pipeline_parallel"].number > 1 else 4)
        leanest.append(lean := _with(mesh, zero_stage=stages[-1], recompute=recomputes[-1]))
        if ways := list(_ways_to_fit(mesh, stages, recomputes, lean)):
            fitting.append(min(ways, key=_rank))
    fitting.sort(key=_rank)
    return fitting, fitting[0] if fitting else min(leanest, key=_memory, default=sheet)


def _meshes(sheet: Sheet) -> Iterator[Sheet]:
    def whole(name: str) -> int:
        return int(sheet[name].value or 1)  # a bare size has no heads or layers to deal out

    def divisors(number: int, most: int) -> list[int]:
        return [one for one in range(1, max(1, min(number, most)) + 1) if number % one == 0]

    chips = whole("chips")
    for tp, pp, cp, ep in product(
        divisors(gcd(chips, whole("heads")), whole("node_chips")),
        divisors(chips, whole("layers")),
        divisors(chips, whole("context") // SHORTEST_PART if sheet["layers"].value else 1),
        divisors(gcd(chips, whole("experts")), chips),
    ):
        if chips % (tp * pp * cp) == chips % (tp * pp * ep) == 0:
            mesh = _with(sheet, tensor_parallel=tp, pipeline_parallel=pp, context_parallel=cp, expert_parallel=ep)
            if not raised(REFUSALS, mesh):
                yield mesh


def _ways_to_fit(mesh: Sheet, stages: range, recomputes: Sequence[int], leanest: Sheet) -> Iterator[Sheet]:
    """For each amount of recomputation, the lowest ZeRO stage that fits, since a higher one never sends less.

    Once stage 1 fits, recomputing more would gain nothing. If even the leanest way does not fit, none will.
    """
    for recompute in recomputes:
        for stage in stages:
            if _fits(layout := _with(mesh, zero_stage=stage, recompute=recompute)):
                yield layout
                if stage <= 1:
                    return
                break
            if not _fits(leanest):
                return


def _with(sheet: Sheet, **numbers: int) -> Sheet:
    return sheet.but(**{name: count(number) for name, number in numbers.items()})


def _fits(sheet: Sheet) -> bool:
    return sheet["training_fits"].value is True


def _memory(sheet: Sheet) -> float:
    return float(sheet["training_memory_bytes"])


def _rank(sheet: Sheet) -> list[float]:
    return [inf if sheet[name].value is None else float(sheet[name]) for name in RANKING]
