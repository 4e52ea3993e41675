"""How an exact value is shown: its unit, and one rounding, half up."""

from fractions import Fraction
from functools import lru_cache

from msgspec import Struct

from roofbook.arithmetic.units import PLAIN, Dimension, Unit

# A number is shown as 6.3 × 10²⁴ if it is this long in its largest unit, and this huge in its smallest.
LONG, HUGE = 10**6, 10**15
RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹", ",")


class Style(Struct, frozen=True, cache_hash=True):
    """Show at least `places` decimals and at least `digits` significant digits, in the largest unit that fits."""

    units: tuple[Unit, ...] = (PLAIN,)
    places: int = 0
    digits: int = 0

    @property
    def dimension(self) -> Dimension:
        return self.units[0].dimension


class Shown(Struct, frozen=True):
    number: str
    unit: Unit
    value: Fraction  # what a reader who keys in the text gets, in base units

    def __str__(self) -> str:
        return self.unit.after(self.number)


def show(value: Fraction, style: Style, extra: int = 0) -> Shown:
    return _show(*value.as_integer_ratio(), style, extra)  # a fraction is slow to hash


@lru_cache(maxsize=16384)  # tables, workings and the ledger all show the same values
def _show(numerator: int, denominator: int, style: Style, extra: int) -> Shown:
    unit = style.units[0]
    for larger in style.units[1:]:
        if abs(numerator) * larger.scale.denominator >= denominator * larger.scale.numerator:
            unit = larger
    top, bottom = abs(numerator) * unit.scale.denominator, denominator * unit.scale.numerator
    if top >= LONG * bottom and abs(numerator) >= HUGE * style.units[0].scale * denominator:
        return _scientific(Fraction(numerator, denominator), style, extra)
    places = style.places
    if style.digits and top:
        places = max(places, style.digits - 1 - magnitude(top, bottom))
    places += extra
    whole = half_up(top * 10**places, bottom)
    if whole * bottom == top * 10**places:  # an exact value needs no zeros to show its precision
        while places > style.places and whole % 10 == 0:
            whole, places = whole // 10, places - 1
    sign = -1 if numerator < 0 else 1
    keyed = Fraction(sign * whole * unit.scale.numerator, 10**places * unit.scale.denominator)
    return Shown(_decimal(sign * whole, places), unit, keyed)


def _scientific(value: Fraction, style: Style, extra: int) -> Shown:
    unit = style.units[0]
    number = value / unit.scale
    typed = not style.digits and significant(number, 12) == number  # a figure keeps all its digits
    digits = (12 if typed else max(style.digits, 3)) + extra
    rounded = significant(number, digits)
    power = magnitude(abs(rounded.numerator), rounded.denominator)
    front = show(rounded / 10**power, Style(places=0 if rounded == number else digits - 1, digits=digits))
    return Shown(f"{front} × 10{str(power).translate(RAISED)}", unit, rounded * unit.scale)


def show_fraction(value: Fraction, style: Style) -> Shown:
    """The value with nothing rounded away: as a decimal if a short one exists, else as a fraction."""
    decimal = show(value, style, extra=12)
    if decimal.value == value:
        return decimal
    number = value / decimal.unit.scale
    return Shown(f"{_decimal(number.numerator, 0)}/{number.denominator:,}", decimal.unit, value)


def exact_style(value: Fraction, unit: Unit) -> Style:
    """The style that shows a typed figure in this unit with all its digits. A recurring decimal gets four."""
    denominator = (value / unit.scale).denominator
    if 10**40 % denominator:
        return Style((unit,), digits=4)
    return Style((unit,), places=next(places for places in range(41) if 10**places % denominator == 0))


def half_up(top: int, bottom: int) -> int:
    return (2 * top + bottom) // (2 * bottom)


def magnitude(top: int, bottom: int) -> int:
    """The power of ten of the leading digit of top / bottom."""
    power = len(str(top)) - len(str(bottom))
    reached = top >= bottom * 10**power if power >= 0 else top * 10**-power >= bottom
    return power if reached else power - 1


def significant(value: Fraction, digits: int) -> Fraction:
    if not value:
        return value
    step = Fraction(10) ** (magnitude(abs(value.numerator), value.denominator) - digits + 1)
    steps = abs(value) / step
    return half_up(steps.numerator, steps.denominator) * (step if value > 0 else -step)


def _decimal(scaled: int, places: int) -> str:
    whole, part = divmod(abs(scaled), 10**places)
    return ("−" if scaled < 0 else "") + f"{whole:,}" + (f".{part:0{places}}" if places else "")
