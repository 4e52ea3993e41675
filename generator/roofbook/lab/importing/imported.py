"""What every imported file becomes."""

import json
from collections.abc import Mapping, Sequence
from pathlib import PurePath
from typing import Any

from roofbook.catalog.devices import Device
from roofbook.errors import Mistake
from roofbook.lab.document import Document, Reported, Section
from roofbook.lab.identity import Machine
from roofbook.lab.record import record_of


class Imported(Reported):
    records: list[dict[str, Any]]  # what was read, as plain data in base units
    rows: list[dict[str, Any]]  # for a file of measurements

    def __init__(self, tool: str, name: str, machine: Machine | None, device: Device | None) -> None:
        self.tool, self.name, self.device = tool, PurePath(name).name, device
        self.machine = machine if machine and machine.name else None

    def record(self, credit: str) -> str:
        if not self.device:
            raise Mistake("a record needs a device of the catalogue", "Say which with --as DEVICE.")
        if not self.rows:
            raise Mistake("nothing in this file can be recorded against a ceiling", "Run it without --save to see why.")
        return self._record_of(self.rows, credit)

    def _record_of(self, rows: Sequence[Mapping[str, Any]], credit: str) -> str:
        assert self.device
        keys = {"name": f"{self.tool} on the {self.device}", "credit": credit, "device": self.device.id}
        keys |= {"software": self.tool} | ({"hardware": str(self.machine)} if self.machine else {})
        return record_of(keys, [json.dumps(row, ensure_ascii=False) for row in rows])

    def _document(self, headline: Mapping[str, str], sections: Sequence[Section], notes: list[str]) -> Document:
        if not self.device:
            why = f"The catalogue has no {self.machine}" if self.machine else "The file does not name its device"
            notes = [f"{why}, so there are no ceilings. Say which it is with --as DEVICE.", *notes]
        where = f" on the {place}" if (place := self.device or self.machine) else ""
        return Document(self.tool + where, f"Read from {self.name}", headline, sections, notes)
