"""A lesson's source: front matter, then Markdown."""

import re
from collections.abc import Callable, Mapping
from difflib import get_close_matches
from functools import partial
from pathlib import Path
from typing import Annotated, ClassVar, Literal

from msgspec import Struct

from roofbook.arithmetic.quantities import Quantity, read_quantity
from roofbook.catalog.readings import Bandwidth, Power, Rate, Size
from roofbook.catalog.scalars import Id, Name
from roofbook.catalog.schema import Reads, Record, read
from roofbook.catalog.sources import Sources
from roofbook.catalog.yaml_reader import Node, parse
from roofbook.errors import NOWHERE, Mistake, Problem, Refused, Where
from roofbook.system.reading import read_text

MARKDOWN = re.compile(r"\.(?:md|markdown|mdown|mdwn|mkdn?)$", re.IGNORECASE)  # the suffix of a lesson's file
_NEEDED = ("format", "devices", "models", "fictional", "assume")  # without these, the body would only echo a fault
_FRONT = re.compile(r"\s*---[ \t]*\n(?P<front>.*?)^---[ \t]*$", re.DOTALL | re.MULTILINE)


def _read_assumed(text: str) -> Quantity:
    if size := re.fullmatch(r"([\d.]+)B", text):  # or 6 × 70B × 15T would come out in petabytes
        raise Mistake(f"{text} could be a count or a size", f"Write {size[1]} billion, or {size[1]} bytes.")
    return read_quantity(text)


class Assumption(Record, frozen=True, kw_only=True):
    shorthand: ClassVar[str] = "value"
    value: Annotated[Quantity, Reads(_read_assumed)]
    label: str = ""
    why: str = ""


class FictionalDevice(Record, frozen=True, kw_only=True):
    name: str
    peak: Rate | None = None  # in every format
    memory: Size | None = None
    bandwidth: Bandwidth | None = None
    power: Power | None = None


class Reference(Record, frozen=True, kw_only=True):
    """An id, with its line."""

    shorthand: ClassVar[str] = "id"
    id: str


class FrontMatter(Record, frozen=True, kw_only=True):
    title: str
    summary: str = ""
    difficulty: Literal["1", "2", "3", "4", "5"] | None = None
    prerequisites: tuple[Reference, ...] = ()
    objectives: tuple[str, ...] = ()
    format: Id = ""  # for every device of the lesson, unless a call names another
    devices: dict[Name, Reference] = {}
    models: dict[Name, Reference] = {}
    fictional: dict[Name, FictionalDevice] = {}
    assume: dict[Name, Assumption] = {}
    sources: Sources = ()  # further reading; the sources of figures are found from the figures


class Lesson(Struct, frozen=True, eq=False):
    id: str  # its path in the site, without a suffix
    file: str
    front: FrontMatter
    body: str
    offset: int = 0  # lines above the body
    variables: Callable[[], Mapping[str, object]] = dict  # for the template of a generated page
    problems: tuple[Problem, ...] = ()  # of the front matter, if they left enough of it to check the body
    faulty: tuple[str, ...] = ()  # the assumptions that could not be read
    about: tuple[object, ...] = ()  # the devices, models and plain values that those variables follow from

    @property
    def generated(self) -> bool:
        return self.file.startswith("templates/")

    def where(self, line: int) -> Where:
        return Where(self.file, self.offset + line)

    def find(self, *texts: str, start: int = 0) -> Where:
        """The first line from `start` on that holds one of the texts, tried in order, or else `start`."""
        lines = [(self.where(number), line) for number, line in enumerate(self.body.split("\n"), 1)]
        found = (where for text in texts for where, line in lines if where.line >= start and text in line)
        return next(found, Where(self.file, start))


def read_lesson(id: str, path: Path, name: str) -> Lesson:
    text = read_text(path, name)
    match = _FRONT.match(text)
    if not match:
        raise Mistake("has no front matter", "Start the file with three lines: ---, `title: …`, ---.", Where(name, 1))
    padding = "\n" * text.count("\n", 0, match.start("front"))  # so that YAML counts lines as the file does
    node = parse(padding + match["front"], name)
    lesson = partial(Lesson, id, name, body=text[match.end() :], offset=text.count("\n", 0, match.end()))
    try:
        return lesson(read(node, FrontMatter))
    except Refused as refused:
        faults = {problem.where for problem in refused.problems}
        entries = dict(node.entries)
        assumed = entries["assume"].entries if "assume" in entries else {}
        faulty = tuple(key for key, entry in assumed.items() if _holds(entry, faults))
        if assumed:
            entries["assume"] = Node({key: assumed[key] for key in assumed if key not in faulty}, NOWHERE)
        sound = {key: entry for key, entry in entries.items() if not _holds(entry, faults)}
        if "title" not in sound or any(get_close_matches(key, _NEEDED) for key in entries.keys() - sound.keys()):
            raise
        return lesson(read(Node(sound, node.where), FrontMatter), problems=tuple(refused.problems), faulty=faulty)


def _holds(node: Node, faults: set[Where]) -> bool:
    parts = node.value if isinstance(node.value, list) else node.entries.values()
    return node.where in faults or any(_holds(part, faults) for part in parts)
