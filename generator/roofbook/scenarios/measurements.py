"""Sets each measurement on a sheet that works out its ceiling. The arithmetic is all in formulas."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache

from msgspec import Struct

from roofbook.arithmetic.quantities import Quantity, count
from roofbook.arithmetic.sheets import Sheet
from roofbook.arithmetic.terms import CHOICE, Citation, Origin, Subject, Tag, Term, subject_of
from roofbook.catalog.catalogue import Catalogue
from roofbook.catalog.devices import Device
from roofbook.catalog.formats import Format
from roofbook.catalog.kernels import Kernel
from roofbook.catalog.measurements import KINDS, Report, Row
from roofbook.catalog.models import Model
from roofbook.catalog.scalars import slug
from roofbook.catalog.subjects import DEVICE, VARIANT, WORK
from roofbook.errors import Mistake, Problems, suggest
from roofbook.scenarios.cases import case

# For each kind: what was achieved, its ceiling, and the one as a share of the other.
FORMULAS = {
    "bandwidth": ("measured_bandwidth", "bandwidth", "bandwidth_achieved"),
    "kernel": ("measured_rate", "ceiling", "kernel_achieved"),
    "decode": ("measured_tokens", "run_ceiling", "decode_achieved"),
    "prefill": ("measured_tokens", "prefill_ceiling", "prefill_achieved"),
    "training": ("measured_tokens", "training_ceiling", "training_achieved"),
}
# The givens that a row's keys fill. Counts are choices, and so part of a key. The rest are the source's figures.
_COUNTS = {"chips": "chips", "batch": "batch", "prompt": "context", "sequence": "context", "generated": "generated"}
_FLAGS = {"kv": "cache_counted", "prefill": "prefill_timed", "per": "per_chip"}
_OPTIONAL = ("layers", "hidden", "reported_mfu", "measured_time")  # unknown unless something supplies them
_FIGURES = {"weights": "stated_weights", "input_table": "table_width"} | {
    key: key for key in ("flops", "bytes", "working_set", "parameters", "layers", "hidden", "reported_mfu")
}


class Measurement(Struct, frozen=True, eq=False):
    report: Report
    row: Row
    device: Device
    model: Model | None  # if its figures come from the catalogue
    format: Format | None
    work: str  # what was run, in words
    sheet: Sheet
    measured: Term
    ceiling: Term
    share: Term

    def __str__(self) -> str:
        return f"{self.work} on {self.device}"

    @property
    def over(self) -> bool:
        return self.share.value is not None and self.share.number > 1

    @property
    def boosted(self) -> bool:
        """Whether a clock above the rated one explains it. That raises the peak, and never the bandwidth."""
        return self.over and self.sheet.but(peak=self.sheet["boosted_peak"])[self.share.name].number <= 1

    @property
    def cached(self) -> bool:
        """Whether the cache explains it. A cache lifts the limit on bytes, and never the one on arithmetic."""
        sized = self.row.kind == "kernel" or self.row.working_set is not None
        if not self.over or self.boosted or not sized or self.row.cache == "cold":
            return False
        under_peak = self.row.kind != "kernel" or self.measured.number <= self.sheet["boosted_peak"].number
        return under_peak and bool(self.sheet["fits_in_cache"].value)


def results_of(catalogue: Catalogue, reports: Iterable[Report] | None = None) -> tuple[list[Measurement], Problems]:
    """Every sound record, or those of some files, and what is wrong with the others."""
    results, problems, worked = list[Measurement](), Problems(), _worked(catalogue)
    for report in catalogue.measurements.all(problems) if reports is None else reports:
        if report not in worked:
            worked[report] = list(results_in(catalogue, report, own := Problems())), own
        results += worked[report][0]
        problems += worked[report][1]
    return results, problems


@lru_cache(maxsize=1)  # the gate and several pages ask for the same ones
def _worked(_catalogue: Catalogue) -> dict[Report, tuple[list[Measurement], Problems]]:
    return {}


def results_in(catalogue: Catalogue, report: Report, problems: Problems) -> Iterator[Measurement]:
    seen: Counter[Subject] = Counter()
    for row in report.rows:
        with problems.gathering(row.at):
            yield _result(catalogue, report, row, seen)


def _result(catalogue: Catalogue, report: Report, row: Row, seen: Counter[Subject]) -> Measurement:
    assert row.kind and row.measured
    device, format, work = _device(catalogue, row), *_work(catalogue, row)
    counted = _COUNTS if row.model else {}
    chosen = {name: getattr(row, key) for key, name in counted.items() if getattr(row, key) is not None}
    choices = {name: catalogue.formulary.bind(name, count(number)) for name, number in chosen.items()}
    sizes = work.size.values() if isinstance(work, Kernel) else ()
    tags = [Tag(WORK - 1, report.id, ""), Tag(WORK, slug(row.kernel or row.model), str(work))]
    tags += [Tag(DEVICE, device.id, str(device)), *([format.tag] if format else [])]
    tags += [Tag(VARIANT, slug(text), text) for text in (row.scheme, row.size_is) if text]
    if row.kind == "prefill":  # its speed is in the same unit as a decode's
        tags.append(Tag(VARIANT, "prefill", "prefill"))
    subject = subject_of([*choices.values(), *sizes], *tags)
    seen[subject] += 1
    if seen[subject] > 1:
        subject += (Tag(CHOICE + 1, f"run={seen[subject]}", f"run {seen[subject]}"),)

    stated = {KINDS[row.kind].measures[row.measured.unit.dimension]: ("measured", row.measured)}
    stated |= {name: (key, value) for key, name in _FIGURES.items() if (value := getattr(row, key)) is not None}
    stated |= {name: (key, count(1)) for key, name in _FLAGS.items() if getattr(row, key)}
    stated |= {"layer_split": ("split", count(1))} if row.split == "layers" else {}
    citations = (Citation(report.file.name, report.file.url),)

    def published(name: str, key: str, value: Quantity | int) -> Term:
        quantity = count(value) if isinstance(value, int) else value
        return catalogue.formulary.stated(name, quantity, subject, Origin(row.where(key), "measured", citations))

    def lacking(name: str, reason: str) -> Term:
        return catalogue.formulary.stated(name, reason, subject, Origin(row.at, "measured"))

    givens = {name: lacking(name, "the record does not state it") for name in _OPTIONAL}
    givens |= {"context": catalogue.formulary.bind("context", count(0))}
    subjects = [device] if isinstance(work, str) else [device, work]
    weights = row.format if isinstance(work, Model) else ""
    plain = None if format and format.storage else row.format
    givens |= case(catalogue, *subjects, format=plain, weights=weights, kv=row.kv).givens
    givens |= choices | {name: published(name, *entry) for name, entry in stated.items()}
    sheet = Sheet(catalogue.formulary, givens)
    if row.kind == "launch":
        nothing = lacking("kernel_achieved", "no datasheet limits the cost of a launch")
        terms = [sheet["measured_time"], nothing, nothing]
    else:
        terms = [sheet[name] for name in FORMULAS[row.kind]]
    if row.input_table and sheet["run_weight_bytes"].number <= 0:
        raise Mistake("the input table alone would outweigh the weights", "Check `weights:` and `input_table:`.")
    model = work if isinstance(work, Model) else None
    return Measurement(report, row, device, model, format, _described(row, work), sheet, *terms)


def _device(catalogue: Catalogue, row: Row) -> Device:
    if row.device not in catalogue.devices.paths:
        fix = f"Restore data/devices/{row.device}.yaml, or delete the rows that this line covers."
        cause = f"this measures the device '{row.device}', which is not in the catalogue"
        raise Mistake(cause, f"{fix}\n{suggest(row.device, catalogue.devices.paths)}", row.where("device"))
    return catalogue.devices[row.device]


def _work(catalogue: Catalogue, row: Row) -> tuple[Format | None, Kernel | Model | str]:
    """The format, and what was run. A mistake is reported once, at its line, however many rows inherit that line."""
    problems, format, serves = Problems(), None, row.kind in ("decode", "prefill")
    work: Kernel | Model | str = row.kernel or row.model
    with problems.gathering(row.where("format")):
        find = catalogue.storage_format if serves else catalogue.format
        format = find(row.format) if row.format else None
    with problems.gathering(row.where("kv")):
        if row.kv:
            catalogue.storage_format(row.kv)
    with problems.gathering(row.where("kernel" if row.kernel else "model")):
        if row.kind in ("kernel", "launch") and not row.flops:
            work = catalogue.kernels[row.kernel]
        elif serves:
            work = catalogue.own_model(row.model)
    problems.refuse()
    if isinstance(work, Kernel):
        sized = work.sized(**row.size)
        if missing := [name for name in work.size if name not in row.size]:  # a default would be a guess
            raise Mistake(f"the size does not state {missing[0]}", f"The kernel {work.id} has {', '.join(work.size)}.")
        try:
            counts = sized.givens(catalogue.format(row.format))
        except Mistake as mistake:  # it would blame the kernel's own file
            raise Mistake(f"at this size, {mistake.cause}", "Check `size:`.") from None
        if row.kind == "kernel" and not counts["flops"].value:  # nought over nought would pass any ceiling
            fix = f"Record it with `kind: bandwidth` and no `size:`. Divide its {counts['bytes']} by its time."
            raise Mistake(f"{work.id} does no arithmetic, so it has no place under a roofline", fix)
        return format, sized
    return format, work


def _described(row: Row, work: Kernel | Model | str) -> str:
    if not isinstance(work, Kernel):
        return row.called or str(work)
    relation = "≤" if row.size_is else "="
    return ", ".join([work.id, *(f"{name}{relation}{term}" for name, term in work.size.items())])
