"""The numbers that the course promises: content/acceptance.yaml, each pinned by its key in the ledger."""

import json
import re
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

from msgspec import Struct

from roofbook.arithmetic.quantities import read_quantity
from roofbook.catalog.catalogue import Catalogue
from roofbook.catalog.schema import Record, read_as
from roofbook.errors import Mistake, Problems, suggest
from roofbook.review.ledger import LedgerRow
from roofbook.review.page_values import PageValues


class Promise(Record, frozen=True, kw_only=True):
    shorthand: ClassVar[str] = "shown"
    shown: str


class Drift(Struct, frozen=True):
    key: str
    promise: Promise
    row: LedgerRow
    inputs: dict[str, str]  # by key, each figure and choice behind it, with the place to edit it

    def __str__(self) -> str:
        was, now = self.promise.shown, self.row.shown
        if self.row.exact and was.partition(" ")[2] == now.partition(" ")[2]:
            was = was.partition(" ")[0]  # say the unit once
        return f"{self.key}: {was} → {now}"


def read_promises(catalogue: Catalogue) -> dict[str, Promise]:
    promises: dict[str, Promise] = read_as(catalogue.file("content/acceptance", required=False), dict[str, Promise])
    return promises


def drifts(promises: Mapping[str, Promise], pages: Sequence[PageValues]) -> Iterator[Drift]:
    for key, promise in promises.items():
        page = next((page for page in pages if key in page.rows), None)
        if page and not _holds(promise.shown, row := page.rows[key]):
            behind = {key, *row.inputs}
            inputs = page.provenance.inputs
            yield Drift(key, promise, row, {leaf: line for leaf, line in inputs.items() if leaf in behind})


def check_published(promises: Mapping[str, Promise], ledger: Mapping[str, LedgerRow], problems: Problems) -> None:
    for key, promise in promises.items():
        if key not in ledger:
            fix = f"{suggest(key, ledger)}\nIf the course no longer promises it, remove this line."
            problems.add(promise.at, f"no page publishes {key}, promised as {promise.shown}", fix)


def rewritten(content: bytes, drifted: list[Drift]) -> bytes:
    """The file with the new values in place, and its comments, order and line endings as they were."""
    encoding = "utf-16" if content.startswith((BOM_UTF16_LE, BOM_UTF16_BE)) else "utf-8"  # the two that YAML reads
    lines = content.decode(encoding).splitlines(keepends=True)
    for drift in drifted:
        index, now = drift.promise.at.line - 1, drift.row.shown
        entry = rf"""(?P<key>\s*["']?{re.escape(drift.key)}["']?\s*:\s+)["']?{re.escape(drift.promise.shown)}["']?"""
        if not (match := re.match(entry + r"(?=\s*$|\s+#)", lines[index].lstrip("\ufeff"))):
            raise Mistake("cannot rewrite this entry", f"Put it on one line: {drift.key}: {now}", drift.promise.at)
        safe = now if re.fullmatch(r"\w[^:#]*", now) else json.dumps(now, ensure_ascii=False)
        lines[index] = lines[index].replace(match[0], match["key"] + safe, 1)
    return "".join(lines).encode(encoding)


def _holds(promised: str, row: LedgerRow) -> bool:
    """A number may be promised with or without its unit and its separators."""
    if promised == row.shown or not row.exact:
        return promised == row.shown
    try:
        was, now = read_quantity(promised), read_quantity(row.shown)
    except Mistake:
        return False
    if was.unit.symbol:
        return (was.value, was.unit.dimension) == (now.value, now.unit.dimension)
    return was.value * now.unit.scale == now.value
