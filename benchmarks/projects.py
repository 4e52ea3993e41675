"""A course in two states, before and after a datasheet edit, as files for roofbook and as files for a peer."""

import re
from collections import defaultdict
from pathlib import Path

import yaml
from msgspec import Struct

from benchmarks.conversion import Conversion, Data
from benchmarks.large import FOLDERS
from benchmarks.timing import ROOFBOOK, Failed, run
from roofbook.errors import Problems
from roofbook.pipeline.build import Build, build
from roofbook.pipeline.navigation import contents_of
from roofbook.pipeline.options import BuildOptions
from roofbook.render.course import HOME, Course
from roofbook.render.renderer import Renderer

Files = dict[str, bytes]
LESSON = "will-it-fit"  # the one that is saved, weighed and set as worksheets
DATASHEET, BEFORE, AFTER = "data/devices/t4.yaml", "320 GB/s", "310 GB/s"
KEY, PAGE, FIGURE = "ridge/t4/fp16", "devices/t4.html", "figures/devices/t4/roofline.svg"


class State(Struct, frozen=True):
    ours: Files
    theirs: Files
    pages: list[str]
    counts: tuple[int, int, int]  # of pages, tables and figures
    ridge: str

    def verify(self, site: Path) -> None:
        """Raises Failed unless the site is whole, and shows this state's ridge in a page and in a figure."""
        found = _counts([(site / path).read_bytes() for path in self.pages if (site / path).is_file()])
        drawn = len(list(site.glob("figures/**/*.svg")))
        if found != self.counts or drawn != found[2]:
            raise Failed(f"it built {found} pages, tables and figures and drew {drawn}, not {self.counts}")
        for path in (PAGE, FIGURE):
            if self.ridge not in " ".join((site / path).read_text().split()):
                raise Failed(f"its {path} does not show {self.ridge}")


def edit_datasheet(folder: Path) -> None:
    path = folder / DATASHEET
    if BEFORE not in path.read_text():
        raise Failed(f"{DATASHEET} no longer gives {BEFORE}: choose another edit in benchmarks/projects.py")
    path.write_text(path.read_text().replace(BEFORE, AFTER, 1))
    run([*ROOFBOOK, "accept"], folder)


def sources_of(folder: Path) -> Files:
    inputs = [path for name in FOLDERS for path in (folder / name).rglob("*") if path.is_file()]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in inputs}


def state_of(folder: Path) -> State:
    course = Course(folder)
    made = build(course, BuildOptions(folder / ".cache", save=True))
    pages = [page.path for page in made.pages]
    counts = _counts([made.site[path] for path in pages])
    return State(sources_of(folder), _peer_files(course, made), pages, counts, made.ledger[KEY].shown)


def write(files: Files, folder: Path) -> None:
    """Only what differs, as an edit would."""
    for name, content in files.items():
        if not (path := folder / name).is_file() or path.read_bytes() != content:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)


def _peer_files(course: Course, made: Build) -> Files:
    data: Data = defaultdict(dict)
    paths = {page.path for page in made.pages}
    texts = {path.name: path.read_text() for path in Path(__file__).with_name("peer").iterdir() if path.is_file()}
    renderer = Renderer(course)
    for page in made.pages:
        charts = renderer.render(page.lesson, Problems()).charts
        texts[f"docs/{page.id}.md"] = Conversion(page, charts, paths, data).markdown(made.site[page.path].decode())
        texts |= {f"docs/{path}": made.site[path].decode() for path in charts if path not in data["figures"]}
    texts |= {f"data/{name}.yaml": _yaml(entries) for name, entries in data.items()}
    contents = contents_of(course.outline, made.pages)
    parts = [{part.title: [f"{page.id}.md" for page in part.pages]} for part in (*contents.modules, *contents.others)]
    texts["mkdocs.yml"] += _yaml({"site_name": course.outline.title, "nav": [f"{HOME}.md", *parts]})
    return {name: text.encode() for name, text in texts.items()}


def _yaml(entries: object) -> str:
    return yaml.dump(entries, Dumper=yaml.CSafeDumper, allow_unicode=True, default_flow_style=None, width=1000)


def _counts(pages: list[bytes]) -> tuple[int, int, int]:
    html = b"".join(pages)
    return len(pages), html.count(b"<table"), len(re.findall(rb'<figure class="figure|<img[^>]*figures/', html))
