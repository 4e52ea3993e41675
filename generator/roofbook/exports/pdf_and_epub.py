"""From the manuscript to an EPUB, by pandoc, or to a PDF, by pandoc and then Typst."""

import json
import os
import subprocess
import sys
import sysconfig
import uuid
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime, time
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from roofbook.catalog.scalars import first_day
from roofbook.errors import Mistake, Where
from roofbook.exports.book_chapters import Manuscript
from roofbook.pipeline.assets import FONTS, installed
from roofbook.system.shell import command_line

EXTRA = {"pypandoc": "pypandoc-binary>=1.17", "typst": "typst>=0.15"}  # the `book` extra, by module
# Never the system's own, whose version would change the book.
PANDOC = f"pypandoc/files/pandoc{sysconfig.get_config_var('EXE')}"
SPARE_FONT = "matplotlib/mpl-data/fonts/ttf/DejaVuSans.ttf"  # for the signs that the text's fonts lack
FIGURE_FONT = (b'font-family="system-ui,', b'font-family="Source Sans Pro,')


def has_extra() -> bool:
    return all(map(find_spec, EXTRA)) and installed(PANDOC).exists()


def require_extra(what: str = "a book", otherwise: str = "") -> None:
    if not has_extra():
        # The packages by name, since this works wherever roofbook itself was installed from.
        command = command_line(sys.executable, "-m", "pip", "install", *EXTRA.values())
        fix = f"Install them with:\n{command}\n{otherwise}".strip()
        raise Mistake(f"{what} needs pandoc and Typst, which are not installed", fix)


def epub(manuscript: Manuscript) -> bytes:
    outline = manuscript.outline
    identifier = uuid.uuid5(uuid.NAMESPACE_URL, outline.url or outline.title).urn
    options = ["--to=epub3", "--mathml", "--css=book.css", "--toc", "--toc-depth=3", "--split-level=2"]
    metadata = {"identifier": identifier, "date": outline.data_date, "toc-title": "Contents"}
    options += [f"--metadata={key}:{value}" for key, value in metadata.items()]
    with scratch_folder(manuscript.files) as folder:
        return pandoc(outline.data_date, manuscript.html, folder, *options)


def pdf(manuscript: Manuscript) -> bytes:
    import typst

    outline = manuscript.outline
    about = {"title": outline.title, "tagline": outline.tagline, "date": outline.data_date, "url": outline.url}
    about["fingerprint"] = manuscript.fingerprint
    printed = _timestamp(outline.data_date)
    with scratch_folder(with_fonts(manuscript.files)) as folder:
        lua = Path(__file__).with_name("typst.lua")
        body = pandoc(outline.data_date, manuscript.html, folder, "--to=typst-smart", f"--lua-filter={lua}")
        (folder / "main.typ").write_bytes(b'#import "book.typ": *\n#show: book.with(..json("about.json"))\n' + body)
        (folder / "about.json").write_text(json.dumps(about), encoding="utf-8")
        try:
            # Under PDF/A a character that no font has is an error, where otherwise it would be an empty box.
            return typst.compile(folder / "main.typ", font_paths=[folder], pdf_standards="a-2b", timestamp=printed)
        except typst.TypstError as error:
            if "with any font" in error.message or "with font" in error.message:
                raise Mistake(error.message, "Install a font that has this character, or reword the text.") from None
            where = Where("templates/book/" if "book.typ:" in error.diagnostic else "")
            raise Mistake("Typst cannot set the book", error.diagnostic.rstrip(), where) from None


def with_fonts(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """For Typst. A figure asks for the system's font, which would make it differ from one machine to the next."""
    fonts = {Path(path).name: installed(path).read_bytes() for path in (*FONTS.values(), SPARE_FONT)}
    return {name: content.replace(*FIGURE_FONT) for name, content in files.items()} | fonts


@contextmanager
def scratch_folder(files: Mapping[str, bytes]) -> Iterator[Path]:
    with TemporaryDirectory(prefix="roofbook-") as folder:
        for name, content in files.items():
            Path(folder, name).write_bytes(content)
        yield Path(folder)


def pandoc(date: str, html: str, folder: Path, *options: str) -> bytes:
    command = [str(installed(PANDOC)), "--from=html", "--output=-", "--wrap=none", "--fail-if-warnings", *options]
    run = subprocess.run(
        [*command, f"--data-dir={folder}"],  # or it would read the user's own templates
        input=html.encode(),
        cwd=folder,
        env=os.environ | {"SOURCE_DATE_EPOCH": str(_timestamp(date))},
        capture_output=True,
    )
    if run.returncode:
        raise Mistake("pandoc cannot convert the course", run.stderr.decode(errors="replace"))
    return run.stdout


def _timestamp(date: str) -> int:
    """The date of the data stands for the time of printing, so that the same course gives the same bytes."""
    return int(datetime.combine(first_day(date), time(), UTC).timestamp())


BOOKS = {"pdf": pdf, "epub": epub}
