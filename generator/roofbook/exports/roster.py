"""A class list, as Canvas, Moodle or a spreadsheet saves it."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from charset_normalizer import from_bytes
from msgspec import Struct

from roofbook.errors import Mistake, Where
from roofbook.system.reading import read_bytes

# Headings in lower case, without spaces or punctuation, and the best first.
FULL = ("student", "fullname", "studentname", "name", "sortablename")
FIRST = ("firstname", "givenname", "forename", "first")
LAST = ("lastname", "surname", "familyname", "last")
IDS = ("sisuserid", "idnumber", "studentid", "studentnumber", "id", "sisloginid", "username", "emailaddress", "email")
NOT_STUDENTS = ("points possible", "student, test", "test student")  # Canvas adds these rows

Rows = list[tuple[int, list[str]]]  # each with its line


class Student(Struct, frozen=True):
    name: str
    id: str


def read_roster(path: Path) -> list[Student]:
    text = _text(path)
    tables = [table for delimiter in ",;\t|" if (table := _table(text, delimiter, path))]
    if not tables:
        fix = "Head a column Name or Student, or two columns First name and Last name."
        raise Mistake("no row has a heading for the students' names", fix, Where(str(path)))
    (_, headings), *rows = max(tables, key=lambda table: len(table[0][1]))
    students: dict[Student, int] = {}
    for line, student in _students(headings, rows, path):
        if (first := students.setdefault(student, line)) != line:
            fix = f"It is also on line {first}. Delete one, or tell them apart in a column headed ID."
            raise Mistake(f"{student.name} is listed twice", fix, Where(str(path), line))
    if not students:
        raise Mistake("lists no students", "Put one on each row below the headings.", Where(str(path)))
    return list(students)


def _text(path: Path) -> str:
    """Excel saves text in any of these three encodings."""
    content = read_bytes(path, str(path))
    text = from_bytes(content, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1).best()
    if text is None or "\0" in str(text):
        raise Mistake("is not a CSV file", "In the spreadsheet, choose Save As, and then CSV UTF-8.", Where(str(path)))
    return unicodedata.normalize("NFC", str(text))


def _table(text: str, delimiter: str, path: Path) -> Rows:
    """The rows from the headings on, since a title may stand above them. None, if there are no headings."""
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    try:
        rows = [(reader.line_num, row) for row in reader]
    except csv.Error as error:
        raise Mistake(f"is not a CSV file: {error}", where=Where(str(path), reader.line_num)) from None
    for place, (line, row) in enumerate(rows):
        headings = [re.sub(r"[\W_]", "", cell.lower()) for cell in row]
        if {*FULL, *LAST}.intersection(headings):
            return [(line, headings), *rows[place + 1 :]]
    return []


def _students(headings: Sequence[str], rows: Rows, path: Path) -> Iterator[tuple[int, Student]]:
    for line, row in rows:
        if any(cell.strip() for cell in row[len(headings) :]):
            fix = 'Put a name that has a comma in quotes, as in "Okafor, Ada".'
            raise Mistake("this row does not match the headings", fix, Where(str(path), line))
        cells = dict(zip(headings, row, strict=False))
        if any(cells.get(heading, "").count("\n") > 1 for heading in (*FULL, *FIRST, *LAST)):
            raise Mistake("a name runs on for several lines", "Close its quotes.", Where(str(path), line))
        cells = {heading: " ".join(cell.split()) for heading, cell in cells.items()}
        name = _name(cells)
        if not name and _cell(cells, IDS):
            raise Mistake("this student has no name", "Add it, or delete the row.", Where(str(path), line))
        if re.search(r"\w", name) and name.lower() not in NOT_STUDENTS:
            yield line, Student(name, _cell(cells, IDS))


def _name(cells: Mapping[str, str]) -> str:
    """Beside a column for only one part of the name, a column headed Name may hold the other part or the whole."""
    first, last, full = (_cell(cells, headings) for headings in (FIRST, LAST, FULL))
    if first and last:
        return f"{first} {last}"
    if set((first or last).split()) <= set(full.replace(",", " ").split()):
        return full
    return " ".join(filter(None, [first, full, last]))


def _cell(cells: Mapping[str, str], headings: Sequence[str]) -> str:
    return next((cells[heading] for heading in headings if cells.get(heading)), "")
