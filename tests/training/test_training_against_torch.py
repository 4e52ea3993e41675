"""What PyTorch really saves and multiplies, for tiny models on the CPU."""

import pytest

torch = pytest.importorskip("torch", reason="needs PyTorch: pip install torch")
transformers = pytest.importorskip("transformers", reason="needs transformers: pip install transformers")
torch.set_num_threads(1)  # on tensors this small, further threads only spin

SHAPE = {"hidden_size": 128, "num_hidden_layers": 3, "num_attention_heads": 4, "num_key_value_heads": 2}
SHAPE |= {"intermediate_size": 448, "vocab_size": 1000, "use_cache": False}
FAMILIES = {
    "llama": {},
    "mixtral": {"num_local_experts": 8, "num_experts_per_tok": 2},
    "qwen3_moe": {"num_experts": 8, "num_experts_per_tok": 4, "moe_intermediate_size": 64, "head_dim": 64},
}
BATCH, SEQUENCE = 2, 96


@pytest.fixture
def both(train, tmp_path):
    """A model in PyTorch, a batch for it, and our count from the same config."""

    def make(family, flash=True, recompute="none", **implementation):
        torch.manual_seed(0)
        config = transformers.AutoConfig.for_model(family, **SHAPE, **FAMILIES[family])
        config.save_pretrained(tmp_path)
        model = transformers.AutoModelForCausalLM.from_config(
            config, attn_implementation="sdpa" if flash else "eager", dtype=torch.bfloat16, **implementation
        ).train()
        if recompute == "full":
            model.activation_checkpointing_enable({"use_reentrant": True})
        run = train(tmp_path / "config.json", sequence=SEQUENCE, micro_batch=BATCH, flash=flash, recompute=recompute)
        return model, torch.randint(1000, (BATCH, SEQUENCE)), run

    return make


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize(("flash", "recompute"), [(True, "none"), (False, "none"), (True, "full")])
def test_activations_are_within_5_percent_of_the_saved_tensors(both, family, flash, recompute):
    model, tokens, run = both(family, flash, recompute)
    saved = {}

    def keep(tensor):
        saved[tensor.untyped_storage().data_ptr()] = tensor  # by storage, since views share one
        return tensor

    with torch.autograd.graph.saved_tensors_hooks(keep, lambda tensor: tensor):
        model(tokens, labels=tokens)
    for weight in model.parameters():
        saved.pop(weight.untyped_storage().data_ptr(), None)
    real = sum(tensor.untyped_storage().nbytes() for tensor in saved.values())
    assert float(run.activation_bytes) == pytest.approx(real, rel=0.05)


@pytest.mark.parametrize(("family", "recompute"), [("llama", "none"), ("llama", "full"), ("mixtral", "none")])
def test_flops_are_within_1_percent_of_the_flop_counter(both, family, recompute):
    from torch.utils.flop_counter import FlopCounterMode

    # On the CPU the counter sees neither fused attention nor grouped matmuls.
    model, tokens, run = both(family, False, recompute, experts_implementation="eager")
    with FlopCounterMode(display=False) as counter:
        model(tokens, labels=tokens).loss.backward()
    ours = float(run.sheet["hardware_flops_per_token"]) * BATCH * SEQUENCE
    assert ours == pytest.approx(counter.get_total_flops(), rel=0.01)
