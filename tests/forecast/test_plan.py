"""Plans over the frozen catalogue, held to single forecasts."""

import json
import shlex
from math import ceil

import pytest

import roofbook
from roofbook.errors import Mistake, Refused

LOAD = {"prompt": 2048, "output": 512}


@pytest.fixture(scope="module")
def plan(catalogue):
    defaults = {"users": 40, "target": "40tok/s", "course": catalogue.root, **LOAD}
    return lambda model="llama-3.1-70b", **choices: roofbook.plan(model, **defaults | choices)


def test_every_option_meets_the_target_and_they_rank_by_chips(plan):
    options = plan(ttft=2)
    totals = [one.chips * one.replicas for one in options]
    assert len(options) > 5
    assert totals == sorted(totals)
    for one in options:
        assert one.users * one.replicas >= 40
        assert one.forecast["tpot_seconds"] == pytest.approx(one.tpot_seconds)
        assert one.tpot_seconds <= 1 / 40 and one.ttft_seconds <= 2
        assert one.cost_per_million_tokens is None


def test_no_smaller_set_up_would_do(plan, catalogue):
    (best,) = plan(on="h100-sxm", weights="fp8", engine="vllm")
    working = [
        chips * replicas
        for chips in (1, 2, 4, 8)
        for replicas in range(1, 7)
        for run in [
            roofbook.forecast(
                "llama-3.1-70b",
                "h100-sxm",
                chips=chips,
                users=ceil(40 / replicas),
                weights="fp8",
                course=catalogue.root,
                **LOAD,
            )
        ]
        if run["fits"] and run["tpot_seconds"] <= 1 / 40
    ]
    assert best.chips * best.replicas == min(working)


def test_prices_rank_by_cost_and_devices_without_one_come_last(plan):
    options = plan(prices={"h100-sxm": 1, "b200-hgx": "$100/hour"})
    costs = [one.cost_per_million_tokens for one in options]
    priced = [cost for cost in costs if cost]
    assert costs[: len(priced)] == sorted(priced) and None in costs
    best = options[0]
    each = 512 / (best.ttft_seconds + 511 * best.tpot_seconds)
    assert best.device == "h100-sxm"
    assert costs[0] == pytest.approx(best.chips * best.replicas / 3600 / (40 * each) * 1e6)


def test_failures_are_explained(plan):
    nothing = plan(target="1ms", on=["h100-sxm", "tpu-v5p", "t4"], weights="bf16")
    text = " ".join(nothing.notes)
    assert not nothing and "Nothing meets the target" in str(nothing)
    assert "Too slow, even with a replica for each user: h100-sxm." in text
    assert "kind of device: tpu-v5p." in text
    assert "measured together: t4." in text
    assert "of the 40 users" in text


def test_a_load_beyond_the_context_limit_is_said_first_and_in_every_entry(plan):
    """Llama 3.1's config.json has a max_position_embeddings of 131,072."""
    within, beyond = (plan("llama-3.1-8b", on="h100-sxm", users=1, prompt=n, output=72) for n in (131_000, 131_001))
    assert {one.exceeds_context_limit for one in within} == {False}
    assert {one.exceeds_context_limit for one in beyond} == {True}
    assert "limit" not in str(within)
    assert "beyond its context limit" in str(beyond).splitlines()[0]
    assert "131,073 tokens, more than the model's limit of 131,072" in beyond.notes[0]
    assert beyond.notes[0] in beyond[0].forecast.notes


@pytest.mark.parametrize(
    ("target", "shown"), [("0.04", "0.04"), ("12.25", "12.25"), ("30s", "0.0333"), ("30ms", "33.3")]
)
def test_the_target_is_shown_as_it_was_given(plan, target, shown):
    assert f", {shown} tokens/s each" in plan(on="l4", target=target).title()


@pytest.mark.parametrize("target", ["0", "0ms", "-5ms", "0tok/s"])
def test_a_target_must_be_above_zero(plan, target):
    with pytest.raises(Mistake, match="must be above zero"):
        plan(target=target)


def test_a_format_that_is_asked_for_is_planned_where_it_must_be_unpacked(plan):
    """The A100 has no FP8 arithmetic, and still serves FP8 weights."""
    assert [one.weights for one in plan("llama-3.1-8b", on="a100-80-sxm", weights="fp8")] == ["fp8"]
    assert "fp8" not in [one.weights for one in plan("llama-3.1-8b", on="a100-80-sxm")]


def test_a_first_token_that_has_no_forecast_is_not_said_to_be_late(course):
    course.write(
        "card.yaml",
        "name: Card\nvendor: NVIDIA\nkind: datacenter GPU\nsource: {title: A test, checked: unconfirmed}\n"
        "memory: 80 GB\nbandwidth: 3000 GB/s\npeak: {fp32: {dense: 60 TFLOP/s}}\n",
    )
    found = roofbook.plan("llama-3.1-8b", target=30, ttft=1, on=course.root / "card.yaml", course=course.root)
    assert found.notes == ["Nothing meets the target.", "No TTFT, since the peak is not in the catalogue: card."]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("prices.yaml", b"H100-SXM: $2.50/hour\n"),
        ("prices.yml", b"\xef\xbb\xbfh100-sxm: 2.50 USD\r\n"),
        ("prices.csv", b"device,price,provider\nh100-sxm,2.5,Ours\n\n"),
        ("prices.csv", "Device;Price\r\nh100-sxm;2,50\r\n;\r\n".encode("utf-16")),
    ],
)
def test_prices_are_read_however_they_were_saved(plan, tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    assert plan(on="h100-sxm", prices=tmp_path / name) == plan(on="h100-sxm", prices={"h100-sxm": 2.5})


@pytest.mark.parametrize(
    ("content", "message"),
    [("h100-sxm: 2\nh10: 3\n", ":2: there is no device 'h10'"), ("h100-sxm: 2 GB\n", ":1: .*not the price")],
)
def test_a_bad_price_is_located(plan, tmp_path, content, message):
    (tmp_path / "prices.yaml").write_text(content)
    with pytest.raises(Refused, match=message):
        plan(prices=tmp_path / "prices.yaml")


@pytest.mark.parametrize(
    "choices",
    [{"target": "3 GB"}, {"users": 0}, {"ttft": "2 GB"}, {"model": "70B"}, {"on": "tpu-v5p", "kv": "zz"}, {"kv": 8}],
)
def test_bad_needs_are_refused(plan, choices):
    with pytest.raises(Mistake):
        plan(**choices)


def test_the_command(course):
    words = shlex.split("plan llama-3.1-8b --users 50 --prompt 8k --output 256 --target 30tok/s --on h100-sxm")
    keys = {"device", "chips", "replicas", "weights", "engine", "tpot_seconds", "cost_per_million_tokens"}
    assert keys <= json.loads(course.run(*words, "--json").out)[0].keys()
    brief = course.run(*words).out
    assert "chips per replica" in brief and "margin = " not in brief
    assert "margin = speed per user / target" in course.run(*words, "--working", "2").out
