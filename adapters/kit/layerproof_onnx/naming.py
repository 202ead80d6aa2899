"""Names for a graph's layers, as near to those of the modules that they were exported from as the file allows."""

from __future__ import annotations

import collections
import re
from typing import Sequence

from layerproof_onnx.graph import Graph, GraphNode

_PARAMETER = re.compile(r"(.+)[./](?:weight|bias|kernel|gamma|beta|embeddings)(?:_quantized|:0)?")


def scope(node: GraphNode) -> str:
    """Return the dotted path of the module that a node stems from, or an empty one if the file does not say."""
    for entry in getattr(node.proto, "metadata_props", ()):
        if entry.key == "pkg.torch.onnx.name_scopes":
            paths: list[str] = re.findall(r"'([^']*)'", entry.value)
            return paths[-2] if len(paths) > 1 else ""
    # As in /layer1/layer1.0/conv1/Conv, where a numbered child repeats the name of its parent.
    parts = [part for part in node.proto.name.split("/")[:-1] if part]
    return ".".join(part for part, child in zip(parts, [*parts[1:], ""]) if not child.startswith(f"{part}."))


def containers(graph: Graph) -> set[str]:
    """Return the paths of the modules that hold others."""
    paths = {tuple(scope(node).split(".")) for node in graph.nodes}
    return {".".join(path[:length]) for path in paths for length in range(len(path))}


def layer_names(graph: Graph, layers: Sequence[tuple[GraphNode, str, Sequence[str]]]) -> list[str]:
    """Return a unique name for each layer, given its main node, its type and the names of its weights."""
    parents = containers(graph)
    counts: collections.Counter[str] = collections.Counter()
    names = []
    for node, type_name, weights in layers:
        path = scope(node)
        own = (_PARAMETER.fullmatch(name) for name in weights if len(graph.consumers[name]) == 1)
        owner = next((match[1] for match in own if match), "")
        # A convolution into which a normalization was folded may have the scope of that.
        if owner and (not path or node.op == "Conv" or owner.startswith(f"{path}.")):
            name = owner
        elif path:
            name = f"{path}.{type_name}" if path in parents else path
        else:
            name = node.proto.name.strip("/") or f"{type_name}({node.output})"
        names.append(f"{name}_{counts[name]}" if counts[name] else name)
        counts[name] += 1
    return names
