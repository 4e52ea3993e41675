"""A benchmark's runs beside their ceilings and their forecasts."""

from collections.abc import Sequence
from pathlib import PurePath
from typing import Any

from roofbook.arithmetic.terms import json_value
from roofbook.catalog.catalogue import Catalogue
from roofbook.catalog.devices import Device
from roofbook.catalog.models import Model
from roofbook.figures import charts
from roofbook.figures.numerals import numeral
from roofbook.lab.document import Document, Section, Table
from roofbook.lab.importing.benchmark import Benchmark, model_of
from roofbook.lab.importing.imported import Imported
from roofbook.lab.record import results_from
from roofbook.lab.shown import digits, duration, percent
from roofbook.scenarios.forecast import Forecast
from roofbook.scenarios.serving_formats import formats_for
from roofbook.wording import counted

FORECAST = ("tpot_seconds", "tpot_low", "tpot_high", "ttft_seconds", "ttft_low", "ttft_high")
READ = ("name", "test", "users", "chips", "prompt", "output", "tokens_per_second", "tpot_seconds", "ttft_seconds")
MOST_BARS = 16


class Runs(Imported):
    def __init__(
        self, catalogue: Catalogue, name: str, runs: Sequence[Benchmark], device: Device | None, model: str | None
    ) -> None:
        super().__init__(runs[0].tool, name, runs[0].machine, device)
        self._catalogue, self.rows, self._notes = catalogue, [], list[str]()
        self.records = [{key: getattr(run, key) for key in READ} | self._compared(run, model) for run in runs]

    def _compared(self, run: Benchmark, claimed: str | None) -> dict[str, Any]:
        catalogue, device, model = self._catalogue, self.device, model_of(self._catalogue, run, claimed)
        found: dict[str, Any] = {"model": model and model.id, "device": device and device.id}
        found |= dict.fromkeys(["ceiling", "share", *(f"forecast_{key}" for key in FORECAST)])
        if run.failed:
            self._notes.append(f"{counted(run.failed, 'request')} failed, and only the rest are counted.")
        if not model:
            self._notes.append(f"The catalogue does not know {run.name}. Say which model it is with --model ID.")
        if not model or not device:
            return found
        layers = model.figures["layers"].value
        if partly_on_cpu := run.gpu_layers is not None and run.gpu_layers < (layers or 99):
            self._notes.append(
                f"With {run.gpu_layers} layers on the GPU, any others run on the CPU, far below this ceiling."
            )
        if run.weight_bytes and run.weights not in catalogue.all_formats:
            self._notes.append(f"The format of {run.name} is not known. Give a near one with --weights.")
            return found
        formats = formats_for(catalogue, device, model, None, run.weights or None, run.kv or None)
        row = _row(run, model, formats.weights.id)
        if run.after_depth or (partly_on_cpu and layers):  # it would be plotted, and fitted to, as an ordinary run
            self._notes.append("A record leaves out any prompt at a depth, and any run that is partly on the CPU.")
        else:
            self.rows.append(row)
        (result,) = results_from(catalogue, self._record_of([row], "anybody"), self.name)
        chips = counted(run.chips, "chip")
        self._notes.append(f"{run.name} is taken to be {model}, with {formats.weights} weights, on {chips}.")
        if result.over:
            self._notes.append("A run is above its ceiling. Check --as, --chips, --model and --weights.")
        found |= {"ceiling": json_value(result.ceiling), "share": json_value(result.share)}
        load = {"users": run.users, "prompt": max(1, run.prompt), "output": max(1, run.output), "chips": run.chips}
        forecast = Forecast(catalogue, model, device, run.engine, run.weights or None, run.kv or None, **load)
        self._notes += forecast.notices()
        return found | {f"forecast_{key}": forecast[key] for key in FORECAST}

    def document(self) -> Document:
        records = self.records
        several = len({record["name"] for record in records}) > 1
        labels = [f"{record['name']}, {record['test']}" if several else record["test"] for record in records]
        rows = [
            {
                "Model": record["name"],
                "Test": record["test"],
                "Tokens/s": numeral(record["tokens_per_second"]),
                "Ceiling": numeral(record["ceiling"]) if record["ceiling"] else "n/a",
                "Share": percent(record["share"], 1),
            }
            for record in records
        ]
        bars = tuple(
            charts.Bar(label, 100 * record["share"], percent(record["share"], 1))
            for label, record in zip(labels, records, strict=True)
            if record["share"]
        )
        chart = charts.Bars(bars[:MOST_BARS], "Share of the ceiling (%)") if len(bars) > 1 else None
        text = "A ceiling follows from the datasheet alone. A test with no output counts its prompt's tokens."
        sections = [Section("Beside the ceiling", text, chart, Table(rows, 2)), *self._forecasts(labels)]
        headline = (
            {row["Test"]: f"{row['Tokens/s']} tokens/s" for row in rows} if len(rows) <= 4 and not several else {}
        )
        return self._document(headline, sections, list(dict.fromkeys(self._notes)))

    def _forecasts(self, labels: Sequence[str]) -> list[Section]:
        rows, bars = [], list[charts.Bar]()
        for label, record in zip(labels, self.records, strict=True):
            for kind in ("tpot", "ttft"):
                if not (measured := record[f"{kind}_seconds"]):
                    continue
                likely, low, high = (record[f"forecast_{kind}_{key}"] for key in ("seconds", "low", "high"))
                band = verdict = "n/a"
                if likely and low and high:
                    band = f"{duration(low)} to {duration(high)}"
                    verdict = "faster" if measured < low else "slower" if measured > high else "in the band"
                    if kind == "tpot":
                        bars.append(charts.Bar(f"{label}: measured", measured * 1e3, duration(measured), True))
                        bars.append(charts.Bar("forecast", likely * 1e3, duration(likely)))
                times = {"Measured": duration(measured), "Forecast": duration(likely)}
                rows.append({"Test": label, "Time": kind.upper(), **times, "80% band": band, "Verdict": verdict})
        text = (
            "TPOT is the time per output token, and TTFT the time to the first. A forecast is fitted to published runs."
        )
        chart = charts.Bars(tuple(bars[:MOST_BARS]), "TPOT (ms)") if bars else None
        return [Section("Beside the forecast", text, chart, Table(rows, 2))] if rows else []


def _row(run: Benchmark, model: Model, weights: str) -> dict[str, Any]:
    """Users may share the start of their prompts, so a server's ceiling charges for no cache."""
    row: dict[str, Any] = {"kind": "decode" if run.output else "prefill", "model": model.id}
    row |= {"called": PurePath(run.name).name or model.id, "format": weights, "batch": run.users, "prompt": run.prompt}
    if run.weight_bytes:
        row["weights"] = f"{run.weight_bytes} bytes"
    if run.chips > 1:
        row |= {"chips": run.chips, "split": "layers" if run.by_layers else "tensor"}
    if run.output:
        row |= {"generated": run.output} | ({"kv": run.kv} if run.kv and model.shape else {})
    if run.prefill_included:
        row["prefill"] = "included"
    return row | {"measured": f"{digits(run.tokens_per_second)} tokens/s"}
