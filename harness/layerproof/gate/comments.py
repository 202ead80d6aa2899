"""Carrying a user's comments from a baseline's old text to its new one, each beside what it stood beside."""

import bisect
from collections import Counter, defaultdict
from collections.abc import Collection
from typing import Any

from layerproof.documents.document import KeyPath
from layerproof.documents.yaml_io import YamlDocument
from layerproof.gate.baseline_file import HEADER
from layerproof.gate.patterns import expand

_OURS = {*HEADER.splitlines(), "# Write what you know of an entry in its `note`: updates keep notes, but not comments."}


def with_comments(
    old: YamlDocument, new: YamlDocument, unchanged: Collection[tuple[str, str]]
) -> tuple[str, list[str]]:
    """Return the text of `new` with the comments of `old`, and the comments whose entries are gone.

    `unchanged` holds the target and id of each instance that still fails as it did. Only with those does a comment on
    an entry move.
    """
    first_at: dict[int, KeyPath] = {}
    for keys, line in old.lines.items():
        if keys:
            first_at.setdefault(line, keys)
    starts, rows = sorted(first_at), new.text.splitlines()
    above: defaultdict[int, list[str]] = defaultdict(list)
    beside: dict[int, str] = {}
    dropped = []
    for comment in old.comments():
        if comment.text in _OURS:
            continue
        position = bisect.bisect_right(starts, comment.line) - comment.is_trailing
        if position == len(starts):
            above[len(rows) + 1].append(comment.text)
        elif (moved := _moved(first_at[starts[max(position, 0)]], old.data, new.data, unchanged)) is None:
            dropped.append(comment.text)
        else:
            line = next(new.lines[moved[:size]] for size in range(len(moved), -1, -1) if moved[:size] in new.lines)
            if comment.is_trailing and line not in beside:
                beside[line] = comment.text
            else:
                above[line].append(comment.text)
    lines = []
    for number, row in enumerate(rows, 1):
        indent = row.removesuffix(row.lstrip())
        lines += [indent + text for text in above[number]]
        lines.append(f"{row}  {beside[number]}" if number in beside else row)
    return "\n".join([*lines, *above[len(rows) + 1]]) + "\n", dropped


def _moved(keys: KeyPath, old: Any, new: Any, unchanged: Collection[tuple[str, str]]) -> KeyPath | None:
    """Where the value at `keys` stands in the new data; None for an entry that is gone."""
    if keys[0] == "targets" and len(keys) > 2:
        _, target, position, *rest = keys
        entry = old["targets"][target][position]
        ids = [id_ for id_ in _ids_at(entry, rest) if (target, id_) in unchanged]
        kinds = set(entry.get("processors", ()))
        found = _holder(new["targets"].get(target) or (), ids, rest, kinds)
        return None if found is None else ("targets", target, *found)
    if keys[0] == "checked" and len(keys) > 1:
        _, position, *rest = keys
        group = old["checked"][position]
        found = _holder(new["checked"], _ids_at(group, rest), rest, set(group["targets"]))
        return None if found is None else ("checked", *found)
    return keys


def _ids_at(block: Any, rest: list[Any]) -> list[str]:
    """The instances of the line that `rest` leads to, or else of the whole block."""
    if len(rest) > 1 and rest[0] in ("instances", "measured"):
        return expand(str(block["instances"][rest[1]] if rest[0] == "instances" else rest[1]))
    return [id_ for pattern in block["instances"] for id_ in expand(str(pattern))]


def _holder(blocks: Any, ids: list[str], rest: list[Any], names: set[str]) -> KeyPath | None:
    """The place like `rest` in the block that holds most of `ids`. Blocks for the same `names` come first."""
    wanted, shared = set(ids), Counter[tuple[int, int]]()
    for position, block in enumerate(blocks):
        for row, pattern in enumerate(block["instances"]):
            if common := wanted.intersection(expand(pattern)):
                shared[position, row] = len(common)
    if not shared:
        return None

    def fit(place: tuple[int, int]) -> tuple[bool, int]:
        block = blocks[place[0]]
        return not names.isdisjoint([*block.get("targets", ()), *block.get("processors", ())]), shared[place]

    position, row = max(shared, key=fit)
    return (position, "instances", row) if len(rest) > 1 and rest[0] == "instances" else (position, *rest)
