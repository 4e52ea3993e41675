"""One short problem for all the drifts, which opens with the figure behind them."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from roofbook.errors import NOWHERE, Problem
from roofbook.review.acceptance import Drift
from roofbook.review.committed import read_shown
from roofbook.review.ledger import LedgerRow
from roofbook.system.site_folder import SHOWN

SUSPECTS = 4


def drift_problem(
    drifts: Sequence[Drift], promised: Iterable[str], ledger: Mapping[str, LedgerRow], root: Path
) -> Problem:
    inputs = {key: line for drift in drifts for key, line in drift.inputs.items()}
    last = read_shown(root / "site/latest" / SHOWN)  # of the last build that passed
    lines = [
        f"a figure has changed, {key}: {last[key]} → {line.removeprefix(f'{key}: ')}"
        for key, line in inputs.items()
        if key in last and key in ledger and last[key] != ledger[key].shown
    ]
    if not lines:  # so suspect figures before choices, and those under the most drifts and the fewest promises
        drifted = Counter(key for drift in drifts for key in drift.inputs)
        used = Counter(figure for key in promised if key in ledger for figure in ledger[key].inputs)
        suspects = sorted(inputs, key=lambda key: ("=" in key, -drifted[key], used[key]))[:SUSPECTS]
        lines = [f"{'or' if place else 'the cause may be'} {inputs[key]}" for place, key in enumerate(suspects)]
    lines += [f"{drift.promise.at}: a promised value has drifted, {drift}" for drift in drifts]
    lines.append("If the new value is right, run `roofbook accept`. If not, correct the figure.")
    return Problem(NOWHERE, lines[0], "\n".join(lines[1:]))
