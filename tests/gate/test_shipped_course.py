"""The course in this repository passes its own gate, which its fixture checks, and its committed tables are current."""

from courses import REPOSITORY


def test_the_course_passes_its_gate_and_its_tables_are_current(shipped_site):
    latest = REPOSITORY / "site" / "latest"
    paths = [f"tables/{name}" for name in ("all.txt", "promises.tsv", "shown.tsv")]
    stale = [path for path in paths if (latest / path).read_bytes() != (shipped_site / path).read_bytes()]
    assert not stale, "These tables are stale: run make site, and commit them."
