"""What serving asks of the formula language: unknowns with reasons, terms that do not apply, and searches."""

import pytest

from roofbook.arithmetic.quantities import count, read_quantity
from roofbook.arithmetic.sheets import Sheet
from roofbook.arithmetic.workings import worked
from roofbook.catalog.formulas import read_formulary
from roofbook.catalog.yaml_reader import parse
from roofbook.errors import Refused

FORMULAS = """
givens: {n: {default: 1}, goal: {default: 50}, size: {unit: byte, default: 8 bytes}}
formulas:
  share: {is: 'size / n if n > 0 else unknown("nobody shares it")', unit: byte}
  twice: {is: 2 * share, unit: byte}
  padded: {is: '(2 if n > 1 else 1) * size + (size if n > 1 else 0) + 0', unit: byte}
  enough: {is: n * n >= goal, words: [enough, short]}
  least: {is: enough, first: n, up_to: 100}
  beyond: {is: least + 1}
"""


@pytest.fixture
def sheet():
    return Sheet(read_formulary({}, [parse(FORMULAS, "formulas.yaml")]), {})


def test_a_formula_can_be_unknown_and_its_reason_propagates(sheet):
    assert str(sheet.but(n=count(4))["twice"]) == "4 bytes"
    nobody = sheet.but(n=count(0))
    assert str(worked(nobody["share"])) == "share = n/a (nobody shares it)"
    assert (nobody["twice"].value, nobody["twice"].reason) == (None, "nobody shares it")


@pytest.mark.parametrize("formula", ["unknown()", "unknown(n)", 'unknown("")', '"text"'])
def test_an_unknown_needs_its_reason_and_text_is_nothing_else(formula):
    with pytest.raises(Refused, match="is not allowed in a formula"):
        read_formulary({}, [parse(f"givens: {{n: {{}}}}\nformulas: {{x: {{is: '{formula}'}}}}", "formulas.yaml")])


def test_a_working_leaves_out_terms_that_do_not_apply(sheet):
    assert str(worked(sheet["padded"])) == "padded = size = 8 bytes"
    assert str(worked(sheet.but(n=count(2))["padded"])).startswith("padded = 2 × size + size = ")


@pytest.mark.parametrize(("goal", "first"), [(0, 1), (1, 1), (2, 2), (49, 7), (50, 8), (10_000, 100), (10_001, None)])
def test_a_search_finds_the_first_whole_number(sheet, goal, first):
    assert sheet.but(goal=count(goal))["least"].value == first


def test_a_change_reaches_everything_already_worked_out_from_it(sheet):
    assert (str(sheet["twice"]), sheet["beyond"].value) == ("16 bytes", 9)
    changed = sheet.but(size=read_quantity("3 bytes")).but(goal=count(4))
    assert (str(changed["twice"]), changed["beyond"].value) == ("6 bytes", 3)
    assert (str(sheet["twice"]), sheet["beyond"].value) == ("16 bytes", 9)
