"""A profile's operators, its split into the three regimes, and its report."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec.structs import replace

from roofbook.errors import Mistake
from roofbook.figures import charts
from roofbook.lab.document import Document, Reported, Section, Table
from roofbook.lab.profiling.calls import Call, fusions
from roofbook.lab.roofs import Roofs, Work, roofline, total
from roofbook.lab.shown import amount, duration, percent
from roofbook.wording import abridged, counted, listed

if TYPE_CHECKING:
    from roofbook.lab.profiling.tracing import Trace

ADVICE = {
    "compute": "The largest part is arithmetic, so try a narrower format, or do less of it.",
    "memory": "The largest part is memory traffic, so try fusion or a narrower format. If it is weights, batch more.",
    "overhead": "The largest part is overhead, so try a larger batch, fusion, or CUDA graphs, and not a faster chip.",
    "unknown": "The largest part is in operators whose FLOPs are unknown.",
}


class Profile(Reported):
    """Numbers are in base units. `seconds` is None in a prediction, and `flops` leaves out what is unknown."""

    def __init__(self, name: str, trace: "Trace", roofs: Roofs, subtitle: str, origin: str) -> None:
        self.name, self.roofs, self.seconds, self.views = name, roofs, trace.seconds, trace.views
        self._subtitle, self._origin = subtitle, origin
        alike: dict[tuple[object, ...], list[Call]] = {}
        for call in trace.calls:
            alike.setdefault((call.name, call.shapes, call.format, call.flops, call.bytes), []).append(call)
        self.operators = sorted(map(self._work, alike.values()), key=lambda work: (-work.time, -work.bytes))
        self.launches = len(trace.calls)
        self.flops = sum(work.flops or 0 for work in self.operators)
        self.bytes = sum(work.bytes for work in self.operators)
        self.unknown = sorted({work.name for work in self.operators if work.flops is None})
        self.ideal_seconds = sum(replace(work, calls=0).least_seconds for work in self.operators)
        self.predicted_seconds = sum(work.least_seconds for work in self.operators)
        self.split = self._split(self.seconds)
        self._savings: dict[str, dict[str, float]] = {}  # by chain of operators
        for run, moved in fusions(trace.calls, trace.kept):
            parts = [self._work([call]) for call in run]
            whole = replace(parts[0], flops=total(part.flops for part in parts), bytes=moved)
            saved = self._savings.setdefault(" → ".join(call.name for call in run), defaultdict(int))
            saved["runs"] += 1
            saved["launches"] += len(run) - 1
            saved["bytes"] += sum(call.bytes for call in run) - moved
            saved["seconds"] += max(0, sum(part.least_seconds for part in parts) - whole.least_seconds)
        chains = self._savings.values()
        self.fusion = {key: sum(saved[key] for saved in chains) for key in ("launches", "bytes", "seconds")}

    def _work(self, calls: Sequence[Call]) -> Work:
        first, peaks = calls[0], self.roofs.peaks
        format = "fp32" if first.format == "tf32" and "tf32" not in peaks else first.format
        if format not in peaks and (first.dense or not peaks):
            fix = f"It has {listed(map(str.upper, peaks))}. Convert the model and its inputs, or choose other roofs."
            cause = f"{first.name} runs in {format.upper()}, and no such peak is known for the {self.roofs.name}"
            raise Mistake(cause, fix)
        if format not in peaks:  # elementwise work never nears a peak, so the lowest will do
            format = min(peaks, key=peaks.__getitem__)
        seconds = None if self.seconds is None else sum(call.seconds for call in calls)
        flops, moved = total(call.flops for call in calls), sum(call.bytes for call in calls)
        return Work(first.name, format, flops, moved, seconds, len(calls), first.shapes, self.roofs)

    def _split(self, seconds: float | None) -> dict[str, float]:
        """An operator's time goes to whatever bounds it. In a timed run, so does the time between operators."""
        parts = dict.fromkeys(("compute", "memory", "overhead", *(["unknown"] if self.unknown else [])), 0.0)
        for work in self.operators:
            parts[work.bound or "unknown"] += work.least_seconds if seconds is None else work.time
        if seconds is None:
            return parts
        busy = sum(parts.values()) - parts["overhead"]
        # Timed one at a time, the operators can come to more than the whole.
        overhead = max(seconds - busy, min(seconds, self._split(None)["overhead"]))
        scale = (seconds - overhead) / busy if busy else 0
        return {bound: part * scale for bound, part in parts.items()} | {"overhead": overhead}

    def document(self) -> Document:
        headline = {} if self.seconds is None else {"Measured": duration(self.seconds)}
        headline |= {
            "Least, with launches": duration(self.predicted_seconds),
            "FLOPs": ("≥ " if self.unknown else "") + amount(self.flops, "FLOP"),
            "Bytes moved": amount(self.bytes, "B"),
            "Launches": f"{self.launches:,}",
        }
        sections = [self._regimes(), self._operators(), self._fusion()]
        return Document(f"{self.name} on the {self.roofs.name}", self._subtitle, headline, sections, self._notes())

    def _regimes(self) -> Section:
        splits = {"At best": self._split(None)} | ({} if self.seconds is None else {"Measured": self.split})
        stacks = tuple(
            charts.Stack(
                label, tuple(charts.Segment(name, part * 1e3, duration(part)) for name, part in split.items() if part)
            )
            for label, split in splits.items()
        )
        calls, whole = Counter[str](), sum(self.split.values())
        for work in self.operators:
            calls[work.bound or "unknown"] += work.calls
        rows = [
            {"Bound by": bound, "Calls": f"{calls[bound]:,}"}
            | {label: duration(split[bound]) for label, split in splits.items()}
            | {"Share": percent(part, whole)}
            for bound, part in self.split.items()
        ]
        advice = ADVICE[max(self.split, key=self.split.__getitem__)]
        text = f"Each call is bound by the longest of three times: arithmetic, memory traffic and one launch. {advice}"
        return Section("Where the time goes", text, charts.Stacks(stacks, "Time (ms)"), Table(rows))

    def _operators(self) -> Section:
        rows = [
            {"Operator": work.name, "Inputs": work.shapes, "Calls": f"{work.calls:,}", **work.cells()}
            for work in self.operators
        ]
        text = (
            "Calls with the same shapes share a point and a row, which gives their totals. The longest come first. "
            f"The {counted(self.views, 'view')} and allocations move no bytes, and are left out."
        )
        return Section("The operators", text, roofline(self.roofs, self.operators), Table(rows, 2))

    def _fusion(self) -> Section:
        if not self._savings:
            return Section("What fusion could save", "Nothing: no two elementwise operators are neighbours.")
        rows = [
            {
                "Operators": chain,
                "Runs": f"{saved['runs']:,}",
                "Bytes saved": amount(saved["bytes"], "B"),
                "Time saved": duration(saved["seconds"]),
            }
            for chain, saved in sorted(self._savings.items(), key=lambda item: -item[1]["seconds"])
        ]
        text = (
            "If each run of elementwise operators, reductions and copies became one kernel, its intermediate tensors "
            f"would never reach memory. That would save {amount(self.fusion['bytes'], 'B')} and "
            f"{self.fusion['launches']:,} of the launches, or {duration(self.fusion['seconds'])}: "
            f"{percent(self.fusion['seconds'], self.predicted_seconds)} of the least time. Try torch.compile."
        )
        return Section("What fusion could save", text, table=Table(rows))

    def _notes(self) -> list[str]:
        notes = [
            self._origin,
            "Bytes are each input read once and each output written once, as if there were no cache.",
        ]
        if self.seconds is None:
            notes.append("These are ceilings. Real kernels reach only a share of them, and Python adds to each launch.")
        else:
            notes.append(
                "The total was timed with no hook, and each operator alone. Time between operators is overhead."
            )
        if self.seconds and sum(work.time for work in self.operators) > 1.05 * self.seconds:
            notes.append("Alone, the operators come to more than the total, so the split is scaled to fit it.")
        if above := sorted({work.name for work in self.operators if (work.ideal_seconds or 0) > 1.05 * work.time}):
            notes.append(
                f"Above the roof: {abridged(above, 6)}. The data was in a cache, or the roof was measured low."
            )
        if self.unknown:
            notes.append(f"The FLOPs of {abridged(self.unknown, 8)} are unknown. Their bytes and time are counted.")
        return notes
