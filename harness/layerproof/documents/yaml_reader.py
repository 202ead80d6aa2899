"""YAML 1.2 (core schema) with line numbers, built on PyYAML's event parser.

PyYAML's own loaders follow YAML 1.1, where `1e-5` is text and `y` or `no` may be booleans. They also drop line
numbers and let a doubled key win silently. Only plain data is ever built here: tags are refused.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from layerproof import limits
from layerproof.documents.document import Document, KeyPath
from layerproof.errors import LayerproofError
from layerproof.files import read_text, shown

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_INTEGER = re.compile(r"[-+]?[0-9]{1,300}")
_FLOAT = re.compile(r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?")
_NON_FINITE = re.compile(r"[-+]?\.(inf|Inf|INF)|\.(nan|NaN|NAN)")
_WORDS: dict[str, bool | None] = {
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
}


def read_yaml(path: Path) -> Document:
    text = read_text(path)
    builder = _Builder(path, yaml.parse(text, Loader=_LOADER))
    try:
        return Document(path, builder.document(), builder.lines)
    except yaml.YAMLError as error:
        raise _syntax_error(path, text, error) from None


def plain_scalar(text: str) -> Any:
    """What an unquoted word means."""
    if text in _WORDS:
        return _WORDS[text]
    if _INTEGER.fullmatch(text):
        return int(text)
    if _FLOAT.fullmatch(text):
        return float(text)
    if _NON_FINITE.fullmatch(text):
        return float(text.replace(".", ""))
    return text


class _Builder:
    def __init__(self, path: Path, events: Iterator[Any]) -> None:
        self.path = path
        self.events = events
        self.lines: dict[KeyPath, int] = {(): 1}
        self.anchors: dict[str, tuple[Any, int, int]] = {}
        self.count = 0
        self.deepest = 0

    def document(self) -> Any:
        data, seen = None, False
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                if seen:
                    raise self.error(event, "a second document starts here", "Put it in a file of its own.")
                data, seen = self.value(next(self.events), ()), True
        return data

    def value(self, event: Any, keys: KeyPath) -> Any:
        self.lines.setdefault(keys, event.start_mark.line + 1)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self.error(event, f"`*{event.anchor}` names no finished anchor", "Quote it if it is text.")
            data, size, height = self.anchors[event.anchor]
            self.spend(event, size, len(keys) + height)
            return data
        if event.tag:
            raise self.error(event, f"the tag `{event.tag}` is not allowed", "Remove it: this file holds plain data.")
        count, deepest, self.deepest = self.count, self.deepest, 0
        self.spend(event, 1, len(keys))
        if isinstance(event, yaml.ScalarEvent):
            data = event.value if event.style else plain_scalar(event.value)
        elif isinstance(event, yaml.SequenceStartEvent):
            data = [self.value(item, (*keys, index)) for index, item in enumerate(self.until(yaml.SequenceEndEvent))]
        else:
            data = self.mapping(keys)
        if event.anchor:
            self.anchors[event.anchor] = (data, self.count - count, self.deepest - len(keys))
        self.deepest = max(deepest, self.deepest)
        return data

    def mapping(self, keys: KeyPath) -> dict[str, Any]:
        data: dict[str, Any] = {}
        for event in self.until(yaml.MappingEndEvent):
            line = event.start_mark.line + 1
            if not isinstance(event, yaml.ScalarEvent):
                raise self.error(event, "a key must be a plain word")
            key = event.value
            if key in data:
                first = self.lines[(*keys, key)]
                raise self.error(event, f"the key `{key}` is given twice", f"Keep this one or that on line {first}.")
            self.lines[(*keys, key)] = line
            data[key] = self.value(next(self.events), (*keys, key))
        return data

    def until(self, end: type) -> Iterator[Any]:
        while not isinstance(event := next(self.events), end):
            yield event

    def spend(self, event: Any, values: int, depth: int) -> None:
        self.count += values
        self.deepest = max(self.deepest, depth)
        if depth > limits.NESTING:
            raise self.error(event, f"nested more than {limits.NESTING} levels deep")
        if self.count > limits.DOCUMENT_VALUES:
            raise self.error(event, f"more than {limits.DOCUMENT_VALUES:,} values, with aliases expanded")

    def error(self, event: Any, problem: str, remedy: str | None = None) -> LayerproofError:
        return LayerproofError(problem, place=f"{shown(self.path)}:{event.start_mark.line + 1}", remedy=remedy)


def _syntax_error(path: Path, text: str, error: yaml.YAMLError) -> LayerproofError:
    mark, opened = getattr(error, "problem_mark", None), getattr(error, "context_mark", None)
    index = mark.line if mark else text.encode().count(b"\n", 0, getattr(error, "position", 0))
    problem = getattr(error, "problem", None) or getattr(error, "reason", "unreadable")
    remedy = "Check the indentation and brackets, and quote text that holds `: ` or starts with a symbol."
    if opened and opened.line != index:
        remedy = f"The part that cannot be read starts on line {opened.line + 1}. {remedy}"
    if re.match(r" *\t", "".join(text.split("\n")[index : index + 1])):
        problem, remedy = "the line is indented with a tab", "Indent with spaces."
    return LayerproofError(f"not valid YAML: {problem}", place=f"{shown(path)}:{index + 1}", remedy=remedy)
