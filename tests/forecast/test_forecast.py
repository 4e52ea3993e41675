"""The forecast, over frozen devices and constants. Expected values were worked by hand or published by others."""

import json
import random

import pytest

import roofbook
from roofbook.errors import Mistake
from roofbook.scenarios.forecast import Forecast
from roofbook.scenarios.forecast_arrays import Setup, forecasts

GIB = 2**30


@pytest.fixture(scope="module")
def ask(catalogue):
    return lambda model, on, **choices: roofbook.forecast(model, on, course=catalogue.root, **choices)


def test_one_user_on_one_chip(ask):
    # 15.01 GB of weights and 1,152 × 131,072 bytes of cache, at 84% of 3,350 GB/s, and 32 layers of 53 µs.
    run = ask("llama-3.1-8b", "h100-sxm")
    assert run["ceiling_tpot_seconds"] == pytest.approx(4.526e-3, rel=1e-3)
    assert run["tpot_seconds"] == pytest.approx(4.526e-3 / 0.84 + 1.696e-3, rel=1e-3)
    assert run["tpot_low"] < run["tpot_seconds"] < run["tpot_high"]
    assert run["ttft_low"] < run["ttft_seconds"] < run["ttft_high"]
    assert (run["engine"], run["chips"], run["fits"]) == ("vllm", 1, True)


def test_users_take_the_suffix_that_a_batch_does(ask):
    assert float(ask("llama-3.1-8b", "h100-sxm", users="1k").sheet["batch"]) == 1024


def test_the_breakdown_adds_up(ask):
    run = ask("mixtral-8x7b", "h100-sxm", users=32, chips=4, prompt="2k", engine="SGLang")
    parts = [run[f"{part}_seconds"] for part in ("weights", "cache", "overhead", "all_reduce", "interference")]
    assert min(parts) > 0
    assert sum(parts) == pytest.approx(run["tpot_seconds"])
    assert run["prompt"] == 2048


@pytest.mark.parametrize(
    ("model", "choices", "logged"),
    [
        ("llama-3.1-8b", {}, 51.38),
        ("gpt-oss-20b", {}, 50.28),
        ("llama-3.1-70b", {"weights": "fp8", "chips": 2}, 2 * 32.00),
    ],
)
def test_room_for_the_cache_is_what_vllm_logs(ask, model, choices, logged):
    assert ask(model, "h100-sxm", **choices)["cache_room_bytes"] / GIB == pytest.approx(logged, rel=0.05)


def test_a_latent_cache_is_copied_and_decode_shows_both_batches(ask, catalogue):
    run = ask("deepseek-v3", "h200-sxm", chips=8, users=19, prompt="31k", output="1k")
    assert (run["max_users"], run["fits"], run["tpot_seconds"]) == (18, False, None)
    ceiling = roofbook.decode("deepseek-v3", "h200-sxm", chips=8, context="32k", course=catalogue.root)
    assert (ceiling["max_batch"], ceiling["real_max_batch"]) == (148, 18)


def test_decode_charges_measured_all_reduces_and_shows_a_forecast(catalogue):
    run = roofbook.decode("llama-3.1-70b", "h100-sxm", chips=8, course=catalogue.root)
    # 160 of 7.9 + 14 × 1.1 µs, each sending 7/4 of 16,384 bytes at 61% of 450 GB/s.
    talking = 1 / run["tokens_per_second_with_communication"] - run["step_seconds"]
    assert talking == pytest.approx(160 * (23.3e-6 + 0.1045e-6), rel=1e-4)
    assert 0 < run["forecast_tokens_per_second"] < run["tokens_per_second"]
    assert "forecast (vLLM)" in str(run)


def test_chips_must_divide_the_heads(ask):
    assert ask("llama-3.1-70b", "h100-sxm", users=16)["chips"] == 4  # three would hold it
    uneven = ask("llama-3.1-70b", "h100-sxm", chips=3)
    assert (uneven["fits"], uneven["tpot_seconds"]) == (False, None)
    assert any("Use 1, 2, 4, 8" in note for note in uneven.notes)


def test_llama_cpp_gains_room_from_more_chips_and_no_speed(ask):
    one, three = ask("llama-3.1-8b", "l4", weights="q4_k_m", chips=[1, 3])
    assert one["engine"] == "llama.cpp"
    assert one["tpot_seconds"] == three["tpot_seconds"]
    assert three["max_users"] > 3 * one["max_users"]


@pytest.mark.parametrize(("weights", "foreign"), [("fp8", "llama.cpp"), ("q4_k_m", "vllm"), ("bf16", None)])
def test_weights_in_another_engines_format_are_noted(ask, weights, foreign):
    for run in ask("llama-3.1-8b", "l4", weights=weights, engine=["vllm", "llama.cpp"]):
        assert any("unable to read" in note for note in run.notes) == (run["engine"] == foreign)


@pytest.mark.parametrize(
    ("model", "device"), [("llama-3.1-8b", "tpu-v5p"), ("llama-3.1-8b", "mi300x"), ("8B", "h100-sxm")]
)
def test_with_no_evidence_there_is_only_the_ceiling(ask, model, device):
    run = ask(model, device)
    assert [run[key] for key in ("tpot_seconds", "tpot_low", "tpot_high", "ttft_seconds")] == [None] * 4
    assert run["fits"] and run["ceiling_tpot_seconds"] > 0
    assert "only the ceiling" in " ".join(run.notes)


@pytest.mark.parametrize(
    ("choices", "cause"),
    [
        ({"users": 0}, "users must be at least 1"),
        ({"prompt": "1.5"}, "prompt must be a whole number"),
        ({"output": "3 GB"}, "output must be"),
        ({"engine": "vlm"}, "there is no engine 'vlm'"),
    ],
)
def test_bad_choices_are_named(ask, choices, cause):
    with pytest.raises(Mistake, match=cause):
        ask("llama-3.1-8b", "h100-sxm", **choices)


def test_arrays_agree_with_exact_values_and_nothing_beats_the_ceiling(catalogue):
    draw, engines = random.Random(1), list(catalogue.calibration.engines.values())
    models, devices = (
        catalogue.models.all(),
        [catalogue.devices[id] for id in ["h100-sxm"] * 9 + [*catalogue.devices.paths]],
    )
    setups = [
        Setup(draw.choice(models), draw.choice(devices), draw.choice(engines), draw.choice([None, "fp8", "int4"]))
        for _ in range(120)
    ]
    loads = [[draw.choice(some) for some in ([1, 2, 3, 8], [1, 7, 300], [1, 900, 9000], [1, 333])] for _ in setups]
    columns = dict(zip(("chips", "batch", "prompt_tokens", "output_tokens"), zip(*loads, strict=True), strict=True))
    sheet, answered = forecasts(catalogue, setups, range(len(setups)), **columns), 0
    for at, (setup, load) in enumerate(zip(setups, loads, strict=True)):
        choices = dict(zip(("chips", "users", "prompt", "output"), load, strict=True))
        run = Forecast(catalogue, setup.model, setup.device, setup.engine.id, setup.weights, **choices)
        for name in ("really_fits", "real_batch", "forecast_tpot", "ttft_low", "throughput_high"):
            assert sheet[name][at] == pytest.approx(float(run.sheet[name]), nan_ok=True), (name, run)
        if run["tpot_seconds"]:
            answered += 1
            assert run["ceiling_tpot_seconds"] <= run["tpot_low"] <= run["tpot_seconds"] <= run["tpot_high"]
            assert run.tokens_per_second <= run.tokens_per_second_high <= run.users / run.ceiling_tpot_seconds
    assert answered > 25


def test_the_command_prints_the_keys_and_the_working(course):
    found = json.loads(course.run("forecast", "llama-3.1-8b", "--on", "h100-sxm", "--users", "8", "--json").out)
    keys = "fits tpot_seconds tpot_low tpot_high ttft_seconds ttft_low ttft_high ceiling_tpot_seconds"
    assert all(found[key] for key in keys.split())
    text = course.run("forecast", "llama-3.1-8b", "--on", "h100-sxm", "--on", "l4", "--on", "tpu-v5p").out
    assert "= 32 × 53 µs" in text
    assert "L4: The constants rest on" in text


def test_values_on_unlike_devices_have_keys_of_their_own(course):
    course.lesson(
        "{% for run in forecast(llama, [h100, l4]).values() %}{{ run.engine_overhead }} "
        "{{ run.forecast_tpot }} {{ run.forecast_ttft }} {% endfor %}",
        "models: {llama: llama-3.1-8b}\n",
    )
    assert course.run("check").code == 0
