"""Where a lesson's syntax needs more than Jinja gives: `{#id}`, and operators that we evaluate."""

import re
from typing import Any

from jinja2 import nodes

_NOT_A_COMMENT = re.compile(r"\{(?=#(?:[^\s{}#][^\n{}#]*)?\})")  # {#results}, ${#array[@]}, \text{#}
_BRACE = "\ufdd0"  # stands for its brace while Jinja reads the text. Unicode reserves it for such uses
_SYMBOLS = {"eq": "==", "ne": "!=", "lt": "<", "lteq": "<=", "gt": ">", "gteq": ">=", "in": "in", "notin": "not in"}


def hide_ids(source: str) -> str:
    """Jinja would take the id in `## Results {#results}` for the start of a comment."""
    return _NOT_A_COMMENT.sub(_BRACE, source)


def rewritten(node: Any) -> Any:
    """Turns what Jinja would leave to Python into calls of filters, where a mistake can be caught and explained.

    The filters' names have spaces or symbols in them, so no author can call one.
    """
    for field in node.fields:
        if isinstance(part := getattr(node, field), nodes.Node):
            setattr(node, field, rewritten(part))
        elif isinstance(part, list):
            part[:] = [rewritten(item) if isinstance(item, nodes.Node) else item for item in part]
    match node:
        case nodes.Const(value=str(value)):
            node.value = value.replace(_BRACE, "{")
        case nodes.TemplateData():
            node.data = node.data.replace(_BRACE, "{")
        case nodes.If() | nodes.CondExpr():
            node.test = _through("a condition", node.test)
        case nodes.And() | nodes.Or():
            node.left = _through("a condition", node.left)
        case nodes.Not():
            node.node = _through("a condition", node.node)
        case nodes.For():
            length = sum(len(text.data) for text in node.find_all(nodes.TemplateData))
            node.iter = _through("a loop", node.iter, _width(node.target), nodes.Const(length))
            node.test = node.test and _through("a condition", node.test)
        case nodes.Assign(target=nodes.Tuple()):
            node.node = _through("several names", node.node, _width(node.target))
        case nodes.Compare(expr=first, ops=links):
            rest = [part for link in links for part in (nodes.Const(_SYMBOLS[link.op]), link.expr)]
            return _through("a comparison", first, *rest)
        case nodes.Concat(nodes=parts):
            return _through("~", *parts)
        case nodes.Filter(node=nodes.Expr() as value, name=name) if (
            node.environment and name not in node.environment.filters
        ):
            return _through("an unknown filter", value, nodes.Const(name))
    return node


def _through(name: str, value: nodes.Node, *arguments: nodes.Node) -> nodes.Filter:
    return nodes.Filter(
        value, name, list(arguments), [], None, None, lineno=value.lineno, environment=value.environment
    )


def _width(target: nodes.Node) -> nodes.Const:
    return nodes.Const(len(target.items) if isinstance(target, nodes.Tuple) else 0)
