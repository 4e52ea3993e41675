"""The author's vocabulary. Each word is a function of the draft; docs/authoring.md describes them."""

from functools import partial

from roofbook.analysis.comparisons import COMPARISONS
from roofbook.arithmetic.sheets import Formulary
from roofbook.lessons.draft import Words
from roofbook.lessons.words import (
    blocks,
    catalogue,
    checks,
    claims,
    downloads,
    exercises,
    formulas,
    measured_plots,
    measurements,
    plots,
    programs,
    serving,
    subjects,
    tables,
    values,
    widgets,
)
from roofbook.problems import Mistake

_MODULES = (
    blocks,
    catalogue,
    checks,
    claims,
    downloads,
    exercises,
    formulas,
    measured_plots,
    measurements,
    plots,
    programs,
    serving,
    subjects,
    tables,
    values,
    widgets,
)
WORDS: Words = {function.__name__: function for module in _MODULES for function in module.WORDS}
WORDS |= {name: partial(values.comparison, name) for name in COMPARISONS}
FILTERS: Words = {function.__name__: function for function in (values.to, values.places, values.number)}


def vocabulary(formulary: Formulary) -> Words:
    """The fixed words, and one for each given and formula."""
    entries = [*formulary.givens, *formulary.formulas]
    for name in sorted(WORDS.keys() & entries):
        raise Mistake(f"lessons already use the name {name}", "Rename it.", formulary[name].where)
    return WORDS | {name: partial(values.ask, name) for name in entries}
