"""A draft is one instance as plain data: what a case file without a matrix holds below its title."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, cast

import numpy as np
import yaml

from layerproof.catalogue.instance import Instance
from layerproof.catalogue.loading import Body, instances_of
from layerproof.catalogue.matrix import combinations
from layerproof.catalogue.model import CONTAINERS, Shared
from layerproof.catalogue.tensors import expand_contents
from layerproof.documents.document import Document, KeyPath, Place
from layerproof.documents.yaml_reader import plain_scalar, read_yaml
from layerproof.errors import LayerproofError
from layerproof.judge.probes import require_true_expects
from layerproof.reference.registry import vocabulary

Draft = dict[str, Any]

_MEASURED = "\0measured"  # stands in for `$measured` while the matrix is filled in


def instance_of(draft: Draft, case_id: str = "draft", title: str = "A draft") -> Instance | None:
    """None if the loader refuses it."""
    try:
        [instance] = instances_of(Document(Path(case_id), {"title": title, **draft}), case_id, vocabulary())
        require_true_expects(instance)
    except LayerproofError:
        return None
    return instance


def draft_of(instance: Instance) -> Draft:
    """It stands alone: the matrix is filled in, and data from files is written out."""
    document = read_yaml(instance.case.path)
    data, place = document.data, Place(document)
    found = combinations(data.get("matrix", {}), data.get("exclude", ()), place)
    chosen = next(combination for combination in found if combination.labels == instance.parameters)
    chosen = replace(chosen, values={"measured": _MEASURED, **chosen.values})

    def standing_alone(part: Any, keys: KeyPath) -> Any:
        if isinstance(part, list):
            return [standing_alone(item, (*keys, index)) for index, item in enumerate(part)]
        if not isinstance(part, dict):
            return "$measured" if part == _MEASURED else part
        if keys[-1:] in (("weights",), ("operands",)):
            part = {name: expand_contents(tensor) for name, tensor in part.items()}
        if isinstance(part.get("file"), str):
            array = np.load(document.path.parent / part["file"]).astype(np.float64)
            shape = {} if keys[-1] == "initial_grad" else {"shape": list(array.shape)}
            part = {key: value for key, value in part.items() if key != "file"} | shape
            return standing_alone(part, keys) | {"values": array.ravel().tolist()}
        return {key: standing_alone(value, (*keys, key)) for key, value in part.items()}

    body = chosen.fill({key: value for key, value in data.items() if key in Body.model_fields}, place, set())
    draft: Draft = standing_alone(body, ())
    draft.setdefault("steps", [{step.op: "x"} if step.op == "forward" else step.op for step in instance.steps])
    given = draft.get("inputs", {})  # a distribution's may be left out
    draft["inputs"] = given | {x.name: {"shape": list(x.shape), **given.get(x.name, {})} for x in instance.inputs}
    return {"measure": data["measure"], **draft} if instance.measurement else draft


def dump_case(draft: Draft, **head: Any) -> str:
    """The text of a case file. `head` is its title, and what else the reader should know."""
    order = ["measure", *Body.model_fields]
    data = {key: value for key, value in head.items() if value} | dict(
        sorted(draft.items(), key=lambda item: order.index(item[0]))
    )
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, default_flow_style=None, width=116, allow_unicode=True)


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


def _text(dumper: _Dumper, text: str) -> yaml.Node:
    """PyYAML leaves `1e-5` unquoted, which the YAML 1.2 reading takes for a number."""
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, None if plain_scalar(text) == text else "'")


_Dumper.add_representer(str, _text)


# Drafts are never changed in place, so they can share their parts.


def part_at(data: Any, keys: KeyPath) -> Any:
    for key in keys:
        data = data[key]
    return data


def with_part(data: Draft, keys: KeyPath, part: Any) -> Draft:
    changed: Any = data.copy() if keys else part
    if keys:
        changed[keys[0]] = with_part(changed[keys[0]], keys[1:], part) if keys[1:] else part
    return cast(Draft, changed)


def without_part(data: Draft, keys: KeyPath) -> Draft:
    parent = part_at(data, keys[:-1]).copy()
    del parent[keys[-1]]
    return with_part(data, keys[:-1], parent)


def kind_of(entry: Any) -> str:
    return entry if isinstance(entry, str) else str(next(key for key in entry if key not in Shared.model_fields))


def entries(draft: Draft, keys: KeyPath = ("model",)) -> Iterator[KeyPath]:
    """Where each layer, container and `reuse` stands, parents first."""
    yield keys
    entry = part_at(draft, keys)
    if (kind := kind_of(entry)) in CONTAINERS:
        for index in range(len(entry[kind])):
            yield from entries(draft, (*keys, kind, index))


def layer_entries(draft: Draft) -> list[KeyPath]:
    """In the order of `Node.layers`."""
    return [keys for keys in entries(draft) if kind_of(part_at(draft, keys)) not in (*CONTAINERS, "reuse")]
