"""What the ledger, the promises and `diff` need of a rendered page."""

from typing import Any

from msgspec import Struct

from roofbook.render.page import Usage
from roofbook.review.ledger import LedgerRow
from roofbook.review.values import Values
from roofbook.system.cache import Stored


class Assumed(Struct, frozen=True):
    label: str
    shown: str
    why: str
    used: bool  # by some value on the page
    needed: bool  # to work out an exercise


class Provenance(Struct, frozen=True):
    inputs: dict[str, str]  # by key, each figure and choice behind the rows, with the place to edit it
    steps: list[str]  # the keys of the values that lead to the rows, and are not shown themselves
    values: Values | None  # only if changes are to be reviewed, because they are long


class PageValues(Struct, eq=False, kw_only=True):
    usage: Usage
    complete: bool
    assumptions: list[Assumed]
    rows: dict[str, LedgerRow]  # of the ledger
    reviewable: bool  # whether its provenance has the values
    stored_provenance: Stored
    # These two are not cached: every build gives them afresh.
    lesson: Any = None  # the Lesson
    store: Any = None  # the Store of its long parts

    @property
    def provenance(self) -> Provenance:
        provenance: Provenance = self.store.fetch(self.stored_provenance, Provenance)
        return provenance

    @property
    def id(self) -> str:
        return self.usage.page.id

    @property
    def title(self) -> str:
        return self.usage.page.title

    @property
    def path(self) -> str:
        return self.usage.page.path

    def uses(self, key: str) -> bool:
        return key in self.rows or key in self.provenance.steps
