"""Many forecasts at once, from the same formulas and givens as one. Fitting and planning both need thousands."""

from collections.abc import Mapping, Sequence

from msgspec import Struct
from numpy.typing import ArrayLike

from roofbook.arithmetic.arrays import ArraySheet
from roofbook.arithmetic.terms import Term
from roofbook.catalog.calibration import Engine
from roofbook.catalog.catalogue import Catalogue
from roofbook.catalog.devices import Device
from roofbook.catalog.models import Model
from roofbook.scenarios.cases import case
from roofbook.scenarios.engines import with_engine
from roofbook.scenarios.forecast import BORROWED
from roofbook.scenarios.serving_formats import Formats, formats_for


class Setup(Struct, frozen=True):
    """All of a forecast but its load and its number of chips."""

    model: Model
    device: Device
    engine: Engine
    weights: str | None = None
    kv: str | None = None

    def formats(self, catalogue: Catalogue) -> Formats:
        # Every argument is given, as `case` gives them, so that the two share one entry of the cache.
        return formats_for(catalogue, self.device, self.model, None, self.weights, self.kv, None)

    def givens(self, catalogue: Catalogue) -> Mapping[str, Term]:
        plain = case(catalogue, self.model, self.device, weights=self.weights, kv=self.kv)
        return with_engine(catalogue, plain, self.engine, self.device, self.formats(catalogue)).givens


def forecasts(catalogue: Catalogue, setups: Sequence[Setup], which: ArrayLike, **load: ArrayLike) -> ArraySheet:
    """`which` has the index of each case's set-up. The load must set the chips, the users and their tokens."""
    sheet = ArraySheet.of(catalogue.formulary, [setup.givens(catalogue) for setup in setups], which).but(**load)
    borrowed = {
        name: sheet.but(context=sheet[context], batch=1, chips=1)[formula]
        for name, (formula, context) in BORROWED.items()
    }
    return sheet.but(context=sheet["mean_context"], **borrowed)
