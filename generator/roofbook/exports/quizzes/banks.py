"""A lesson's exercises as numeric questions, marked by the same scheme as the site's boxes."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from functools import partial
from hashlib import sha256

from markupsafe import Markup
from msgspec import Struct

from roofbook.exercises.marking import Band, Scheme, schemes_for
from roofbook.exports.markup import unstyled
from roofbook.exports.worksheet_variants import fill_pools
from roofbook.figures.figure_cache import drawn
from roofbook.figures.palette import plain
from roofbook.pipeline.options import BuildOptions
from roofbook.render.context import RenderContext
from roofbook.render.course import Course
from roofbook.render.page import Exercise, Question, figure_mark
from roofbook.render.variants import Pool, Pools, Variant
from roofbook.system.workers import in_parallel
from roofbook.wording import capital

DIGITS = 9  # of a range's ends: far more than a student types, and few enough for an importer's floats


class Range(Struct, frozen=True):
    """In the unit that the question asks for."""

    low: Decimal
    high: Decimal
    feedback: str


class QuizQuestion(Struct, frozen=True):
    id: str
    name: str
    text: str  # HTML, as is the worked answer
    worked: str
    answer: Decimal  # as it is shown to a student
    right: Range
    mistakes: list[Range]
    images: dict[str, bytes]  # that the text and the worked answer show, by file name


class Bank(Struct, frozen=True):
    """The variants of one box of one exercise. A student is set one of them."""

    id: str
    title: str
    questions: list[QuizQuestion]


class Quiz(Struct, frozen=True):
    id: str
    title: str
    banks: list[Bank]
    left_out: dict[str, str]  # why, by exercise


class _EveryExercise(Pools):
    """One with no `vary` has a single variant."""

    def __call__(
        self, ctx: RenderContext, exercise: Exercise, vary: Mapping[str, Sequence[object]], ask: Callable[..., Question]
    ) -> None:
        if not exercise.results:
            self.append(Pool(exercise, 0))
        else:
            super().__call__(ctx, exercise, vary or {"variant": [1]}, ask if vary else lambda variant: ask())


def quizzes_of(course: Course, ids: Sequence[str], variants: int, seed: int, options: BuildOptions) -> list[Quiz]:
    return in_parallel(partial(_quiz, course, variants, seed, options.quiet), ids, partial(options.progress, "Quizzes"))


def _quiz(course: Course, variants: int, seed: int, options: BuildOptions, id: str) -> Quiz:
    page = fill_pools(course, id, pools := _EveryExercise(seed, variants), options)
    banks, left_out = [], {}
    for number, pool in enumerate(pools, 1):
        boxes: dict[int, list[QuizQuestion]] = {}
        title = f"{number}. {pool.exercise.title or pool.exercise.id}"
        for place, variant in enumerate(pool.variants, 1):
            for box, question in enumerate(_questions(course, variant, f"{title}, variant {place}", options)):
                boxes.setdefault(box, []).append(question)
        for box, questions in boxes.items():
            name = f"{title}, part {box + 1}" if len(boxes) > 1 else title
            banks.append(Bank(_id(*(question.id for question in questions)), name, questions))
        if not boxes:
            left_out[pool.exercise.id] = pool.rejected[0][1] if pool.rejected else "its answer is not a number"
    return Quiz(_id(id, *(bank.id for bank in banks)), page.title, banks, left_out)


def _questions(course: Course, variant: Variant, name: str, options: BuildOptions) -> Iterator[QuizQuestion]:
    """One for each box, since Canvas has no question with several numbers."""
    question, working, images = str(variant.question), str(variant.working), {}
    for path, chart in variant.charts.items():
        svg = plain(drawn(chart, options.store("figures"))).encode()
        images[file := f"{_id(svg)}.svg"] = svg
        image = str(Markup('<img src="{}" alt="{}">').format(file, chart.describe()))
        question, working = (html.replace(figure_mark(path), image) for html in (question, working))
    for scheme in schemes_for(variant.parts, variant.printed, course.catalogue):
        part = Markup("For this question, give only: <b>{}</b>. ").format(capital(scheme.label))
        asked = Markup("<p>{}Answer {}. Type the number alone, without thousands separators.</p>").format(
            part if len(variant.parts) > 1 else "", scheme.instruction
        )
        text = unstyled(question + str(asked))
        worked = unstyled(str(Markup("<p>Answer: <b>{}</b></p>").format(scheme.text)) + working)
        right, *mistakes = (_range(band, scheme) for band in (scheme.right, *scheme.mistakes))
        answer = _decimal(_shown(scheme) / scheme.unit.scale, round)
        yield QuizQuestion(_id(text, worked, right), name, text, worked, answer, right, mistakes, images)


def _shown(scheme: Scheme) -> Fraction:
    exact, precision = scheme.right.values[0], scheme.precision
    if precision is None:
        return exact
    rounded = precision.rounded(exact, scheme.unit)
    return rounded if rounded <= scheme.right.high else rounded - precision.step(exact, scheme.unit)


def _range(band: Band, scheme: Scheme) -> Range:
    scale = scheme.unit.scale
    return Range(_decimal(band.low / scale, math.floor), _decimal(band.high / scale, math.ceil), band.feedback)


def _decimal(value: Fraction, rounding: Callable[[Fraction], int]) -> Decimal:
    """A whole number keeps all of its digits."""
    places = max(0, DIGITS - 1 - Decimal(float(value)).adjusted())
    return Decimal(rounding(value * 10**places)).scaleb(-places).normalize()


def _id(*parts: object) -> str:
    """An importer replaces what has the same id, so a question that differs gets another."""
    return "r" + sha256(repr(parts).encode()).hexdigest()[:24]
