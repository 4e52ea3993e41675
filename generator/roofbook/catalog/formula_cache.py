"""Reading the built-in formulas is a third of a query's time, so the result is kept beside Python's own bytecode."""

import sys
from fractions import Fraction
from functools import lru_cache
from hashlib import sha256
from importlib.util import cache_from_source
from pathlib import Path, PurePosixPath

from msgspec import Struct, msgpack

from roofbook.arithmetic.sheets import Formulary, Given
from roofbook.arithmetic.terms import Formula
from roofbook.catalog.formulas import read_formulary
from roofbook.catalog.yaml_reader import parse
from roofbook.system.cache import Store, name_for

STORE = Store(Path(cache_from_source(__file__)).parent / "formulas", writable=not sys.dont_write_bytecode)

Files = tuple[tuple[str, bytes], ...]  # each one's name and content


class CachedFormulary(Struct):
    givens: list[Given]
    formulas: list[Formula]
    limits: list[Given]
    topics: dict[str, list[str]]


@lru_cache(maxsize=4)  # a process that builds again seldom finds them changed
def formulary_from(built_in: Files, own: Files) -> Formulary:
    name, digest = name_for([file for file, _ in built_in]), _digest(built_in)
    if not own and (content := STORE.read(name)).startswith(digest):
        return _decoded(content.removeprefix(digest))
    scenarios = {PurePosixPath(file).stem: parse(text, file) for file, text in built_in}
    formulary = read_formulary(scenarios, [parse(text, file) for file, text in own])
    if not own:
        STORE.write(name, digest + _encoded(formulary))
    return formulary


def _digest(built_in: Files) -> bytes:
    """Of the formulas, and of the code that reads them."""
    package = Path(__file__).parents[1]
    source = [path.read_bytes() for part in ("arithmetic", "catalog") for path in sorted(package.glob(f"{part}/*.py"))]
    return sha256(msgpack.encode((built_in, source))).digest()


def _encoded(formulary: Formulary) -> bytes:
    topics = {title: [formula.name for formula in formulas] for title, formulas in formulary.topics.items()}
    limits = [limit for name, limit in formulary.limits.items() if name not in formulary.givens]
    cached = CachedFormulary([*formulary.givens.values()], [*formulary.formulas.values()], limits, topics)
    return msgpack.encode(cached, enc_hook=str)  # which only fractions need


def _decoded(content: bytes) -> Formulary:
    fraction = lru_cache(Fraction)
    cached = msgpack.decode(content, type=CachedFormulary, dec_hook=lambda _type, text: fraction(text))
    formulas = {formula.name: formula for formula in cached.formulas}
    topics = {title: [formulas[name] for name in names] for title, names in cached.topics.items()}
    return Formulary(cached.givens, cached.formulas, cached.limits, topics)
