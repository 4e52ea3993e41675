"""What a published site offers for reading offline."""

import io
import re
import subprocess
import zipfile

import pytest

from repositories import commit, git, isolate_git

LESSON = """
---
title: More
---
Try it: drag the slider.

{% call exercise("why", "Why") %}Why?{% call answer() %}Marzipan.{% endcall %}{% endcall %}
"""


@pytest.mark.usefixtures("short_book")
def test_the_home_page_links_to_files_that_hold_only_the_answers_of_the_site(bare, browser, monkeypatch, tmp_path):
    isolate_git(monkeypatch, tmp_path)
    bare.write("content/lesson.md", LESSON)
    commit(bare.root)
    assert bare.run("release", "one").code == 0
    for option, answered in (("--answers", True), ("--no-answers", False)):
        assert bare.run("publish", option).err == ""
        archive = subprocess.run(["git", "-C", bare.root, "archive", "--format=zip", "gh-pages"], capture_output=True)
        zipfile.ZipFile(io.BytesIO(archive.stdout)).extractall(site := tmp_path / option)
        pdf, epub, whole = re.findall(r'href="(offline/.*?)"', (site / "latest/index.html").read_text(encoding="utf-8"))
        assert len(list(site.glob("latest/offline/*"))) == 3
        assert (site / "latest" / pdf).read_bytes().startswith(b"%PDF")
        for path in (epub, whole):
            with zipfile.ZipFile(site / "latest" / path) as download:
                text = b"".join(map(download.read, download.namelist()))
            assert b"&lt;p&gt;" not in text or path == whole
            assert (b"Marzipan" in text, b"drag the slider" in text) == (answered, path == whole)
    page = browser.new_page()
    page.goto((tmp_path / "--answers/one/index.html").as_uri())
    link = page.get_by_role("link", name="PDF").get_attribute("href")
    assert link == (tmp_path / "--answers/latest/offline/a-small-course.pdf").as_uri()
    page.close()
    assert bare.run("publish", "--no-downloads").code == 0
    assert "offline" not in git(bare.root, "ls-tree", "-r", "--name-only", "gh-pages")
