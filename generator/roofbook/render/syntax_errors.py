"""Finds a lesson's syntax errors, each at the line that has to change."""

import re
from collections.abc import Callable
from contextlib import suppress
from itertools import pairwise

from jinja2 import Environment, TemplateSyntaxError

from roofbook.render.lesson_syntax import hide_ids

MAX_ERRORS = 20
FAILED = "_failed"  # the name of a value that comes from a mistake, so that what uses it reports nothing more
_BLOCKS = ("block", "call", "filter", "for", "if", "macro", "with")
_TAG = re.compile(r"\{%[-+]?\s*(\w*)\s*(\w[\w, ]*(?==))?")  # its name, and what it sets
_STARTS_OUTSIDE = re.compile(r"((?![}%]\}).)*\{[{%#]")  # a line that opens a tag before it closes one
# For a tag that cannot be read, one that keeps the blocks paired and skips its own body.
_STAND_INS = {
    "call": f"call(_) {FAILED}()",
    "for": f"for _ in {FAILED}",
    "if": f"if {FAILED}",
    "elif": f"elif {FAILED}",
    **{name: name for name in ("else", "endcall", "endfor", "endif")},
}


def mended(environment: Environment, source: str, report: Callable[[int, str, str], None]) -> str:
    """Reports the line, cause and fix of each syntax error. Gives the source less those lines, if it can spare them."""
    lines, replaced = source.split("\n"), set[int]()
    for _ in range(MAX_ERRORS):
        try:
            environment.parse(source := "\n".join(lines))
            return source
        except TemplateSyntaxError as error:
            cause, at = str(error.message), error.lineno
        if re.search(r"^Unexpected end.*to be closed|nesting mistake|tag 'end(call|for|if)'.*to be closed", cause):
            report(*_unclosed(environment, hide_ids(source)))
            break
        line = next((n for n in range(at, 0, -1) if re.search(r"\{[{%#]", lines[n - 1])), at)  # where its tag opened
        if line in replaced:
            break
        cause = cause.replace("end of print statement", "}}").replace("end of statement block", "%}")
        report(line, cause, "Check the {{ }} and {% %} here. In TeX, write { { with a space.")
        first = next((n for n in range(line, 0, -1) if _STARTS_OUTSIDE.match(lines[n - 1])), line)
        tags = [_stand_in(*found) for found in _TAG.findall(" ".join(lines[first - 1 : at]))]
        if None in tags:
            break
        lines[first - 1 : at] = ["".join(f"{{% {tag} %}}" for tag in tags), *[""] * (at - first)]
        replaced.add(first)
    return ""


def _stand_in(name: str, sets: str) -> str | None:
    return f"set {sets} = {FAILED}" if name == "set" and sets else _STAND_INS.get(name)


def _unclosed(environment: Environment, source: str) -> tuple[int, str, str]:
    """Jinja points at where it gave up, and not at the block that was left open."""
    opened: list[tuple[int, str]] = []
    with suppress(TemplateSyntaxError):
        tokens = (token for token in environment.lex(source) if token[1] != "whitespace")
        for line, name in ((line, name) for (_, kind, _), (line, _, name) in pairwise(tokens) if kind == "block_begin"):
            if name in _BLOCKS:
                opened.append((line, name))
            elif opened and name.removeprefix("end") in _BLOCKS:
                if name != f"end{opened[-1][1]}":
                    break
                opened.pop()
    line, name = opened[-1] if opened else (source.count("\n"), "set")
    return line, f"this {{% {name} %}} is never closed", f"End it with {{% end{name} %}}."
