"""`roofbook new`: a course of your own."""

import errno
import shutil
from pathlib import Path

import pytest

from courses import FIXTURES, REPOSITORY, Course


@pytest.fixture
def desk(tmp_path, capsys):
    """An empty folder to run commands in."""
    return Course(tmp_path, capsys)


def tree(root):
    return {path.relative_to(root).as_posix(): path.is_file() and path.read_bytes() for path in root.rglob("*")}


def shipped_data():
    data = tree(REPOSITORY / "data")
    built_in = ("formulas", "formats.yaml", "calibration", "runs")
    return {name: content for name, content in data.items() if not name.startswith(built_in)}


def test_the_starter_builds_and_shows_the_vocabulary_in_a_theme_that_it_can_override(desk):
    assert desk.run("new", "my course").code == 0
    course = Course(desk.root / "my course", desk.capsys)
    assert sorted(path.name for path in course.root.iterdir()) == [
        ".github",
        ".gitignore",
        "content",
        "data",
        "templates",
    ]
    assert tree(course.root / "data") == shipped_data()
    for folder in ("measurements", "devices", "models"):
        shutil.rmtree(course.root / "data" / folder)
    shutil.copytree(FIXTURES, course.root / "data", dirs_exist_ok=True)  # the gate tries it on the shipped figures
    course.edit("data/devices/h200-sxm.yaml", "bf16:", "fp16:")
    course.write("content/acceptance.yaml", "ridge/t4/fp16: 203 FLOP/byte\n")
    course.write("templates/assets/print.css", "/* mine */")
    course.build()
    site = course.site()
    for part in ("value", "working", "table", "figure", "exercise"):
        assert f'class="{part}"' in site["first-lesson.html"].decode()
    assert b"claim/first-lesson" in site["tables/values.tsv"]
    assert site["assets/print.css"] == b"/* mine */"
    assert site["assets/page.css"] == (REPOSITORY / "templates/assets/page.css").read_bytes()
    course.write("content/acceptance.yaml", course.read("content/acceptance.yaml").replace("fp16: ", "fp16: 1"))
    assert "a promised value has drifted, ridge/t4/fp16" in course.refusal()


def test_full_copies_every_lesson_and_no_theme(desk):
    assert desk.run("new", "--full", "deep/copy").code == 0
    assert tree(desk.root / "deep/copy/content") == tree(REPOSITORY / "content")
    assert tree(desk.root / "deep/copy/data") == shipped_data()
    assert list(tree(desk.root / "deep/copy/templates")) == ["README.md"]


def test_a_new_course_ignores_what_this_one_does(desk):
    desk.run("new", "mine")
    ours = (REPOSITORY / ".gitignore").read_text(encoding="utf-8").splitlines()
    theirs = desk.read("mine/.gitignore").splitlines()
    assert set(theirs) <= set(ours)
    assert [line for line in theirs if "site/" in line] == [line for line in ours if "site/" in line]


def test_other_files_in_the_folder_are_left_alone(desk):
    desk.write("notes.txt", "mine")
    desk.write("data/results.csv", "1,2")
    assert desk.run("new", ".").code == 0
    assert (desk.read("notes.txt"), desk.read("data/results.csv")) == ("mine", "1,2")
    assert (desk.root / "data/devices/t4.yaml").is_file()


def test_every_clash_is_named_and_nothing_is_written(desk):
    desk.write("mine/content/index.md", "mine")
    desk.write("mine/data", "a file where a folder must go")
    (desk.root / "mine/.gitignore").symlink_to("nowhere")
    before = tree(desk.root)
    assert desk.refusal("new", "mine").replace(f"{desk.root}/", "").splitlines() == [
        "3 files are in the way",
        "  mine/.gitignore",
        "  mine/content/index.md",
        "  mine/data",
        "  Nothing was written. Choose another folder, or move these.",
    ]
    assert tree(desk.root) == before


def test_a_second_new_in_the_same_folder_is_refused_briefly(desk):
    desk.run("new", "mine")
    lines = desk.refusal("new", "mine").splitlines()
    assert len(lines) == 23
    assert lines[-2].endswith(" more")


@pytest.mark.parametrize(("owner", "step"), [(shutil, "copyfile"), (Path, "rename")])
def test_a_disk_that_fills_leaves_nothing(desk, monkeypatch, owner, step):
    real, calls = getattr(owner, step), []

    def third_fails(*arguments):
        calls.append(arguments)
        if len(calls) == 3:
            raise OSError(errno.ENOSPC, "No space left on device")
        return real(*arguments)

    monkeypatch.setattr(owner, step, third_fails)
    assert "No space left on device" in desk.refusal("new", ".")
    assert tree(desk.root) == {}
