"""Finds a tool's table, or its JSON, among the other lines that it printed."""

import csv
import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from roofbook.errors import Mistake, Where
from roofbook.lab.importing.numbers import Cell


class TableRow(NamedTuple):
    cells: dict[str, str]  # by heading, in lower case
    where: Where


def rows_under(heading: str, text: str, name: str) -> Iterator[TableRow]:
    """The rows of every CSV or Markdown table that has this heading."""
    headings: list[str] = []
    delimiter = ","
    for number, line in enumerate(text.replace("\xa0", " ").split("\n"), 1):
        where = Where(name, number)
        if re.search(rf'(^|[,;|\t])[ "]*{re.escape(heading)}[ "]*([,;|\t]|$)', line.strip(), re.IGNORECASE):
            delimiter = max(",;|\t", key=line.count)
            headings = [cell.lower() for cell in _cells(line, delimiter, where)]
        elif headings and not line.startswith("==") and line.strip(" \r,;|\t:-"):
            cells = _cells(line, delimiter, where)
            if len(cells) > len(headings) / 2:  # anything shorter is the program's own output
                yield TableRow(dict(zip(headings, cells, strict=False)), where)


def _cells(line: str, delimiter: str, where: Where) -> list[str]:
    open_quote = line.startswith('"') and line.count('"') % 2
    open_cell = delimiter == "|" and line.startswith("|") and not line.rstrip().endswith("|")
    if open_quote or open_cell:  # or the part of a number that is left would be read
        raise Mistake("this row is cut short", "Export the file again, and let the run finish.", where)
    try:
        return [
            cell.strip() for cell in next(csv.reader([line.rstrip("\r")], delimiter=delimiter, skipinitialspace=True))
        ]
    except csv.Error as error:
        raise Mistake(f"cannot be read as a table: {error}", where=where) from None


def objects_in(text: str, name: str) -> Iterator[TableRow]:
    """From one JSON object, a list of them, or one to a line, with any log lines between."""
    decoder, end = json.JSONDecoder(), 0
    for start in re.finditer(r'(?m)(?:^|(?<=[}\[]))[ \t,]*(?=\{\s*")', text):
        if start.end() < end:
            continue
        try:
            found, end = decoder.raw_decode(text, start.end())
        except json.JSONDecodeError as error:
            where = Where(name, error.lineno)
            raise Mistake(f"is not whole JSON: {error.msg}", "The run may have been cut short.", where) from None
        cells = {key: "" if value is None else str(value) for key, value in found.items()}
        yield TableRow(cells, Where(name, text.count("\n", 0, start.end()) + 1))


def number_in(row: TableRow, key: str, default: float | None = None, above_zero: bool = False) -> float:
    """These tools always print a full stop, though a spreadsheet may since have made it a comma."""
    text = row.cells.get(key, "").partition("±")[0].strip()
    readings = Cell(text, row.where).readings()
    number = readings.get(".", readings.get(",", default if not text else None))
    if number is None or (above_zero and not number):
        cause = f"{key} is {text!r}, which is no measurement" if text else f"{key} is missing"
        raise Mistake(cause, "Run the benchmark again.", row.where)
    return number
