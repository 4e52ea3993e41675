"""Draws the figures that the pages have ordered. That waits until last, so that only one process imports matplotlib."""

from collections.abc import Mapping, Sequence
from functools import partial
from importlib import import_module

from roofbook.figures.charts import Chart
from roofbook.figures.gallery import drawn
from roofbook.figures.palette import plain
from roofbook.lessons.page import figure_mark
from roofbook.problems import NOWHERE, Mistake, Problem, Problems
from roofbook.publish.pages.forks import Chore, in_parallel, nothing
from roofbook.publish.pages.proofs import Proof
from roofbook.publish.pages.runs import Run


class Illustrator:
    def __init__(self, run: Run) -> None:
        self.store, self.progress = run.store("figures"), partial(run.progress, "Figures")
        self.ready: dict[str, str | Problem] = {}  # by the gallery's name: the SVG, or why there is none
        self.waiting: dict[str, Chart] = {}

    def has(self, name: str) -> bool:
        if name not in self.ready and (kept := self.store.read(name)):
            self.ready[name] = kept.decode()
        return name in self.ready

    def order(self, page: Proof, charts: Mapping[str, Chart]) -> None:
        self.waiting |= {name: charts[path] for path, name in page.figures.items() if not self.has(name)}

    def prepare(self) -> None:
        if self.waiting:
            import_module("roofbook.figures.drawing")

    def draw(self, pages: Sequence[Proof], problems: Problems, meanwhile: Chore = nothing) -> None:
        self.prepare()
        results = in_parallel(self._drawn, list(self.waiting.values()), self.progress, meanwhile)
        self.ready.update(zip(self.waiting, results, strict=True))
        if self.waiting:
            self.store.tidy(set(self.ready))
        for page in pages:
            for path, name in page.figures.items():
                if isinstance(problem := self.ready[name], Problem):
                    where = page.lesson.find(f'"{path.rpartition("/")[2].removesuffix(".svg")}"')
                    problems.add(where, problem.cause, problem.fix)

    def insert(self, pages: Sequence[Proof], site: dict[str, bytes]) -> None:
        """Each figure takes the place of its mark, and is a file of its own too."""
        for page in pages:
            for path, name in page.figures.items():
                if isinstance(svg := self.ready[name], str):
                    site[page.path] = site[page.path].replace(figure_mark(path).encode(), svg.encode())
                    site[path] = plain(svg).encode()

    def _drawn(self, chart: Chart) -> str | Problem:
        try:
            return drawn(chart, self.store)
        except Mistake as mistake:
            return mistake.at(NOWHERE)
