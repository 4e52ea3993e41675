"""Kept code may run only if this user's own build wrote it, since a course may come with anybody's cache."""

import os
from contextlib import suppress
from pathlib import Path

LENGTH = 32


def users_secret(course: Path, may_create: bool) -> bytes:
    """Empty if the user has nowhere to keep one apart from the course."""
    with suppress(OSError, RuntimeError):  # the second, if there is no home folder
        path = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "roofbook/secret")
        if path.is_absolute() and not path.resolve().is_relative_to(course.resolve()):
            if may_create and not (path.is_file() and path.stat().st_size == LENGTH):
                path.parent.mkdir(parents=True, exist_ok=True)
                path.touch(0o600)
                path.write_bytes(os.urandom(LENGTH))
            if len(secret := path.read_bytes()) == LENGTH:
                return secret
    return b""
