"""The samples have the tools' layouts and made-up figures."""

import json
import re
from pathlib import Path

import pytest
import yaml

SAMPLES = Path(__file__).parent / "samples"


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8")


@pytest.fixture
def read(course):
    def read(text, *options):
        course.write("results.txt", text)
        outcome = course.run("import", course.root / "results.txt", "--json", *options)
        return json.loads(outcome.out) if outcome.code == 0 else outcome.err

    return read


def counts(records):
    return [(record["seconds"], record["bytes"], record["flops"]) for record in records]


@pytest.mark.parametrize("marks", [",.", ".,", "\u202f,", "’."])
def test_the_long_layout_reads_alike_in_any_locale(read, marks):
    local = str.maketrans(",.", marks)
    text = re.sub(r'"([\d,.]+)"\n', lambda number: f'"{number[1].translate(local)}"\n', sample("long.csv"))
    assert counts(read(text)) == [(pytest.approx(120.5e-6), 27_595_520, 4_001_024), (1.25e-3, 2_000_000, None)]


def test_a_lone_mark_is_settled_by_its_unit_or_refused(read):
    head = '"ID","Kernel Name","Metric Name","Metric Unit","Metric Value"\n"0","k","dram__bytes.sum","byte","64"\n'
    assert read(head + '"0","k","gpu__time_duration.sum","ns","117.344"')[0]["seconds"] == pytest.approx(117.344e-6)
    assert ":3: '117.344' could be" in read(head + '"0","k","gpu__time_duration.sum","us","117.344"')


def test_the_raw_layout_names_its_device_and_counts_tensor_cores_once(read):
    gemm, uncounted = read(sample("raw.csv"))
    # 3,247 million on the tensor cores, and 10 FMAs in each of 150,000 cycles. At 65 TFLOP/s that is 50 µs.
    assert counts([gemm]) == [(pytest.approx(1e-4), 4_000_000, 3_250_000_000)]
    assert [gemm[key] for key in ("device", "format", "bound", "share")] == [
        "t4",
        "fp16",
        "compute",
        pytest.approx(0.5),
    ]
    assert uncounted["flops"] is None
    assert "is Tesla T4, not h100-sxm" in read(sample("raw.csv"), "--as", "h100-sxm")


def test_a_file_without_the_metrics_gets_the_command(read):
    assert "ncu --csv --page raw" in read(sample("long.csv").replace("dram__", "lts__"))
    assert "holds no results" in read("a,b\n1,2\n")
    assert "is not whole JSON" in read(sample("llama.json")[:-40])


@pytest.mark.parametrize("name", ["llama.md", "llama.csv", "llama.json"])
def test_llama_bench_reads_alike_in_each_form(read, name):
    prefill, decode = read(sample(name))
    assert (prefill["test"], prefill["tokens_per_second"], prefill["model"]) == ("pp512", 2500.25, "llama-3.1-8b")
    # 4.918 GB, less the embedding table's 6.5% and plus 8 MB of cache, at 300 GB/s.
    assert (decode["device"], decode["ceiling"]) == ("l4", pytest.approx(65.15, rel=0.002))


def test_experts_are_never_given_a_dense_ceiling(read):
    text = sample("llama.md").replace("8.03 B", "9.99 B")
    assert read(text)[1]["ceiling"] == pytest.approx(61.0, rel=0.002)  # 300 GB/s over 4.918 GB
    assert read(text.replace("llama 8B", "novelmoe 10B.A1B"))[1]["ceiling"] is None
    assert "so it is not" in read(text, "--model", "llama-3.1-70b")


def test_vllm_is_set_beside_its_ceiling_and_forecast(course, read):
    course.write("data/devices/h100-sxm.yaml", course.read("data/devices/h100-sxm.yaml") + "kind: datacenter GPU\n")
    (run,) = read(sample("vllm.json"), "--as", "h100-sxm")
    assert [run[key] for key in ("users", "prompt", "output", "tpot_seconds")] == [8, 1000, 200, 0.009]
    assert run["ceiling"] == pytest.approx(8 * 3350 / 15.01, rel=0.002)
    load = ["--users", "8", "--prompt", "1000", "--output", "200", "--engine", "vllm", "--json"]
    forecast = json.loads(course.run("forecast", "llama-3.1-8b", "--on", "h100-sxm", *load).out)
    assert run["forecast_tpot_seconds"] == forecast["tpot_seconds"] > 0
    open_loop = sample("vllm.json").replace('"inf", "max_concurrency": 8', '4.0, "max_concurrency": null')
    assert [run["users"] for run in read(open_loop * 2)] == [8, 8]  # 4 requests a second, each for 2 seconds


def test_saved_records_build_and_reports_are_written(course):
    for name, options in {"long.csv": ["--as", "t4"], "llama.md": [], "vllm.json": ["--as", "h100-sxm"]}.items():
        outcome = course.run("import", SAMPLES / name, "--save", *options)
        assert outcome.code == 0, outcome.err
    assert "void saxpy&lt;float&gt;" in course.read("long.html")
    course.build()
    assert "saxpy" in course.site()["figures/devices/t4/measured.svg"].decode()
    assert "needs a device" in course.refusal("import", SAMPLES / "vllm.json", "--save")


def test_a_row_that_is_cut_short_is_refused(read):
    assert ":8: this row is cut short" in read(sample("long.csv").partition(",024")[0])
    assert ":6: this row is cut short" in read(sample("llama.md").partition("8.50")[0])  # and is not 4 tokens/s


def test_a_run_on_one_of_two_cards_is_filed_under_that_one(read):
    second = sample("llama.json").replace('"NVIDIA L4"', '"Tesla T4, NVIDIA L4", "split_mode": "none", "main_gpu": 1')
    both = sample("llama.json").replace("NVIDIA L4", "NVIDIA L4, NVIDIA L4")
    assert [(run["device"], run["chips"]) for run in (read(second)[0], read(both)[0])] == [("l4", 1), ("l4", 2)]


def test_a_run_split_over_unlike_cards_is_not_filed_under_the_first(read):
    mixed = sample("llama.json").replace("NVIDIA L4", "NVIDIA L4, Tesla T4")
    assert "split over unlike cards: NVIDIA L4 and Tesla T4" in read(mixed)


def test_a_record_holds_no_run_that_would_pass_for_an_ordinary_one(course, read):
    assert len(read(sample("llama.json").replace('"n_depth": 0', '"n_depth": 4096'), "--save")) == 2
    (row,) = yaml.safe_load(course.read("data/measurements/results.yaml"))["rows"]
    assert (row["kind"], row["prompt"]) == ("decode", 4096)
    assert "nothing in this file can be recorded" in read(sample("llama.md").replace(" 99 ", " 10 "), "--save")


def test_a_run_on_the_cpu_is_never_a_gpu_and_a_driver_is_no_part_of_a_name(read):
    assert "the cpu device" in read(sample("llama.json").replace('"CUDA"', '"CPU"'), "--as", "l4")
    assert read(sample("llama.json").replace("NVIDIA L4", "NVIDIA L4 (NVK AD104)"))[0]["device"] == "l4"


def test_a_small_model_is_found_from_a_rounded_count(course, read):
    course.write("data/models/llama-small.yaml", course.read("data/models/gpt2.yaml"))  # 124.44 million
    assert read(sample("llama.md").replace("8.03 B", "124.00 M"))[0]["model"] == "llama-small"
