"""Words for the generated pages, which show the catalogue itself."""

from collections.abc import Sequence

from markupsafe import Markup

from roofbook.analysis.notices import model_notices
from roofbook.analysis.rankings import Ranking
from roofbook.analysis.serving import formats_for
from roofbook.arithmetic.sheets import Sheet
from roofbook.arithmetic.terms import Citation, Origin, Term, label_of
from roofbook.catalog.models import Model
from roofbook.catalog.scalars import slug
from roofbook.catalog.sources import weakest
from roofbook.catalog.specsheets import ABSENT
from roofbook.lessons.draft import Draft
from roofbook.lessons.slots import Slot, escaped
from roofbook.lessons.words.tables import ranked


def stated(draft: Draft, term: Term) -> Markup:
    """A value, or the words that a datasheet has in its place. "Unsupported" says more than n/a."""
    if term.reason not in ABSENT:
        return draft.show(term)
    draft.publish(term)
    return draft.slots.text(term.reason)


def cite(draft: Draft, origin: Origin, sources: Sequence[Citation]) -> Markup:
    """Numbers in the page's list of sources. The CSV has no such list, so it gets their titles."""
    mark = '<a href="#source-{0}" title="{1}">{0}</a>'
    marks = ", ".join(mark.format(sources.index(source) + 1, escaped(source.title)) for source in origin.sources)
    return draft.slots.add(Slot(marks, "; ".join(source.title for source in origin.sources)))


def least_checked(_draft: Draft, *terms: Term) -> str:
    """The tier of the least checked figure behind these."""
    return weakest(terms)


def caveats(draft: Draft, model: Model, sheet: Sheet) -> list[str]:
    """What `roofbook model` notes about a model."""
    return list(model_notices(sheet, model, formats_for(draft.catalogue, None, model)))


def ranking_name(draft: Draft, measure: str, ranking: Ranking) -> str:
    """Enters the order in the ledger, and names it by its footing, which no other device can change."""
    name = slug(f"{label_of(measure)} {ranking.footing}")
    ranked(draft, name, {place.device.id: place.term for place in ranking.places})
    return name


WORDS = (stated, cite, least_checked, caveats, ranking_name)
