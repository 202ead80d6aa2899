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
from layerproof.documents.slips import slip_in
from layerproof.errors import LayerproofError
from layerproof.files import read_text, shown

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_INTEGER = re.compile(r"[-+]?[0-9]{1,300}")
_FLOAT = re.compile(r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?")
_PADDED = re.compile(r"0[0-9]+")
_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")
_NON_FINITE = re.compile(r"[-+]?\.(inf|Inf|INF)|\.(nan|NaN|NAN)")
_WORDS: dict[str, bool | None] = {
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
}


def read_yaml(path: Path) -> Document:
    return parse_yaml(path, read_text(path))


def parse_yaml(path: Path, text: str) -> Document:
    # JSON spells an emoji with two surrogates, and a baseline a file's name that is no UTF-8. libyaml refuses both.
    builder = _Builder(path, _events(text, yaml.SafeLoader if _SURROGATE.search(text) else _LOADER))
    try:
        return Document(path, builder.document(), builder.lines, text)
    except yaml.YAMLError as error:
        raise _syntax_error(path, text, error) from None


def _events(text: str, loader: Any) -> Iterator[Any]:
    try:
        yield from yaml.parse(text, Loader=loader)
    except (ValueError, OverflowError) as error:  # from the loader in Python, for an escape beyond Unicode
        raise yaml.MarkedYAMLError(problem=str(error)) from None


def _joined(text: str) -> str:
    """Each pair of surrogates as the one character that it stands for."""
    return text if text.isascii() else text.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")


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
        self.anchors: dict[str, tuple[Any, int, int, int]] = {}
        self.count = 0
        self.characters = 0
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
            data, size, characters, height = self.anchors[event.anchor]
            self.spend(event, size, characters, len(keys) + height)
            return data
        if event.tag:
            raise self.error(event, f"the tag `{event.tag}` is not allowed", "Remove it: this file holds plain data.")
        count, characters, deepest, self.deepest = self.count, self.characters, self.deepest, 0
        self.spend(event, 1, len(getattr(event, "value", "")), len(keys))
        if isinstance(event, yaml.ScalarEvent):
            data = _joined(event.value) if event.style else plain_scalar(event.value)
        elif isinstance(event, yaml.SequenceStartEvent):
            data = self.sequence(keys)
        else:
            data = self.mapping(keys)
        if event.anchor:
            self.anchors[event.anchor] = (
                data,
                self.count - count,
                self.characters - characters,
                self.deepest - len(keys),
            )
        self.deepest = max(deepest, self.deepest)
        return data

    def sequence(self, keys: KeyPath) -> list[Any]:
        data: list[Any] = []
        zero = None
        for event in self.until(yaml.SequenceEndEvent):
            word = event.value if isinstance(event, yaml.ScalarEvent) and not event.style else ""
            # `[0,001]` is valid YAML for 0 and 1, which no one would spell so.
            if zero and event.start_mark.index == zero.end_mark.index + 1 and _PADDED.fullmatch(word):
                remedy = f"Write it with a point, as in {zero.value}.{word}."
                raise self.error(event, f"`{zero.value},{word}` would be read as two numbers", remedy)
            zero = event if word in ("0", "-0") else None
            data.append(self.value(event, (*keys, len(data))))
        return data

    def mapping(self, keys: KeyPath) -> dict[str, Any]:
        data: dict[str, Any] = {}
        for event in self.until(yaml.MappingEndEvent):
            line = event.start_mark.line + 1
            if not isinstance(event, yaml.ScalarEvent):
                raise self.error(event, "a key must be a plain word")
            key = _joined(event.value)
            self.characters += len(key)
            if key in data:
                first = self.lines[(*keys, key)]
                raise self.error(event, f"the key `{key}` is given twice", f"Keep this one or that on line {first}.")
            self.lines[(*keys, key)] = line
            data[key] = self.value(next(self.events), (*keys, key))
        return data

    def until(self, end: type) -> Iterator[Any]:
        while not isinstance(event := next(self.events), end):
            yield event

    def spend(self, event: Any, values: int, characters: int, depth: int) -> None:
        self.count += values
        self.characters += characters
        self.deepest = max(self.deepest, depth)
        if depth > limits.NESTING:
            raise self.error(event, f"nested more than {limits.NESTING} levels deep")
        if self.count > limits.DOCUMENT_VALUES:
            raise self.error(event, f"more than {limits.DOCUMENT_VALUES:,} values, with aliases expanded")
        if self.characters > limits.DOCUMENT_CHARACTERS:
            raise self.error(event, f"more than {limits.DOCUMENT_CHARACTERS:,} characters, with aliases expanded")

    def error(self, event: Any, problem: str, remedy: str | None = None) -> LayerproofError:
        return LayerproofError(problem, place=f"{shown(self.path)}:{event.start_mark.line + 1}", remedy=remedy)


def _syntax_error(path: Path, text: str, error: yaml.YAMLError) -> LayerproofError:
    mark, opened = getattr(error, "problem_mark", None), getattr(error, "context_mark", None)
    index = mark.line if mark else text.encode().count(b"\n", 0, getattr(error, "position", 0))
    problem = getattr(error, "problem", None) or getattr(error, "reason", "unreadable")
    if "nesting depth" in problem:  # libyaml looks ahead, and so may meet its own bound first
        return LayerproofError(f"nested more than {limits.NESTING} levels deep", place=f"{shown(path)}:{index + 1}")
    remedy = "Check the indentation and brackets, and quote text that holds `: ` or starts with a symbol."
    if opened and opened.line != index:
        remedy = f"The part that cannot be read starts on line {opened.line + 1}. {remedy}"
    rows = re.split(r"\r\n?|\n", text, maxsplit=index + 1)
    # A key with another kind of space after its colon is taken for text, and shows only on a later line.
    earlier = (opened.line if opened else index, index - 1)
    index = next((n for n in earlier if 0 <= n < len(rows) and re.match(r"[\w -]+:[^\S \t]", rows[n])), index)
    remedy = slip_in(text, index + 1, commas=False) or remedy
    if re.match(r"[ -]*\t", "".join(rows[index : index + 1])):
        problem, remedy = "the line is indented with a tab", "Indent with spaces."
    return LayerproofError(f"not valid YAML: {problem}", place=f"{shown(path)}:{index + 1}", remedy=remedy)
