"""The two files that a course commits for its reviewers: every value as it is shown, and every table."""

from collections.abc import Mapping
from pathlib import Path

from roofbook.review.ledger import LedgerRow


def shown_file(ledger: Mapping[str, LedgerRow], checksums: Mapping[str, str]) -> bytes:
    """The ledger's first two columns. A checksum for each page then shows where the other three have changed."""
    values = (b"\t".join(ledger[key].line.split(b"\t", 2)[:2]) for key in sorted(ledger))
    pages = (f"#{id}\t{checksums[id][:8]}".encode() for id in sorted(checksums))
    return b"\n".join([b"key\tshown", *values, *pages, b""])


def read_shown(path: Path) -> dict[str, str]:
    """As much as can be read, since it only improves a message."""
    lines = path.read_text("utf-8", "replace").splitlines() if path.is_file() else []
    return {key: shown for key, _, shown in (line.partition("\t") for line in lines)}


def tables_text(files: Mapping[str, str]) -> bytes:
    """A page's part of all.txt. The rows are indented, so that git heads each change with the name of its table."""
    tables = sorted(path for path in files if path.startswith("tables/"))
    blocks = ("\n ".join([path.removeprefix("tables/"), *files[path].splitlines()]) + "\n" for path in tables)
    return "".join(blocks).encode()
