"""Exercises, each with a fold-out answer."""

import json
from collections.abc import Callable, Mapping, Sequence
from itertools import islice

from markupsafe import Markup
from quicktions import Fraction

from roofbook.analysis.findings import Finding
from roofbook.analysis.marking import Mark, Scheme, scheme_for
from roofbook.arithmetic.rounding import significant
from roofbook.lessons.draft import Body, Draft
from roofbook.lessons.page import Exercise, Question
from roofbook.lessons.words.blocks import working
from roofbook.lessons.words.series import terms_in
from roofbook.problems import Mistake, suggest

LEVELS = ("recall", "work", "stretch", "design review")


def exercise(
    draft: Draft,
    id: str,
    title: str = "",
    level: str = "work",
    vary: Mapping[str, Sequence[object]] | None = None,
    *,
    caller: Callable[..., str],
) -> Markup:
    """`vary` lists the values that each of the block's arguments may take. The site shows the first of each."""
    if level not in LEVELS:
        raise Mistake(f"'{level}' is not a level of exercise", suggest(level, LEVELS))
    if draft.question is not None:
        raise Mistake("one exercise is inside another", "Close the first with {% endcall %}.")
    for name, values in (vary or {}).items():
        if not isinstance(values, list | tuple | range) or not values:
            raise Mistake(f"`vary` gives {name} no list of values", f'Write it like vary={{"{name}": [1, 2, 4]}}.')
    anchor, number = draft.begin("exercise", id)

    def ask(**choices: object) -> Question:
        question = draft.question = Question(len(draft.slots))
        try:
            question.html = draft.blocks(caller(**choices))
        finally:
            draft.question = None
        return question

    question = ask(**{name: values[0] for name, values in (vary or {}).items()})
    if len(question.answers) != 1 and draft.page.complete:
        raise Mistake(f"the exercise {id} needs one answer", "End it with {% call answer() %}…{% endcall %}.")
    if results := question.results:
        shown = "; ".join(str(result.usual) for result in results)
        draft.publish(Finding(f"answer/{draft.lesson.id}/{id}", shown, results))
    draft.page.exercises.append(Exercise(id, draft.prose.plain(title), results))
    if draft.setter is not None:  # now, while the lesson's names still mean what they mean here
        draft.setter(draft, draft.page.exercises[-1], vary or {}, ask)
    return draft.slots.block(draft.components.exercise(anchor, number, draft.inline(title), level, question.html))


def answer(draft: Draft, *values: object, caller: Body | None = None) -> Markup:
    """The values are the result. Their working is added, unless the text shows a working of its own."""
    if (question := draft.question) is None:
        raise Mistake("this answer is not inside an exercise", "Put it before the exercise's {% endcall %}.")
    question.answers.append(Markup())
    if not draft.with_answers:
        return Markup()
    before = islice(draft.slots.values(), question.start, None)
    question.printed = tuple(slot.term for slot in before if slot.term is not None)
    results = question.results = tuple(terms_in(values))
    workings = draft.counts.get("working")
    text = caller() if caller else ""
    if not results and not text.strip() and draft.page.complete:  # or an earlier mistake emptied it
        raise Mistake("the answer is empty", "Give its result, as in answer(ridge(l4)), or its text.")
    shown = [(result.label, draft.inline(draft.show(result))) for result in results]
    steps = working(draft, *results, deep=True) if results and workings == draft.counts.get("working") else ""
    body = question.answers[-1] = draft.blocks(steps) + draft.blocks(text)
    if draft.setter is not None:  # a worksheet keeps its answers in the key
        return Markup()
    typed = len(results) == 1 and isinstance(results[0].value, Fraction)
    scheme = _packed(scheme_for(results[0], question.printed, draft.catalogue)) if typed else ""
    return draft.slots.block(draft.components.answer(shown, body, scheme))


def _packed(scheme: Scheme) -> str:
    """For live/marking.js. Twelve digits are more than any margin needs, and an exact value can have hundreds."""

    def mark(mark: Mark) -> list[object]:
        numbers = [mark.shown, mark.low, mark.high, *mark.values]
        return [[str(significant(number, 12)) for number in numbers], *mark.messages]

    unit = scheme.unit
    packed = [scheme.text, [unit.symbol, str(unit.scale), unit.dimension], scheme.whole]
    return json.dumps([*packed, *map(mark, (scheme.right, *scheme.slips))], ensure_ascii=False, separators=(",", ":"))


WORDS = (exercise, answer)
