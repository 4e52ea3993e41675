"""From a lesson's source to its page."""

import math
import re
import traceback
from contextlib import suppress

from jinja2 import Template, TemplateSyntaxError
from msgspec.structs import astuple

from roofbook.arithmetic.terms import Citation
from roofbook.catalog.sources import origin_of, resolve
from roofbook.errors import Mistake, Problems, Refused, Where
from roofbook.render.context import RenderContext, Setter
from roofbook.render.course import Course
from roofbook.render.functions import FILTERS, lesson_functions
from roofbook.render.lesson import Lesson
from roofbook.render.lesson_syntax import hide_ids
from roofbook.render.limits import MAX_STEPS, TooLong
from roofbook.render.misuse import Failed, explain
from roofbook.render.page import Page
from roofbook.render.sandbox import MISUSE
from roofbook.render.syntax_errors import FAILED, mended
from roofbook.render.templating import LessonEnvironment
from roofbook.render.theme import theme_environment
from roofbook.render.typed_numbers import check_source
from roofbook.render.variables import lesson_variables

WORDS_A_MINUTE = 180  # of technical prose, with its arithmetic


class Renderer:
    def __init__(self, course: Course, with_answers: bool = True, setter: Setter | None = None) -> None:
        self.with_answers, self.setter = with_answers, setter
        self.released = set() if with_answers else {entry.id for entry in course.outline.release_answers}
        self.catalogue = course.catalogue
        self.theme = theme_environment(course.themes)
        self.components = self.theme.get_template("components.html").module
        self.environment = LessonEnvironment(course.themes, lesson_functions(course.catalogue.formulary), FILTERS)
        self._checked: dict[tuple[str, str], Problems] = {}  # generated pages share their sources

    def render(self, lesson: Lesson, problems: Problems) -> Page:
        ctx = self.environment.ctx = RenderContext(lesson, self.catalogue, self.components, problems)
        ctx.with_answers, ctx.setter = self.with_answers or lesson.id in self.released, self.setter
        problems += [*lesson.problems, *self._source_problems(lesson)]
        try:
            variables, ctx.template = lesson_variables(ctx), self._template(ctx)
            ctx.page.html = ctx.blocks(ctx.template.render(variables))
        except TemplateSyntaxError as error:
            where = Where(f"templates/{error.name}", error.lineno)
            fix = "Check the {{ }} and {% %} here."
            ctx.report(
                Mistake(str(error.message), fix), lesson.where(error.lineno) if error.name == lesson.file else where
            )
        except TooLong as error:
            fix = f"The limit is {MAX_STEPS:,} calls and turns of a loop in one lesson. Loop over fewer items."
            ctx.report(Mistake("this page takes too many steps", fix), _where(error, lesson))
        except (Mistake, Refused, *MISUSE) as error:
            ctx.report(explain(error), _where(error, lesson))
        with problems.gathering():
            self._describe(ctx)
        ctx.page.read |= self.theme.included | self.environment.included
        return ctx.page

    def _template(self, ctx: RenderContext) -> Template:
        environment, lesson = self.environment, ctx.lesson

        def report(line: int, cause: str, fix: str) -> None:
            ctx.report(Mistake(cause, fix), lesson.where(line))

        names = environment.globals
        try:
            code = environment.compile(lesson.body, lesson.file, lesson.file)
        except TemplateSyntaxError:
            body, names = mended(environment, lesson.body, report), {**names, FAILED: Failed()}
            code = environment.compile(body, lesson.file, lesson.file)
        return Template.from_code(environment, code, names)

    def _source_problems(self, lesson: Lesson) -> Problems:
        """Those that can be found without running the lesson."""
        if (lesson.file, lesson.body) not in self._checked:
            problems = self._checked[lesson.file, lesson.body] = Problems()
            tokens = []
            with suppress(TemplateSyntaxError):  # compiling reports it, and what comes before it is still checked
                for token in self.environment.lex(hide_ids(lesson.body)):
                    tokens.append(token)
            check_source(lesson, tokens, problems)
            for line, kind, text in tokens:
                if kind == "comment" and "{#" in text:
                    fix = "It would hide all the text between them. Close it with #}, or write { # with a space."
                    problems.add(lesson.where(line), "this comment is still open where the next one starts", fix)
        return self._checked[lesson.file, lesson.body]

    def _describe(self, ctx: RenderContext) -> None:
        """What the theme says about the page, found from what the page did."""
        page, front = ctx.page, ctx.lesson.front
        page.headings = ctx.prose.headings
        page.assumptions = list(ctx.assumptions.values())
        read = re.sub(r"<details.*?</details>|<[^>]*>", " ", page.html, flags=re.DOTALL)
        page.minutes = math.ceil(len(re.findall(r"\w\S*", read)) / WORDS_A_MINUTE)
        cited = {source for term in page.terms.values() for source in term.origin.sources}
        further = origin_of(resolve(front.sources, self.catalogue.sources, front.where("sources")), front.at).sources
        page.citations = sorted(cited.union(further), key=_by_title)


def _by_title(source: Citation) -> tuple[str, ...]:
    """Every field counts, since a tie would be left in a set's order, which differs from run to run."""
    return source.title.lower(), source.url, *astuple(source)


def _where(error: Exception, lesson: Lesson) -> Where:
    """Jinja rewrites a traceback so that it names the template's lines."""
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == lesson.file]
    return lesson.where(lines[-1]) if lines else Where(lesson.file)
