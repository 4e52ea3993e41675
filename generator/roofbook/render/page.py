"""A rendered page: its HTML, and everything that it publishes."""

from fractions import Fraction

from msgspec import Struct

from roofbook.arithmetic.terms import Citation, Term
from roofbook.errors import Where
from roofbook.exercises.parts import Part
from roofbook.exercises.spoilers import Secret, Sighting
from roofbook.figures.charts import Chart
from roofbook.render.lesson import Lesson


class LedgerEntry(Struct, frozen=True, eq=False):
    """A published value or verdict: one row of the ledger."""

    key: str
    shown: str
    exact: Fraction | None
    unit: str  # of the exact value
    terms: tuple[Term, ...]  # the value itself, or those that a finding is drawn from


class Heading(Struct, frozen=True):
    level: int
    id: str
    title: str


class Exercise(Struct, frozen=True):
    id: str
    title: str
    results: tuple[Term, ...]  # of a numeric exercise


class Question(Struct):
    """One rendering of an exercise, filled in as it goes."""

    id: str
    start: int  # its first placeholder
    choices: tuple[str, ...]  # from `vary`. They are its own to choose, as an assumption is the lesson's
    html: str = ""
    printed: tuple[Term, ...] = ()  # the values that stand before its answer
    parts: tuple[Part, ...] = ()
    worked: list[Term] = []  # the lines of its workings
    answers: list[str] = []  # as HTML; there should be one

    @property
    def answering(self) -> bool:
        """Whether its answer has begun, and is not yet rendered."""
        return "" in self.answers

    @property
    def results(self) -> tuple[Term, ...]:
        return tuple(part.result for part in self.parts)


class Mention(Struct, frozen=True):
    """Enough of a page to link to it."""

    id: str
    title: str

    @property
    def path(self) -> str:
        return f"{self.id}.html"


class Usage(Struct, frozen=True):
    """What a page uses of the catalogue, so that the catalogue's own pages can point back to it."""

    page: Mention
    subjects: tuple[tuple[int, str], ...]  # the rank and id of each tag
    citations: tuple[Citation, ...]


class Page(Struct, eq=False):
    lesson: Lesson
    html: str = ""
    complete: bool = False  # false if a mistake kept part of it from being rendered
    headings: list[Heading] = []
    entries: dict[str, LedgerEntry] = {}
    terms: dict[str, Term] = {}  # every published term and all that it is computed from, by key
    tables: dict[str, list[list[str]]] = {}  # by path in the site
    charts: dict[str, Chart] = {}  # by path in the site; the HTML holds `figure_mark(path)` in the place of each
    charted_at: dict[str, Where] = {}  # the line that asked for each
    downloads: dict[str, str] = {}  # by path in the site
    exercises: list[Exercise] = []
    secrets: list[Secret] = []
    sightings: list[Sighting] = []  # only if its answers are withheld
    assumptions: list[Term] = []
    citations: list[Citation] = []
    minutes: int = 0
    read: set[str] = set()  # what it depends on in data/, and the files that it includes, by path in the course

    @property
    def id(self) -> str:
        return self.lesson.id

    @property
    def title(self) -> str:
        return self.lesson.front.title


def figure_mark(path: str) -> str:
    """A figure is drawn once its page is rendered, and then takes the place of this mark."""
    return f"<!--figure {path}-->"
