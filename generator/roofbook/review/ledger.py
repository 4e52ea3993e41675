"""The ledger of every published value, and the text of a table for a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from msgspec import Struct

from roofbook.arithmetic.terms import Term
from roofbook.errors import Problems, Where
from roofbook.render.page import LedgerEntry, Page

LEDGER = "tables/values.tsv"
FORMAT = 1
COLUMNS = ("key", "shown", "exact", "unit", "rests on")


class LedgerRow(Struct, frozen=True, array_like=True, gc=False):
    shown: str
    exact: str  # empty unless it is a known number
    line: bytes  # as the ledger has it

    @property
    def inputs(self) -> list[str]:
        """The keys of the figures and choices that it rests on."""
        return next(csv.reader([self.line.decode()], delimiter="\t"))[-1].split()


def rows_of(page: Page) -> dict[str, LedgerRow]:
    return {key: _row(entry) for key, entry in page.entries.items()}


@lru_cache(maxsize=8192)  # most values are on several pages
def _row(entry: LedgerEntry) -> LedgerRow:
    exact = "" if entry.exact is None else str(entry.exact)
    inputs = " ".join(sorted(frozenset().union(*map(_behind, entry.terms)) - {entry.key}))
    line = spreadsheet_text([[entry.key, entry.shown, exact, entry.unit, inputs]], "\t")
    return LedgerRow(entry.shown, exact, line.encode())


@lru_cache(maxsize=4096)
def _behind(term: Term) -> frozenset[str]:
    return frozenset().union(*map(_behind, term.inputs.values())) if term.formula else frozenset([term.key])


def gather(pages: Iterable[tuple[str, Mapping[str, LedgerRow]]], problems: Problems) -> dict[str, LedgerRow]:
    """From each page's file and its rows."""
    ledger: dict[str, LedgerRow] = {}
    for file, rows in pages:
        for key, row in rows.items():
            if (first := ledger.setdefault(key, row)).exact != row.exact:
                cause = f"{key} is {row.shown} here and {first.shown} on another page"
                problems.add(Where(file), cause, "Give the two results different names.")
    return ledger


def ledger_file(ledger: Mapping[str, LedgerRow]) -> bytes:
    head = spreadsheet_text([COLUMNS, ["#format", str(FORMAT), "", "", ""]], "\t")
    return b"".join([head.encode(), *(ledger[key].line for key in sorted(ledger))])


def spreadsheet_text(rows: Iterable[Iterable[str]], delimiter: str = ",") -> str:
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator="\n").writerows(map(_inert, row) for row in rows)
    return text.getvalue()


def _inert(cell: str) -> str:
    """A spreadsheet runs a cell that starts like a formula. After an apostrophe it is text."""
    if not cell.isprintable() or "  " in cell or cell != cell.strip():  # few do, and some cells are long
        cell = " ".join(cell.split())
    return "'" + cell if cell.startswith(("=", "+", "-", "@")) and not re.fullmatch(r"-[\d./]+", cell) else cell
