"""Compiles a template once. That takes longer than running it does, so its code is kept."""

import marshal
import re
from collections.abc import Iterator
from hashlib import sha256
from types import CodeType
from typing import Any, NamedTuple

from jinja2 import Environment, TemplateSyntaxError, nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.idtracking import VAR_LOAD_RESOLVE
from jinja2.lexer import Lexer

from roofbook.store import Store, name_for

Tokens = list[tuple[str, str]]  # the kind and the text of each

_LATEST: dict[str, bytes] = {}  # for a process that builds again


class Compiled(NamedTuple):
    code: CodeType
    tokens: Tokens  # so that checking a lesson need not read it again


def compiled(environment: Environment, store: Store, text: str, name: str, filename: str) -> Compiled:
    entry, digest = name_for(name), sha256(ascii((type(environment), text, name, filename)).encode()).digest()
    pack = _LATEST.get(entry, b"")
    if not pack.startswith(digest):
        pack = store.read(entry)
    if not pack.startswith(digest):
        code, lexer = _code(environment, text, name, filename), environment.lexer
        pack = digest + marshal.dumps((code, lexer.tokens if isinstance(lexer, RecordingLexer) else []))
        store.write(entry, pack)
    if not name.startswith("content/"):  # lessons are many, and each is run once
        _LATEST[entry] = pack
    return Compiled(*marshal.loads(pack.removeprefix(digest)))


def _code(environment: Environment, text: str, name: str, filename: str) -> CodeType:
    try:
        return Environment.compile(environment, text, name, filename)
    except SyntaxError as error:  # Jinja leaves some mistakes, such as a repeated keyword, for Python to find
        table = Environment.compile(environment, text, name, filename, raw=True).rpartition("debug_info")[2]
        lines = [int(own) for own, made in re.findall(r"(\d+)=(\d+)", table) if int(made) <= (error.lineno or 0)]
        raise TemplateSyntaxError(error.msg, lines[-1] if lines else 1, name, filename) from None


class RecordingLexer(Lexer):
    tokens: Tokens  # of the latest template

    def tokeniter(self, *args: Any, **kwargs: Any) -> Iterator[tuple[int, str, str]]:
        tokens = self.tokens = []
        for token in super().tokeniter(*args, **kwargs):
            tokens.append(token[1:])
            yield token


class ShortCode(CodeGenerator):
    """Jinja's own generator, less some work that it does over and over."""

    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        _list_children(node)
        super().visit_Template(node, frame)

    def get_resolve_func(self) -> str:
        """Gives Undefined for a name that is missing, so that each use of the name need not test for that."""
        return f"{self.get_context_ref()}.resolve"

    def visit_Name(self, node: nodes.Name, frame: Frame) -> None:
        variable = frame.symbols.ref(node.name)
        if node.ctx == "load" and frame.symbols.find_load(variable) == (VAR_LOAD_RESOLVE, node.name):
            self.write(variable)
        else:
            super().visit_Name(node, frame)

    def leave_frame(self, frame: Frame, with_python_scope: bool = False) -> None:
        """Those names are never `missing`, even for a macro that outlives its loop."""
        own = [variable for variable, (action, _) in frame.symbols.loads.items() if action != VAR_LOAD_RESOLVE]
        if own and not with_python_scope:
            self.writeline(" = ".join([*own, "missing"]))

    def write_commons(self) -> None:
        super().write_commons()
        self.writeline("escape = environment.escape")


def _list_children(node: nodes.Node) -> None:
    """The tree is walked nine times, and Jinja would search an expression's fields for its children each time."""
    children = list(node.iter_child_nodes())
    if isinstance(node, nodes.Expr | nodes.Helper):
        vars(node)["iter_child_nodes"] = children.__iter__
    for child in children:
        _list_children(child)
