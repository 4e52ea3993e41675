"""The built-in formulas come back from the cache as they were read, and never from a stale or damaged one."""

import pytest

from courses import REPOSITORY
from roofbook.catalog import formula_cache
from roofbook.system.cache import Store

FILES = tuple((path.name, path.read_bytes()) for path in sorted((REPOSITORY / "data/formulas").glob("*.yaml")))
TWICE = (("mine.yaml", b"formulas: {twice: {is: 2 * batch}}"),)
read = formula_cache.formulary_from.__wrapped__  # as a new process would


@pytest.fixture(autouse=True)
def parsed(tmp_path, monkeypatch):
    """The names of the files that were parsed."""
    names, parse = [], formula_cache.parse
    monkeypatch.setattr(formula_cache, "STORE", Store(tmp_path))
    monkeypatch.setattr(formula_cache, "parse", lambda text, name: names.append(name) or parse(text, name))
    return names


def contents(formulary):
    return repr((formulary.givens, formulary.formulas, sorted(formulary.limits.items()), formulary.topics))


def test_the_second_reading_parses_nothing_and_gives_the_same(parsed):
    assert contents(read(FILES, ())) == contents(read(FILES, ()))
    assert len(parsed) == len(FILES)


def test_an_edited_formula_is_read_again():
    read(FILES, ())
    edited = tuple((name, text.replace(b"label: ridge point", b"label: knee")) for name, text in FILES)
    assert read(edited, ())["ridge"].label == "knee"


def test_a_courses_own_formulas_neither_use_the_cache_nor_enter_it():
    read(FILES, ())
    assert "twice" in read(FILES, TWICE).formulas
    assert "twice" not in read(FILES, ()).formulas


def test_a_damaged_cache_is_only_slower(tmp_path):
    expected = contents(read(FILES, ()))
    (file,) = tmp_path.iterdir()
    file.write_bytes(file.read_bytes().replace(b"ridge point", b"ridge paint"))
    assert contents(read(FILES, ())) == expected
