"""Tables. Each goes to the page as HTML, and to tables/ as CSV."""

import re
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import chain
from string import ascii_lowercase
from typing import NamedTuple

from markupsafe import Markup
from msgspec import Struct

from roofbook.arithmetic.rounding import show
from roofbook.arithmetic.terms import Term, json_value
from roofbook.arithmetic.units import PLAIN, Unit
from roofbook.errors import Mistake
from roofbook.render.context import Body, RenderContext
from roofbook.render.typed_numbers import check_rendered

_CAPTION = re.compile(r"^[ \t]*Caption:", re.MULTILINE)
_RAISED = Markup('<sup class="reason">{}</sup>')
_DAGGER = re.compile("^([†‡])&nbsp;")
_BAR = re.compile(r"(?<!\\)\|")


class TableCell(NamedTuple):
    """A tuple, because a template unpacks one far faster than the sandbox lets it read attributes."""

    html: Markup
    text: str
    numeric: bool  # whether its column is
    dagger: str = ""  # that stands before its number


class TableColumn(Struct, frozen=True):
    heading: TableCell
    unit: Unit  # if every number in it has the same
    numeric: bool
    cells: list[TableCell]


def table(ctx: RenderContext, name: str, ranks: Sequence[str] = (), sortable: bool = False, *, caller: Body) -> Markup:
    """The body is a line of headings, a line a row, and perhaps `Caption: …`. Bars part the cells."""
    body, *caption = _CAPTION.split(caller(), maxsplit=1)
    check_rendered(body, ctx.placeholders, ctx.problems)
    lines = [line.strip() for line in body.split("\n") if line.strip(" \t|:-")]
    rows = [[cell.strip() for cell in _BAR.split(line.removeprefix("|").removesuffix("|"))] for line in lines]
    if not rows:
        raise Mistake(f"the table {name} is empty", "Start it with a line of headings: Card | Ridge.")
    for row in rows:
        if len(row) > len(rows[0]):
            cause = f"a row of {name} has {len(row)} cells under {len(rows[0])} headings"
            fix = f"It starts '{ctx.placeholders.as_text(row[0])}'. For a bar inside a cell, write \\|."
            raise Mistake(cause, fix, ctx.lesson.find(" | ".join(row), start=ctx.here().line))
        row += [""] * (len(rows[0]) - len(row))
    return tabulate(ctx, name, rows, ctx.inline("".join(caption)), ranks, sortable)


def tabulate(
    ctx: RenderContext,
    name: str,
    rows: Sequence[Sequence[str]],
    caption: Markup,
    ranks: Sequence[str] = (),
    sortable: bool = False,
) -> Markup:
    """A reader's download has the ranks. The reviewed copy in tables/ has none, or one new row would change all."""
    anchor, number = ctx.begin("table", name)
    reasons = _reasons(ctx, " ".join(map(" ".join, rows)))
    marks = {reason: _mark(index) for index, reason in enumerate(reasons) if len(reasons) > 1}
    columns = [_column(ctx, heading, cells, sortable, marks) for heading, *cells in zip(*rows, strict=True)]
    path = f"tables/{ctx.lesson.id}/{anchor.removeprefix('table-')}.csv"
    body = list(zip(*(column.cells for column in columns), strict=True))
    lines = ctx.page.tables[path] = [list(line) for line in zip(*chain(*map(_saved, columns)), strict=True)]
    if ranks:
        path = path.replace("tables/", "downloads/", 1)
        ctx.page.tables[path] = [[str(rank), *line] for rank, line in zip(["Rank", *ranks], lines, strict=False)]
    notes = [marks[reason] + "\N{NO-BREAK SPACE}" + reason for reason in marks] or reasons
    return ctx.placeholders.block(
        ctx.components.table(anchor, number, caption, columns, body, ranks, notes, ctx.link(path))
    )


def with_unit(title: str, unit: Unit) -> str:
    return f"{title} ({unit.symbol})" if unit.symbol else title


def _saved(column: TableColumn) -> list[list[str]]:
    """The column for a CSV. Daggers get a column of their own, so that a spreadsheet reads the numbers."""
    saved = [[with_unit(column.heading.text, column.unit), *(cell.text for cell in column.cells)]]
    if any(cell.dagger for cell in column.cells):
        saved.append([f"{column.heading.text}, mark", *(cell.dagger for cell in column.cells)])
    return saved


def _reasons(ctx: RenderContext, text: str) -> list[str]:
    """Why the unknowns in it are unknown."""
    return list(
        dict.fromkeys(
            placeholder.unknown.reason
            for placeholder in ctx.placeholders.within(text)
            if placeholder.unknown is not None
        )
    )


def _mark(index: int) -> Markup:
    """A letter, since a raised digit would read as a power. After z come aa and bb."""
    return _RAISED.format(ascii_lowercase[index % 26] * (index // 26 + 1))


def _column(
    ctx: RenderContext, heading: str, cells: Sequence[str], sortable: bool, marks: Mapping[str, Markup]
) -> TableColumn:
    daggers = [found[1] if (found := _DAGGER.match(cell)) else "" for cell in cells]
    cells = [_DAGGER.sub("", cell) for cell in cells]
    terms = [placeholder.term if (placeholder := ctx.placeholders.get(cell)) else None for cell in cells]
    numbers = {
        term: show(term.value, term.style) for term in terms if term is not None and isinstance(term.value, Fraction)
    }
    units = {shown.unit for shown in numbers.values()}
    shared = len(units) == 1 and all(term is not None or not cell for term, cell in zip(terms, cells, strict=True))
    numeric = bool(numbers) or all(
        re.fullmatch(r"[†‡]?([\d,.]*|n/a)", ctx.placeholders.as_text(cell)) for cell in cells
    )

    def cell_of(text: str, term: Term | None = None) -> TableCell:
        if shared and term in numbers and term is not None:
            digits = numbers[term].number
            shown = str(term) if numbers[term].unit.attached else digits
            return TableCell(ctx.span(term, shown), digits.replace(",", "").replace("−", "-"), numeric)
        html, plain = ctx.prose.cell(text)
        if marks and (reasons := _reasons(ctx, text)):
            html += _RAISED.format(",").join(marks[reason] for reason in reasons)
        return TableCell(html, plain, numeric)

    def keyed(cell: TableCell, term: Term | None) -> TableCell:
        """With its value in base units, for a script to sort by."""
        if not sortable or term is None or term not in numbers:
            return cell
        return TableCell(Markup(f'<data value="{json_value(term)}">{cell.html}</data>'), cell.text, numeric)

    filled = [keyed(cell_of(text, term), term) for text, term in zip(cells, terms, strict=True)]
    filled = [
        TableCell(Markup("{}&nbsp;{}").format(dagger, cell.html), cell.text, numeric, dagger) if dagger else cell
        for cell, dagger in zip(filled, daggers, strict=True)
    ]
    return TableColumn(cell_of(heading), units.pop() if shared else PLAIN, numeric, filled)


FUNCTIONS = (table,)
