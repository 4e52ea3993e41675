"""Guards each operation of a lesson. A mistake is noted and rendering goes on, so that one run finds them all."""

import sys
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from jinja2 import pass_context
from jinja2.runtime import Context

from roofbook.errors import Mistake, Refused
from roofbook.render.context import RenderContext
from roofbook.render.misuse import Failed, Missing, explain
from roofbook.render.sandbox import MISUSE, Sandbox

_BRANCHES = ("a condition", "a loop")


class GuardedEnvironment(Sandbox):
    ctx: RenderContext  # the page that is being rendered
    failures = 0  # how many operations have failed

    def _guarded(self, name: str, function: Callable[..., Any], deep: bool = False, in_context: bool = True) -> Any:
        """If `in_context`, the function takes Jinja's context first."""

        @pass_context
        def guarded(context: Context, /, *args: Any, **kwargs: Any) -> Any:
            run = partial(function, context) if in_context else function
            return self._attempt(context, name, run, args, kwargs, deep)

        return guarded

    def _attempt(
        self,
        context: Context,
        name: str,
        function: Callable[..., Any],
        args: tuple[Any, ...],
        kwargs: dict[str, Any],
        deep: bool = True,
        culprit: object = None,
    ) -> Any:
        """The function's result, or else Failed, with the mistake reported."""
        given, failures = (*args, *kwargs.values()), self.failures
        try:
            if self._sound(given, context, deep):
                return function(*args, **kwargs)
        except (Mistake, Refused, *MISUSE) as error:
            if sys.flags.dev_mode and isinstance(error, MISUSE):  # with PYTHONDEVMODE=1, a bug keeps its traceback
                raise
            if self.failures == failures:  # or it may be objecting to a gap that a mistake left in its body
                self.ctx.report(explain(error, name, culprit, given))
        self.failures += 1
        if name in _BRANCHES and {problem.where.file for problem in self.ctx.problems} != {self.ctx.lesson.file}:
            raise Refused([])  # the data is faulty, and a wrong branch would lead a sound lesson into errors
        return Failed()

    def _sound(self, values: Iterable[object], context: Context, deep: bool = True) -> bool:
        """Whether none of the values comes from a mistake. Each missing one is reported."""
        sound, size = True, 0
        for value in values:
            if isinstance(value, str):
                size += len(value)
            elif isinstance(value, (Missing, Failed)):
                sound = False
                if isinstance(value, Missing):
                    self.ctx.report(value.mistake(context.get_all()), self.ctx.line_in_tag(value.name))
            elif deep and isinstance(value, (list, tuple, dict)):
                size += 10 * len(value)
                sound &= self._sound(value.values() if isinstance(value, dict) else value, context)
        self.ctx.spend(1 + size // 100)
        return sound
