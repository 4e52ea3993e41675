"""Explains a template's mistakes in an author's terms, where Python would name its own types."""

import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from textwrap import shorten
from typing import Any

from jinja2 import ChainableUndefined, StrictUndefined, TemplateError, TemplateNotFound
from jinja2.runtime import Macro
from markupsafe import Markup

from roofbook.arithmetic.sheets import Sheet
from roofbook.arithmetic.terms import Term
from roofbook.catalog.specsheets import SpecSheet
from roofbook.errors import Mistake, Refused, suggest
from roofbook.wording import listed

SEE_GUIDE = "The author's guide, docs/authoring.md, shows how each function is used."
_NO_OWNER = object()
_KINDS: dict[Any, str] = {
    Markup: "text that is ready to show",
    bool: "a plain true or false",
    list | tuple | range: "a list",
    Mapping: "a series",
    Sheet: "a case",
    type(None): "nothing",
}


class Failed(ChainableUndefined):
    """The result of a mistake that has been reported. Whatever is made from it fails too, with no more messages."""

    def __init__(self) -> None:
        super().__init__(exc=lambda _: Refused([]))  # type: ignore[arg-type]


class Missing(StrictUndefined):
    """A name, an attribute or an item that does not exist. It is a mistake once it is used."""

    def __init__(self, hint: str | None = None, obj: Any = _NO_OWNER, name: Any = None, exc: object = None) -> None:
        super().__init__(exc=lambda _: self.mistake({}))  # type: ignore[arg-type]
        self.hint, self.owner, self.name = hint, obj, str(name)

    def mistake(self, names: Mapping[str, object]) -> Mistake:
        """`names` are those that the lesson can use here."""
        hint, owner, name = self.hint, self.owner, self.name
        if owner is _NO_OWNER:
            fix = suggest(
                name, (known for known, meaning in names.items() if not isinstance(meaning, Missing | Failed))
            )
            if (ours := SpecSheet.synonyms.get(name.lower())) in names:
                fix = f"Did you mean {ours}?"
            elif not fix.startswith("Did you mean"):
                fix = f'If it is text, write "{name}". Otherwise name it in the front matter, or with {{% set %}}.'
            return Mistake(hint) if hint else Mistake(f"'{name}' is undefined", fix)
        if hint:
            return Mistake(f"access to attribute '{name}' is not allowed")
        if isinstance(owner, Mapping):
            fix = suggest(name, map(str, owner))
        elif isinstance(owner, Sequence):
            fix = f"It has {len(owner)} items, counted from 0."
        elif callable(names.get(name)):
            fix = f"It is a function: write {name}(…)."
        else:
            fix = suggest(name, (known for known in dir(owner) if not known.startswith("_")))
        return Mistake(f"{describe(owner)} has no '{name}'", fix)


def describe(value: object) -> str:
    if kind := next((text for kind, text in _KINDS.items() if isinstance(value, kind)), ""):
        return kind
    if isinstance(value, str):
        return f"the text '{shorten(value, 40, placeholder='…')}'"
    if isinstance(value, Term):
        return f"the value {value}"
    if isinstance(value, int | float):
        return f"the number {value}"
    if callable(value):
        return "a function without its brackets"
    noun = type(value).__name__.lower()  # a device, a model, a kernel, a check: the manual's own words
    return f"the {noun} {value}" if "__str__" in vars(type(value)) else f"a {noun}"


def explain(
    error: Exception, name: str = "this", function: object = None, given: Iterable[object] = ()
) -> Mistake | Refused:
    """What it means that Python raised this error while the function ran."""
    if isinstance(error, Mistake | Refused):
        return error
    if isinstance(error, OverflowError | MemoryError):
        return Mistake(f"the result of {name} would be too large", "Check the numbers that it is given.")
    if isinstance(error, RecursionError):
        return Mistake("this nests too deeply", "Check for a macro that calls itself, or a file that includes itself.")
    if isinstance(error, TemplateNotFound):
        return Mistake(f"there is no file templates/{error.name}", "Put what lessons include in templates/.")
    if isinstance(error, TemplateError) or isinstance(function, Macro):
        return Mistake(str(error), SEE_GUIDE)
    given = [describe(value) for value in given if not isinstance(value, Macro)]
    return Mistake(f"cannot use {name} with {listed(given)}" if given else f"cannot work {name} out", SEE_GUIDE)


def check_arguments(name: str, function: Callable[..., Any], args: Sequence[object], kwargs: Mapping[str, Any]) -> None:
    """Refuses arguments that do not fit a lesson function, whose first parameter is the render context."""
    signature = inspect.signature(function)
    try:
        signature.bind(None, *args, **kwargs)
    except TypeError as error:
        if "'caller'" in str(error):
            block = f"{{% call {name}(…) %}}…{{% endcall %}}"
            fix = f"Write {{{{ {name}(…) }}}}." if "caller" in kwargs else f"Write {block}."
            raise Mistake(f"{name} {'takes no' if 'caller' in kwargs else 'needs a'} body", fix) from None
        _, *parameters = (one for one in signature.parameters.values() if one.name != "caller")
        usage = ", ".join(map(_usage, parameters))
        raise Mistake(f"{name}: {error}", f"Write {name}({usage}).") from None


def _usage(parameter: inspect.Parameter) -> str:
    if parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
        return "…"
    return parameter.name if parameter.default is parameter.empty else f"{parameter.name}=…"
