"""The Jinja environment that lessons run in: their functions, filters and operators, each of them guarded."""

from collections.abc import Callable, Iterable, Iterator, MutableMapping
from functools import partial
from pathlib import Path
from typing import Any

from jinja2 import Undefined, nodes, pass_context
from jinja2.runtime import Context
from markupsafe import Markup

from roofbook.arithmetic.sheets import Sheet
from roofbook.arithmetic.terms import Term
from roofbook.errors import Mistake, Refused, suggest
from roofbook.render import operators
from roofbook.render.context import Functions
from roofbook.render.functions.series import is_series
from roofbook.render.functions.subjects import meant
from roofbook.render.functions.values import printed
from roofbook.render.guard import GuardedEnvironment
from roofbook.render.lesson_syntax import hide_ids, rewritten
from roofbook.render.limits import check_operation
from roofbook.render.misuse import Failed, Missing, check_arguments, describe
from roofbook.render.sandbox import Sandbox


class LessonFunction:
    """Gives a function the page that is being rendered as its first argument."""

    def __init__(self, environment: "LessonEnvironment", name: str, function: Callable[..., Any]) -> None:
        self._environment, self.__name__, self._function = environment, name, function

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        try:
            result = self._function(self._environment.ctx, *args, **kwargs)
        except TypeError:
            check_arguments(self.__name__, self._function, args, kwargs)
            raise
        self._environment.ctx.spend(len(result) if isinstance(result, dict) else 1)
        return result


class LessonEnvironment(GuardedEnvironment):
    intercepted_binops = frozenset(Sandbox.default_binop_table)
    intercepted_unops = frozenset(Sandbox.default_unop_table)

    def __init__(self, themes: list[Path], functions: Functions, filters: Functions) -> None:
        # With no cache, each import runs its template again, so no page is handed values that another published.
        super().__init__(themes, Missing, cache_size=0, finalize=self._shown)
        del self.globals["lipsum"], self.filters["random"]  # the same inputs give the same bytes
        self.globals |= {name: LessonFunction(self, name, function) for name, function in functions.items()}
        self.filters |= {name: LessonFunction(self, name, function) for name, function in filters.items()}
        self.filters |= dict.fromkeys(("int", "float", "round", "filesizeformat"), _refuse_rounding)
        tests: dict[str, Any] = {**self.tests, "true": partial(_is, True), "false": partial(_is, False)}
        for symbol, *names in (("==", "eq", "equalto"), ("!=", "ne"), ("in",)):
            tests |= dict.fromkeys([symbol, *names], partial(_compare, symbol))
        for name in self.filters.keys() - {"default", "d"}:
            self.filters[name] = self._guarded(name, partial(self._filter, name, self.filters[name]), deep=True)
        for name in tests.keys() - {"defined", "undefined"}:
            self.tests[name] = self._guarded(name, partial(_in_context, tests[name]))
        stand_ins: Functions = {  # the filters that `rewritten` calls
            "a condition": operators.condition,
            "a comparison": operators.compare,
            "a loop": self._items,
            "an unknown filter": self._refuse_filter,
            "~": operators.concatenate,
        }
        for name, function in stand_ins.items():
            self.filters[name] = self._guarded(name, function, deep=name == "~", in_context=False)
        self.filters["several names"] = self._unpacked

    def parse(self, source: str, name: str | None = None, filename: str | None = None) -> nodes.Template:
        return super().parse(hide_ids(source), name, filename)

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Every formula is a global, and the usual chain of mappings is slow to copy at each import."""
        return {**self.globals, **(d or {})}

    def prepare(self, tree: nodes.Template) -> nodes.Template:
        return rewritten(tree)  # type: ignore[no-any-return]

    def call(self, context: Context, callee: Any, /, *args: Any, **kwargs: Any) -> Any:
        return context.call(partial(self._call, context, callee), *args, **kwargs)  # which drops Jinja's own keywords

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        def calculate(left: Any, right: Any) -> Any:
            check_operation(operator, left, right)
            return operators.calculate(self.binop_table[operator], left, right)

        return self._attempt(context, f"`{operator}`", calculate, (left, right), {})

    def call_unop(self, context: Context, operator: str, arg: Any) -> Any:
        return self._attempt(context, f"`{operator}`", self.unop_table[operator], (arg,), {})

    def getattr(self, obj: Any, attribute: str) -> Any:
        return self._look_up(super().getattr, obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        return argument if isinstance(argument, Undefined) else self._look_up(super().getitem, obj, argument)

    def _look_up(self, look: Callable[[Any, Any], Any], owner: Any, name: Any) -> Any:
        if isinstance(owner, Sheet) and isinstance(name, str):
            name = meant(self.ctx, name)
        try:
            return owner if isinstance(owner, Undefined) else look(owner, name)
        except (Mistake, Refused) as error:  # a case computes what it is asked for
            self.ctx.report(error)
            return Failed()

    def _call(self, context: Context, callee: Any, /, *args: Any, **kwargs: Any) -> Any:
        name, steps = getattr(callee, "__name__", "this"), 0

        def run(*args: Any, **kwargs: Any) -> Any:
            nonlocal steps
            if not self._sound([callee], context):
                return Failed()
            steps = self.ctx.steps
            if not callable(callee):
                fix = "If the lesson has given a function's name to something else, rename that."
                raise Mistake(f"{describe(callee)} is not a function", fix)
            if isinstance(callee, LessonFunction):
                return callee(*args, **kwargs)
            if isinstance(owner := getattr(getattr(callee, "__wrapped__", callee), "__self__", None), str | int):
                check_operation(name, owner, *args, *kwargs.values())
            return Sandbox.call(self, context, callee, *args, **kwargs)

        result = self._attempt(context, name, run, args, kwargs, culprit=callee)
        if not isinstance(result, Failed) or not (body := kwargs.get("caller")):
            return result
        if steps in (0, self.ctx.steps) and not body.arguments:  # it has not run, and may hold more mistakes
            body()
        return Markup()  # a block's result goes straight into the page

    def _filter(self, name: str, function: Any, context: Context, value: Any, /, *args: Any, **kwargs: Any) -> Any:
        def apply(*args: Any, **kwargs: Any) -> Any:
            result = context.call(function, *args, **kwargs)
            return list(result) if isinstance(result, Iterator) else result  # so that its mistakes are met here

        check_operation(name, value, *args, *kwargs.values())
        if name == "format":
            operators.check_format(value, *args)
        if is_series(value):
            return operators.filter_series(name, apply, value, *args, **kwargs)
        return apply(value, *args, **kwargs)

    @pass_context
    def _shown(self, context: Context, value: object) -> Markup:
        if type(value) is Undefined:  # `{{ "," if more }}`, with no else
            return Markup()
        return self._attempt(context, "this", partial(printed, self.ctx), (value,), {}) or Markup()

    def _items(self, collection: Any, width: int, length: int) -> list[Any]:
        """What a loop runs over. It pays in advance, for its turns and for the `length` of the text in it."""
        if not isinstance(collection, Iterable):
            raise Mistake(
                f"cannot loop over {describe(collection)}", "Give a list, or a series such as ridge(devices)."
            )
        items = [operators.unpacked(item, width) for item in collection]
        self.ctx.spend(len(items) * (1 + length // 100))
        return items

    @pass_context
    def _unpacked(self, context: Context, value: object, width: int) -> Any:
        return self._attempt(context, "this", operators.unpacked, (value, width), {}, False) or [Failed()] * width

    def _refuse_filter(self, _value: object, name: str) -> None:
        raise Mistake(f"there is no filter '{name}'", suggest(name, filter(str.isidentifier, self.filters)))


def _in_context(function: Callable[..., Any], context: Context, /, *args: Any, **kwargs: Any) -> Any:
    return context.call(function, *args, **kwargs)


def _compare(symbol: str, left: object, right: object) -> Any:
    return operators.compare(left, symbol, right)


def _is(truth: bool, value: object) -> bool:
    return bool(operators.condition(value)) is truth if isinstance(value, Term) or is_series(value) else value is truth


def _refuse_rounding(*_args: object, **_kwargs: object) -> None:
    raise Mistake(*operators.NO_ROUNDING)
