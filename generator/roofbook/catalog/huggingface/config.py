"""Typed access to a config.json, which notes each default that it falls back on."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from roofbook.errors import Mistake, Where
from roofbook.system.reading import read_bytes

MAX_BYTES = 50_000_000  # a skip list that names every expert runs to megabytes
_KINDS = {int: "a whole number", bool: "true or false", list: "a list", dict: "an object"}


class Config:
    def __init__(self, values: Mapping[str, Any], name: str, content: bytes, assumed: list[str]) -> None:
        self.values, self.name, self.content, self.assumed = values, name, content, assumed

    @property
    def family(self) -> str:
        return str(self.values.get("model_type") or "")

    def text(self) -> "Config":
        """The part that describes the language model. Its embedding may be tied there or outside."""
        part = self.part(next(filter(self.values.get, ("llm_config", "language_config")), "text_config"))
        if not part.values:
            return self
        outside = {key: self.values[key] for key in ("tie_word_embeddings",) if key in self.values}
        return Config({**outside, **part.values}, self.name, self.content, self.assumed)

    def count(self, key: str, default: int | None = None, null: int | None = None, least: int = 1) -> int:
        """`default` is what the key's absence means and `null` what null does. With neither, it is an error."""
        if key not in self.values:
            if default is None:
                raise self.mistake(key, "is missing", "Use the model's whole config.json.")
            if default and default != null:
                self.assume(key, default)
            return default
        return null if self.values[key] is None and null is not None else self.whole(key, self.values[key], least)

    def assume(self, key: str, default: int) -> None:
        if f"{key} {default}" not in self.assumed:
            self.assumed.append(f"{key} {default}")

    def optional(self, key: str, usual: int, least: int = 1) -> int:
        """A count that follows from others unless the config sets it."""
        return self.count(key, usual, usual, least)

    def flag(self, key: str, default: bool = False) -> bool:
        return default if self.values.get(key) is None else bool(self.typed(key, self.values[key], bool))

    def items(self, key: str) -> list[Any]:
        return [] if self.values.get(key) is None else list(self.typed(key, self.values[key], list))

    def part(self, key: str) -> "Config":
        values = {} if self.values.get(key) is None else self.typed(key, self.values[key], dict)
        return Config(values, self.name, self.content, self.assumed)

    def where(self, key: str) -> Where:
        """The key's line, if it is on only one."""
        quoted = json.dumps(key).encode()
        unique = self.content.count(quoted) == 1
        return Where(self.name, self.content.count(b"\n", 0, self.content.index(quoted)) + 1 if unique else 0)

    def mistake(self, key: str, cause: str, fix: str) -> Mistake:
        return Mistake(f"{key} {cause}", fix, self.where(key))

    def whole(self, key: str, value: object, least: int) -> int:
        number: int = self.typed(key, value, int)
        if number < least:
            raise self.mistake(key, f"is {number}", f"It must be at least {least}.")
        return number

    def typed(self, key: str, value: object, kind: type) -> Any:
        if kind is int and isinstance(value, float) and value.is_integer():
            return int(value)
        if type(value) is not kind:
            raise self.mistake(key, f"is {json.dumps(value)[:40]}", f"It must be {_KINDS[kind]}, without quotes.")
        return value


def load_config(path: Path) -> Config:
    name = str(path)
    content = read_bytes(path, name, MAX_BYTES)

    def once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        values: dict[str, Any] = {}
        for key, value in pairs:
            if key in values and values[key] != value:
                raise Mistake(f"{key} is given twice", "Keep one.", Where(name))
            values[key] = value
        return values

    fix = "Use the raw config.json from the model's files. JSON allows no comments and no comma before a bracket."
    try:
        values = json.loads(content, object_pairs_hook=once_each)
    except json.JSONDecodeError as error:
        raise Mistake(f"is not valid JSON: {error.msg}", fix, Where(name, error.lineno)) from None
    except UnicodeDecodeError:
        raise Mistake("is not UTF-8 text", "Save the file as UTF-8.", Where(name)) from None
    except (ValueError, RecursionError):
        raise Mistake("nests too deeply, or holds too long a number", fix, Where(name)) from None
    if not isinstance(values, dict):
        raise Mistake("is not a JSON object", fix, Where(name))
    return Config(values, name, content, [])
