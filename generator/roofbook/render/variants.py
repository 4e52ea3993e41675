"""The variants of a lesson's exercises: each is rendered apart from its page, and used only if it is fair to set."""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from random import Random

from markupsafe import Markup
from msgspec import Struct

from roofbook.arithmetic.terms import Term
from roofbook.errors import Mistake, Problems, Refused
from roofbook.exercises.fairness import doubts, unknown_answer
from roofbook.exercises.parts import Part
from roofbook.figures.charts import Chart
from roofbook.render.context import RenderContext
from roofbook.render.page import Exercise, Page, Question
from roofbook.render.sandbox import MISUSE

MAX_TRIES = 3000  # for one exercise, however many combinations it has
_LEANS = re.compile(
    r"\b(?:table|figure|chart|diagram|example|program|working)s? (?:above|below)\b|(?-i:\b(?:Table|Figure) \d+\b(?!\.))"
    r"|\b(?:this|the) lesson\b|\b(?:previous|last|next) exercise\b|\b(?:exercise \d+|(?-i:Part [A-Z]))\b|\b\w+\.py\b",
    re.IGNORECASE,
)


class Variant(Struct, frozen=True, eq=False):
    question: str  # HTML, as is the working
    parts: tuple[Part, ...]
    printed: tuple[Term, ...]  # in the question. With the parts, they give its mark schemes
    working: str
    charts: Mapping[str, Chart]


class Pool(Struct, frozen=True, eq=False):
    exercise: Exercise
    combinations: int  # none, if it has no `vary`
    variants: list[Variant] = []
    rejected: list[tuple[str, str]] = []  # the choices, and why


class Pools(list[Pool]):
    """A `Setter`. It tries each exercise's combinations in the seed's order, until it has as many as are wanted."""

    def __init__(self, seed: int, wanted: int) -> None:
        self.seed, self.wanted = seed, wanted

    def __call__(
        self, ctx: RenderContext, exercise: Exercise, vary: Mapping[str, Sequence[object]], ask: Callable[..., Question]
    ) -> None:
        self.append(pool := Pool(exercise, math.prod(map(len, vary.values())) if vary else 0))
        asked: set[str] = set()
        for choices in _shuffled(vary, pool.combinations, Random(f"{self.seed}/{ctx.lesson.id}/{exercise.id}")):
            variant = _attempt(ctx, ask, choices)
            if isinstance(variant, str):
                pool.rejected.append((", ".join(f"{name}={value}" for name, value in choices.items()), variant))
            elif (text := Markup(variant.question).striptags()) not in asked:
                asked.add(text)
                pool.variants.append(variant)
                if len(pool.variants) == self.wanted:
                    return


def _shuffled(vary: Mapping[str, Sequence[object]], total: int, random: Random) -> Iterator[dict[str, object]]:
    """Combinations are drawn by number, so a vast product is never listed."""
    numbers: dict[int, None] = {}
    while len(numbers) < min(total, MAX_TRIES):
        numbers[random.randrange(total)] = None
    for number in numbers:
        choices = {}
        for name, values in vary.items():
            number, place = divmod(number, len(values))
            choices[name] = values[place]
        yield choices


def _attempt(ctx: RenderContext, ask: Callable[..., Question], choices: Mapping[str, object]) -> Variant | str:
    """The variant, or the reason for not setting it."""
    with _scratch_page(ctx) as (page, problems):
        try:
            question = ask(**choices)
        except (Mistake, Refused, *MISUSE) as error:
            return str(error)
    for result in question.results:
        if unknown := unknown_answer(result):
            return unknown
    if problems or len(question.answers) != 1:
        return problems[0].cause if problems else "it has no answer, or more than one"
    text = Markup(question.html.replace("</t", " </t")).striptags()  # or a table's cells would run together
    if leaning := _LEANS.search(text):
        return f"it refers to “{leaning[0]}”, which is not on the sheet"
    if "data-widget" in question.html or "<img" in question.html:
        return "it needs a widget or an image, which is not on the sheet"
    # An answer in words is judged by the verdicts that it gives.
    judged = question.results or [term for term in page.terms.values() if term.kind == "verdict"]
    doubt = next((doubt for result in judged for doubt in doubts(result, question.printed, text)), "")
    return doubt or Variant(question.html, question.parts, question.printed, question.answers[0], page.charts)


@contextmanager
def _scratch_page(ctx: RenderContext) -> Iterator[tuple[Page, Problems]]:
    """Whatever is rendered inside leaves no mark on the lesson's own page."""
    saved = ctx.page, ctx.problems, ctx.counts, ctx.steps, ctx.prose.ids, ctx.prose.headings
    ctx.page, ctx.problems = Page(ctx.lesson, complete=True), Problems()
    ctx.counts, ctx.steps, ctx.prose.ids, ctx.prose.headings = Counter(), 0, set(), []
    try:
        yield ctx.page, ctx.problems
    finally:
        ctx.page, ctx.problems, ctx.counts, ctx.steps, ctx.prose.ids, ctx.prose.headings = saved
