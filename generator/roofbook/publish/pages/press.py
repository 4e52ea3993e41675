"""Turns lessons into proofs, on every core, and keeps them for the next build."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property, partial

from msgspec import Struct, msgpack
from msgspec.structs import replace

from roofbook.catalog.catalogue import Catalogue
from roofbook.figures.charts import Chart
from roofbook.lessons.course import Course
from roofbook.lessons.lesson import Lesson
from roofbook.lessons.rendering import Renderer, precompiler
from roofbook.problems import Problem, Problems
from roofbook.publish.inputs import digests_of, fingerprint
from roofbook.publish.pages.dependencies import Basis, Dependencies
from roofbook.publish.pages.forks import Chore, in_parallel
from roofbook.publish.pages.illustrator import Illustrator
from roofbook.publish.pages.ledger import Row
from roofbook.publish.pages.proofs import Proof, proof_of
from roofbook.publish.pages.runs import Run
from roofbook.store import name_for


class Printed(Struct):
    basis: Basis
    problems: list[Problem]
    proof: Proof


class Press:
    def __init__(
        self,
        course: Course,
        run: Run,
        reviewing: bool = False,
        with_answers: bool = True,
        illustrator: Illustrator | None = None,  # none is needed if only the values are wanted
    ) -> None:
        self.course, self.run, self.illustrator = course, run, illustrator
        self.reviewing, self.with_answers = reviewing, with_answers
        self.digests = digests_of(course)  # before anything is read, so that an edit since can be noticed
        self.dependencies = Dependencies(self.digests, with_answers)
        self.data = fingerprint({name: digest for name, digest in self.digests.items() if name.startswith("data/")})
        course.catalogue = run.loaded.get(self.data) or Catalogue(course.root)
        self.store, self.code = run.store("pages"), run.code_store()
        self.keeping = run.save  # until a file changes, since what was made then may not match its digest
        self.added = False
        self.rows: dict[tuple[str, Row], tuple[str, Row]] = {}

    @cached_property
    def renderer(self) -> Renderer:
        return Renderer(self.course, self.with_answers, store=self.code)

    def compile(self, lessons: Sequence[Lesson], meanwhile: Chore) -> None:
        """Work for the other cores in a first build, which unlike rendering needs no catalogue."""
        if self.code.writable and self.code.folder and not self.code.folder.exists():
            work, progress = precompiler(self.course, self.code), partial(self.run.progress, "Compiling")
            in_parallel(work, _in_working_order(lessons), progress, meanwhile)

    def proofs(self, what: str, lessons: Sequence[Lesson], problems: Problems, meanwhile: Chore) -> list[Proof]:
        """This process does the chore while others make a start."""
        printed = {lesson: kept for lesson in lessons if (kept := self._kept(lesson))}
        stale = _in_working_order([lesson for lesson in lessons if lesson not in printed])
        results = in_parallel(self._print, stale, partial(self.run.progress, what), meanwhile)
        self.keeping = self.keeping and digests_of(self.course) == self.digests
        for lesson in reversed(stale):  # each pack goes as it is opened, or a large course is in memory twice
            pack, charts = results.pop()
            printed[lesson] = self._opened(pack)
            if self.illustrator:
                self.illustrator.order(printed[lesson].proof, charts)
            if self.keeping and not printed[lesson].problems:
                self.store.write(name_for(lesson.id), pack)
                self.added = True
        for lesson in lessons:
            printed[lesson].proof.lesson = lesson
            problems += printed[lesson].problems
        return [printed[lesson].proof for lesson in lessons]

    def finish(self, pages: Sequence[Proof]) -> None:
        self.run.loaded.clear()
        if self.keeping:
            self.run.loaded[self.data] = self.course.catalogue
        if self.added:
            self.store.tidy({name_for(page.id) for page in pages})
            self.code.tidy({name_for(page.lesson.file) for page in pages})

    def _print(self, lesson: Lesson) -> tuple[bytes, dict[str, Chart]]:
        shelves, problems = (self.course.catalogue.devices, self.course.catalogue.models), Problems()
        for shelf in shelves:
            shelf.asked.clear()
        page = self.renderer.render(lesson, problems)
        read = {f"{shelf.folder}/{id}" for shelf in shelves for id in shelf.asked} | self.renderer.included
        proof = replace(proof_of(page, self.reviewing), lesson=None)
        return msgpack.encode(Printed(self.dependencies.basis(lesson, read), problems, proof)), page.charts

    def _kept(self, lesson: Lesson) -> Printed | None:
        with suppress(ValueError):  # there is none, or it was written by a roofbook whose proofs had another shape
            kept = self._opened(self.store.read(name_for(lesson.id)))
            if kept.basis == self.dependencies.basis(lesson, kept.basis.asked) and self._serves(kept.proof):
                return kept
        return None

    def _opened(self, pack: bytes) -> Printed:
        """Most rows are on several pages, which then share one copy."""
        printed = msgpack.decode(pack, type=Printed)
        printed.proof.rows = dict(self.rows.setdefault(item, item) for item in printed.proof.rows.items())
        return printed

    def _serves(self, proof: Proof) -> bool:
        """Whether it has all that this build needs of it."""
        illustrated = not self.illustrator or all(map(self.illustrator.has, proof.figures.values()))
        return illustrated and bool(proof.values or not self.reviewing)


def _in_working_order(lessons: Sequence[Lesson]) -> list[Lesson]:
    """The longest first, so that no core is left alone with one. Those that reuse a template's code are quick."""
    compilers = set({lesson.file: lesson for lesson in lessons}.values())
    return sorted(lessons, key=lambda lesson: (lesson not in compilers, -len(lesson.body)))
