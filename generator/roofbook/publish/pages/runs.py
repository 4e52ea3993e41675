"""How a build goes about its work. None of this changes what it makes."""

from collections.abc import Callable
from pathlib import Path

from msgspec import Struct

from roofbook.catalog.catalogue import Catalogue
from roofbook.publish.pages.dependencies import generator
from roofbook.publish.pages.secret import users_secret
from roofbook.store import NO_STORE, Store


class Run(Struct, frozen=True):
    cache: Path | None = None
    save: bool = False  # whether it may write to the cache, as well as read it
    progress: Callable[[str, int, int], None] = lambda _what, _done, _count: None
    loaded: dict[str, Catalogue] = {}  # the last one, by a digest of data/, for a run that builds again

    def store(self, name: str) -> Store:
        return Store(self.cache and self.cache / name, self.save)

    def code_store(self) -> Store:
        """Its files are signed for this user and this roofbook."""
        if self.cache and (secret := users_secret(self.cache.parent, self.save)):
            return Store(self.cache / "code", self.save, secret + generator())
        return NO_STORE
