"""The compiled fractions use machine words while they can, so they are held to the standard library's at the edges."""

import math
import random
from fractions import Fraction as Standard

import pytest
from quicktions import Fraction

from roofbook.arithmetic.evaluation import evaluate
from roofbook.arithmetic.expressions import parse

FORMULAS = {
    "a + b": lambda a, b: a + b,
    "a - b": lambda a, b: a - b,
    "a * b": lambda a, b: a * b,
    "a / b": lambda a, b: a / b,
    "a < b": lambda a, b: a < b,
    "ceil(a) - floor(b)": lambda a, b: math.ceil(a) - math.floor(b),
}


@pytest.mark.parametrize("text", FORMULAS)
def test_arithmetic_is_exact_round_the_size_of_a_word(text):
    draw = random.Random(text)
    for _ in range(1000):
        sizes = draw.choices([3, 16, 31, 32, 53, 62, 63, 64, 65, 128], k=4)
        p, q, r, s = (draw.choice([1, -1]) * (2**bits + draw.randint(-3, 3)) for bits in sizes)
        found = evaluate(parse(text), {"a": Fraction(p, q), "b": Fraction(r, s)}.__getitem__)
        assert str(found) == str(FORMULAS[text](Standard(p, q), Standard(r, s)))
