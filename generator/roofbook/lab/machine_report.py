"""What `measure` found, as roofs, as a report and as a record."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from roofbook.catalog.devices import Device
from roofbook.catalog.scalars import slug
from roofbook.figures import charts
from roofbook.figures.numerals import numeral
from roofbook.lab.document import Document, Reported, Section, Table
from roofbook.lab.identity import Machine
from roofbook.lab.record import keys_of, record_of
from roofbook.lab.roofs import Roofs, Work, datasheet
from roofbook.lab.shown import amount, duration, percent
from roofbook.lab.trials import Trial


class Timing(NamedTuple):
    trial: Trial
    format: str
    flops: float
    bytes: float
    seconds: float
    row: str  # of the record

    def under(self, roofs: Roofs) -> Work:
        return Work(str(self.trial), self.format, self.flops, self.bytes, self.seconds, roofs=roofs)


class Survey(Reported):
    """A machine's measured `bandwidth`, `peaks` and `launch`, in base units. Each is the best of any kernel."""

    def __init__(
        self,
        machine: Machine,
        device: Device | None,
        timings: Sequence[Timing],
        conditions: Mapping[str, str | int],
        quick: bool,
    ) -> None:
        self.machine, self.timings, self.conditions, self.quick = machine, timings, conditions, quick
        self.device = device.id if device else None
        self.read_rates: Mapping[int, float] = {}
        self.backend, self.format = machine.backend, timings[0].format
        self.bandwidth = max(one.bytes / one.seconds for one in timings)
        self.launch = min(one.seconds for one in timings)
        self.peaks = {
            format: max(one.flops / one.seconds for one in timings if one.format == format)
            for format in dict.fromkeys(one.format for one in timings)
        }
        self.roofs = Roofs(str(machine), self.bandwidth, self.peaks, self.launch)
        self.rated = datasheet(device) if device and device.figures["bandwidth"].value else None
        self._boosted = 1 + (device.figures["boost"].value or 0) if device else 1
        self.id = self.device or slug(machine.names[0])

    def record(self, credit: str) -> str:
        name = f"roofbook measure on the {self.machine}, {self.conditions['date']}"
        about = "Random inputs, rotated past the cache. The spread is the interquartile range over the median."
        keys = {"name": name, "credit": credit, "about": about, "device": self.id, **self.conditions}
        return record_of(keys, [one.row for one in self.timings])

    def device_file(self) -> str:
        """For a machine that the catalogue lacks. It has no figures, because a timing is not a datasheet."""
        keys = {"name": self.machine.names[0], "vendor": self.machine.name.split()[0]}
        kind = {"kind": "CPU"} if self.machine.backend == "cpu" else {}
        return keys_of(keys | kind) + "source: {title: The name that PyTorch reports}\n"

    def document(self) -> Document:
        format, peak = self.format.upper(), self.peaks[self.format]
        headline = {
            "Bandwidth": amount(self.bandwidth, "B/s"),
            f"{format} peak": amount(peak, "FLOP/s"),
            "Ridge point": f"{numeral(peak / self.bandwidth)} FLOP/byte",
            "Launch overhead": duration(self.launch),
        }
        sections = [self._roofline(), self._kernels(), *([self._caches()] if self.read_rates else [])]
        subtitle = f"{self.conditions['software']}, {self.conditions['date']}"
        return Document(f"The roofline of this {self.machine}", subtitle, headline, sections, self._notes())

    def _roofline(self) -> Section:
        rated = self.rated
        roofs = [self.roofs.roof(format, "measured") for format in self.peaks]
        if rated and self.format in rated.peaks:
            roofs.append(rated.roof(self.format, "datasheet", True))
        works = [(one.trial, one.under(self.roofs)) for one in self.timings if one.format == self.format]
        points = [
            work.point(_label(trial)) for trial, work in works if trial.kind == "kernel" and trial.kernel != "matmul"
        ]
        sweep = [(trial, work) for trial, work in works if trial.kernel == "matmul"]
        ends = sweep[0][0], sweep[-1][0]
        trail = charts.Trail("", tuple(work.point(_label(trial) if trial in ends else "") for trial, work in sweep))
        text = (
            "The slope is the most bytes that any kernel moved in a second, and each flat roof the most "
            "arithmetic that any did. Left of the ridge point a kernel waits for memory. "
            f"The points are the {self.format.upper()} kernels, and the line joins square matmuls whose side doubles."
        )
        chart = charts.Roofline(tuple(roofs), tuple(points), trails=(trail,))
        return Section("The roofline", text, chart, self._beside(rated) if rated else None)

    def _beside(self, rated: Roofs) -> Table:
        figures = {"Bandwidth": ("B/s", self.bandwidth, rated.bandwidth or None)}
        for format, peak in self.peaks.items():
            figures[f"{format.upper()} peak"] = "FLOP/s", peak, rated.peaks.get(format)
        rows = []
        for name, (unit, ours, theirs) in figures.items():
            cells = {"Measured": amount(ours, unit), "Datasheet": amount(theirs, unit), "Share": percent(ours, theirs)}
            rows.append({"Figure": name, **cells})
        return Table(rows)

    def _kernels(self) -> Section:
        rows = [
            {"Kernel": str(one.trial), "Format": one.format.upper(), **one.under(self.roofs).cells()}
            for one in self.timings
        ]
        text = (
            "Ideal times are under the measured roofs. The first kernel adds two numbers, so its time is all overhead: "
            f"in that time this machine could move {amount(self.launch * self.bandwidth, 'B')}, and any smaller "
            "kernel is overhead-bound."
        )
        return Section("Every kernel", text, table=Table(rows, 2))

    def _caches(self) -> Section:
        rates, caches = self.read_rates, self.machine.caches
        # A level is read at the largest size that fills no more than half of it.
        levels = {level: max((n for n in rates if 2 * n <= size), default=min(rates)) for level, size in caches.items()}
        levels["Memory"] = max(rates)
        labels = {size: level for level, size in levels.items()}
        dots = tuple(charts.Dot(size / 1024, rate / 1e9, labels.get(size, "")) for size, rate in rates.items())
        chart = charts.Lines((charts.Line("", dots),), "Size of the array (KiB)", "Read by one core (GB/s)", log_x=True)
        rows = [
            {
                "Level": level,
                "Capacity": f"{caches[level] // 1024:,} KiB" if level in caches else "",
                "Array": f"{size // 1024:,} KiB",
                "Read by one core": amount(rates[size], "B/s"),
            }
            for level, size in levels.items()
        ]
        text = (
            "One core sums the same array again and again. The rate drops where the array outgrows a cache. "
            "In the fastest caches the additions may be the limit, and then two levels look alike."
        )
        return Section("The caches", text, chart, Table(rows))

    def _notes(self) -> list[str]:
        notes = [
            f"Each time is the median of {self.conditions['repetitions']} runs of calls, after a warm-up. Inputs are "
            "random, and rotated so that none is in a cache. Other work on the machine lowers every figure."
        ]
        if not self.rated:
            notes.append(f"The catalogue has no datasheet for the {self.machine}, so every roof here is measured.")
        elif 1 < max(peak / self.rated.peaks.get(format, peak) for format, peak in self.peaks.items()) <= self._boosted:
            notes.append("It beat the datasheet's peak, which is usual for a card that boosts past its rated clock.")
        if self.format not in self.machine.formats:
            notes.append(f"This chip has no fast {self.format.upper()} arithmetic, so PyTorch may be emulating it.")
        if self.quick:
            notes.append("This was a quick run. Its kernels are small, so a full run may find higher roofs.")
        return notes


def _label(trial: Trial) -> str:
    if trial.kernel == "decode":
        return f"decode, batch {trial.size['batch']}"
    return f"matmul {trial.size['n']:,}" if trial.kernel == "matmul" else trial.kernel
