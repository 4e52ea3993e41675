"""Short numbers for axes and alt text. Every other number in a figure arrives already formatted."""

from decimal import ROUND_HALF_UP, Decimal
from functools import lru_cache

PREFIXES = ("", "k", "M", "G", "T", "P", "E")
SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


@lru_cache(maxsize=1024)  # most axes have the same ticks
def numeral(value: float, digits: int = 3) -> str:
    """0.167, 1,365 or 2×10⁹: whole digits are never rounded away, and halves round up as they do in the tables."""
    exact = Decimal(repr(float(value)))
    if not exact or not exact.is_finite():
        return f"{abs(value):g}"
    power = exact.adjusted()
    if not -5 < power < 7:
        lead, _, exponent = f"{value:.{digits - 1}e}".partition("e")
        lead = lead.rstrip("0").rstrip(".")
        return ("" if lead == "1" else f"{lead}×") + "10" + str(int(exponent)).translate(SUPERSCRIPTS)
    rounded = exact.quantize(Decimal(1).scaleb(min(0, power + 1 - digits)), ROUND_HALF_UP)
    return f"{rounded.normalize():,f}".replace("-", "−")


def prefixed(value: float, unit: str, largest: str = "T") -> tuple[float, str]:
    """The multiple of `unit` that suits `value`, and its name: (1e12, "TFLOP/s")."""
    step = max(step for step in range(PREFIXES.index(largest) + 1) if step == 0 or value >= 1000.0**step)
    return 1000.0**step, PREFIXES[step] + unit


def quantity(value: float, unit: str, largest: str = "T") -> str:
    size, name = prefixed(value, unit, largest)
    return f"{numeral(value / size, 4)} {name}"
