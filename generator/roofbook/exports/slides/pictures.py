"""The figures and pictures of a lesson, as a slide shows them."""

import mimetypes
import re
from base64 import b64encode
from collections.abc import Iterator, Mapping
from pathlib import Path

from bs4 import Tag
from msgspec import Struct
from msgspec.structs import replace

from roofbook.exports.book_html import PICTURES
from roofbook.exports.markup import parsed
from roofbook.figures.marks import Visibility
from roofbook.pipeline.links import target_of


class Image(Struct, frozen=True):
    content: bytes
    suffix: str
    description: str

    @property
    def address(self) -> str:
        return f"data:{mimetypes.types_map[self.suffix]};base64,{b64encode(self.content).decode()}"

    def at(self, step: int) -> "Image":
        """An illustration as it stands at one of its steps."""

        def group(found: re.Match[bytes]) -> bytes:
            return b"<g>" if Visibility(int(found[2]), found[1] == b"during").at(step) else b'<g display="none">'

        return replace(self, content=re.sub(rb'<g data-(from|during)="(\d+)"[^>]*>', group, self.content))


def pictures_in(block: Tag, page: str, figures: Mapping[str, bytes], files: Mapping[str, Path]) -> Iterator[Image]:
    """One that is not in the course is never fetched."""
    for path in re.findall(r"<!--figure (.*?)-->", str(block)):
        description = parsed(figures[path].partition(b"</title>")[0].decode()).get_text()
        yield Image(figures[path], ".svg", description)
    for image in block.select("img[src]"):
        path = target_of(page, str(image["src"]))[0]
        if path in files and (suffix := "." + path.rpartition(".")[2].lower()) in PICTURES:
            yield Image(files[path].read_bytes(), suffix, str(image.get("alt", "")))
