"""Removes a course's unedited copies of the formulas, the formats and the theme, which ship with the program."""

from pathlib import Path

from roofbook.catalog.catalogue import BUILT_IN, Catalogue, bundled_course
from roofbook.catalog.copies import copied_entries, entries_of, is_released, is_same
from roofbook.catalog.name_clashes import clashes
from roofbook.catalog.yaml_reader import load
from roofbook.errors import Mistake
from roofbook.render.overrides import is_internal, theme_files
from roofbook.wording import abridged, listed

DATA = ("data/formulas.yaml", "data/formats.yaml")


def remove_copies(root: Path) -> tuple[list[str], dict[str, str]]:
    """The files that were removed, and what to know about each that was left."""
    bundled, removed, left = bundled_course(), [], {}
    if root.resolve() == bundled:  # these are the originals
        return [], {}
    data = sorted(path.relative_to(root).as_posix() for path in root.glob("data/**/*.yaml"))
    for name in [*(name for name in data if name.startswith((*DATA, *BUILT_IN))), *theme_files(root)]:
        path = root / name
        if not is_released(root, name) and not is_same(path, bundled / name):
            if name in DATA or (bundled / name).exists():
                left[name] = _edited(root, name)
        elif not path.parent.resolve().is_relative_to(root.resolve()):
            left[name] = "unedited, but its folder is a link out of the course. Remove the link, or the file."
        else:
            path.unlink()
            removed.append(name)
            for folder in (root / folder for folder in Path(name).parents[:-2]):
                if not folder.is_symlink() and not any(folder.iterdir()):
                    folder.rmdir()
    return removed, left


def _edited(root: Path, name: str) -> str:
    if name not in DATA:
        if is_internal(name):
            return "edited. It is internal to roofbook, so the course will not build until you move it out."
        return f"edited, so it hides {bundled_course() / name}"
    try:
        file = load(root / name, name)
    except Mistake as mistake:
        return f"edited, and cannot be read: {mistake}"
    own = sorted(entries_of(file).keys() - copied_entries(file))
    said = f"edited. Your own entries still apply ({abridged(own, 12)}). The rest follow roofbook, and can be deleted."
    formulary = Catalogue(bundled_course()).formulary
    if shared := clashes(file, {*formulary.givens, *formulary.formulas}):
        said += f" Before that, rename what would replace roofbook's own of the same name: {listed(shared)}."
    return said
