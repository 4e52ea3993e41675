"""A user's own prices, for one chip for an hour. None ship, since they change by the week."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

from roofbook.arithmetic.quantities import Quantity, read_quantity
from roofbook.catalog.catalogue import Catalogue
from roofbook.catalog.schema import Reads, Record, read_as
from roofbook.catalog.tables import read_table
from roofbook.catalog.yaml_reader import load
from roofbook.errors import NOWHERE, Mistake, Problems, Where


def read_price(text: str) -> Quantity:
    """A number alone, or dollars alone, is for an hour."""
    price, hourly = read_quantity(text), read_quantity("1 USD/h")
    if price.unit.symbol in ("", "USD"):
        price = read_quantity(f"{str(price).removesuffix(' USD')} USD/h")
    if price.unit.dimension != hourly.unit.dimension or price.value <= 0:
        raise Mistake(f"'{text}' is not the price of a chip", "Write an amount above zero, such as $2.50/hour.")
    return price


Price = Annotated[Quantity, Reads(read_price)]


class PriceRow(Record, frozen=True, kw_only=True):
    device: str
    price: Price


def read_prices(catalogue: Catalogue, source: Path | Mapping[str, object]) -> dict[str, Quantity]:
    """By device id. The source is a mapping, a YAML file of one, or a CSV file with the columns device and price."""
    entries: list[tuple[str, Quantity, Where]]
    if isinstance(source, Mapping):
        entries = [(device, read_price(str(price)), NOWHERE) for device, price in source.items()]
    elif source.suffix.lower() in (".csv", ".tsv"):
        entries = [(row.device, row.price, row.at) for row in read_table(source, str(source), PriceRow)]
    else:
        node = load(source, str(source))
        typed = read_as(node, dict[str, Price])
        entries = [(device, price, node.entries[device].where) for device, price in typed.items()]
    if not entries:
        where = NOWHERE if isinstance(source, Mapping) else Where(str(source))
        raise Mistake("gives no prices", "Write a line for each device: h100-sxm: $2.50/hour.", where)
    prices, problems = dict[str, Quantity](), Problems()
    for name, price, where in entries:
        with problems.gathering(where):
            if (id := catalogue.devices.find(name).id) in prices:
                raise Mistake(f"{id} has two prices", "Keep one.")
            prices[id] = price
    problems.refuse()
    return prices
