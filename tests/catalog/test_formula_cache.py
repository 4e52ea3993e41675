"""The built-in formulas come back from the cache as they were read, and never from a stale or damaged one."""

import shutil

import pytest

from courses import REPOSITORY, files_in
from roofbook.catalog import formula_cache
from roofbook.catalog.formula_cache import formulary_from, save_formulary
from roofbook.system.cache import Store

FILES = tuple((path.name, path.read_bytes()) for path in sorted((REPOSITORY / "data/formulas").glob("*.yaml")))


@pytest.fixture
def store(tmp_path):
    save_formulary(FILES, store := Store(tmp_path))
    return store


def contents(formulary):
    return repr((formulary.givens, formulary.formulas, sorted(formulary.limits.items()), formulary.topics))


def test_the_cache_gives_the_same_without_reading(store, monkeypatch):
    expected = contents(formulary_from(FILES, (), Store()))
    monkeypatch.delattr(formula_cache, "_read")
    assert contents(formulary_from(FILES, (), store)) == expected


def test_an_edited_formula_is_read_again(store):
    edited = tuple((name, text.replace(b"label: ridge point", b"label: knee")) for name, text in FILES)
    assert formulary_from(edited, (), store)["ridge"].label == "knee"


def test_a_courses_own_formulas_are_not_lost_to_it(store):
    assert "twice" in formulary_from(FILES, (("mine.yaml", b"formulas: {twice: {is: 2 * batch}}"),), store).formulas


def test_a_damaged_cache_is_only_slower(store):
    (file,) = store.folder.iterdir()
    file.write_bytes(file.read_bytes().replace(b"ridge point", b"ridge paint"))
    assert formulary_from(FILES, (), store)["ridge"].label == "ridge point"


def test_a_query_writes_nothing_and_uses_what_a_build_left(course, monkeypatch):
    shutil.rmtree(course.root / ".cache")
    before, printed = files_in(course.root), course.run("ridge", "t4")
    assert files_in(course.root) == before
    course.build()
    monkeypatch.delattr(formula_cache, "_read")
    assert course.run("ridge", "t4") == printed
