import csv
import io
import re

import pytest

from roofbook.errors import Mistake
from roofbook.exports.roster import read_roster

CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section,"Quiz: 1, part 2 (31)"
,,,,,Manual Posting
    Points Possible,,,,,10.00
"Müller, Zoë",7,007,zm,A,
"O’Neil, Bo",8,008,bo,A,9.00
"Student, Test",9,,f00,A,
"""
MOODLE = '"First name",Surname,"ID number","Email address"\nZoë,Müller,007,z@example.com\nBo,O’Neil,008,b@example.com\n'
EXCEL = "Name;Student ID;\r\nZoë Müller;007;\r\n;;\r\n Bo  O’Neil ;008;\r\n"
NAMES = [("Zoë Müller", "007"), ("Bo O’Neil", "008")]


def read(tmp_path, content):
    (tmp_path / "class.csv").write_bytes(content)
    return [(student.name, student.id) for student in read_roster(tmp_path / "class.csv")]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    ("text", "students"),
    [
        (CANVAS, [("Müller, Zoë", "007"), ("O’Neil, Bo", "008")]),
        (MOODLE, NAMES),
        (EXCEL, NAMES),
        ("sep=;\r\nSpring term;;\r\n" + EXCEL, NAMES),
        (EXCEL.replace(";", "\t"), NAMES),
        ("Name,Surname\nLina,Li\nZoë Müller,Müller\n", [("Lina Li", ""), ("Zoë Müller", "")]),
        ('Name,First name\nMüller,Zoë\n"O’Neil, Bo",Bo\n', [("Zoë Müller", ""), ("O’Neil, Bo", "")]),
        ("name\rZoë Müller\r", [("Zoë Müller", "")]),
    ],
)
def test_rosters_as_they_are_saved(tmp_path, text, students, encoding):
    assert read(tmp_path, text.encode(encoding)) == students


@pytest.mark.parametrize(
    ("content", "cause", "line"),
    [
        (b"Ada\nBo\n", "no row has a heading", 0),
        (b"Name\n", "lists no students", 0),
        (b"Name\nOkafor, Ada\n", "does not match the headings", 2),
        (b'Name\n"Ada\nBo\nCy\n', "runs on", 4),
        (b"Name,ID\nAda,1\nAda,2\nAda,1\n", "Ada is listed twice", 4),
        (b"Name,ID\n,1\n", "has no name", 2),
        (b"PK\3\4\x14\0\6\0\x08\0\0\0!\0b\xee\x9dh", "is not a CSV file", 0),
    ],
)
def test_a_roster_that_cannot_be_trusted_is_refused(tmp_path, content, cause, line):
    with pytest.raises(Mistake, match=cause) as refusal:
        read(tmp_path, content)
    assert refusal.value.where.line == line


def test_each_student_has_a_sheet_and_a_row_of_the_key_and_names_stay_text(course):
    course.lesson("""
        {% call(card) exercise("ridge", "A ridge", vary={"card": [t4, l4]}) %}
        {{ peak(card) }} and {{ bandwidth(card) }}? {{ answer(ridge(card), places=1) }}
        {% endcall %}
    """)
    course.write("class.csv", "Name,ID\n<b>Zoë</b>,1\n=1+1,@2\n")
    assert course.run("worksheet", "lesson", "--roster", course.root / "class.csv").code == 0
    sheets, key, table = (
        course.read(f"worksheets/lesson-class-seed1-x2-{end}") for end in ("sheets.html", "key.html", "key.csv")
    )
    assert all("&lt;b&gt;Zoë&lt;/b&gt;" in page and "<b>Zoë" not in page for page in (sheets, key))
    assert sheets.count("to 1 decimal place") == 2
    answers = {"65": ["203.1 FLOP/byte", "203.05 to 203.17"], "121": ["403.3 FLOP/byte", "403.25 to 403.38"]}
    first, second = (answers[peak] for peak in re.findall(r"(\d+) TFLOP/s", sheets))
    assert list(csv.reader(io.StringIO(table))) == [
        ["\ufeffSheet", "Name", "ID", "1. A ridge", "1. Accept"],
        ["1", "<b>Zoë</b>", "1", *first],
        ["2", "'=1+1", "'@2", *second],
    ]
