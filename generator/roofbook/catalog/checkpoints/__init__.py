"""Finds the checkpoint that a path or a Hub id names, and reads its headers."""

import re
from collections.abc import Callable, Container, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from pathlib import Path

from msgspec.structs import replace

from roofbook.catalog.checkpoints.checkpoint import Checkpoint
from roofbook.catalog.checkpoints.files import NotDownloaded, numbered_shards, only_set, opened
from roofbook.catalog.checkpoints.gguf_config import config_of
from roofbook.catalog.checkpoints.safetensors import read_safetensors, shards_in
from roofbook.catalog.checkpoints.tensors import Tensor, main_type
from roofbook.catalog.folders import files_in
from roofbook.catalog.huggingface import name_of, restate
from roofbook.catalog.huggingface.config import Config, load_config
from roofbook.catalog.huggingface.declared import declarations
from roofbook.catalog.yaml_reader import Node
from roofbook.errors import Mistake, Where

_HUB_ID = re.compile(r"(?P<said>hf://|https://(?:huggingface|hf)\.co/)?(?P<id>(?P<owner>\w[\w-]*)/\w[\w.-]*)/?", re.A)
_HEADERLESS = (".bin", ".pt", ".pth", ".ckpt", ".onnx")
_FLOATS = {"F64": "fp64", "F32": "fp32", "F16": "fp16", "BF16": "bf16", "F8_E4M3": "fp8", "F8_E5M2": "fp8"}


def find_checkpoint(text: str, known: Container[str]) -> Checkpoint | None:
    """`known` are the ids of the catalogue, one of which may stand in for a model that the Hub refuses."""
    path = Path(text)
    if path.is_dir():
        return _folder(path)
    ending = path.suffix.lower()
    if ending == ".gguf" or (path.is_file() and _is_gguf(path)):
        return _gguf(numbered_shards(path))
    if ending == ".safetensors":
        return _safetensors(path.with_name("config.json"), read_safetensors(numbered_shards(path)), path)
    if path.name == "model.safetensors.index.json":
        return _folder(path.parent)
    if ending in _HEADERLESS:
        fix = "Give the config.json beside it, or a checkpoint in safetensors or GGUF."
        raise Mistake("is a kind of checkpoint that has no header to read", fix, Where(text))
    if ending == ".json" or path.exists():
        return _config(path)
    hub = _HUB_ID.fullmatch(text)
    if hub and (hub["said"] or not _is_mistyped_path(text, hub["owner"])):
        with _needing_extra("A Hub id"):
            from roofbook.catalog.checkpoints.hub import read_hub
        return replace(_safetensors(*read_hub(hub["id"], known), Path(hub["id"])), where=Where(hub["id"]))
    return None


def _is_mistyped_path(text: str, owner: str) -> bool:
    """It starts with a folder that is here, or with a slip for one, or it ends like a folder."""
    folders = [path.name.lower() for path in Path().iterdir() if path.is_dir()]
    return text.endswith("/") or bool(get_close_matches(owner.lower(), folders, cutoff=0.8))


def _is_gguf(path: Path) -> bool:
    """Ollama's files have no ending."""
    if path.suffix:
        return False
    with opened(path) as file:
        return file.read(4) == b"GGUF"


def _folder(folder: Path) -> Checkpoint:
    config = folder / "config.json"
    try:
        if shards := shards_in(folder):
            return _safetensors(config, read_safetensors(shards), folder)
    except NotDownloaded:
        if not config.is_file():
            raise
        note = (
            "The weights are Git LFS pointers, so their size is worked out from config.json. `git lfs pull` gets them."
        )
        return replace(_config(config), note=note)
    ggufs = [path for path in files_in(folder, (".gguf",)) if "mmproj" not in path.name]  # not a vision tower's
    return _gguf(only_set(ggufs, folder)) if ggufs else _config(config)


def _config(path: Path) -> Checkpoint:
    config = load_config(path)
    name = name_of(path, config)
    return Checkpoint(name, Where(str(path)), restate(config, name, path)[1])


def _safetensors(config_path: Path, tensors: list[Tensor], given: Path) -> Checkpoint:
    kind = main_type(tensors)
    format, packed = _FLOATS.get(kind, f"packed {kind}"), kind not in _FLOATS
    if not config_path.is_file():
        name = given.resolve().name.removesuffix(".safetensors")
        return Checkpoint(name, Where(str(given)), "it has no config.json", tensors, format, packed)
    config = load_config(config_path)
    name = name_of(config_path, config)
    shape = _shape(lambda: restate(config, name, config_path))
    return Checkpoint(
        name, Where(str(given)), shape, tensors, format, packed or bool(declarations(config_path, config))
    )


def _gguf(shards: list[Path]) -> Checkpoint:
    with _needing_extra("A GGUF file"):
        from roofbook.catalog.checkpoints.gguf_header import file_type, read_gguf
    metadata, tensors = read_gguf(shards)
    path, kind = shards[0], file_type(metadata, tensors)
    name = re.sub(r"-\d+-of-\d+$", "", path.stem) if path.suffix else str(metadata.get("general.name") or path.name)
    shape = _shape(lambda: restate(Config(config_of(metadata, tensors), str(path), b"", []), name, path))
    return Checkpoint(name, Where(str(path)), shape, tensors, _FLOATS.get(kind, kind))


def _shape(restated: Callable[[], tuple[str, Node]]) -> Node | str:
    try:
        return restated()[1]
    except Mistake as mistake:
        return mistake.cause


@contextmanager
def _needing_extra(what: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        fix = "Install it with: pip install 'roofbook[checkpoints]'"
        raise Mistake(f"{what} needs the {str(error.name).partition('.')[0]} package", fix) from None
