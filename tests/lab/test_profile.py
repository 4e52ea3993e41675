import pytest

import roofbook


@pytest.fixture
def predict(torch, catalogue):
    """On the fixtures' T4: 65 TFLOP/s in FP16, and 320 GB/s."""
    return lambda work, *inputs, **options: roofbook.profile(work, *inputs, on="t4", course=catalogue.root, **options)


@pytest.fixture
def meta(torch):
    return lambda *shape, dtype=torch.float16: torch.empty(shape, dtype=dtype, device="meta")


def test_each_regime_gets_its_operators(predict, meta):
    found = predict(lambda a, b: ((a @ a).relu(), b + b), meta(4096, 4096), meta(8))
    rows = [(work.name, work.flops, work.bytes, work.bound) for work in found.operators]
    # One tensor that is given twice is read once.
    assert rows == [("mm", 2 * 4096**3, 2**26, "compute"), ("relu", 2**24, 2**26, "memory"), ("add", 8, 32, "overhead")]
    assert found.split == pytest.approx({"compute": 2**37 / 65e12, "memory": 2**26 / 320e9, "overhead": 5e-6})
    assert found.seconds is None
    assert predict(lambda b: b + b, meta(8), launch="2 us").predicted_seconds == 2e-6


def test_views_broadcasts_lookups_and_overwrites_move_only_what_they_touch(torch, predict, meta):
    x, table, ids = meta(100, 10), meta(1000, 10), meta(5, dtype=torch.int64)
    viewed = predict(lambda: x.view(10, 100).T[:50].unsqueeze(0).detach().neg())
    assert (viewed.launches, viewed.bytes) == (1, 1000 + 1000)
    assert predict(lambda: x + table[0].expand(100, 10)).bytes == 2000 + 20 + 2000
    assert predict(torch.nn.functional.embedding, ids, table).bytes == 40 + 100 + 100
    assert predict(lambda: table[:100].copy_(x)).bytes == 2000 + 2000
    assert predict(lambda: table.index_copy_(0, ids, x[:5])).bytes == 40 + 100 + 100


def test_one_value_set_at_many_places_is_written_to_each(torch, predict, meta):
    table, ids, one = meta(1000, 10), meta(5, dtype=torch.int64), meta()
    assert predict(lambda: table.__setitem__(ids, one)).bytes == 40 + 2 + 5 * 10 * 2
    assert predict(lambda: table.__setitem__((slice(None), ids), one)).bytes == 40 + 2 + 1000 * 5 * 2
    assert predict(lambda: table.__setitem__((ids, ids), one)).bytes == 40 + 2 + 5 * 2
    assert predict(lambda: table.scatter_(0, ids.view(5, 1), 1.0)).bytes == 40 + 5 * 2
    mask = meta(1000, dtype=torch.bool)
    assert predict(lambda: table.index_put_([mask], one)).bytes == 1000 + 2 + 20_000


def test_an_operator_whose_flops_are_unknown_says_so(torch, predict, meta):
    found = predict(torch.sort, meta(1000))
    assert (found.unknown, found.operators[0].flops, found.operators[0].bound) == (["sort"], None, None)
    assert "The FLOPs of sort are unknown" in str(found)


@pytest.mark.filterwarnings("ignore:Sparse CSR")
def test_complex_and_sparse_arithmetic_is_never_counted_as_real_or_dense(torch, predict, meta):
    assert predict(lambda z: z * z, meta(8, dtype=torch.complex64)).unknown == ["mul"]
    eye = torch.eye(4, dtype=torch.float16)
    assert predict(torch.mm, eye.to_sparse(), eye).unknown == ["mm"]
    with pytest.raises(roofbook.Mistake, match="sparse_csr tensor, which cannot be profiled"):
        predict(torch.mm, eye.float().to_sparse_csr(), eye.float())


def test_fusion_saves_only_the_tensors_that_nothing_else_needs(predict, meta):
    x = meta(1000, 1000)
    assert predict(lambda: (2 * x + 1).relu()).fusion["bytes"] == 8_000_000
    assert predict(lambda: ((y := 2 * x), (y + 1).relu())).fusion["bytes"] == 6_000_000
    assert predict(lambda: (2 * x) @ x + 1).fusion == {"launches": 0, "bytes": 0, "seconds": 0}


def test_attention_is_one_fused_kernel_on_meta_tensors(torch, predict, meta):
    q, k, v = (meta(1, 2, 64, 8) for _ in range(3))
    attention = torch.nn.functional.scaled_dot_product_attention
    assert (predict(attention, q, k, v).flops, predict(attention, q, k, v).launches) == (4 * 2 * 64 * 64 * 8, 1)
    assert predict(attention, q, k, v, is_causal=True).flops == 4 * 2 * (64 * 65 // 2) * 8


def test_inference_mode_and_a_backward_pass_are_counted(torch, predict, meta):
    layer, x = torch.nn.Linear(32, 16, bias=False, device="meta").half(), meta(4, 32)
    with torch.inference_mode():
        assert predict(layer, x).flops == 2 * 4 * 32 * 16
    step = predict(lambda: layer(x).sum().backward())
    assert sum(work.flops for work in step.operators if work.name == "mm") == 2 * (2 * 4 * 32 * 16)


def test_bad_requests_are_refused(torch, predict, meta):
    with pytest.raises(roofbook.Mistake, match="on no device"):
        roofbook.profile(torch.relu, meta(4))
    with pytest.raises(roofbook.Mistake, match="BF16, and no such peak"):
        predict(torch.mm, *[meta(4, 4, dtype=torch.bfloat16)] * 2)
    with pytest.raises(roofbook.Mistake, match="no PyTorch operator"):
        predict(lambda: 1)


def test_a_real_run_is_timed_only_on_its_own_machine(torch, predict, tmp_path):
    model, x = torch.nn.Sequential(torch.nn.Linear(8, 8), torch.nn.ReLU()), torch.ones(2, 8)
    assert predict(torch.relu, x).seconds is None
    found = roofbook.profile(model, x)
    assert sum(found.split.values()) == pytest.approx(found.seconds)
    assert all(work.seconds > 0 for work in found.operators)
    found.save(tmp_path / "report.html")
    assert "<h1>Sequential on the" in (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "<h1>" not in found._repr_html_()


def test_resnet_50_has_its_published_count(torch, predict, meta):
    transformers = pytest.importorskip("transformers")
    with torch.device("meta"):
        model = transformers.ResNetModel(transformers.ResNetConfig()).half().eval()
    found = predict(model, meta(1, 3, 224, 224))
    assert (found.flops, found.unknown) == (pytest.approx(2 * 4.1e9, rel=0.01), [])  # 4.1 billion multiply-adds


def test_pytorchs_own_transformer_layer_shows_its_parts(torch):
    layer = torch.nn.TransformerEncoderLayer(16, 2, 32, batch_first=True).eval()
    found = roofbook.profile(layer, torch.ones(1, 4, 16), repeats=1)
    matmuls = sum(work.flops for work in found.operators if work.name.endswith("mm"))
    assert (matmuls, found.unknown) == (2 * 4 * (4 * 16 * 16 + 2 * 16 * 32), [])
