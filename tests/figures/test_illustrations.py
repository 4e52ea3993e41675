"""Pictures that a lesson draws for itself."""

import re
from xml.etree.ElementTree import fromstring

from courses import REPOSITORY

MANUAL = re.search(r"```jinja\n(.*?)```", (REPOSITORY / "docs/illustrations.md").read_text("utf-8"), re.DOTALL)[1]


def drawing(marks):
    opening = '{% call(picture) illustration("x", "A test.") %}{% set pen = picture.panel() %}'
    return opening + "".join(f"{{{{ pen.{mark} }}}}" for mark in marks) + "{% endcall %}"


def test_the_manuals_example_is_drawn_and_can_be_stepped_through(course, browser):
    course.lesson(MANUAL, "models: {llama: llama-3.1-8b}\n")
    course.build()
    assert "kv_per_token/llama-3.1-8b\t" in course.read("site/latest/tables/values.tsv")
    alone = course.read("site/latest/figures/lesson/cache.svg")
    assert "Each token adds 131,072 bytes" in "".join(fromstring(alone).itertext())
    assert "var(" not in alone
    assert "</b> The cache keeps" in course.read("site/latest/lesson.html")

    page = browser.new_page()
    page.goto((course.root / "site/latest/lesson.html").as_uri())
    added, arrow = (page.locator(f"svg.chart:not(.narrow) [data-{when}='2'] path").first for when in ("from", "during"))

    def seen():
        return [mark.evaluate("mark => getComputedStyle(mark).visibility") == "visible" for mark in (added, arrow)]

    assert seen() == [True, False]
    page.get_by_role("button", name="Step through it").click()
    assert seen() == [False, False]
    page.get_by_role("button", name="Next").click()
    assert seen() == [True, True]
    assert page.locator(".stepper span").inner_text() == "(2) Each decode step adds one token."
    page.close()


def test_lengths_can_be_to_scale_and_words_stay_text(course):
    course.lesson(drawing(["box(0, 0, 320 * (memory(t4) / memory(h100)), 40, '<b>&')"]))
    course.build()
    svg = course.read("site/latest/figures/lesson/x.svg")
    assert 'd="M0 0h64v40h-64z"' in svg  # 16 GB of 80
    assert "&lt;b&gt;&amp;" in svg


SPOILT = {
    "“first” overlaps “second”": ["text(100, 10, 'first')", "text(110, 12, 'second')"],
    "“a long label” runs off its panel": ["text(310, 10, 'a long label')"],
    "does not fit its box": ["box(0, 0, 40, 16, 'far too many words')"],
    "this reaches (340, 16), outside its panel": ["box(300, 0, 40, 16)"],
    "16 GB cannot be a length": ["box(0, 0, memory(t4), 16)"],
    "there is no colour 'bleu'": ["box(0, 0, 9, 9, colour='bleu')"],
    "The limit is 5,000 cells": ["cells(0, 0, 100000, 100000, 0)"],
    "80 GB is typed by hand": ["text(100, 10, '80 GB')"],
}


def test_a_spoilt_picture_fails_the_build_at_its_line(course):
    """Each has a lesson of its own, and one run reports them all."""
    for number, marks in enumerate(SPOILT.values()):
        course.lesson(drawing(marks))
        (course.root / "content/lesson.md").rename(course.root / f"content/spoilt-{number}.md")
    _, *problems = re.split(r"^content/spoilt-", course.refusal(), flags=re.MULTILINE)
    for number, cause in enumerate(SPOILT):
        assert any(problem.startswith(f"{number}.md:6: ") and cause in problem for problem in problems), cause
