from textwrap import dedent

import pytest

from reading import X1
from roofbook.catalog.schema import read
from roofbook.catalog.specsheets import SpecSheet
from roofbook.catalog.yaml_reader import parse


@pytest.fixture
def example():
    """The least that a useful device file says."""
    return X1


@pytest.fixture
def device(catalogue):
    """Reads a device from the figures of its file."""

    def reader(figures, id="x"):
        head = f"name: {id.upper()}\nvendor: Example\nsource: {{title: Its sheet, checked: vendor}}\n"
        return catalogue.device(id, read(parse(head + dedent(figures), f"{id}.yaml"), SpecSheet))

    return reader
