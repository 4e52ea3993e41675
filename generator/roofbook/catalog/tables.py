"""A CSV file as records, however a spreadsheet saved it. Lines that start with # are comments."""

import csv
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from pathlib import Path
from typing import TypeVar

from roofbook.catalog.schema import Record, fields_of, read
from roofbook.catalog.yaml_reader import Node
from roofbook.errors import Mistake, Problems, Where
from roofbook.system.reading import read_bytes

R = TypeVar("R", bound=Record)


def read_table(path: Path, name: str, record: type[R]) -> list[R]:
    """The first line names the columns, which are the record's keys. A blank cell is a key left out."""
    content = read_bytes(path, name)
    encoding = "utf-16" if content.startswith((BOM_UTF16_LE, BOM_UTF16_BE)) else "utf-8-sig"
    numbered = enumerate(content.decode(encoding, errors="replace").splitlines(), 1)
    lines = [(Where(name, at), line) for at, line in numbered if line.strip(' \t,;"')[:1] not in ("", "#")]
    if lines and lines[0][1].lower().startswith("sep="):  # a hint for Excel
        del lines[0]
    if not lines:
        raise Mistake("is empty", "Give a line of column names, and then the rows.", Where(name))
    delimiter = max(",;\t", key=lines[0][1].count)
    (top, header), *rows = [(where, _cells(line, delimiter, where)) for where, line in lines]
    columns = [column.lower() for column in header]
    if twice := next((column for column in columns if column and columns.count(column) > 1), ""):
        raise Mistake(f"two columns are called {twice}", "Keep one.", top)
    # A further column could be a misspelt key, unless every key is there.
    wanted = set(fields_of(record)) if set(fields_of(record)) <= set(columns) else set(columns)
    records, problems = [], Problems()
    for where, cells in rows:
        with problems.gathering(where):
            if any(cells[len(columns) :]):
                raise Mistake("has more cells than there are columns", "Put quotes round a cell that holds a comma.")
            pairs = zip(columns, cells, strict=False)
            named = {column: Node(cell, where) for column, cell in pairs if cell and column in wanted}
            records.append(read(Node(named, where), record))
    Problems({problem.cause: problem for problem in reversed(problems)}.values()).refuse()  # a column is wrong once
    return records


def _cells(line: str, delimiter: str, where: Where) -> list[str]:
    try:
        return [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))]
    except csv.Error as error:
        raise Mistake(f"is not CSV: {error}", "Save the sheet as CSV.", where) from None
