"""A profiler's kernels under a device's roofs."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from roofbook.catalog.devices import Device
from roofbook.figures import charts
from roofbook.lab.document import Document, Section, Table
from roofbook.lab.identity import Machine
from roofbook.lab.importing.imported import Imported
from roofbook.lab.importing.nsight import COMMAND, KernelCall
from roofbook.lab.roofs import Work, brief, datasheet, roofline, total
from roofbook.lab.shown import amount, digits, duration, percent
from roofbook.wording import counted, listed

MOST_BARS = 12


class Kernels(Imported):
    def __init__(self, name: str, calls: Sequence[KernelCall], machine: Machine | None, device: Device | None) -> None:
        super().__init__("Nsight Compute", name, machine, device)
        self.roofs = datasheet(device) if device else None
        self.calls = calls
        works = [
            Work(**one._asdict(), roofs=self.roofs) if one.seconds and one.bytes is not None else None for one in calls
        ]
        self.records = list(map(self._record, calls, works))
        # Launches of one kernel share a row if they did about the same work.
        alike: dict[tuple[object, ...], list[Work]] = {}
        for work in filter(None, works):
            key = work.name, work.format, work.flops and f"{work.flops:.1e}", int(work.bytes).bit_length()
            alike.setdefault(key, []).append(work)
        self.kernels = sorted(map(_together, alike.values()), key=lambda work: -work.time)
        self.rows = [self._row(work) for work in self.kernels if work.bytes]

    def _record(self, call: KernelCall, work: Work | None) -> dict[str, Any]:
        ideal = work.ideal_seconds if work else None
        return call._asdict() | {
            "device": self.device and self.device.id,
            "format": call.format or None,
            "intensity": work and work.intensity,
            "bound": work and work.bound,
            "share": ideal / work.time if work and ideal is not None else None,
        }

    def _row(self, work: Work) -> dict[str, Any]:
        row = {"kernel": brief(work.name), "repetitions": work.calls, "statistic": "mean"}
        if not (work.flops and self.device and work.format in self.device.peaks):
            return {"kind": "bandwidth", **row, "measured": f"{digits(work.bytes / work.time / 1e9)} GB/s"}
        flops, moved, seconds = work.flops / work.calls, work.bytes / work.calls, work.time / work.calls
        row |= {"format": work.format, "flops": f"{round(flops)} FLOP", "bytes": f"{round(moved)} bytes"}
        return {"kind": "kernel", **row, "measured": f"{digits(seconds * 1e6)} µs"}

    def document(self) -> Document:
        kernels, seconds = self.kernels, sum(work.time for work in self.kernels)
        headline = {
            "Kernel time": duration(seconds),
            "Launches": f"{sum(work.calls for work in kernels):,}",
            "FLOPs": amount(total(work.flops for work in kernels), "FLOP"),
            "Bytes moved": amount(total(work.bytes for work in kernels), "B"),
        }
        rows = [
            {"Kernel": work.name[:160], "Format": work.format.upper(), "Calls": f"{work.calls:,}", **work.cells()}
            | ({"Of bandwidth": percent(work.limits["memory"], work.time)} if self.roofs else {})
            for work in kernels
        ]
        text = (
            "Bytes are those that crossed to and from device memory, so a kernel gets credit for what its caches saved."
        )
        sections = [Section("The kernels", text, roofline(self.roofs, kernels) if self.roofs else None, Table(rows, 2))]
        if len(kernels) > 1 or not sections[0].chart:
            bars = tuple(charts.Bar(brief(one.name), one.time * 1e6, duration(one.time)) for one in kernels[:MOST_BARS])
            sections.append(Section("Where the time goes", "The longest kernels.", charts.Bars(bars, "Time (µs)")))
        return self._document(headline, sections, self._notes())

    def _notes(self) -> list[str]:
        notes = ["By default Nsight Compute runs each kernel alone, with its caches emptied and the clock held fixed."]
        if unknown := sum(work.flops is None for work in self.calls):
            notes.append(f"The FLOPs of {counted(unknown, 'kernel')} are not in the file. Collect them with: {COMMAND}")
        if lost := len(self.calls) - sum(work.calls for work in self.kernels):
            notes.append(f"Left out for want of a time or a count of bytes: {counted(lost, 'kernel')}.")
        if self.roofs and (formats := {work.format for work in self.kernels if work.flops} - self.roofs.peaks.keys()):
            notes.append(f"The catalogue has no {listed(sorted(map(str.upper, formats)), 'or')} peak for this device.")
        return notes


def _together(works: Sequence[Work]) -> Work:
    moved, seconds = sum(work.bytes for work in works), sum(work.time for work in works)
    return replace(works[0], flops=total(work.flops for work in works), bytes=moved, seconds=seconds, calls=len(works))
