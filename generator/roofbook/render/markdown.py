"""Markdown to HTML: CommonMark with tables, definition lists, TeX and highlighted code."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from itertools import accumulate, pairwise
from textwrap import dedent
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.token import Token
from markupsafe import Markup, escape
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin

from roofbook.render.lesson import MARKDOWN
from roofbook.render.page import Heading
from roofbook.render.placeholders import BLOCK, MARK, Placeholders

MAX_TEX_DEPTH = 300  # the converter recurses in native code, which crashes when its stack runs out
_OWN_ID = re.compile(r" ?\{#([\w.:-]+)\}$")
_TO_LESSON = re.compile(rf"^(?![a-z]+:)([^#?]*){MARKDOWN.pattern.removesuffix('$')}(?=$|#)", re.IGNORECASE)
_MAY_HOLD_VALUES = {"href", "src", "title"}  # of a link or an image
_UNMARKED = re.compile(r"[A-Za-z0-9 ,.()†‡:;/%=+×-]*")  # as most cells of a table are, and so need no parsing


class Prose:
    """Renders the Markdown of one page, part by part."""

    def __init__(self, placeholders: Placeholders, complain: Callable[[str, str, str], None]) -> None:
        self.placeholders = placeholders
        self.complain = complain  # with the offending text, the cause and the fix
        self.headings: list[Heading] = []
        self.ids: set[str] = set()

    def blocks(self, text: str) -> Markup:
        return self._render(_parser().parse(dedent(text)))

    def inline(self, text: str) -> Markup:
        text = " ".join(text.split())
        return (
            self.placeholders.as_html(text) if _UNMARKED.fullmatch(text) else self._render(_parser().parseInline(text))
        )

    def cell(self, text: str) -> tuple[Markup, str]:
        """As HTML and as plain text. Most cells are one placeholder."""
        if placeholder := self.placeholders.get(text):
            return Markup(placeholder.html), placeholder.text
        if _UNMARKED.fullmatch(text) or text != " ".join(text.split()):
            return self.inline(text), self.plain(text)
        tokens = _parser().parseInline(text)
        return self._render(tokens), self._text_of(tokens[0])

    def plain(self, text: str) -> str:
        """Inline Markdown as a reader would type it."""
        if _UNMARKED.fullmatch(text):
            return self.placeholders.as_text(text)
        return self._text_of(_parser().parseInline(text)[0])

    def anchor(self, title: str) -> str:
        stem = "-".join(re.findall(r"\w+", re.sub("['’]", "", title.lower()))) or "section"
        id, number = stem, 1
        while id in self.ids:
            number += 1
            id = f"{stem}-{number}"
        return id

    def _render(self, tokens: list[Token]) -> Markup:
        for index, token in enumerate(tokens):
            if token.type in ("heading_open", "dt_open"):
                title = self._text_of(tokens[index + 1])
                if (own := token.meta.get("id")) in self.ids:
                    self.complain(f"{{#{own}}}", f"the page already has the id {own}", "Give this heading another.")
                token.attrs["id"] = id = own or self.anchor(title)
                self.ids.add(id)
                if token.type == "heading_open":
                    self.headings.append(Heading(int(token.tag[1]), id, title))
            for child in token.children or ():
                for name in child.attrs.keys() & _MAY_HOLD_VALUES if child.attrs else ():
                    child.attrs[name] = _TO_LESSON.sub(r"\1.html", self.placeholders.as_text(str(child.attrs[name])))
        parser = _parser()
        return self.placeholders.as_html(parser.renderer.render(tokens, parser.options, {"prose": self}))

    def _text_of(self, inline: Token) -> str:
        shown = ("text", "code_inline", "math_inline")
        return self.placeholders.as_text(
            "".join(child.content for child in inline.children or () if child.type in shown)
        )


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"typographer": True}).enable(["table", "smartquotes"])
    parser.disable("code")  # indentation is for laying out {% call %} blocks
    parser.use(deflist_plugin).use(dollarmath_plugin, allow_labels=False, allow_space=False, allow_digits=False)
    parser.block.ruler.before(
        "table", "placeholder", _block_placeholder, {"alt": ["paragraph", "reference", "blockquote", "list"]}
    )
    parser.core.ruler.before("inline", "heading_ids", _heading_ids)
    for name, rule in (("math_inline", _tex), ("math_block", _tex), ("fence", _code)):
        parser.add_render_rule(name, rule)
    parser.add_render_rule("table_open", lambda *_: '<div class="scroll" tabindex="0"><table>\n')
    parser.add_render_rule("table_close", lambda *_: "</table></div>\n")
    return parser


def _heading_ids(state: StateCore) -> None:
    """`## Results {#results}` chooses its own id."""
    for opening, inline in pairwise(state.tokens):
        if opening.type in ("heading_open", "dt_open") and (found := _OWN_ID.search(inline.content)):
            opening.meta["id"], inline.content = found[1], inline.content[: found.start()]


def _block_placeholder(state: StateBlock, line: int, _end: int, silent: bool) -> bool:
    """A line that holds only a table, figure or working is not a paragraph."""
    text = state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]].rstrip()
    if not BLOCK.fullmatch(text):
        return False
    if not silent:
        state.push("html_block", "", 0).content = text + "\n"
        state.line = line + 1
    return True


def _tex(_renderer: object, tokens: Sequence[Token], index: int, _options: object, env: dict[str, Any]) -> str:
    from math_core import LatexError, LatexToMathML

    prose, tex, display = env["prose"], tokens[index].content.strip(), tokens[index].block
    values = MARK.sub(lambda mark: _tex_text(prose.placeholders.as_text(mark[0])), tex)
    opening = tex.partition("\n")[0].partition("Zq")[0]
    braces = max(accumulate((letter == "{") - (letter == "}") for letter in tex.replace("\\}", "")), default=0)
    if braces + tex.count("\\") > MAX_TEX_DEPTH:
        fix = f"The limit is {MAX_TEX_DEPTH} commands and levels of braces in one formula. Split it."
        prose.complain(opening, "this TeX is too long or nests too deeply", fix)
        return ""
    try:
        mathml = LatexToMathML(fancy_error=False).convert_with_local_state(values, displaystyle=display)
    except LatexError as error:
        prose.complain(opening, f"bad TeX: {error}", "For a dollar sign, write \\$.")
        return ""
    mathml = mathml.replace(">", f' alttext="{escape(values)}">', 1)  # a book is set from the TeX
    return f'<div class="scroll maths" tabindex="0">{mathml}</div>\n' if display else mathml


def _tex_text(text: str) -> str:
    return r"\text{" + re.sub(r"([%$&#_{}])", r"\\\1", text.replace("\\", "")) + "}"


def _code(_renderer: object, tokens: Sequence[Token], index: int, _options: object, env: dict[str, Any]) -> str:
    token = tokens[index]
    return highlighted(env["prose"].placeholders.as_text(token.content), token.info.strip().partition(" ")[0])


def highlighted(code: str, language: str) -> Markup:
    html: str = escape(code)
    if language not in ("", "text"):
        from pygments import highlight
        from pygments.formatters import HtmlFormatter
        from pygments.lexers import get_lexer_by_name
        from pygments.util import ClassNotFound

        try:
            html = highlight(code, get_lexer_by_name(language), HtmlFormatter(nowrap=True))
        except ClassNotFound:
            html = escape(code)
    return Markup(f'<pre tabindex="0"><code>{html}</code></pre>\n')
