"""The `forecast` query: the speed that a real engine is likely to reach. live/forecast.js has the browser's twin."""

from typing import Any

from msgspec.structs import replace

from roofbook.arithmetic.quantities import count
from roofbook.arithmetic.sheets import Formulary, Sheet
from roofbook.arithmetic.terms import CHOICE, Term, subject_of
from roofbook.catalog.calibration import Engine
from roofbook.catalog.catalogue import Catalogue
from roofbook.catalog.devices import Device
from roofbook.catalog.models import Model
from roofbook.errors import Mistake, Where
from roofbook.scenarios.cases import Chosen, case, chosen
from roofbook.scenarios.engines import engine_for, evidence_for, reads, with_engine
from roofbook.scenarios.notices import Notice, by_option, file_notices, raised
from roofbook.scenarios.reports import Section
from roofbook.scenarios.results import Output, Result
from roofbook.scenarios.serving_formats import formats_for
from roofbook.wording import counted, listed

PROMPT, OUTPUT = 1024, 256  # tokens, unless they are chosen
NODE = 8
CHIP_COUNTS = (*range(1, NODE + 1), 16, 32, 64)  # tried in turn for the fewest that fit
# A sheet has one context, which in a forecast is the mean. These values are those of one request on one chip at
# another: each is a formula, and the name of the context that it is taken at.
BORROWED = {
    "prompt_compute_time": ("prefill_compute_time", "prompt_tokens"),
    "prompt_traffic": ("prefill_bytes", "prompt_tokens"),
    "final_kv_bytes": ("kv_bytes", "final_context"),
}
_GIVEN = "known(forecast_tpot)"
TOO_LONG = Notice(
    ("final_context > context_limit",),
    "The prompt and the output come to {final_context} tokens, more than the model's limit of {context_limit}. An "
    "engine would refuse them unless the context is extended.",
)
NOTICES = (
    Notice((), "A bare size has no layers, heads or cache, so there is only the ceiling.", ("known(layers)",)),
    TOO_LONG,
    Notice(("real_batch == 0",), "Not even one request fits on {chips:chip}, beside {weight_bytes} of weights."),
    Notice(
        ("0 < real_batch < batch",),
        "Only {real_batch} of the {batch} users fit on {chips:chip}. The rest would queue, so no speed is given.",
    ),
    Notice(
        ("cache_copies > 1", "layout_splits"),
        "The {chips} chips outnumber the cache's {layout_kv_heads:head}, so they hold {cache_copies} copies of it.",
    ),
    Notice(
        (_GIVEN, "by_layers == 1", "chips > 1"), "Each chip holds whole layers, so more chips add room and no speed."
    ),
    Notice(
        (_GIVEN, "by_layers == 0", "chips > 1", "over_pcie"),
        "No server was measured over PCIe, so the band does not hold. The all-reduces follow one machine with L40S "
        "cards, and come to only {nccl_bandwidth} here. Another may be several times faster.",
    ),
    Notice(
        (_GIVEN, "experts > 0", "expert_overhead == 0"),
        "No mixture of experts was measured on this engine, so the band may not hold.",
    ),
    Notice((_GIVEN, "state_layers > 0"), "No model with state layers was measured, so the band may not hold."),
)


def forecast_sheet(
    catalogue: Catalogue,
    model: Model,
    device: Device,
    *,
    engine: str | None = None,
    users: Chosen = 1,
    prompt: Chosen = PROMPT,
    output: Chosen = OUTPUT,
    **choices: Any,
) -> Sheet:
    """Further choices are those of any case: the formats, and any given or formula, such as `chips` or a constant."""
    for name in choices.keys() & {"batch", "context"}:
        raise Mistake(f"a forecast has no {name} to choose", "Give users, prompt and output.")
    formats = formats_for(catalogue, device, model, None, choices.get("weights"), choices.get("kv"))
    sheet = case(catalogue, model, device, **choices)
    sheet = with_engine(catalogue, sheet, engine_for(catalogue, device, formats, engine), device, formats)
    load = {"batch": ("users", users), "prompt_tokens": ("prompt", prompt), "output_tokens": ("output", output)}
    terms = {name: load_term(sheet.formulary, name, *given) for name, given in load.items()}
    sheet = Sheet(sheet.formulary, {**sheet.givens, **terms})
    borrowed = {name: _borrowed(sheet, name, *where) for name, where in BORROWED.items()}
    sheet = Sheet(sheet.formulary, {**borrowed, **sheet.givens}).but(context=count(sheet["mean_context"].number))
    return sheet if "chips" in choices or not model.shape else _on_fewest_chips(sheet)


def load_term(formulary: Formulary, name: str, option: str, value: Chosen) -> Term:
    try:
        return formulary.bind(name, chosen(option, value))
    except Mistake as mistake:
        raise by_option(mistake, {option: name}) from None


def _borrowed(sheet: Sheet, name: str, formula: str, context: str) -> Term:
    length = sheet[context]
    term = sheet.but(context=count(length.number), batch=count(1), chips=count(1))[formula]
    own = (tag for tag in term.subject if tag.rank < CHOICE or not tag.id.startswith(("context=", "chips=")))
    return replace(term, subject=subject_of([length], *own)).renamed(name, sheet.formulary[name].label)


def _on_fewest_chips(sheet: Sheet) -> Sheet:
    """If no count is enough, the largest in one node that the heads allow, which shows how many users do fit."""
    layouts = _layouts(sheet)
    node = layouts[max(chips for chips in layouts if chips <= NODE)]
    return next((one for one in layouts.values() if one["really_fits"].value is not False), node)


def _layouts(sheet: Sheet) -> dict[int, Sheet]:
    tried = {chips: sheet.but(chips=count(chips)) for chips in CHIP_COUNTS}
    return {chips: one for chips, one in tried.items() if one["layout_splits"].value}


def reach_notices(catalogue: Catalogue, engine: Engine, device: Device) -> list[Notice]:
    """For a load beyond any that was measured."""
    if not (fit := catalogue.calibration.fit(engine, device)):
        return []
    most = [("batch", fit.engines[engine.id].most_users, "user"), ("chips", fit.engines[engine.id].most_chips, "chip")]
    text = "No such run of {} had more than {}, so the band may not hold."
    return [Notice((_GIVEN, f"{name} > {n}"), text.format(engine, counted(n, noun))) for name, n, noun in most]


class Forecast(Result):
    """The likely speed of a model on a device, with a band that held four published runs in five."""

    NAMES = ("model", "device", "engine", "weights", "kv", "evidence", "notes")
    users = Output("batch")
    prompt = Output("prompt_tokens")
    output = Output("output_tokens")
    fits = Output("really_fits", "verdict")
    chips = Output("chips", "chips")
    max_users = Output("real_batch", "users that fit")
    cache_room_bytes = Output("real_cache_room")
    tpot_seconds = Output("forecast_tpot", "TPOT")
    tpot_low = Output("tpot_low", "  80% band, from")
    tpot_high = Output("tpot_high", "  80% band, to")
    ceiling_tpot_seconds = Output("tpot_ceiling", "  at the ceiling")
    weights_seconds = Output("real_weight_time", "  of which weights")
    cache_seconds = Output("real_cache_time", "  of which cache")
    overhead_seconds = Output("layer_overhead_time", "  of which fixed per layer")
    all_reduce_seconds = Output("real_all_reduce_time", "  of which all-reduces")
    interference_seconds = Output("prefill_interference", "  of which others' prefills")
    ttft_seconds = Output("forecast_ttft", "TTFT")
    ttft_low = Output("ttft_low", "  80% band, from ")  # the spaces keep the rows apart
    ttft_high = Output("ttft_high", "  80% band, to ")
    tokens_per_second = Output("forecast_throughput", "throughput")
    tokens_per_second_low = Output("throughput_low", "  80% band, from  ")
    tokens_per_second_high = Output("throughput_high", "  80% band, to  ")
    tokens_per_second_per_user = Output("forecast_speed", "speed per user")

    def __init__(
        self,
        catalogue: Catalogue,
        model: Model,
        device: Device,
        engine: str | None = None,
        weights: str | None = None,
        kv: str | None = None,
        **choices: Any,
    ) -> None:
        sheet = forecast_sheet(catalogue, model, device, engine=engine, weights=weights, kv=kv, **choices)
        super().__init__(sheet, model=model, device=device)
        if (size := sheet["weight_bytes"]).value is None:
            fix = "Say what the weights are stored in, such as --weights int4."
            raise Mistake(size.reason, fix, model.file.where if model.file else Where())
        self._catalogue, self._model, self._device = catalogue, model, device
        self._formats = formats = formats_for(catalogue, device, model, None, weights, kv)
        self._engine = engine_for(catalogue, device, formats, engine)
        self.model, self.device, self.engine = model.id, device.id, self._engine.id
        self.weights, self.kv = formats.weights.id, formats.kv.id
        self.evidence = evidence_for(catalogue, self._engine, device)

    def title(self, alone: bool = True) -> str:
        place = f" on {self._device.name}" if alone else ""
        load = f"{counted(int(self.users), 'user')}, {self.prompt} tokens in and {self.output} out"
        return f"{self._model}{place}: {self._formats.weights} weights, {self._formats.kv} KV cache, {load}"

    def words(self) -> dict[str, str]:
        return {"engine": self._engine.name}

    def label(self, output: Output) -> str:
        """The rows under a figure that is not given would only repeat its n/a."""
        if not output.label.startswith(" ") or output.formula == "tpot_ceiling":
            return output.label
        return output.label if self.tpot_seconds.value and self.sheet[output.formula].value else ""

    def notices(self) -> list[str]:
        engine, weights = self._engine, self._formats.weights
        notices = [*NOTICES, *reach_notices(self._catalogue, engine, self._device)]
        found = [self.evidence, *file_notices(self._model, self._formats), *raised(notices, self.sheet)]
        if not self._formats.declared and not reads(engine, weights):
            found.append(f"{engine} was not measured with {weights} weights, and may be unable to read them.")
        if self.sheet["layout_splits"].value is False:
            counts = listed(map(str, _layouts(self.sheet)), "or")
            found.append(f"The model does not divide among {self.chips} chips. Use {counts}.")
        return found

    def sections(self) -> list[Section]:
        rows = self.rows()
        terms, speed = list(rows.values()), list(rows).index("TPOT")
        return [(f"Memory on {self._device}", terms[:speed]), (f"Speed on {self._device}", terms[speed:])]
