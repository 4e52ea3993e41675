"""The kinds of single value that files hold."""

import datetime
import keyword
import re
from contextlib import suppress
from functools import cache
from typing import Annotated

from roofbook.arithmetic.expressions import UNIT_WORDS, Expression, parse
from roofbook.arithmetic.quantities import Quantity, read_quantity
from roofbook.arithmetic.units import COUNT, Unit, read_unit
from roofbook.catalog.schema import Reads
from roofbook.errors import Mistake

_DATE_ORDERS = ("%Y %m %d", "%d %m %Y", "%m %d %Y", "%Y %m", "%m %Y", "%Y")


def read_whole(text: str) -> int:
    quantity = read_quantity(text)
    if quantity.unit.dimension != COUNT or not quantity.is_whole or quantity.value < 0:
        raise Mistake(f"'{text}' is not a whole number", "Write digits alone, such as 8.")
    return int(quantity.value)


def read_chips(text: str) -> int:
    if not (chips := read_whole(text)):
        raise Mistake("a figure cannot cover 0 chips", "Give the number of chips in the system, or remove the line.")
    return chips


def read_year(text: str) -> str:
    if not re.fullmatch(r"(19|20)[0-9][0-9]", text):
        raise Mistake(f"'{text}' is not a year", "Write four digits, such as 2022.")
    return text


def read_id(text: str) -> str:
    """Ids go into keys, file names and links."""
    if not re.fullmatch(r"[a-z0-9][a-z0-9._-]{0,79}", text.lower()):
        raise Mistake(f"'{text}' cannot be an id", "Use up to 80 letters, digits, dots and hyphens, such as h100-sxm.")
    return text.lower()


def slug(text: str) -> str:
    """The id nearest to any text."""
    return re.sub(r"[^a-z0-9._]+", "-", text.lower()).strip("-._")[-80:].lstrip("-._") or "unnamed"


def read_name(text: str) -> str:
    """Names go into formulas and lessons."""
    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9_]*", text) or keyword.iskeyword(text) or text in UNIT_WORDS:
        raise Mistake(f"'{text}' cannot be a name", "Use letters, digits and underscores, starting with a letter.")
    return text


def read_url(text: str) -> str:
    if not re.fullmatch(r"https?://[^\s/<>\"][^\s<>\"]*", text, re.IGNORECASE):
        raise Mistake(f"'{text}' is not a web address", "Give one that starts with http:// or https://, or none.")
    return text


@cache  # most sources share a few dates
def read_date(text: str) -> str:
    """A day, a month or a year, since a source may not say more. Any order will do that can mean only one date."""
    with suppress(ValueError):  # as the manual asks for it. Trying every other order is slow
        if re.fullmatch(r"[12]\d{3}(-\d\d){0,2}", text) and first_day(text):
            return text
    plain = re.sub(r"(?<=\d)(?:st|nd|rd|th)\b|(?<=\bsep)t\b|\bof\b|[t ]\d\d:\d\d.*", "", text.lower())
    parts, dates = " ".join(re.findall(r"\w+", plain)), set()
    for order in _DATE_ORDERS:
        for month in ("%m", "%B", "%b"):
            with suppress(ValueError):
                day = datetime.datetime.strptime(parts, order.replace("%m", month)).date()
                dates.add("-".join(day.isoformat().split("-")[: order.count("%")]))
    if len(dates) != 1:
        cause = f"could be {' or '.join(sorted(dates))}" if dates else "is not a date"
        raise Mistake(f"'{text}' {cause}", "Write the year first: 2026-10-01, 2026-10 or 2026.")
    return dates.pop()


def first_day(date: str) -> datetime.date:
    """Of a year or a month, or else the day itself."""
    return datetime.date.fromisoformat(f"{date}-01-01"[:10])


Whole = Annotated[int, Reads(read_whole)]
Chips = Annotated[int, Reads(read_chips)]
Year = Annotated[str, Reads(read_year)]
Id = Annotated[str, Reads(read_id)]
Name = Annotated[str, Reads(read_name)]
Url = Annotated[str, Reads(read_url)]
Date = Annotated[str, Reads(read_date)]
Amount = Annotated[Quantity, Reads(read_quantity)]
UnitText = Annotated[Unit, Reads(read_unit)]
ExpressionText = Annotated[Expression, Reads(parse)]
