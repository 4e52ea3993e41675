"""Charts like those that the course draws, and some that are as awkward as an author could make them."""

from roofbook.figures.charts import (
    Arrow,
    Bar,
    Bars,
    Box,
    Diagram,
    Dot,
    Limit,
    Line,
    Lines,
    Mark,
    Point,
    Roof,
    Roofline,
    Segment,
    Stack,
    Stacks,
    Strip,
    Strips,
    Trail,
)

MARKUP = "<b>A|B</b> {{ x }} $5 $6"
LONG = (
    "An accelerator whose makers could not agree on a name and so "
    + "kept every one that was ever proposed for it, in order too."
)
CJK = "昇腾九一零加速器的峰值算力与内存带宽"


def roof(label, teraflops, gigabytes, dashed=False):
    return Roof(label, teraflops * 1e12, gigabytes * 1e9, f"{teraflops * 1000 / gigabytes:,.0f}", dashed)


def on(roof, label, intensity, share=1.0):
    return Point(label, intensity, min(roof.peak, roof.bandwidth * intensity) * share, measured=share < 1)


T4, H100 = roof("T4", 65, 320), roof("H100", 989, 3350)
CARDS = (T4, roof("L4", 121, 300), roof("L4 sparse", 242, 300, True), roof("A100", 312, 2039), H100)
KERNELS = {
    "Vector add": 0.167,
    "Softmax": 0.5,
    "Decode, batch 1": 1,
    "Decode, batch 32": 32,
    "Matmul 512": 171,
    "Matmul 4096": 1365,
}
FORMATS = {"FP32": 67, "TF32": 495, "FP16": 989, "BF16": 989, "FP8": 1979, "INT8": 1979}
BATCHES = [2**power for power in range(10)]


def budget(label, weights, cache):
    parts = {"Weights": weights, "KV cache": cache, "Reserve": 8}
    return Stack(label, tuple(Segment(name, size, f"{size} GB") for name, size in parts.items()))


def both_ways(*pairs):
    return tuple(arrow for a, b in pairs for arrow in (Arrow(a, b), Arrow(b, a)))


def awkward(text):
    return {
        "roofline": Roofline((roof(text, 65, 320), H100), (on(T4, text, 3),), (Mark(text, 1), Mark("Short", 2))),
        "roof": Roofline((roof(text, 65, 320),), trails=(Trail(text, (on(T4, "", 1, 0.5), on(T4, "", 90, 0.5))),)),
        "bars": Bars((Bar(text, 3, text, True), Bar("Short", None, "n/a")), text),
        "stacks": Stacks((Stack(text, (Segment(text, 1, text), Segment("Rest", 9, "9"))),), text, (Limit(text, 8),)),
        "strips": Strips((Strip(text, (1, 1, 1.01, 7)), Strip("Short", (9,))), text, (Limit(text, 8),)),
        "lines": Lines((Line(text, (Dot(1, 1, text), Dot(2, 3))),), text, text, limits=(Limit(text, 2),)),
        "diagram": Diagram(
            (Box("a", text, 0, 0, "question"), Box("b", text, 0, 1, "result")), (Arrow("a", "b", text),)
        ),
    }


TYPICAL = {
    "four cards": Roofline(CARDS, kernels=tuple(Mark(*kernel) for kernel in KERNELS.items())),
    "one card": Roofline((T4,), tuple(on(T4, *kernel) for kernel in KERNELS.items())),
    "shared peak": Roofline((H100, roof("H200", 989, 4800))),
    "six formats": Roofline(tuple(roof(name, peak, 3350) for name, peak in FORMATS.items())),
    "low ridge": Roofline((Roof("Groq LPU", 188e12, 80e12, "2.35"),)),
    "small device": Roofline((roof("Toy", 0.8, 80),), (on(roof("", 0.8, 80), "Stencil", 2, 0.6),)),
    "measured": Roofline((H100,), tuple(on(H100, "", 0.2 * 1.27**n, 0.3 + n * 7 % 11 / 18) for n in range(40))),
    "trails": Roofline(
        (H100,),
        trails=(
            Trail("Decode", tuple(on(H100, f"batch {n}" if n in (1, 32, 512) else "", n) for n in BATCHES)),
            Trail("Matmul sweep", tuple(on(H100, "", n * 16 / 3, n / (n + 40)) for n in BATCHES[2:])),
        ),
    ),
    "bars": Bars(
        (
            Bar("B200", 2.25, "2.25", True),
            Bar("MI300X", 1.74, "1.74"),
            Bar("H100 SXM", 1.41, "1.41"),
            Bar("TPU v5p", None, "n/a"),
        ),
        "Dense BF16 TFLOP/s per watt",
    ),
    "48 bars": Bars(
        tuple(Bar(f"Device {n}", 9000 / 1.22**n, f"{9000 / 1.22**n:,.1f}", n == 5) for n in range(48)), "TFLOP/s"
    ),
    "budget": Stacks(
        (budget("16-bit", 140, 42), budget("8-bit", 70, 21), budget("4-bit", 35, 1.3)),
        "Memory (GB)",
        (Limit("H100, 80 GB", 80), Limit("H200, 141 GB", 141)),
    ),
    "timeline": Stacks(
        (
            Stack("Request 1", (Segment("Prefill", 90, "90 ms"), *[Segment("Decode step", 21, "21 ms")] * 12)),
            Stack("Request 2", (Segment("", 60, ""), Segment("Queue", 30, "30 ms"), Segment("Prefill", 150, "150 ms"))),
        ),
        "Time (ms)",
    ),
    "latency": Lines(
        tuple(
            Line(
                name,
                tuple(
                    Dot(base + n / k, 1000 * n / (base + n / k), f"batch {n}" * (n in (1, 64) and k == 9))
                    for n in BATCHES[:end]
                ),
            )
            for name, base, k, end in (("H100", 21, 9, 10), ("H200", 14.6, 13, 10), ("B200", 8.8, 22, 9))
        ),
        "Time per token (ms)",
        "Throughput (tokens/s)",
        log_y=True,
        limits=(Limit("Target", 2000),),
    ),
    "growth": Lines(
        (
            Line("No KV cache", tuple(Dot(n, n) for n in BATCHES)),
            Line("4,096 tokens", tuple(Dot(n, n / (1 + n / 7)) for n in BATCHES)),
            Line("512 tokens", tuple(Dot(n, n / (1 + n / 56)) for n in BATCHES)),
        ),
        "Batch",
        "Intensity (FLOP/byte)",
        True,
        True,
        (Limit("H100's ridge, 295", 295),),
    ),
    "decision": Diagram(
        (
            Box("fit", "Does the model fit on one chip?", 0, 1, "question"),
            Box("split", "Split it, or use fewer bits a weight", 0, 2),
            Box("ridge", "Is the intensity below the ridge?", 1, 1, "question"),
            Box("memory", "Buy bandwidth", 2, 0, "result"),
            Box("compute", "Buy FLOP/s", 2, 2, "result"),
            Box("measure", "Measure before you sign", 3, 0, "muted", 3),
        ),
        (
            Arrow("fit", "split", "no"),
            Arrow("fit", "ridge", "yes"),
            Arrow("split", "ridge"),
            Arrow("ridge", "memory", "yes"),
            Arrow("ridge", "compute", "no"),
            Arrow("memory", "measure"),
            Arrow("compute", "measure"),
            Arrow("measure", "fit", "too slow"),
        ),
    ),
    "blocks": Diagram(
        (
            Box("control", "Control", 0, 0, span=2),
            Box("alu", "ALU", 0, 2, "result"),
            Box("cache", "Cache", 1, 0, "muted", 3),
            *(Box(f"{r}{c}", "ALU", r, c, "result") for r in range(2) for c in range(4, 12)),
            Box("dram", "DRAM", 2, 0, span=3),
            Box("hbm", "HBM", 2, 4, span=8),
        )
    ),
    "torus": Diagram(
        tuple(Box(f"{r}{c}", f"Chip {4 * r + c}", r, c) for r in range(3) for c in range(4)),
        both_ways(
            *((f"{r}{c}", to) for r in range(3) for c in range(4) for to in (f"{r}{(c + 1) % 4}", f"{(r + 1) % 3}{c}"))
        ),
    ),
}
AWKWARD = {
    f"{kind} {name}": chart
    for name, text in {"markup": MARKUP, "long": LONG, "unbroken": "W" * 120, "CJK": CJK}.items()
    for kind, chart in awkward(text).items()
}
