"""The exact value of an expression."""

import math
import operator
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any

from roofbook.arithmetic.expressions import Expression
from roofbook.arithmetic.quantities import Quantity
from roofbook.arithmetic.rounding import significant
from roofbook.errors import Mistake

Value = Fraction | bool

EXACT_POWERS = 64  # above this a power keeps KEPT_DIGITS digits, or an expert share would have thousands
KEPT_DIGITS = 30  # of a result that cannot be exact: a large power, a root or a logarithm
GUARD_BITS = 200
MAX_EXPONENT = 10**9
LARGEST = 10**100
MAX_BITS = 10_000  # of a numerator or denominator


class Unknown(Exception):
    """A value that the expression needs is not known. The argument says why."""


def outcome(expression: Expression, values: Mapping[str, Value | str]) -> tuple[Value | None, str, tuple[str, ...]]:
    """The value, or else why there is none, and the names that were read. An unknown is passed in as its reason."""
    read: dict[str, Value | str] = {}

    def value_of(name: str) -> Value:
        value = read[name] = values[name]
        if isinstance(value, str):
            raise Unknown(value)
        return value

    try:
        return evaluate(expression, value_of), "", tuple(read)
    except Unknown as unknown:
        return None, str(unknown), tuple(read)


def evaluate(expression: Expression, value_of: Callable[[str], Value]) -> Value:
    """`value_of` raises Unknown for a name with no value. Only the branch that is taken is evaluated."""
    if isinstance(expression, str):
        return value_of(expression)
    if isinstance(expression, Quantity):
        return expression.value
    operands = expression.operands
    match expression.operator:
        case "if":
            return evaluate(operands[1] if evaluate(operands[0], value_of) else operands[2], value_of)
        case "unknown":
            raise Unknown(expression.reason)
        case "known":
            try:
                evaluate(operands[0], value_of)
            except Unknown:
                return False
            return True
        case name:
            value: Value = _bounded(_OPERATORS[name](*[evaluate(operand, value_of) for operand in operands]))
            return value


def _divide(top: Fraction, bottom: Fraction) -> Fraction:
    if not bottom:
        raise Unknown("it divides by zero")
    return top / bottom


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    if exponent.denominator != 1 or abs(exponent) > MAX_EXPONENT:
        raise Mistake("an exponent is out of range", f"It must be a whole number, at most {MAX_EXPONENT:,}.")
    if exponent < 0:
        return _power(_divide(Fraction(1), base), -exponent)
    if exponent <= EXACT_POWERS:
        return base**exponent.numerator
    result = Fraction(1)
    for bit in f"{exponent.numerator:b}":  # square and multiply, with guard digits
        result = significant(_bounded(result * result * (base if bit == "1" else 1)), KEPT_DIGITS + 15)
        if abs(result) * LARGEST < 1:
            return Fraction(0)
    return significant(result, KEPT_DIGITS)


def _sqrt(value: Fraction) -> Fraction:
    """Exact if the root is a fraction. Otherwise whole-number steps, which a browser repeats digit for digit."""
    if value < 0:
        raise Unknown("it takes the root of a negative number")
    scale = value.denominator << GUARD_BITS
    root = Fraction(math.isqrt(value.numerator * value.denominator << 2 * GUARD_BITS), scale)
    return root if root * root == value else significant(root, KEPT_DIGITS)


def _log2(value: Fraction) -> Fraction:
    """Exact for a power of two. Squaring the rest doubles its logarithm, and so gives one more bit of it."""
    if value <= 0:
        raise Unknown("it takes the logarithm of a number that is not above zero")
    bits = value.numerator.bit_length() - value.denominator.bit_length()
    bits -= value < Fraction(2) ** bits
    rest = math.floor(value * Fraction(2) ** (2 * GUARD_BITS - bits))
    for _ in range(GUARD_BITS):
        rest = rest * rest >> 2 * GUARD_BITS
        carry = rest >> 2 * GUARD_BITS + 1
        bits, rest = 2 * bits + carry, rest >> carry
    return significant(Fraction(bits, 1 << GUARD_BITS), KEPT_DIGITS)


def _bounded(value: Any) -> Any:
    top, bottom = abs(value.numerator), value.denominator
    if (top > LARGEST and top > LARGEST * bottom) or bottom.bit_length() > MAX_BITS:
        raise Mistake("the result is too large to compute", "Values stop at 10¹⁰⁰. Check the exponents.")
    return value


_OPERATORS: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": _divide,
    "**": _power,
    "neg": operator.neg,
    "min": min,
    "max": max,
    "ceil": lambda value: Fraction(math.ceil(value)),
    "floor": lambda value: Fraction(math.floor(value)),
    "sqrt": _sqrt,
    "log2": _log2,
    "not": operator.not_,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
    "and": lambda *verdicts: all(verdicts),
    "or": lambda *verdicts: any(verdicts),
}
