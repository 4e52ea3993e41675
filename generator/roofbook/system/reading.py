"""Reads a file that a user wrote, up to a limit, and says what is wrong if it cannot."""

import unicodedata
from pathlib import Path

from roofbook.errors import Mistake, Where

MAX_BYTES = 1_000_000


def read_bytes(path: Path, name: str, limit: int = MAX_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise Mistake(f"cannot be read: {error.strerror}", where=Where(name)) from None
    if len(content) > limit:
        raise Mistake("is too large", f"The limit is {limit:,} bytes a file. Split it.", Where(name))
    return content


def read_text(path: Path, name: str) -> str:
    content = read_bytes(path, name)
    try:
        return unicodedata.normalize("NFC", content.decode("utf-8-sig")).replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError as error:
        where = Where(name, content.count(b"\n", 0, error.start) + 1)
        raise Mistake("is not UTF-8 text", "Save the file as UTF-8.", where) from None
