"""A result that `vllm bench serve` saved."""

from math import ceil

from roofbook.lab.importing.benchmark import Benchmark
from roofbook.lab.importing.tables import TableRow, number_in


def vllm_run(row: TableRow) -> Benchmark:
    done, rate = (number_in(row, key, above_zero=True) for key in ("completed", "output_throughput"))
    prompt, output = (max(1, round(number_in(row, f"total_{key}_tokens") / done)) for key in ("input", "output"))
    tpot, ttft = (number_in(row, f"mean_{key}_ms", 0) / 1000 or None for key in ("tpot", "ttft"))
    users = min(done, number_in(row, "max_concurrency", 0) or done)
    if tpot and row.cells.get("request_rate", "inf") != "inf":  # by Little's law, the mean number in flight
        users = min(users, ceil(rate / output * ((ttft or 0) + (output - 1) * tpot)))
    return Benchmark(
        tool="vLLM",
        engine="vllm",
        where=row.where,
        name=row.cells.get("model_id", ""),
        test=f"{users:,.0f} at once, {prompt:,} in, {output:,} out",
        prompt=prompt,
        output=output,
        tokens_per_second=rate,
        users=int(users),
        prefill_included=users == 1,  # with more, prefills are mixed into the steps
        tpot_seconds=tpot,
        ttft_seconds=ttft,
        failed=int(number_in(row, "failed", 0)),
    )
