"""The built-in families, against counts that did not come from them."""

import random
from pathlib import Path

import pytest
import yaml

from roofbook.catalog.huggingface import layout_of, other_families
from roofbook.catalog.huggingface.config import load_config
from roofbook.catalog.huggingface.matrices import total
from roofbook.catalog.yaml_reader import dump
from roofbook.errors import Mistake, Refused
from roofbook.scenarios.cases import case

TINY = yaml.safe_load(Path(__file__).with_name("tiny.yaml").read_text())


def with_parts(values):
    parts = {key: value for name in values.get("with", []) for key, value in TINY["parts"][name].items()}
    return parts | {key: value for key, value in values.items() if key not in ("with", "text")}


def tiny(family):
    own = TINY["cases"][family]
    if "text" in own:
        return {"model_type": family, "text_config": TINY["common"] | with_parts(own["text"])} | with_parts(own)
    return {"model_type": family} | TINY["common"] | with_parts(own)


@pytest.mark.parametrize("family", TINY["cases"])
def test_parameters_cache_and_state_are_those_of_a_real_model(sheet_of, saved, family):
    sheet = sheet_of(tiny(family), context=128)
    assert [sheet[name].value for name in ("parameters", "kv_bytes", "state_bytes")] == TINY["counts"][family]
    matrices = layout_of(load_config(Path(saved(tiny(family))))).matrices
    for part, name in (("attention", "attention"), ("mlp", "mlp"), ("experts", "expert")):
        assert total(matrices, part) == sheet[f"{name}_parameters"].value


# transformers lacks these families. Each has tables of 2 × 6,400 and a final norm of 64, and here one layer.
ONE_LAYER = TINY["common"] | {"num_hidden_layers": 1}
BLOCKS = [
    {"attention": {"no_op": False, "n_heads_in_group": 2}, "ffn": {"no_op": False, "ffn_mult": 7.5}},
    {"attention": {"no_op": True, "n_heads_in_group": None}, "ffn": {"no_op": False, "ffn_mult": 1.0}},
]


@pytest.mark.parametrize(
    ("values", "layers"),
    [
        ({"model_type": "internlm2"}, 64 * (128 + 64) + 3 * 64 * 96 + 128),
        ({"model_type": "baichuan", "num_key_value_heads": None}, 4 * 64 * 64 + 3 * 64 * 96 + 128),
        ({"model_type": "qwen", "num_key_value_heads": None}, 4 * 64 * 64 + 192 + 3 * 64 * 48 + 128),
        (
            {"model_type": "chatglm", "kv_channels": 16, "ffn_hidden_size": 80, "add_qkv_bias": True}
            | {"multi_query_attention": True, "multi_query_group_num": 1, "architectures": ["ChatGLMModel"]},
            64 * (96 + 64) + 96 + 3 * 64 * 80 + 128,
        ),
        (
            {"model_type": "nemotron-nas", "num_hidden_layers": 2, "block_configs": BLOCKS},
            64 * (128 + 64) + 3 * 64 * (512 + 256) + 3 * 64,
        ),
    ],
    ids=lambda value: str(value)[16:24],
)
def test_families_counted_by_hand(sheet_of, values, layers):
    assert sheet_of(ONE_LAYER | values)["parameters"].value == 12_864 + layers


@pytest.mark.parametrize(
    ("family", "name"),
    [
        ("phimoe", "model.layers.5.block_sparse_moe.experts.*.w2"),
        ("llama4", "language_model.model.layers.1.feed_forward.shared_expert.up_proj"),
        ("qwen3_5", "model.language_model.layers.0.linear_attn.in_proj_qkv"),
        ("nemotron_h", "backbone.layers.2.mixer.q_proj"),
    ],
)
def test_matrices_have_their_checkpoints_names(saved, family, name):
    assert name in [matrix.name for matrix in layout_of(load_config(Path(saved(tiny(family))))).matrices]


def test_sparse_attention_reads_and_multiplies_only_what_is_selected(sheet_of):
    sheet = sheet_of(tiny("deepseek_v32"), context=100)  # 6 layers select 4 latents of 28, by keys of 16
    assert sheet["cache_read_bytes"].value == 6 * (4 * 28 + 100 * 16) * 2
    assert sheet["token_attention_flops"].value == 6 * 2 * (4 * 4 * (28 + 20) + 100 * 2 * 16)
    pairs = sum(min(token, 4) for token in range(1, 101))
    assert sheet["prompt_attention_flops"].value == 6 * 2 * (pairs * 4 * (20 + 10) + 5050 * 2 * 16)


@pytest.mark.parametrize("context", [5, 8, 9, 16, 21])
def test_a_chunked_layer_attends_within_its_chunk(sheet_of, context):
    sheet = sheet_of(tiny("llama4"), context=context)  # 1 full layer, and 5 with chunks of 8
    seen = [token + 1 + 5 * (token % 8 + 1) for token in range(context)]
    assert sheet["cache_read_bytes"].value == seen[-1] * 2 * 2 * 16 * 2
    assert sheet["prompt_attention_flops"].value == sum(seen) * 4 * 4 * 16


@pytest.mark.parametrize("family", ["gemma4", "deepseek_v4", "nemotron_h"])
def test_a_saved_file_gives_the_longest_context_that_fits(catalogue, saved, tmp_path, family):
    (tmp_path / "saved.yaml").write_text(dump(catalogue.model(saved(tiny(family))).file))
    sheet = case(catalogue, catalogue.model(str(tmp_path / "saved.yaml")), catalogue.devices["t4"], chips=1)
    room = sheet["context_room"].value
    subjects = (catalogue, catalogue.model(saved(tiny(family))), catalogue.devices["t4"])
    assert [case(*subjects, chips=1, context=room + more)["fits"].value for more in (0, 1)] == [True, False]


def test_a_config_of_megabytes_is_read(sheet_of):
    assert sheet_of(tiny("olmo") | {"names": ["x" * 100] * 35_000})["parameters"].value == TINY["counts"]["olmo"][0]


def test_no_damage_to_a_config_gives_a_traceback(catalogue, saved, monkeypatch):
    monkeypatch.setattr(other_families, "find_spec", lambda _: None)
    chance, refused = random.Random(0), 0
    for family in TINY["cases"]:
        for _ in range(2):
            values = yaml.safe_load(yaml.safe_dump(tiny(family)))
            place = chance.choice([values, *(part for part in values.values() if isinstance(part, dict))])
            place[chance.choice(sorted(place))] = chance.choice([None, "x", [], ["x"], {}, -1, 0, 1.5, True, 10**30])
            try:
                catalogue.model(saved(values))
            except (Mistake, Refused):
                refused += 1
    assert refused > len(TINY["cases"]) / 2
