"""`roofbook export slides`, `qti` and `moodle`."""

import re
import zipfile
from base64 import b64decode
from decimal import Decimal
from xml.etree.ElementTree import fromstring

import pytest
from bs4 import BeautifulSoup
from math_core import LatexToMathML

from roofbook.exports.markup import text_of

LESSON = """
Why does the {{ t4 }} wait?

## The ridge

Only the lecturer says this. It is prose.

Divide one by the other.

{{ working(ridge(t4), ridge(a100)) }}

$$\\frac{a + b}{c}$$

{% call(picture) illustration("steps", "Two boxes.") %}
{% set pen = picture.panel() %}
{{ picture.step("First.") }}{{ pen.box(0, 0, 90, 30, "early", passing=true) }}
{{ picture.step("Second.") }}{{ pen.box(100, 0, 90, 30, "late") }}
Caption: Both.
{% endcall %}

{% call table("long") %}
Row | Card
{% for row in range(30) %}
{{ row }} | {{ t4 }}
{% endfor %}
Caption: Long.
{% endcall %}

{% call spoiler() %}A spoiler.{% endcall %}

{% call(card) exercise("ridge", "A ridge / a roof", vary={"card": [l4, h100]}) %}
The {{ card }} has a peak of {{ peak(card) }} and a bandwidth of {{ bandwidth(card) }}. Find its ridge, $\\frac{p}{b}$.
{% call answer(ridge(card), places=0) %}{{ mistake(2 * ridge(card), "You doubled it & more.") }}{% endcall %}
{% endcall %}

{% call exercise("two", "Two boxes") %}
The {{ t4 }} has {{ peak(t4) }} and {{ bandwidth(t4) }}. Find twice and thrice its ridge.
{{ answer({"Twice": 2 * ridge(t4), "Thrice": 3 * ridge(t4)}, places=0) }}
{% endcall %}

{% call exercise("words", "Words") %}Why?{% call answer() %}Because of memory.{% endcall %}{% endcall %}
"""
NAME = "L4 <b>&amp; {x}"


@pytest.fixture
def taught(course):
    course.lesson(LESSON)
    course.write("content/broken.md", "---\ntitle: Broken\n---\n{{ nothing }}")  # which is not exported
    text = re.sub("(?m)^(name|short): .*", rf'\1: "{NAME}"', course.read("data/devices/l4.yaml"))
    course.write("data/devices/l4.yaml", text)
    return course


def exported(course, *arguments):
    outcome = course.run("export", *arguments)
    assert outcome.code == 0, outcome.err
    return outcome.out


def test_a_deck_shows_what_the_lesson_displays_and_keeps_its_prose_for_the_notes(taught, browser):
    exported(taught, "slides", "lesson", "--format", "html")
    deck = BeautifulSoup(taught.read("exports/slides/lesson.html"), "html.parser")
    screen = " ".join(body.get_text() for body in deck.select(".body"))
    assert "wait?" in deck.select_one(".question").get_text()
    assert "Only the lecturer" in str(deck.select("aside")) and "Only the lecturer" not in screen
    assert NAME in screen and "403 FLOP/byte" in screen  # 121 TFLOP/s over 300 GB/s
    assert len(deck.select("tbody tr")) == 30 and len(deck.select("thead")) > 1
    first, second, _ = (b64decode(image["src"].partition(",")[2]).decode() for image in deck.select("img"))
    assert re.findall(r'<g display="none">.*?>(early|late)<', first + second) == ["late", "early"]

    page = browser.new_page()
    page.goto((taught.root / "exports/slides/lesson.html").as_uri() + "#3")
    lines = page.locator(".current .line:visible")
    assert lines.count() == 0
    page.keyboard.press("ArrowRight")
    assert lines.count() == 1
    assert page.evaluate("[...document.querySelectorAll('.body')].every(b => b.scrollHeight <= b.clientHeight + 1)")
    page.close()


def test_no_answers_reach_either_format_and_an_edited_deck_is_kept(taught, book_extra):
    taught.edit("content/lesson.md", "ridge(t4), ridge(a100)", "ridge(a100)")
    exported(taught, "slides", "lesson")
    exported(taught, "slides", "lesson", "--no-answers")
    for stem, expected in (("lesson", True), ("lesson-no-answers", False)):
        with zipfile.ZipFile(taught.root / f"exports/slides/{stem}.pptx") as deck:
            parts = [deck.read(name) for name in deck.namelist() if re.search(r"[sS]lide\d+\.xml$", name)]
        texts = ["".join(text for part in parts for text in fromstring(part).itertext())]
        texts.append(text_of(taught.read(f"exports/slides/{stem}.html")))
        for text in texts:
            assert "Only the lecturer" in text and "(a + b) / c" in text
            assert [secret in text for secret in ("403", "A spoiler", "Because of")] == [expected] * 3
    taught.edit("exports/slides/lesson.html", "wait?", "idle?")
    assert "has been changed" in taught.refusal("export", "slides", "lesson")


def test_a_deck_needs_no_picture_and_a_broken_one_is_named(course, book_extra):
    course.lesson("Only words.")
    exported(course, "slides", "lesson")
    course.write("content/chip.png", "not a picture")
    course.lesson("Words.\n\n![A chip](chip.png)")
    assert "content/lesson.md: a picture of this lesson cannot be read" in course.refusal("export", "slides", "lesson")


def test_a_table_written_in_html_stays_a_table_and_no_deck_takes_anothers_file(course):
    course.lesson("Why?\n\n<table><tr><th>Card</th></tr><tr><td>Ours</td></tr></table>")
    exported(course, "slides", "lesson", "--format", "html")
    assert (
        BeautifulSoup(course.read("exports/slides/lesson.html"), "html.parser").select_one("table td").string == "Ours"
    )
    for name in ("a/b", "a-b"):
        course.write(f"content/{name}.md", "---\ntitle: Alike\n---\nText.")
    assert "the same file name" in course.refusal("export", "slides", "a/b", "a-b", "--format", "html")


def test_moodle_marks_as_the_box_does_and_names_the_mistake(taught):
    assert "Left out words: its answer is not a number" in exported(taught, "moodle", "lesson")
    quiz = fromstring(taught.read("exports/lesson-moodle.xml"))
    assert [
        text.text.removeprefix("$course$/top/A small course/A lesson/") for text in quiz.findall("*/category/text")
    ] == [
        "1. A ridge // a roof",
        "2. Two boxes, part 1",
        "2. Two boxes, part 2",
    ]
    questions = {text_of(one.findtext("questiontext/text")): one for one in quiz.findall("*[@type='numerical']")}

    def marked(words, typed):
        (question,) = (one for text, one in questions.items() if words in text)
        for answer in question.findall("answer"):
            if abs(Decimal(answer.findtext("text")) - Decimal(typed)) <= Decimal(answer.findtext("tolerance")):
                return answer.get("fraction"), text_of(answer.findtext("feedback/text"))
        return None

    assert marked(NAME, "403") == marked(NAME, "403.33") == marked("only: Thrice", "609") == ("100", "")
    assert marked(NAME, "807") == ("0", "A likely slip: you doubled it & more.")
    assert marked(NAME, "400") is marked(NAME, "404") is None


def test_qti_draws_one_variant_of_each_and_scores_only_the_right_range(taught):
    exported(taught, "qti", "lesson")
    with zipfile.ZipFile(taught.root / "exports/lesson-qti.zip") as package:
        quiz = fromstring(package.read(fromstring(package.read("imsmanifest.xml")).find(".//{*}file").get("href")))
    banks = quiz.findall(".//{*}section/{*}section")
    assert [len(bank.findall("{*}item")) for bank in banks] == [2, 1, 1]
    assert {bank.findtext(".//{*}selection_number") for bank in banks} == {"1"}
    (item,) = (one for one in banks[0].findall("{*}item") if NAME in text_of(one.findtext(".//{*}mattext")))
    (low,), (high,) = ([float(end.text) for end in item.findall(f".//{{*}}{name}")] for name in ("vargte", "varlte"))
    assert 402 < low <= 403 and 403.34 < high < 404
    assert "If you got 807" in text_of(item.findtext("{*}itemfeedback//{*}mattext"))


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["qti", "lesson", "--no-answers"], "without its answers"),
        (["moodle", "lesson", "--variants", "0"], "Ask for 1 to"),
        (["moodle", "lesson", "--out", "content/quiz.xml"], "inside the course's content/"),
        (["moodle", "index"], "no exercise can be set"),
        (["slides", "leson"], "there is no lesson"),
        (["slides", "broken", "--format", "html"], "content/broken.md:4"),
        (["slides"], "no module lists a lesson"),
        (["zip", "lesson"], "the whole course"),
    ],
)
def test_what_cannot_be_exported_is_explained(taught, monkeypatch, arguments, said):
    monkeypatch.chdir(taught.root)
    assert said in taught.refusal("export", *arguments)
    assert not (taught.root / "exports").exists()


@pytest.mark.parametrize(
    ("tex", "line"),
    [
        (r"\frac{1}{I} = \frac{1}{m} + \frac{2}{n k}", "1 / I = 1 / m + 2 / (nk)"),
        (r"\frac{w}{2} \times \frac{a}{b - c}", "w / 2 × a / (b − c)"),
        (r"\frac{a}{b} c", "(a / b)c"),
        (r"\frac{a}{\frac{b}{c}}", "a / (b / c)"),
        (r"\sqrt{a + b}", "√(a + b)"),
    ],
)
def test_a_formula_means_the_same_on_one_line(tex, line):
    assert text_of(LatexToMathML().convert_with_local_state(tex, displaystyle=True)) == line
