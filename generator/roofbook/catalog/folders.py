"""What counts in a course's folders."""

import re
from pathlib import Path

_LEAVINGS = re.compile(r"(^|/)[.~#]|~$")


def is_leaving(name: str) -> bool:
    """A hidden file, an editor's lock or backup, or anything in a folder named like one."""
    return bool(_LEAVINGS.search(name))


def files_in(folder: Path, suffixes: tuple[str, ...]) -> list[Path]:
    found = sorted(folder.iterdir()) if folder.is_dir() else []
    return [path for path in found if path.suffix.lower() in suffixes and not is_leaving(path.name)]


def is_course(root: Path) -> bool:
    return any(root.glob("content/course.y*ml"))
