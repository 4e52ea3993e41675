import re
from collections import Counter
from math import prod

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markupsafe import Markup

from courses import REPOSITORY
from roofbook.exports.worksheet_variants import set_worksheets
from roofbook.exports.worksheets import deal
from roofbook.pipeline.options import BuildOptions
from roofbook.render.course import Course

RIDGE = """
{% call(card) exercise("ridge", "A ridge", vary={"card": devices}) %}
The {{ link(card) }} has {{ peak(card) }} and {{ bandwidth(card) }}. Find its [ridge](index.md).
{% call spoiler() %}Marzipan is a hint.{% endcall %}
{% call answer(ridge(card)) %}Marzipan.{% endcall %}
{% endcall %}
"""
RIDGES = {"65 TFLOP/s": "203", "121 TFLOP/s": "403", "312 TFLOP/s": "153", "989 TFLOP/s": "295"}


def written(course, *options):
    outcome = course.run("worksheet", "lesson", *options)
    assert outcome.code == 0, outcome.err
    sheets, key = (course.read(path) for path in re.findall(r"(?:Sheets|Key): +(.*)", outcome.out))
    return outcome.out, sheets, key


def test_the_key_answers_each_sheet(course):
    course.lesson(RIDGE)
    _, sheets, key = written(course, "--copies", 4)
    peaks = re.findall(r"\d+ TFLOP/s", sheets)
    assert sorted(peaks) == sorted(RIDGES)
    assert re.findall(r"<td><b>(\d+) FLOP/byte", key) == [RIDGES[peak] for peak in peaks]
    assert "65 TFLOP/s / 320 GB/s ≈ 203 FLOP/byte" in Markup(key).striptags()


def test_sheets_stand_alone_and_give_nothing_away(course):
    course.lesson(RIDGE)
    _, sheets, _ = written(course, "--copies", 4)
    assert not re.search(r"<a |<script|data-|src=|url\(|Marzipan|\d FLOP/byte|\b(203|403|153|295)\b", sheets)


def test_one_seed_gives_the_same_bytes_and_another_does_not(course, tmp_path):
    course.lesson(RIDGE)
    first = written(course, "--seed", 7, "--copies", 4)[1:]
    assert written(course, "--seed", 7, "--copies", 4, "--out", tmp_path / "again")[1:] == first
    orders = {tuple(re.findall(r"\d+ TFLOP", written(course, "--seed", seed, "--copies", 4)[1])) for seed in range(4)}
    assert len(orders) > 1


def test_it_says_when_sheets_must_be_alike(course):
    course.lesson(RIDGE)
    assert "only 4 different sheets" in written(course, "--copies", 5)[0]
    assert "alike" not in written(course, "--copies", 4)[0]


@given(st.lists(st.integers(1, 12), min_size=1, max_size=4), st.integers(1, 300))
def test_hands_differ_as_far_as_they_can_and_share_variants_evenly(sizes, copies):
    hands = deal(sizes, copies, seed=1)
    assert len(hands) == copies
    assert len(set(hands)) == min(copies, prod(sizes))
    for column, size in zip(zip(*hands, strict=True), sizes, strict=True):
        assert set(column) <= set(range(size))
        assert max(Counter(column).values()) == -(-copies // size)


IN_WORDS = "{% call answer() %}Yes.{% endcall %}"
CHIPS = """{% set run = case(model(x), h100) %}{{ run.weight_bytes }} on {{ run.memory }} less {{ run.reserve }}?
{{ answer(run.chips_needed) }}"""


@pytest.mark.parametrize(
    ("values", "body", "reason"),
    [
        (
            '["fp16", "fp8"]',
            "{{ peak(t4, format=x) }} {{ bandwidth(t4) }} {{ answer(ridge(t4, format=x)) }}",
            "not known",
        ),
        (
            "[t4, l4]",
            "{% call claim(below(peak(x), peak(l4))) %}{{ x }} is slow.{% endcall %}" + IN_WORDS,
            "this claim is false",
        ),
        ('["50B", "72B"]', CHIPS, "too close to a whole number"),  # 144 GB is exactly two lots of 72 GB
        ('["50B", "37B"]', CHIPS, "GB against GiB"),  # 74 GB: more than 90% of 80 GB, less than 90% of 80 GiB
        (
            '["7B", "36B"]',
            "{% set run = case(model(x), h100, chips=1) %}{{ x }} {{ run.memory }} {{ answer(run.fits) }}",
            "a tie",
        ),
        (
            '["7B", "70B"]',  # the second needs two chips, which a student cannot know
            "{% set run = case(model(x), h100) %}{{ x }} {{ run.bandwidth }} {{ answer(run.step_time) }}",
            "depends on the memory, which the question does not print",
        ),
        (
            "[100, 7]",  # a third of 7 is printed as 2.3
            '{% set t = derive("t", "n / 3", places=1, n=x) %}{{ t }} {{ answer(derive("u", "2 * t", t=t)) }}',
            "being rounded, give another answer",
        ),
        (
            "[true, false]",
            '{% set run = case(model("llama-3.1-8b")) %}{{ run.layers if x else "Its" }} {{ run.kv_heads }} '
            "{{ run.head_dim }} {{ answer(run.kv_per_token) }}",
            "depends on the layers",
        ),
        ('["here", "in the table above"]', "See {{ x }}." + IN_WORDS, "refers to “table above”"),
    ],
)
def test_an_unfair_variant_is_never_set(course, values, body, reason):
    course.lesson('{% call(x) exercise("e", vary={"x": ' + values + "}) %}\n" + body + "\n{% endcall %}")
    out, _, key = written(course, "--copies", 2, "--rejected")
    assert reason in out
    assert key.count('class="variant"') == 1


@pytest.mark.parametrize(
    ("said", "missing"),
    [
        ("{{ run.context }} tokens", "reserve"),
        ("{{ run.reserve }} held back", "context"),
        ("{{ run.reserve }} held back, and {{ chat }} tokens", None),
    ],
)
def test_a_question_must_state_the_assumptions_that_its_answer_needs(course, said, missing):
    body = """{% call(x) exercise("e", vary={"x": [h100]}) %}{% set run = case(llama, x, chips=1, context=chat) %}
    {{ run.weight_bytes }} on {{ run.memory }} at {{ run.kv_per_token }}, SAID?
    {{ answer(run.max_batch) }}{% endcall %}"""
    course.lesson(body.replace("SAID", said), "models: {llama: llama-3.1-8b}\nassume: {chat: 4096}\n")
    outcome = course.run("worksheet", "lesson")
    assert (
        re.findall(r"depends on the (\w+), which the question does not print", outcome.err) == [missing] * outcome.code
    )
    assert outcome.code == bool(missing)


def test_a_variant_keeps_its_table_and_its_figure(course):
    course.lesson("""
        {% call(card) exercise("e", vary={"card": [t4, l4]}) %}
        {% call table("t") %}
        Card | Peak | Bandwidth
        {{ card }} | {{ peak(card) }} | {{ bandwidth(card) }}
        {% endcall %}

        {% call bars("b", peak([card])) %}Its peak.{% endcall %}

        {{ answer(ridge(card)) }}
        {% endcall %}
    """)
    _, sheets, _ = written(course, "--copies", 2)
    assert (sheets.count("<table"), sheets.count("<svg"), sheets.count("<a ")) == (2, 2, 0)


def test_a_lesson_with_nothing_to_vary_says_so(course):
    course.lesson('{% call exercise("e") %}Find it. {{ answer(ridge(t4)) }}{% endcall %}')
    assert "content/lesson.md: no exercise has anything to vary" in course.refusal("worksheet", "lesson")
    assert "Did you mean lesson?" in course.refusal("worksheet", "leson")
    assert not (course.root / "worksheets").exists()


@pytest.mark.parametrize("copies", [0, 1001])
def test_copies_are_limited(course, copies):
    assert "Ask for 1 to 1,000." in course.refusal("worksheet", "lesson", "--copies", copies)


def test_a_drifted_lesson_gets_no_sheets(course):
    course.lesson(RIDGE)
    course.write("content/acceptance.yaml", "ridge/t4/fp16: 200 FLOP/byte\n")
    assert "ridge/t4/fp16" in course.refusal("worksheet", "lesson")


def test_keys_stay_out_of_whatever_is_published(course, tmp_path):
    course.lesson(RIDGE)
    (tmp_path / "link").symlink_to(course.root / "content")
    course.write("../students/.written", "index.html\n")
    inside = [course.root / name for name in ("site", "site/latest/keys", "content", "templates/assets", "x/../site")]
    for folder in [*inside, tmp_path / "link", tmp_path / "students" / "keys"]:
        assert "A key must not be published" in course.refusal("worksheet", "lesson", "--out", folder)
    assert not list(tmp_path.rglob("*key*"))
    written(course, "--out", course.root / "content/../worksheets")
    assert course.read("worksheets/.gitignore") == "*\n"


def test_an_edited_key_is_not_overwritten(course):
    course.lesson(RIDGE)
    assert written(course) == written(course)
    course.write("worksheets/lesson-seed1-x30-key.html", "my notes")
    assert "is already there" in course.refusal("worksheet", "lesson")
    assert course.read("worksheets/lesson-seed1-x30-key.html") == "my notes"


VARIED = [path.stem for path in sorted(REPOSITORY.glob("content/*.md")) if "vary=" in path.read_text(encoding="utf-8")]


@pytest.fixture(scope="module")
def shipped():
    return Course(REPOSITORY)


@pytest.mark.parametrize("lesson", VARIED)
def test_every_shipped_variant_renders_and_most_are_fair(shipped, lesson):
    made = set_worksheets(shipped, lesson, copies=1000, seed=1, options=BuildOptions())
    assert len(set(made.hands)) == 1000
    for pool in (*made.pools, *made.left_out):
        if any("refers to" in reason for _, reason in pool.rejected):
            continue
        assert len(pool.variants) >= min(pool.combinations, 5), (pool.exercise.id, pool.rejected)
        for choices, reason in pool.rejected:  # a datasheet may make a variant unfair, but never unwritable
            assert re.search("not known|too close|GB against GiB|claim is false|another answer", reason), choices
