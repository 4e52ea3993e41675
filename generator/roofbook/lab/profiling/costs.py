"""The FLOPs and the memory traffic of one call of a PyTorch operator."""

import re
from collections.abc import Iterator
from math import prod
from typing import Any

import torch
from torch.multiprocessing.reductions import StorageWeakRef
from torch.utils.flop_counter import FlopCounterMode

from roofbook.errors import Mistake
from roofbook.lab.profiling.calls import Access, Call

aten = torch.ops.aten
# PyTorch's counter knows matmuls, convolutions and attention, except for the attention kernels of a CPU and a Mac.
COUNTER = dict(FlopCounterMode(display=False).flop_registry)
for _own, _like in {
    "_scaled_dot_product_flash_attention_for_cpu": aten._scaled_dot_product_flash_attention,
    "_scaled_dot_product_attention_math_for_mps": aten._scaled_dot_product_flash_attention,
    "_scaled_dot_product_flash_attention_for_cpu_backward": aten._scaled_dot_product_flash_attention_backward,
}.items():
    if hasattr(aten, _own):
        COUNTER.setdefault(getattr(aten, _own), COUNTER[_like])


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Operators go by their names, less any underscores at the ends. Any other elementwise operator or reduction counts one.
PER_ELEMENT = {"softmax": 5, "log_softmax": 5, "safe_softmax": 5, "native_layer_norm": 7, "gelu": 9, "silu": 4}
PER_ELEMENT |= {"native_group_norm": 7, "fused_rms_norm": 4, "mean": 1, "sum": 1, "cumsum": 1, "native_dropout": 1}
PER_ELEMENT |= dict.fromkeys(("native_batch_norm", "cudnn_batch_norm", "native_batch_norm_legit_no_training"), 2)
POOLS = _names("max_pool2d_with_indices max_pool2d avg_pool2d")
NO_KERNEL = _names("unsafe_view empty empty_like empty_strided new_empty new_empty_strided lift_fresh resize set")
GATHERS = _names("embedding index index_select gather take")  # these read only as much as they write
SCATTERS = _names("index_put index_put_impl index_copy scatter")  # in place, these write only where they are told
OVERWRITES = _names("copy fill zero zeros_like ones_like full_like new_zeros new_ones new_full")  # never read `self`
MOVES = _names(
    "clone to_copy cat stack repeat roll flip tril triu constant_pad_nd arange zeros ones full scalar_tensor "
    "local_scalar_dense where masked_fill slice_backward select_backward"
).union(GATHERS, SCATTERS, OVERWRITES)
FORMATS = {"float64": "fp64", "float32": "fp32", "bfloat16": "bf16", "float16": "fp16", "int8": "int8"}
FORMATS |= {"float8_e4m3fn": "fp8", "float8_e5m2": "fp8"}


def tensors_in(value: object) -> Iterator[Any]:
    if isinstance(value, torch.Tensor):
        yield value
    elif isinstance(value, list | tuple | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from tensors_in(item)


def call_of(operator: Any, args: tuple[Any, ...], kwargs: dict[str, Any], out: Any, seconds: float) -> Call | None:
    """None for a view or an allocation, which runs no kernel and moves no bytes."""
    schema, title = operator._schema, operator.overloadpacket.__name__
    name, named = title.strip("_"), dict(zip((one.name for one in schema.arguments), args, strict=False)) | kwargs
    changed = [named.get(one.name) for one in schema.arguments if one.alias_info and one.alias_info.is_write]
    inputs = list(tensors_in([value for key, value in named.items() if key != "out"]))
    outputs = list(tensors_in([out, changed]))
    if operator.is_view or torch.Tag.inplace_view in operator.tags or name in NO_KERNEL or not (inputs or outputs):
        return None
    if layouts := {one.layout for one in (*inputs, *outputs)} - {torch.strided, torch.sparse_coo}:
        raise Mistake(f"{title} uses a {layouts.pop()} tensor, which cannot be profiled", "Use a dense or a COO one.")
    if outputs and not changed and {_storage(one) for one in outputs} <= {_storage(one) for one in inputs}:
        return None
    reads, writes = [_access(one) for one in inputs], [_access(one) for one in outputs]
    if name in OVERWRITES:
        reads = reads[1:]
    elif name in GATHERS:
        reads[0] = reads[0]._replace(bytes=min(reads[0].bytes, writes[0].bytes))
    elif name in SCATTERS and changed:
        scattered = _scattered(named) * named["self"].element_size()
        reads, writes = reads[1:], [writes[0]._replace(bytes=min(writes[0].bytes, scattered))]
    dense, flops = False, None
    if name.removeprefix("foreach_") in MOVES:
        flops = 0
    elif not any(one.is_sparse or one.is_complex() for one in inputs):  # shapes do not give the arithmetic of those
        if dense := operator.overloadpacket in COUNTER or name in ("mv", "addmv", "dot"):
            flops = _dense_flops(operator, args, kwargs, out, named)
        else:
            flops = _light_flops(operator, name, named, inputs, outputs)
    fusible = not dense and flops is not None and name not in SCATTERS | {"local_scalar_dense"}
    shapes = ", ".join("×".join(map(str, one.shape)) for one in (inputs or outputs) if one.dim())
    format = _format(name, inputs or outputs, dense)
    title = re.sub(r"^_scaled_dot_product_\w+?(_backward)?$", r"fused_attention\1", title)
    return Call(title, shapes, format, flops, frozenset(reads), frozenset(writes), dense, fusible, seconds)


def _scattered(named: dict[str, Any]) -> int:
    """How many elements a scatter writes. One value may fill them all, so its indices decide."""
    if "indices" not in named:
        return int(named.get("source", named["index"]).numel())
    indices = {axis: index for axis, index in enumerate(named["indices"]) if index is not None}
    if any(index.dtype in (torch.bool, torch.uint8) for index in indices.values()):
        # A mask's count is in its data. With one value, the kernel is a masked fill of the whole tensor.
        return int(named["values" if named["values"].numel() > 1 else "self"].numel())
    whole = [size for axis, size in enumerate(named["self"].shape) if axis not in indices]
    return int(prod(torch.broadcast_shapes(*(index.shape for index in indices.values()))) * prod(whole))


def _dense_flops(operator: Any, args: tuple[Any, ...], kwargs: dict[str, Any], out: Any, named: dict[str, Any]) -> int:
    if operator.overloadpacket not in COUNTER:  # a matrix or a vector times a vector
        return int(2 * named.get("mat", args[0]).numel())
    flops: int = COUNTER[operator.overloadpacket](*args, **kwargs, out_val=out)
    if named.get("is_causal") and (length := named["query"].shape[-2]) == named["key"].shape[-2]:
        return int(flops * (length + 1) // (2 * length))  # a fused kernel skips the masked scores
    return flops


def _light_flops(operator: Any, name: str, named: dict[str, Any], inputs: list[Any], outputs: list[Any]) -> int | None:
    if name in POOLS:
        window = named["kernel_size"]
        return int(outputs[0].numel() * window[0] * window[-1])
    if name.startswith("foreach"):
        return sum(one.numel() for one in tensors_in(named["self"]))
    if name not in PER_ELEMENT and not {torch.Tag.pointwise, torch.Tag.reduction}.intersection(operator.tags):
        return None
    tensors = [*inputs, *outputs]
    if not any(one.is_floating_point() for one in tensors):
        return 0
    return int(PER_ELEMENT.get(name, 1) * max(one.numel() for one in tensors))


def _format(name: str, tensors: list[Any], dense: bool) -> str:
    dtype = str(max(tensors, key=lambda one: (one.is_floating_point(), one.numel())).dtype).removeprefix("torch.")
    if dtype == "float32" and dense and not tensors[0].is_cpu:
        # Unless told otherwise, PyTorch runs convolutions in TF32 and matmuls in full FP32.
        setting = torch.backends.cudnn.conv if "convolution" in name else torch.backends.cuda.matmul
        if setting.fp32_precision == "tf32":
            return "tf32"
    return FORMATS.get(dtype, dtype)


def _storage(tensor: Any) -> Any:
    """A weak reference, which also keeps a later tensor from taking the same identity."""
    return StorageWeakRef((tensor._values() if tensor.is_sparse else tensor).untyped_storage())


def _access(tensor: Any) -> Access:
    """A broadcast dimension is read once."""
    if tensor.is_sparse:
        return Access(_storage(tensor), 0, tensor._values().nbytes + tensor._indices().nbytes)
    elements = prod(size for size, stride in zip(tensor.shape, tensor.stride(), strict=True) if stride or not size)
    return Access(_storage(tensor), tensor.storage_offset(), elements * tensor.element_size())
