"""Compiled templates are kept between builds, and none runs unless this user's own build wrote it."""

import marshal
import stat

import pytest

from roofbook.lessons import compiling
from roofbook.publish.pages.runs import Run
from roofbook.store import Store, name_for


@pytest.fixture
def built(course, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "home"))
    course.lesson("The ridge is {{ ridge(t4) }}.")
    compiling._LATEST.clear()
    course.build()
    return course


@pytest.fixture
def compiled(built, monkeypatch):
    """The templates that a new process would compile after a datasheet edit."""
    names, compile = [], compiling.Environment.compile

    def rebuild():
        compiling._LATEST.clear()
        built.edit("data/devices/t4.yaml", "320 GB/s", "310 GB/s")
        built.build()
        assert b"210 FLOP/byte" in built.site()["lesson.html"]
        return names

    monkeypatch.setattr("roofbook.publish.pages.forks.MOST", 1)
    monkeypatch.setattr(compiling.Environment, "compile", lambda *given: names.append(given[2]) or compile(*given))
    return rebuild


def test_a_datasheet_edit_compiles_nothing(compiled):
    assert compiled() == []


def test_another_user_compiles_it_all_again(compiled, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "other"))
    assert "content/lesson.md" in compiled()


@pytest.mark.parametrize("secret", [b"", b"a guess"])
def test_code_that_came_with_a_course_is_not_run(built, compiled, tmp_path, secret):
    entry, witness = name_for("content/lesson.md"), tmp_path / "ran"
    digest = (built.root / f".cache/code/{entry}.kept").read_bytes().partition(b"\n")[2][:32]
    code = compile(f"open({str(witness)!r}, 'w')", "", "exec")
    Store(built.root / ".cache/code", secret=secret).write(entry, digest + marshal.dumps((code, [])))
    assert compiled() == ["content/lesson.md"]
    assert not witness.exists()


def test_a_typed_quantity_is_found_in_kept_code_too(built):
    built.lesson("It has 320 GB/s.")
    first = built.refusal("build")
    compiling._LATEST.clear()
    assert "320 GB/s is typed by hand" in first
    assert built.refusal("build") == first


def test_the_secret_is_private_and_is_mended(built, tmp_path):
    secret = tmp_path / "home/roofbook/secret"
    assert stat.S_IMODE(secret.stat().st_mode) == 0o600
    secret.write_bytes(b"short")
    built.build()
    assert len(secret.read_bytes()) == 32


@pytest.mark.parametrize("home", ["course/home", "blocked/below"])
def test_with_nowhere_safe_for_a_secret_no_code_is_kept(course, tmp_path, monkeypatch, home):
    (tmp_path / "blocked").write_text("a file")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / home))
    course.build()
    assert sorted(path.name for path in (course.root / ".cache").iterdir()) == ["figures", "pages"]


def test_a_secret_that_came_with_the_course_signs_nothing(course, monkeypatch):
    course.write("home/roofbook/secret", "x" * 32)
    monkeypatch.setenv("XDG_CACHE_HOME", str(course.root / "home"))
    assert Run(course.root / ".cache").code_store().folder is None


def test_check_makes_no_secret(course, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "home"))
    assert course.run("check").code == 0
    assert not (tmp_path / "home/roofbook").exists()
