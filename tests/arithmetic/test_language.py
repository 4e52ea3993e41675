"""Roots, logarithms, units, lazy branches and scenarios."""

import random
from decimal import Context, Decimal
from fractions import Fraction

import pytest

from roofbook.arithmetic.evaluation import Unknown, evaluate
from roofbook.arithmetic.expressions import parse
from roofbook.arithmetic.quantities import read_quantity
from roofbook.arithmetic.rounding import Style, show
from roofbook.arithmetic.sheets import Sheet
from roofbook.catalog.formulas import read_formulary
from roofbook.catalog.yaml_reader import parse as parse_yaml
from roofbook.errors import Mistake
from roofbook.scenarios.cases import case


def value(text, **names):
    return evaluate(parse(text), names.__getitem__)


def test_roots_and_logarithms_keep_thirty_digits():
    draw, wide, kept = random.Random(1), Context(prec=80), Context(prec=30)
    for _ in range(40):
        x = Decimal(draw.randint(1, 10**12)).scaleb(draw.randint(-20, 20))
        assert value("sqrt(x)", x=Fraction(x)) == Fraction(kept.sqrt(x))
        assert value("log2(x)", x=Fraction(x)) == Fraction(kept.divide(wide.ln(x), wide.ln(2)))


def test_they_are_exact_where_they_can_be():
    texts = ("sqrt(1 / 9)", "sqrt(0)", "log2(1024)", "log2(1 / 8)", "log2(1)", "7 // 2", "-7 // 2", "not 1 < 2")
    assert list(map(value, texts)) == [Fraction(1, 3), 0, 10, -3, 0, 3, -4, False]
    for text in ("sqrt(-1)", "log2(0)"):
        with pytest.raises(Unknown):
            value(text)


@pytest.mark.parametrize(
    ("typed", "same"),
    [
        ("2 weeks", "336 h"),
        ("1 year", "365 days"),
        ("1.5 MWh", "1,500 kWh"),
        ("30.84 million GPU-hours", "30,840,000 h"),
        ("$2.50/hour", "2.5 USD/h"),
        ("$2.50 per GPU-hour", "60 USD/day"),
        ("$5 million", "5,000,000 USD"),
        ("15T", "15e12"),
        ("300B tokens", "3e11"),
        ("3.8 x 10^25 FLOP", "3.8e25 FLOP"),
    ],
)
def test_units(typed, same):
    first, second = read_quantity(typed), read_quantity(same)
    assert (first.value, first.unit.dimension) == (second.value, second.unit.dimension)


def test_a_huge_number_is_rounded_once():
    numbers = (10**15 - 1, 10**15, 3_801 * 10**22, 9_996 * 10**21, -(10**20) // 3)
    assert [str(show(Fraction(number), Style(digits=3))) for number in numbers] == [
        "999,999,999,999,999",
        "1 × 10¹⁵",
        "3.80 × 10²⁵",
        "1.00 × 10²⁵",
        "−3.33 × 10¹⁹",
    ]
    assert str(read_quantity("3.1415e25 FLOP")) == "3.1415 × 10²⁵ FLOP"


def formulary(**scenarios):
    return read_formulary({name: parse_yaml(text, f"{name}.yaml") for name, text in scenarios.items()})


def test_a_branch_that_is_not_taken_needs_no_inputs():
    text = """
    givens: {flag: {default: 0}, a: {default: 5}, b: {}}
    formulas: {twice: {is: 2 * b}, either: {is: twice if flag == 1 else a if flag == 0 else 10**(a * 40)}}
    """
    sheet = Sheet(formulary(common=text), {})
    assert sheet["either"].value == 5
    with pytest.raises(Mistake, match="this needs a value for b"):
        sheet.but(flag=read_quantity("1"))["either"]
    with pytest.raises(Mistake, match="too large"):
        sheet.but(flag=read_quantity("2"))["either"]


def test_a_scenario_sees_only_the_common_names_its_own_and_those_it_uses():
    files = {"common": "givens: {a: {default: 2}}", "one": "formulas: {b: {is: 3 * a}}"}
    assert Sheet(formulary(**files, two="uses: one\nformulas: {c: {is: a + b}}"), {})["c"].value == 8
    with pytest.raises(Mistake, match="nothing is called 'b' in this scenario"):
        formulary(**files, two="formulas: {c: {is: a + b}}")


def test_training_does_not_take_the_chips_that_serving_needs(catalogue):
    sheet = case(catalogue, catalogue.models["llama-3.1-70b"], catalogue.devices["h100-sxm"])
    assert sheet["chips"].value == 2
    with pytest.raises(Mistake, match="this needs a value for chips"):
        sheet["training_ceiling"]
    assert "chips=64" in sheet.but(chips=read_quantity("64"))["training_ceiling"].key
