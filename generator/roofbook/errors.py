"""An author's mistake as a value: where it is, what is wrong, and how to put it right."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from msgspec import Struct

from roofbook.wording import listed


class Where(Struct, frozen=True, order=True):
    file: str = ""
    line: int = 0

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


NOWHERE = Where()


class Problem(Struct, frozen=True):
    where: Where
    cause: str
    fix: str = ""

    def __str__(self) -> str:
        head = f"{self.where}: {self.cause}" if self.where.file else self.cause
        return "\n  ".join([head, *self.fix.splitlines()])


class Mistake(Exception):
    """Raised by code that knows what is wrong, but perhaps not where. A caller that knows adds the place."""

    def __init__(self, cause: str, fix: str = "", where: Where = NOWHERE) -> None:
        super().__init__(cause)
        self.cause, self.fix, self.where = cause, fix, where

    def at(self, where: Where) -> Problem:
        return Problem(self.where if self.where.file else where, self.cause, self.fix)


class Refused(Exception):
    """Work stopped because of these problems."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        # Lessons rest on the data and the theme, so what is wrong with those comes first.
        self.problems = sorted(dict.fromkeys(problems), key=lambda it: (it.where.file.startswith("content/"), it.where))
        super().__init__("\n".join(map(str, self.problems)))

    def __reduce__(self) -> tuple[object, ...]:
        """So that a worker process can raise it."""
        return Refused, (self.problems,)


class Problems(list[Problem]):
    """Gathers problems, so that one run reports them all."""

    def add(self, where: Where, cause: str, fix: str = "") -> None:
        self.append(Problem(where, cause, fix))

    @contextmanager
    def gathering(self, where: Where = NOWHERE) -> Iterator[None]:
        """Note what the block raises, and carry on after it."""
        try:
            yield
        except Mistake as mistake:
            self.append(mistake.at(where))
        except Refused as refused:
            self.extend(refused.problems)

    def refuse(self) -> None:
        if self:
            raise Refused(self)


def suggest(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the known words nearest to a mistyped one."""
    from difflib import get_close_matches  # only a failing run pays for the import

    choices = sorted(known)
    containing = [choice for choice in choices if len(word) > 1 and word.lower() in choice.lower()]
    nearest = list(dict.fromkeys(containing + get_close_matches(word.lower(), choices)))[:4]
    if nearest:
        return f"Did you mean {listed(nearest, 'or')}?"
    if not choices:
        return "There are none to choose from."
    return f"Choose from {', '.join(choices[:24])}{', …' if len(choices) > 24 else '.'}"
