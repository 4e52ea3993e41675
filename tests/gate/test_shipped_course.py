"""The course in this repository passes its own gate, and its committed tables are current."""

import pytest

from courses import REPOSITORY
from roofbook.errors import Refused
from roofbook.pipeline import build
from roofbook.pipeline.options import BuildOptions
from roofbook.render.course import Course


def test_the_course_passes_its_gate_and_its_tables_are_current():
    try:
        site = build.build(Course(REPOSITORY), BuildOptions()).site
    except Refused as refused:
        raise pytest.fail.Exception(str(refused), pytrace=False) from None
    latest = REPOSITORY / "site" / "latest"
    paths = [f"tables/{name}" for name in ("all.txt", "promises.tsv", "shown.tsv")]
    stale = [path for path in paths if (latest / path).read_bytes() != site[path]]
    assert not stale, "These tables are stale: run make site, and commit them."
