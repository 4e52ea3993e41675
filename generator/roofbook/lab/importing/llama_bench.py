"""A row of llama-bench's Markdown, CSV or JSON."""

import re

from roofbook.errors import Mistake
from roofbook.lab.identity import Machine
from roofbook.lab.importing.benchmark import Benchmark
from roofbook.lab.importing.tables import TableRow, number_in
from roofbook.wording import listed

SIZES = {"MiB": 2**20, "GiB": 2**30, "M": 10**6, "B": 10**9}
MIXES = {" - Small": "_S", " - Medium": "_M", " - Large": "_L"}
GGUF = {"f16": "fp16", "f32": "fp32"}
HEADINGS = {"model": "model_type", "backend": "backends", "ngl": "n_gpu_layers", "sm": "split_mode"}
_ALL_LAYERS = {("ngl", "-1"), ("ngl", "99"), ("ngl", "999")}
_USUAL = ("model", "size", "params", "backend", "test", "t/s", "")  # a Markdown table adds a column for each setting


def llama_run(row: TableRow, log: str) -> Benchmark:
    row, settings = _from_markdown(row, log) if "t/s" in row.cells else (row, [])
    cells, rate = row.cells, number_in(row, "avg_ts", above_zero=True)
    prompt, output, depth = (int(number_in(row, key, 0)) for key in ("n_prompt", "n_gen", "n_depth"))
    if not prompt and not output:
        raise Mistake("this test has neither a prompt nor an output", "It should read like pp512 or tg128.", row.where)
    test = "+".join(f"{key}{n}" for key, n in (("pp", prompt), ("tg", output)) if n) + (f" @ d{depth}" if depth else "")
    name, layers, split = cells.get("model_type", ""), cells.get("n_gpu_layers", ""), cells.get("split_mode") or "layer"
    on_cpu = cells.get("backends") in ("CPU", "BLAS") or layers == "0"
    chips = [cells.get("cpu_info", "")] if on_cpu else re.findall(r"[^,/ ][^,/]*", cells.get("gpu_info", ""))
    if split == "none" and not on_cpu:
        chips = chips[int(number_in(row, "main_gpu", 0)) :][:1]
    if len(set(chips)) > 1:
        fix = "No one device's ceiling fits it. Run it on one card, with -sm none -mg NUMBER."
        raise Mistake(f"this run was split over unlike cards: {listed(dict.fromkeys(chips))}", fix, row.where)
    chip = re.sub(r" \([^()]*\)$", "", chips[0]) if chips else ""  # Vulkan adds its driver
    backend = "cpu" if on_cpu else "mps" if chip.startswith("Apple") else "cuda"
    caches = {cells.get(key, "f16") for key in ("type_k", "type_v")}
    kv = caches.pop() if len(caches) == 1 else ""
    return Benchmark(
        tool="llama-bench",
        engine="llama.cpp",
        where=row.where,
        name=name,
        test=", ".join([test, *settings]),
        prompt=prompt or depth,
        output=output,
        tokens_per_second=rate * output / (prompt + output) if output else rate,  # a mixed test counts its prompt too
        tpot_seconds=None if prompt else 1 / rate,
        ttft_seconds=None if output or depth else prompt / rate,
        prefill_included=bool(prompt and output),
        weights=_quantisation(name),
        weight_bytes=int(number_in(row, "model_size", above_zero=True)),
        parameters=int(number_in(row, "model_n_params", above_zero=True)),
        kv=GGUF.get(kv, kv),
        chips=len(chips) or 1,
        by_layers=split == "layer",
        gpu_layers=int(layers) if layers.isdigit() and not on_cpu else None,
        machine=Machine(backend, chip) if chips else None,
        after_depth=bool(prompt and depth),
    )


def _from_markdown(row: TableRow, log: str) -> tuple[TableRow, list[str]]:
    """The row as the other forms would give it, and the settings that its table shows."""
    cells = {HEADINGS.get(heading, heading): text for heading, text in row.cells.items()}
    cells["avg_ts"] = str(number_in(row, "t/s", above_zero=True))  # so that an error names the table's own heading
    for key, prefix in (("n_prompt", "pp"), ("n_gen", "tg"), ("n_depth", "@ d")):
        cells[key] = found[1] if (found := re.search(rf"{prefix} ?(\d+)", cells.get("test", ""))) else ""
    cards = re.findall(r"Device \d+: ([^,\n]+), compute capability", log)
    count = int(found[1]) if (found := re.search(r"found (\d+) CUDA", log)) else None  # a log may list them again
    cells["gpu_info"] = ", ".join(cards[:count])
    cells |= {"model_size": str(_scaled(row, "size")), "model_n_params": str(_scaled(row, "params"))}
    settings = [(key, value) for key, value in row.cells.items() if key not in _USUAL]
    return TableRow(cells, row.where), [" ".join(setting) for setting in settings if setting not in _ALL_LAYERS]


def _scaled(row: TableRow, key: str) -> int:
    number, _, unit = " ".join(row.cells.get(key, "").split()).rpartition(" ")
    if unit not in SIZES:
        raise Mistake(f"{key} is '{row.cells.get(key, '')}'", "It should read like 4.36 GiB or 7.62 B.", row.where)
    return round(number_in(TableRow({key: number}, row.where), key, above_zero=True) * SIZES[unit])


def _quantisation(name: str) -> str:
    for words, ending in MIXES.items():
        name = name.replace(words, ending)
    found = re.search(r"\b(I?Q\d\w*|B?F16|F32|[MN][XV]FP4)\b", name)
    id = found[1].lower().replace("q2_k_m", "q2_k") if found else ""
    return GGUF.get(id, id)
