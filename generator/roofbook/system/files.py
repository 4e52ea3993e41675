"""Writes files so that a full disk changes none of them, and a kill leaves none half written."""

import os
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock

OWN = ".written"  # how the names of our lists, locks and staging folders start


def replace_file(path: Path, content: bytes) -> None:
    replace_files({path.resolve(): content}, path.resolve().parent)


def replace_files(files: Mapping[Path, bytes], folder: Path) -> None:
    with replacing(files.items(), next(iter(files)) if len(files) == 1 else folder, folder):
        pass


@contextmanager
def replacing(files: Iterable[tuple[Path, bytes]], named: Path, folder: Path) -> Iterator[None]:
    """Stages the files inside the folder before the block, and moves them into place, in order, after it.

    If one cannot be staged, the message says that `named` is left as it was.
    """
    with _staging(folder) as staging:
        staged: dict[Path, Path] = {}
        for number, (path, content) in enumerate(files):
            with _naming(named):
                staged.setdefault(path, staging / str(number)).write_bytes(content)
                if path.is_file():
                    shutil.copymode(path, staged[path])
        yield
        for parent in {path.parent for path in staged}:
            parent.mkdir(parents=True, exist_ok=True)
        for path, source in staged.items():
            source.replace(path)


def create_folder(files: Mapping[str, bytes], folder: Path) -> None:
    """The whole of it appears at once."""
    with _staging(folder.parent) as staging, _naming(folder):
        for name, content in files.items():
            (staging / name).parent.mkdir(parents=True, exist_ok=True)
            (staging / name).write_bytes(content)
        staging.rename(folder)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Waits for any other writer in the folder. The system lifts the lock of a process that is killed."""
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / f"{OWN}.lock"):
        sweep(folder)
        yield


def sweep(folder: Path) -> None:
    """Removes what killed processes had staged. Call it with the lock held."""
    for staging in folder.glob(f"{OWN}.*.staging"):
        shutil.rmtree(staging, ignore_errors=True)


def paths_in(folder: Path | str, prefix: str = "") -> Iterator[str]:
    """Every file, link and empty folder."""
    entries = list(os.scandir(folder)) if prefix or Path(folder).exists() else []
    if prefix and not entries:
        yield prefix
    for entry in entries:
        if entry.is_dir(follow_symlinks=False):
            yield from paths_in(entry.path, f"{prefix}{entry.name}/")
        else:
            yield prefix + entry.name


@contextmanager
def _staging(folder: Path) -> Iterator[Path]:
    staging = folder / f"{OWN}.{os.urandom(4).hex()}.staging"
    with _naming(folder):
        staging.mkdir(parents=True)
    try:
        yield staging
    finally:
        shutil.rmtree(staging, ignore_errors=True)


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    """Makes a failed write name this path. It would otherwise name no file, or a temporary one."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, f"{error.strerror or error}. It is left as it was.", str(path)) from None
