"""Where a finished site goes: to site/latest/, or alone to some other folder."""

import re
from pathlib import Path

from roofbook.errors import Mistake
from roofbook.pipeline.edition_files import ABOUT, LATEST, SEAL, listed_in
from roofbook.pipeline.options import BuildOptions
from roofbook.pipeline.root_pages import pages_in, root_pages, writing_root_pages
from roofbook.render.course import Course
from roofbook.render.fingerprint import FOLDERS
from roofbook.review.ledger import LEDGER
from roofbook.system.files import OWN, locked
from roofbook.system.site_files import Site
from roofbook.system.site_folder import MANIFEST, write_site, written

NO_ANSWERS = ".no-answers"  # the file that marks a folder as one for students
_NEW_REPOSITORY = re.compile(r"\.git(ignore|attributes|hub)?|\.nojekyll|CNAME|(README|LICEN[CS]E)(\.\w+)?")


def write(course: Course, site: Site, folder: Path, options: BuildOptions, answers: bool = True) -> None:
    top, cache = course.root / "site", options.store("written")
    if folder.resolve() == (top / LATEST).resolve():
        with locked(top), writing_root_pages(root_pages(course, listed_in(top), pages_in(site)), top):
            _refuse_edition(top / LATEST, "Remove the link.")
            if (top / LATEST).is_symlink() or top.is_symlink():
                refuse_answers_in(top / LATEST)
            write_site(site, folder, cache)
        return
    check_destination(course, folder)
    if answers:
        refuse_answers_in(folder)
    with locked(folder):
        write_site(site if answers else {NO_ANSWERS: b""} | site, folder, cache)


def refuse_answers_in(path: Path) -> None:
    for folder in (path.resolve(), *path.resolve().parents):
        if (folder / NO_ANSWERS).is_file() or _has_unanswered_exercises(folder):
            fix = "Add --no-answers, or choose another place. To put the answers there, delete that folder first."
            raise Mistake(f"{folder} was written with --no-answers, and this would put the answers in it", fix)


def _has_unanswered_exercises(folder: Path) -> bool:
    """How a site for students is known if it has no mark: the first release wrote none."""
    paths = [folder / name for name in written(folder) if name.endswith(".html") or name == LEDGER]
    texts = b"".join(path.read_bytes() for path in paths if path.is_file())
    return b'class="exercise"' in texts and b'class="answer"' not in texts and b"\nanswer/" not in texts


def require_outside(course: Course, path: Path, fix: str) -> None:
    """Refuses a path where a file would become an input, be published, or alter an edition."""
    for own in (*(course.root / name for name in (*FOLDERS, "site")), *course.themes):
        if path.resolve().is_relative_to(own.resolve()):
            raise Mistake(f"{path} is inside the course's {own.name}/", fix)
    _refuse_edition(path, fix)


def check_destination(course: Course, folder: Path) -> None:
    target, fix = folder.resolve(), "Name a new or an empty folder, outside content/, data/, templates/ and site/."
    require_outside(course, folder, fix)
    if target.exists() and not target.is_dir():
        raise Mistake(f"{folder} is a file", fix)
    names = [path.name for path in target.glob("*") if not path.name.startswith(OWN)]
    new_repository = ".git" in names and all(map(_NEW_REPOSITORY.fullmatch, names))
    if names and not new_repository and not (target / MANIFEST).is_file():
        raise Mistake(f"{folder} is not empty, and roofbook did not write it", fix)


def _refuse_edition(folder: Path, fix: str) -> None:
    for parent in (folder.resolve(), *folder.resolve().parents):
        if (parent / ABOUT).is_file() and (parent / SEAL).is_file():
            raise Mistake(f"{folder} is inside the edition {parent.name}, which must stay as it is", fix)
