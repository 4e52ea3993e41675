"""Workings and notes."""

from markupsafe import Markup, escape
from msgspec import Struct

from roofbook.arithmetic.spelling import Piece
from roofbook.arithmetic.terms import Term
from roofbook.arithmetic.workings import steps, worked
from roofbook.lessons.draft import Body, Draft
from roofbook.lessons.page import Mention
from roofbook.lessons.slots import Slot, escaped
from roofbook.lessons.words.series import terms_in
from roofbook.problems import Mistake, suggest

NOTE_KINDS = ("note", "idea", "caution", "rule")


class WorkedLine(Struct, frozen=True):
    label: str
    name: Markup
    symbols: Markup
    numbers: Markup
    result: Markup


def working(draft: Draft, *values: object, deep: bool = False) -> Markup:
    """A line for each value. With `deep`, a line for every step from the datasheet on."""
    items = [item for value in values for item in (value.items() if isinstance(value, dict) else [("", value)])]
    labelled = [(str(label), term) for label, value in items for term in terms_in([value])]
    if deep:
        asked = {term.key: term for _, term in labelled}  # an author's choice of unit or places is kept
        labelled = [("", asked.get(step.key, step)) for step in steps(term for _, term in labelled)]
    lines = [_line(draft, term, label) for label, term in labelled]
    draft.counts["working"] = draft.counts.get("working", 0) + 1
    return draft.slots.block(draft.components.working(lines))


def _line(draft: Draft, term: Term, label: str) -> WorkedLine:
    def html(piece: Piece) -> str:
        if piece.term is not None and piece.kind != "name":
            return draft.span(piece.term, piece.text)
        return f"<var>{escaped(piece.text)}</var>" if piece.kind == "name" else escaped(piece.text)

    line = worked(term)
    runs = (line.symbols[:1], line.symbols[1:], line.numbers, line.result)
    return WorkedLine(label, *(Markup("".join(map(html, pieces))) for pieces in runs))


def note(draft: Draft, title: str = "", kind: str = "note", *, caller: Body) -> Markup:
    if kind not in NOTE_KINDS:
        raise Mistake(f"'{kind}' is not a kind of note", suggest(kind, NOTE_KINDS))
    return draft.slots.block(draft.components.note(draft.inline(title), kind, draft.blocks(caller())))


def link(draft: Draft, subject: object) -> Markup:
    """The name of a device, a model or a page, linked to it."""
    if isinstance(subject, Mention):
        name, path = subject.title, subject.path
    else:
        name, path = str(subject), f"{type(subject).__name__.lower()}s/{getattr(subject, 'id', '')}.html"
    return draft.slots.add(Slot(f'<a href="{escape(draft.link(path))}">{escape(name)}</a>', name))


WORDS = (working, note, link)
