"""A newcomer's mistakes, all in one lesson: each is reported on its own line, in an author's terms."""

import re

import pytest

MISTAKES = {
    "{{ memory(t4) + ridge(t4) }}": "`+` mixes byte with FLOP/byte",
    "{{ h100.bandwidth }}": "It is a function: write bandwidth(…).",
    "{{ case(t4).rigde }}": "Did you mean ridge",
    '{{ ridge("t4") }}': "the text 't4' is not a device",
    "{{ ridge(case(t4)) }}": "Ask a case for a value with a dot",
    "{{ ridge(t4, format=qqq) }}": 'If it is text, write "qqq"',
    "{{ ridge(t4) | plces(1) }}": "there is no filter 'plces'\n  Did you mean places",
    "{{ ridge(t4) | places }}": "Write places(value, count).",
    "{% if ridge(t5) < ridge(t4) %}x{% endif %}": "'t5' is undefined",
    "{% for card, value in ridge(devices) %}{% endfor %}": "series.items()",
    "{% for card in t4 %}{% endfor %}": "cannot loop over the device T4",
    "{% set a, b = t4 %}{{ a - b }}{{ -a < b }}{{ [a, b] | max }}": "the device T4 cannot fill 2 names",
    '{{ derive("a", "m", unit="ms", m=memory(t4)) }}': "Correct the formula, or declare it with unit=",
    '{{ table("x") }}': "table needs a body",
    "{% call working(ridge(t4)) %}x{% endcall %}": "working takes no body",
    '{% call note("A", "odd") %}{{ inner }}{% endcall %}': "'inner' is undefined",
    '{{ lines("l", ridge(devices), "x") }}': "cannot use lines with the text 'l', a series and the text 'x'",
    '{{ kernel("matmul", 512) }}': 'kernel("matmul", n=512)',
    '{{ link("t4") }}': "the text 't4' has no page",
    "{{ devices[7] }}": "It has 4 items",
    "{{ none }}": "cannot show nothing",
    "{{ ridge(t4 }}": "unexpected '}', expected ')'",
    '{% call table("t") %}A | B{{ "" }}{% endcall %}{{ [] | first }}': "No first item",
    "{% call claim(not fits(llama, t4)) %}So.{% endcall %}": "write fails(…)",
}


def test_every_mistake_is_reported_at_once(render):
    problems = render("\n".join(MISTAKES)).problems
    by_line = {}
    for line, message in re.findall(r"^content/lesson.md:(\d+): (.*(?:\n  .*)*)", problems, re.MULTILINE):
        by_line[int(line)] = by_line.get(int(line), "") + message
    assert sorted(by_line) == list(range(7, 7 + len(MISTAKES)))
    for line, expected in enumerate(MISTAKES.values(), 7):
        assert expected in by_line[line]
    assert not re.search(r"None|Term|\bdict|object|'str'|Undefined|Give its unit", problems)


def test_a_faulty_assumption_hides_nothing_and_has_no_echo(render):
    body = '{{ wait }} {{ derive("x", "2 * wait", unit="ms") }} {% if wait > n %}{% endif %}{{ n }}\n{{ rigde(t4) }}'
    problems = render(body, "assume:\n  wait: 5 mss\n  n: 3\nsumary: Short\n").problems
    assert re.findall(r"lesson.md:(\d+)", problems) == ["6", "8", "11"]


@pytest.mark.parametrize(
    "broken",
    [
        "{% set x = ridge(t4 %}\n{{ x }} {{ x * 2 }}",
        "{% set x, y = ridge(t4) ridge(t4) %}\n{{ x + y }}",
        "{% set x = ridge(t4) }}\n{% call claim(x > 1) %}So.{% endcall %}",
        "{% for card devices %}\n{{ ridge(card) }}{% endfor %}",
        "{% if ridge(t4) = 2 %}A{% else %}\nB{% endif %}",
        '{% call(card=t4) exercise("e" %}\n{{ answer(ridge(card)) }}{% endcall %}',
        '{% call table("t",\n  sortable=true true) %}A | B{% endcall %}',
        "{% call note() %}{{ ridge(t4 }}\n{% endcall %}",
        "{{ ridge(t4,\n  format=) }}",
        "{{ ridge(\n  t4) }} and {{ 2 * }}",
    ],
)
def test_a_tag_that_cannot_be_read_hides_nothing_and_has_no_echo(render, broken):
    problems = render(broken + "\n{{ rigde(t4) }}\n{{ 1 + }}").problems
    first, *rest = re.findall(r"lesson.md:(\d+)", problems)
    assert (first in ("7", "8"), rest) == (True, ["9", "10"]), problems


def test_the_stand_in_for_a_broken_tag_is_no_name_in_a_sound_lesson(render):
    assert "'_failed' is undefined" in render("{{ _failed }}").problems


def test_the_line_is_the_mistakes_own(render):
    for body, start in {
        "{% call note() %}\n{% call note() %}{% endcall %}\n\nEnd.": "7: this {% call %} is never closed",
        "{% call note() %}\n{% for x in [] %}\n\n{% endcall %}": "8: this {% for %} is never closed",
        "A {{ 1\nand\nmore text.\n": "7: expected token '}}'",
        "{{ working(ridge(t4),\n  ridge(t5)) }}": "8: 't5' is undefined",
        '{% call table("t") %}\nA | B\na | b | c\n{% endcall %}': "9: a row of t has 3 cells under 2 headings",
        "Not x_ but\n$x_$": "8: bad TeX",
    }.items():
        assert render(body).problems.startswith(f"content/lesson.md:{start}")


def test_an_import_publishes_its_values_on_every_page(course):
    course.write("templates/part.md", "{% set shown %}{{ ridge(device('t4')) }}{% endset %}")
    for name in "ab":
        course.write(f"content/{name}.md", '---\ntitle: T\n---\n{% import "part.md" as part %}{{ part.shown }}')
    course.build()
    assert all(b"203 FLOP/byte" in course.site()[f"{name}.html"] for name in "ab")
