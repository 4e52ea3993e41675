"""A Hugging Face config.json, restated as the facts of a model file."""

from pathlib import Path
from typing import Any

from roofbook.catalog.huggingface.by_hand import file_to_fill_in
from roofbook.catalog.huggingface.config import Config
from roofbook.catalog.huggingface.declared import declarations, dtype_of, head_of, kv_format_of, stretched_limit
from roofbook.catalog.huggingface.layers import built_in
from roofbook.catalog.huggingface.matrices import Matrix, ModelLayout
from roofbook.catalog.huggingface.other_families import from_transformers
from roofbook.catalog.huggingface.quantisation import quantisation_of
from roofbook.catalog.huggingface.scope import Scope
from roofbook.catalog.scalars import slug
from roofbook.catalog.shapes import Shape
from roofbook.catalog.yaml_reader import Node
from roofbook.errors import Mistake, Where


def restate(config: Config, name: str, path: Path) -> tuple[str, Node]:
    """The model's id, and what its file would hold."""
    layout, places = layout_of(config), declarations(path, config)
    facts = {
        "name": name,
        "source": {"title": f"The config.json of {name}"},
        "family": config.family,
        "note": layout.note,
        **{key: layout.facts[key] for key in Shape.__struct_fields__ if key in layout.facts},
        "dtype": dtype_of(config, quantised=bool(places)),
        "kv_format": kv_format_of(places),
        "quantisation": quantisation_of(places, config, layout),
    }
    return slug(name), as_node(facts, Where(str(path)))


def layout_of(config: Config) -> ModelLayout:
    """The layers of the config's family, under the head and the context limit that it declares."""
    if not config.family:
        raise config.mistake("model_type", "is missing, so this is not a model's config.json", file_to_fill_in(config))
    layout = built_in(config) or _other_family(config)
    facts = layout.facts | head_of(config)
    facts["context_limit"] = max(facts["context_limit"], stretched_limit(config.text()))
    unused = facts["tied"] or facts.get("headless")
    matrices: list[Matrix] = [matrix for matrix in layout.matrices if matrix.part != "head" or not unused]
    notes = [layout.note]
    if Scope(config.text(), {}).raw("num_nextn_predict_layers"):
        notes.append("The parameters leave out the multi-token prediction module that the checkpoint may hold.")
    if config.assumed:
        notes.append(f"The config leaves these to its family's defaults: {', '.join(config.assumed)}.")
    return ModelLayout(facts, matrices, " ".join(filter(None, notes)))


def _other_family(config: Config) -> ModelLayout:
    try:
        return from_transformers(config)
    except Mistake as mistake:
        cause = f"no built-in family fits this '{config.family:.60}' config, and {mistake.cause}"
        raise Mistake(cause, file_to_fill_in(config), config.where("model_type")) from None


def name_of(path: Path, config: Config) -> str:
    if path.stem.lower() != "config":
        return path.stem
    folders = path.absolute().parts[:-1]
    if len(folders) > 2 and folders[-2] == "snapshots":  # the hub's cache: models--OWNER--NAME/snapshots/COMMIT
        return folders[-3].split("--")[-1]
    return path.parent.resolve().name or str(config.values.get("model_type"))


def as_node(value: Any, where: Where) -> Node:
    if isinstance(value, dict):
        return Node({key: as_node(item, where) for key, item in value.items() if item}, where)
    if isinstance(value, list):
        return Node([as_node(item, where) for item in value], where)
    return Node("true" if value is True else str(value), where)
