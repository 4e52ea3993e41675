"""Jinja's sandbox, and the shortcuts that spare it from doing the same work twice."""

import posixpath
from collections.abc import MutableMapping
from functools import cached_property
from pathlib import Path
from types import CodeType
from typing import Any

from jinja2 import FileSystemLoader, StrictUndefined, Template, TemplateError
from jinja2.runtime import LoopContext
from jinja2.sandbox import SandboxedEnvironment
from markupsafe import Markup, escape
from msgspec import Struct

from roofbook.lessons.compiling import ShortCode, compiled
from roofbook.lessons.slots import escaped
from roofbook.store import Store

# What Python raises when an author passes the wrong thing to a word or a filter.
MISUSE = (TemplateError, ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError)
_SAFE = (Struct, LoopContext)


class Sandbox(SandboxedEnvironment):
    code_generator_class = ShortCode

    def __init__(self, themes: list[Path], store: Store, **options: Any) -> None:
        loader = FileSystemLoader(themes, encoding="utf-8-sig")
        # Most templates run once, so folding their constants would cost more than it saves.
        super().__init__(loader=loader, autoescape=True, undefined=StrictUndefined, optimized=False, **options)
        self.auto_reload = False  # it lasts for one build
        self.store = store  # of compiled code
        # Never emptied, since a template may hold on to what it included for an earlier page.
        self.included: set[str] = set()

    def compile(self, text: str, name: str, filename: str) -> CodeType:  # type: ignore[override]
        """As a loader calls it."""
        return compiled(self, self.store, text, name, filename).code

    def make_globals(self, own: MutableMapping[str, Any] | None) -> dict[str, Any]:
        """Jinja's chain of maps is slow to copy, and every import copies it."""
        return {**self.globals, **(own or {})}

    def join_path(self, template: str, parent: str) -> str:
        """Jinja calls this for each `include` and `import`."""
        self.included.add(posixpath.normpath(f"templates/{template}"))
        return template

    def getattr(self, obj: Any, attribute: str) -> Any:
        """What is public in one of our own records, or in `loop`, is safe. Jinja's general test of that is slow."""
        if isinstance(obj, _SAFE) and attribute[:1] != "_":
            try:
                return getattr(obj, attribute)
            except AttributeError:
                pass
        return super().getattr(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        """Filters such as `selectattr` come this way, and a record has attributes but no items."""
        if isinstance(obj, Struct) and type(argument) is str:
            return self.getattr(obj, argument)
        return super().getitem(obj, argument)

    @staticmethod
    def escape(value: Any) -> Any:
        """Most of what a template shows is markup already, or text that it has shown before."""
        kind = type(value)
        return value if kind is Markup else escaped(value) if kind is str else escape(value)


class LessonTemplate(Template):
    @cached_property
    def debug_info(self) -> list[tuple[int, int]]:
        """Jinja would unpack its table of lines each time that a draft asks where it is."""
        return super().debug_info
