"""A course that had promises must not lose them all unnoticed, since its gate would then pass anything."""

import re
from collections.abc import Collection

from roofbook.errors import Mistake, Where
from roofbook.render.course import Course
from roofbook.system.git import Git
from roofbook.system.site_folder import PROMISED


def check_not_lost(course: Course, promised: Collection[str], published: Collection[str]) -> None:
    where, expected = Where("content/acceptance.yaml"), course.outline.promises
    if promised and expected is False:  # or their loss would go unnoticed from then on
        raise Mistake("has promises, but content/course.yaml says `promises: false`", "Make that true.", where)
    if not promised and expected is not False and (sign := _sign_of_promises(course, published)):
        fix = "Restore the file under this name. If the course is to promise nothing, put `promises: false` in"
        raise Mistake(f"the course has lost its promises: {sign}", f"{fix} content/course.yaml.", where)


def _sign_of_promises(course: Course, published: Collection[str]) -> str:
    for name, path in course.files.items():
        if re.search(r"\.y\w*ml|accept", name.lower()) and not name.lower().endswith(".md"):
            keys = re.findall(r"^\W*([^\s\"']+)[\"']?:\s", path.read_text("utf-8", "replace"), re.MULTILINE)
            if any(key in published for key in keys):
                return f"content/{name} seems to hold them, and is not read"
    if course.outline.promises:
        return "content/course.yaml says that it has some"
    if (course.root / "site/latest" / PROMISED).exists():
        return f"site/latest/{PROMISED} lists those of the last build"
    commit = Git(course.root).answer("log", "-1", "--format=%h", "-G^[^#]*/.*:", "--", "content/acceptance.y*ml")
    if commit:
        return f"git has them, in or before the commit {commit}"
    # The starter lesson does, which is all that is left to tell by in an early course that git does not hold.
    for name, path in course.files.items():
        if name.endswith(".md") and b"acceptance.yaml" in path.read_bytes():
            return f"content/{name} speaks of them"
    return ""
