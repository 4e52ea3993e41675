"""Tables and rankings. Each goes to the page as HTML, and to tables/ as CSV."""

import re
from collections.abc import Mapping, Sequence
from itertools import groupby
from string import ascii_lowercase

from markupsafe import Markup
from msgspec import Struct
from quicktions import Fraction

from roofbook.analysis.comparisons import require_alike
from roofbook.analysis.findings import Finding
from roofbook.arithmetic.rounding import show
from roofbook.arithmetic.terms import Term, json_value
from roofbook.arithmetic.units import PLAIN, Unit
from roofbook.lessons.draft import Body, Draft
from roofbook.lessons.words.series import Series, one_series, require_fair
from roofbook.problems import Mistake
from roofbook.wording import capital

_CAPTION = re.compile(r"^[ \t]*Caption:", re.MULTILINE)
_RAISED = Markup('<sup class="reason">{}</sup>')
_BAR = re.compile(r"(?<!\\)\|")


class Cell(Struct, frozen=True):
    html: Markup
    text: str
    numeric: bool  # whether its column is


class Column(Struct, frozen=True):
    heading: Cell
    unit: Unit  # if every number in it has the same
    numeric: bool
    cells: list[Cell]


def table(draft: Draft, name: str, ranks: Sequence[str] = (), sortable: bool = False, *, caller: Body) -> Markup:
    """The body is a line of headings, a line a row, and perhaps `Caption: …`. Bars part the cells."""
    body, *caption = _CAPTION.split(caller(), maxsplit=1)
    lines = [line.strip() for line in body.split("\n") if line.strip(" \t|:-")]
    rows = [[cell.strip() for cell in _BAR.split(line.removeprefix("|").removesuffix("|"))] for line in lines]
    if not rows:
        raise Mistake(f"the table {name} is empty", "Start it with a line of headings: Card | Ridge.")
    for row in rows:
        if len(row) > len(rows[0]):
            cause = f"a row of {name} has {len(row)} cells under {len(rows[0])} headings"
            raise Mistake(cause, f"It starts '{draft.slots.as_text(row[0])}'. For a bar inside a cell, write \\|.")
        row += [""] * (len(rows[0]) - len(row))
    return tabulate(draft, name, rows, draft.inline("".join(caption)), ranks, sortable)


def ranked(draft: Draft, name: str, series: Series, lowest_first: bool = False) -> Series:
    """The series in order, unknowns last. The order goes into the ledger."""
    series = one_series(series)
    require_alike(list(series.values()))
    require_fair(series)
    known = [item for item, term in series.items() if term.value is not None]
    known.sort(key=lambda item: series[item].number, reverse=not lowest_first)
    levels = groupby(known, key=lambda item: series[item].value)
    places = [" = ".join(getattr(item, "id", str(item)) for item in tied) for _, tied in levels]
    order = (" < " if lowest_first else " > ").join(places)
    draft.publish(Finding(f"ranking/{draft.lesson.id}/{name}", order, tuple(series[item] for item in known)))
    return {item: series[item] for item in [*known, *series]}


def ranking(
    draft: Draft,
    name: str,
    series: Series,
    headings: Sequence[str] = (),
    lowest_first: bool = False,
    caption: str = "",
    caller: Body | None = None,
) -> Markup:
    ordered = ranked(draft, name, series, lowest_first)
    values = [term.value for term in ordered.values()]
    ranks = ["" if value is None else str(values.index(value) + 1) for value in values]
    label = next(iter(ordered.values())).label
    rows = [[draft.slots.text(str(item)), draft.show(term)] for item, term in ordered.items()]
    first, second = headings or ("Device", capital(label))
    return tabulate(draft, name, [[first, second], *rows], draft.caption(caption, caller), ranks)


def tabulate(
    draft: Draft,
    name: str,
    rows: Sequence[Sequence[str]],
    caption: Markup,
    ranks: Sequence[str] = (),
    sortable: bool = False,
) -> Markup:
    """Ranks are shown on the page only: in the CSV, one new row would renumber all the rest."""
    anchor, number = draft.begin("table", name)
    reasons = _reasons(draft, " ".join(map(" ".join, rows)))
    marks = {reason: _mark(index) for index, reason in enumerate(reasons) if len(reasons) > 1}
    columns = [_column(draft, heading, cells, sortable, marks) for heading, *cells in zip(*rows, strict=True)]
    path = f"tables/{draft.lesson.id}/{anchor.removeprefix('table-')}.csv"
    headings = [column.heading.text + f" ({column.unit.symbol})" * bool(column.unit.symbol) for column in columns]
    body = list(zip(*(column.cells for column in columns), strict=True))
    draft.page.tables[path] = [headings, *([cell.text for cell in row] for row in body)]
    notes = [marks[reason] + "\N{NO-BREAK SPACE}" + reason for reason in marks] or reasons
    return draft.slots.block(
        draft.components.table(anchor, number, caption, columns, body, ranks, notes, draft.link(path))
    )


def _reasons(draft: Draft, text: str) -> list[str]:
    """Why the unknowns in it are unknown."""
    return list(dict.fromkeys(slot.unknown.reason for slot in draft.slots.within(text) if slot.unknown is not None))


def _mark(index: int) -> Markup:
    """A letter, since a raised digit would read as a power. After z come aa and bb."""
    return _RAISED.format(ascii_lowercase[index % 26] * (index // 26 + 1))


def _column(draft: Draft, heading: str, cells: Sequence[str], sortable: bool, marks: Mapping[str, Markup]) -> Column:
    terms = [slot.term if (slot := draft.slots.get(cell)) else None for cell in cells]
    numbers = {
        term: show(term.value, term.style) for term in terms if term is not None and isinstance(term.value, Fraction)
    }
    units = {shown.unit for shown in numbers.values()}
    shared = len(units) == 1 and all(term is not None or not cell for term, cell in zip(terms, cells, strict=True))
    numeric = bool(numbers) or all(re.fullmatch(r"[†‡]?([\d,.]*|n/a)", draft.slots.as_text(cell)) for cell in cells)

    def cell_of(text: str, term: Term | None = None) -> Cell:
        if shared and term in numbers and term is not None:
            digits = numbers[term].number
            shown = str(term) if numbers[term].unit.attached else digits
            return Cell(draft.span(term, shown), digits.replace(",", "").replace("−", "-"), numeric)
        html, plain = draft.prose.cell(text)
        if marks and (reasons := _reasons(draft, text)):
            html += _RAISED.format(",").join(marks[reason] for reason in reasons)
        return Cell(html, plain, numeric)

    def keyed(cell: Cell, term: Term | None) -> Cell:
        """With its value in base units, for a script to sort by."""
        if not sortable or term is None or term not in numbers:
            return cell
        return Cell(Markup(f'<data value="{json_value(term)}">{cell.html}</data>'), cell.text, numeric)

    filled = [keyed(cell_of(text, term), term) for text, term in zip(cells, terms, strict=True)]
    return Column(cell_of(heading), units.pop() if shared else PLAIN, numeric, filled)


WORDS = (table, ranked, ranking)
