"""Whatever happens, the folder holds a whole site or the next build makes it one, and nobody else's file is lost."""

import errno
import itertools
import subprocess
import sys
from pathlib import Path

import pytest

from courses import files_in
from repositories import commit, git
from roofbook.errors import Refused
from roofbook.system.site_folder import write_site

OLD = {"index.html": b"old", "gone.html": b"old", "assets/a.css": b"same", "tables/a/old.csv": b"old"}
NEW = {"index.html": b"new", "come.html": b"new", "assets/a.css": b"same", "tables/b/new.csv": b"new"}
MINE = {"notes.txt": b"mine", "tables/a/mine.csv": b"mine"}

# Dies just before its Nth call on the file system, for each N in turn, and each time in a fresh copy of the site.
KILLED = f"""
import itertools, os, shutil, signal, sys
from pathlib import Path
from roofbook.system.site_folder import write_site
root = Path(sys.argv[1])
for moment in itertools.count():
    shutil.copytree(root / "start", root / str(moment))
    if not os.fork():
        calls = itertools.count()
        def hook(event, _):
            if event.startswith(("open", "os.", "shutil.")) and next(calls) == moment:
                os.kill(os.getpid(), signal.SIGKILL)
        sys.addaudithook(hook)
        write_site({NEW}, root / str(moment) / "latest")
        os._exit(0)
    if os.wait()[1] != signal.SIGKILL:
        break
"""
RIVAL = """
import sys
from pathlib import Path
from roofbook.system.files import locked
from roofbook.system.site_folder import write_site
for turn in range(20):
    with locked(folder := Path(sys.argv[1])):
        write_site({f"{n}/page.html": f"{sys.argv[2]} {turn}".encode() for n in range(20)}, folder)
"""


def visible(folder):
    return {name: content for name, content in files_in(folder).items() if ".written" not in name}


def started(folder):
    write_site(OLD, folder)
    for name, content in MINE.items():
        (folder / name).write_bytes(content)
    return folder


def test_a_kill_at_any_moment(tmp_path):
    started(tmp_path / "start/latest")
    subprocess.run([sys.executable, "-c", KILLED, tmp_path], check=True)
    outcomes, later = [], {"index.html": b"later", "come.html": b"later"}
    for site in tmp_path.glob("[0-9]*"):
        outcomes.append(left := visible(site / "latest"))
        assert MINE.items() <= left.items() <= {*OLD.items(), *NEW.items(), *MINE.items()}  # no file is cut short
        write_site(later, site / "latest")
        assert visible(site / "latest") == later | MINE
        assert not list(site.rglob("*.staging"))
    assert len(outcomes) > 30
    assert OLD | MINE in outcomes and NEW | MINE in outcomes


def test_two_builds_at_once(tmp_path):
    rivals = [subprocess.Popen([sys.executable, "-c", RIVAL, tmp_path / "latest", name]) for name in "abc"]
    assert [rival.wait() for rival in rivals] == [0, 0, 0]
    pages = visible(tmp_path / "latest")
    assert (len(pages), len(set(pages.values()))) == (20, 1)


@pytest.mark.parametrize("room", range(6))
def test_a_full_disk(tmp_path, monkeypatch, room):
    folder, write, calls = started(tmp_path / "latest"), Path.write_bytes, itertools.count()

    def write_bytes(path, content):
        if next(calls) >= room:
            raise OSError(errno.ENOSPC, "No space left on device")
        return write(path, content)

    monkeypatch.setattr(Path, "write_bytes", write_bytes)
    with pytest.raises(OSError, match="No space left on device") as caught:
        write_site(NEW, folder)
    assert caught.value.filename.startswith(str(folder))
    assert visible(tmp_path) == {f"latest/{name}": content for name, content in (OLD | MINE).items()}


def test_foreign_files_links_and_empty_folders_stay(tmp_path):
    folder = started(tmp_path / "latest")
    (folder / "empty").mkdir()
    (folder / "link").symlink_to("empty")
    (folder / "dangling").symlink_to("nowhere")
    write_site(NEW, folder)
    assert visible(folder) == NEW | MINE
    assert (folder / "link").resolve() == folder / "empty"
    assert (folder / "empty").is_dir()
    assert (folder / "dangling").readlink() == Path("nowhere")


def test_a_foreign_file_is_not_overwritten(tmp_path):
    folder = started(tmp_path / "latest")
    with pytest.raises(Refused, match=r"notes\.txt: roofbook did not write this file"):
        write_site(NEW | {"notes.txt": b"ours"}, folder)
    assert visible(folder) == OLD | MINE


def test_a_link_in_the_place_of_a_folder_is_not_written_through(tmp_path):
    folder = started(tmp_path / "latest")
    (folder / "assets").rename(tmp_path / "elsewhere")
    (folder / "assets").symlink_to(tmp_path / "elsewhere")
    with pytest.raises(Refused, match="assets: roofbook did not write this file"):
        write_site(NEW | {"assets/a.css": b"changed"}, folder)
    assert files_in(tmp_path / "elsewhere") == {"a.css": b"same"}


def test_a_clone_builds_over_the_committed_files(tiny, tmp_path):
    tiny.build()
    commit(tiny.root)
    assert git(tiny.root, "ls-files", "site").split() == [
        f"site/latest/tables/{name}" for name in ("all.txt", "promises.tsv", "shown.tsv")
    ]
    git(tmp_path, "clone", "-q", tiny.root, "clone")
    tiny.root = tmp_path / "clone"
    tiny.edit("data/devices/t4.yaml", "320 GB/s", "310 GB/s")
    assert "bandwidth/t4: 320 GB/s → 310 GB/s" in tiny.refusal()
    tiny.run("accept")
    tiny.build()
    assert b"ridge/t4/fp16\t210 FLOP/byte\n" in tiny.site()["tables/shown.tsv"]  # 65,000 / 310


def test_the_list_of_promises_may_come_and_go_by_a_pull(tiny):
    tiny.build()
    record, promises = tiny.root / "site/latest/tables/promises.tsv", tiny.read("content/acceptance.yaml")
    pulled, outline = record.read_bytes(), tiny.read("content/course.yaml")
    tiny.write("content/acceptance.yaml", "")
    tiny.write("content/course.yaml", outline + "promises: false\n")
    tiny.build()
    record.write_bytes(pulled)
    tiny.build()
    assert not record.exists()
    record.write_bytes(b"key\nanother\n")
    tiny.write("content/acceptance.yaml", promises)
    tiny.write("content/course.yaml", outline)
    tiny.build()
    assert record.read_bytes() == pulled


def test_where_all_the_tables_are_committed_stale_ones_go_after_a_clone_and_after_a_pull(tiny, tmp_path):
    tiny.edit(".gitignore", "/site/latest/tables/*\n", "")
    write_site(OLD, tiny.root / "site/latest")
    commit(tiny.root)
    git(tmp_path, "clone", "-q", "--config", "core.autocrlf=true", tiny.root, "clone")
    folder = tmp_path / "clone/site/latest"
    (folder / "tables/a/mine.csv").write_bytes(b"mine")
    write_site(NEW, folder)
    assert visible(folder) == NEW | {"tables/a/mine.csv": b"mine"}
    write_site({"tables/c/pulled.csv": b"pulled"}, tiny.root / "site/latest")
    commit(tiny.root)
    git(folder, "restore", ".")
    git(folder, "pull", "-q")
    assert "tables/c/pulled.csv" in visible(folder)
    write_site({"index.html": b"last"}, folder)
    assert visible(folder) == {"index.html": b"last", "tables/a/mine.csv": b"mine"}


def test_unchanged_files_are_kept_and_an_edited_one_is_put_right(tmp_path):
    folder = started(tmp_path / "latest")
    kept = (folder / "assets/a.css").stat().st_ino
    (folder / "index.html").write_bytes(b"odd")
    write_site(OLD, folder)
    assert visible(folder) == OLD | MINE
    assert (folder / "assets/a.css").stat().st_ino == kept


@pytest.mark.parametrize("link", ["site", "site/latest"])
def test_a_linked_folder_stays_a_link(tiny, tmp_path, link):
    (tmp_path / "disk").mkdir()
    (tiny.root / link).parent.mkdir(exist_ok=True)
    (tiny.root / link).symlink_to(tmp_path / "disk")
    tiny.build()
    tiny.edit("content/index.md", "Welcome", "Come in")
    tiny.build()
    assert (tiny.root / link).is_symlink()
    assert b"Come in" in (tiny.root / "site/latest/index.html").read_bytes()


def test_a_rebuild_keeps_the_modes_of_folders(tmp_path):
    folder = started(tmp_path / "latest")
    (folder / "private/empty").mkdir(parents=True)
    (folder / "private/marks.txt").write_bytes(b"mine")
    folders = [folder / name for name in ("", "private", "private/empty", "tables/a")]
    for path in folders:
        path.chmod(0o700)
    write_site(NEW, folder)
    assert [path.stat().st_mode & 0o777 for path in folders] == [0o700] * 4


def test_a_file_may_become_a_folder_and_back(tmp_path):
    for site in ({"a": b"file"}, {"a/b/c": b"deeper"}, {"a": b"file again"}):
        write_site(site, tmp_path)
        assert visible(tmp_path) == site


def test_an_edit_rewrites_only_the_pages_that_it_changes(tiny):
    tiny.build()
    pages = sorted((tiny.root / "site/latest").rglob("*.html"))
    before = [path.stat().st_ino for path in pages]
    tiny.edit("content/index.md", "Welcome", "Come in")
    tiny.build()
    rewritten = [path.name for path, was in zip(pages, before, strict=True) if path.stat().st_ino != was]
    assert rewritten == ["changes.html", "index.html"]


def test_a_theme_may_print_the_fingerprint_on_every_page(tiny):
    tiny.write("templates/lesson.html", "<p>Made from {{ stamp.fingerprint }}</p>{{ body }}")
    tiny.build()
    before = tiny.site()["lesson.html"][:25]
    tiny.edit("content/index.md", "Welcome", "Come in")
    tiny.build()
    assert before != tiny.site()["lesson.html"][:25] == tiny.site()["changes.html"][:25]
