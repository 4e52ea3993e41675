"""Reading the built-in formulas is a third of a query's time, so a build leaves the result in the course's cache."""

from fractions import Fraction
from functools import lru_cache
from hashlib import sha256
from pathlib import Path, PurePosixPath

from msgspec import Struct, msgpack

from roofbook.arithmetic.sheets import Formulary, Given
from roofbook.arithmetic.terms import Formula
from roofbook.catalog.formulas import read_formulary
from roofbook.catalog.yaml_reader import parse
from roofbook.system.cache import Store

NAME = "formulary"

Files = tuple[tuple[str, bytes], ...]  # each one's name and content


class CachedFormulary(Struct):
    givens: list[Given]
    formulas: list[Formula]
    limits: list[Given]
    topics: dict[str, list[str]]


def formulary_from(built_in: Files, own: Files, store: Store) -> Formulary:
    """It writes nothing, since a query must not."""
    if not own and (content := store.read(NAME)) and content.startswith(digest := _digest(built_in)):
        return _decoded(content.removeprefix(digest))
    return _read(built_in, own)


def save_formulary(built_in: Files, store: Store) -> None:
    if not store.read(NAME).startswith(digest := _digest(built_in)):
        store.write(NAME, digest + _encoded(_read(built_in, ())))


@lru_cache(maxsize=4)  # a process that builds again seldom finds them changed
def _read(built_in: Files, own: Files) -> Formulary:
    scenarios = {PurePosixPath(file).stem: parse(text, file) for file, text in built_in}
    return read_formulary(scenarios, [parse(text, file) for file, text in own])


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


@lru_cache(maxsize=1)
def _decoded(content: bytes) -> Formulary:
    fraction = lru_cache(Fraction)
    cached = msgpack.decode(content, type=CachedFormulary, dec_hook=lambda _type, text: fraction(text))
    formulas = {formula.name: formula for formula in cached.formulas}
    topics = {title: [formulas[name] for name in names] for title, names in cached.topics.items()}
    return Formulary(cached.givens, cached.formulas, cached.limits, topics)
