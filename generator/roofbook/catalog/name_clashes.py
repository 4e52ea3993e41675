"""Keeps a course's own name apart from a built-in one that came later.

A course's copy of the released formulas.yaml may define `training_time`, which was then free. Its author did not mean
to replace today's formula of that name, so theirs is filed as `training_time_`. Their lessons and keys keep the name.
"""

import re
from collections.abc import Collection

from msgspec.structs import replace

from roofbook.arithmetic.sheets import Formulary
from roofbook.catalog.copies import copied_entries, entries_of, was_built_in
from roofbook.catalog.yaml_reader import Node


def clashes(file: Node, built_in: Collection[str]) -> list[str]:
    if not copied_entries(file):
        return []
    return [name for name in entries_of(file) if name in built_in and not was_built_in(name)]


def set_apart(file: Node, built_in: Collection[str]) -> Node:
    """The file with an underscore after each clashing name, wherever it is defined or used."""
    if not (names := clashes(file, built_in)):
        return file
    pattern = re.compile(rf"\b({'|'.join(map(re.escape, names))})\b")

    def renamed(node: Node, key: str = "") -> Node:
        if isinstance(node.value, dict):
            items = node.value.items()
            return replace(node, value={f"{at}_" if at in names else at: renamed(item, at) for at, item in items})
        if isinstance(node.value, list):
            return replace(node, value=[renamed(item) for item in node.value])
        return replace(node, value=pattern.sub(r"\1_", node.value)) if key in ("is", "first") else node

    return renamed(file)


def own_name(formulary: Formulary, name: str) -> str:
    """What the course's lessons mean by the name."""
    return f"{name}_" if f"{name}_" in formulary.formulas or f"{name}_" in formulary.givens else name
