"""Reading and writing YAML 1.2 with ruamel.yaml. Only plain data is ever built: tags are refused."""

import bisect
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from ruamel.yaml import YAML, events
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.constructor import BaseConstructor
from ruamel.yaml.error import YAMLError
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode
from ruamel.yaml.representer import RoundTripRepresenter
from ruamel.yaml.scalarstring import DoubleQuotedScalarString
from ruamel.yaml.scanner import Scanner

from layerproof import limits
from layerproof.documents.document import TOO_DEEP, Document, KeyPath, line_at, typo_hint
from layerproof.errors import LayerproofError
from layerproof.files import read_text, shown

_INTEGER = re.compile(r"[-+]?[0-9]{1,300}")
_FLOAT = re.compile(r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?")
_NON_FINITE = re.compile(r"[-+]?\.(inf|Inf|INF)|\.(nan|NaN|NAN)")
_CONSTANTS: dict[str, bool | None] = {
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
}
_ZERO_PADDED = re.compile(r"0[0-9]+")
_COMMENT = re.compile("#.*")
_ODD_SPACE_AFTER_KEY = re.compile(r"[\w -]+:[^\S \t]")
_TOO_MANY_VALUES = f"more than {limits.DOCUMENT_VALUES:,} values, with aliases expanded"
_TOO_MANY_CHARACTERS = f"more than {limits.DOCUMENT_CHARACTERS:,} characters, with aliases expanded"
# The parser in Python raises the others for an escape beyond Unicode, and for an unknown version of YAML.
_SYNTAX_ERRORS = (YAMLError, ValueError, OverflowError, AssertionError)


Quoted = DoubleQuotedScalarString  # text that `dump_yaml` always quotes


class Comment(NamedTuple):
    text: str
    keys: KeyPath | None  # of the value that it stands beside or above; None at the end of the file
    is_trailing: bool  # it follows a value on its line


@dataclass(frozen=True)
class YamlDocument(Document):
    """A YAML file. Positions and comments are seldom needed, so its text is parsed again for them."""

    text: str = field(repr=False, compare=False)

    @cached_property
    def lines(self) -> dict[KeyPath, int]:
        """The line of each value, in the order of the file. That of a mapping's value is the line of its key."""
        root = _compose(self.text)
        return {(): 1, **dict(_lines_below(root, ()))}

    def line_of(self, keys: KeyPath) -> int:
        while keys not in self.lines:  # a missing or substituted value gets the line of its nearest parent
            keys = keys[:-1]
        return self.lines[keys]

    def source_of(self, keys: KeyPath) -> str:
        return line_at(self.text, self.line_of(keys))

    def comments(self) -> Iterator[Comment]:
        """Yield the comments in order. Outside a scalar, every `#` starts one."""
        first_on_line = {line: keys for keys, line in reversed(self.lines.items()) if keys}
        starts = sorted(first_on_line)
        spans = sorted(set(_scalar_spans(_compose(self.text))))
        gap_start = 0
        for start, end in [*spans, (len(self.text), len(self.text))]:
            for found in _COMMENT.finditer(self.text, gap_start, start):
                is_trailing = bool(self.text[self.text.rfind("\n", 0, found.start()) + 1 : found.start()].strip())
                following = bisect.bisect(starts, self.text.count("\n", 0, found.start()) + 1)
                index = max(following - 1, 0) if is_trailing else following
                yield Comment(
                    found[0].rstrip(), first_on_line[starts[index]] if index < len(starts) else None, is_trailing
                )
            gap_start = end


def read_yaml(path: Path) -> YamlDocument:
    """Read the YAML file at `path`."""
    return parse_yaml(path, read_text(path))


def parse_yaml(path: Path, text: str) -> YamlDocument:
    """Parse `text`, which errors attribute to the file at `path`."""
    try:
        root = _compose(text)
        if root is None:
            return YamlDocument(path, None, text)
        _expanded_size(root, 0, {})
        return YamlDocument(path, _PlainData().construct_document(root), text)
    except _RefusedYaml as error:
        raise LayerproofError(error.problem, place=f"{shown(path)}:{error.line}", remedy=error.remedy) from None
    except _SYNTAX_ERRORS as error:
        raise _syntax_error(path, text, error) from None


def plain_scalar(text: str) -> Any:
    """Return what `text` means without quotes: None, a boolean, a decimal number, or else the text itself."""
    if text in _CONSTANTS:
        return _CONSTANTS[text]
    if _INTEGER.fullmatch(text):
        return int(text)
    if _FLOAT.fullmatch(text):
        return float(text)
    if _NON_FINITE.fullmatch(text):
        return float(text.replace(".", ""))
    return text


def dump_yaml(data: Any) -> str:
    """Return `data` as YAML in block style, without aliases and with each scalar on one line."""
    yaml = YAML()
    yaml.Representer = _Representer
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.width = 2**30
    yaml.emitter.MAX_SIMPLE_KEY_LENGTH = 1000  # YAML takes a key of more than 1,024 characters only after a `?`
    stream = io.StringIO()
    yaml.dump(data, stream)
    return stream.getvalue()


def inline(collection: list[Any] | dict[str, Any]) -> Any:
    """Return a copy of `collection` that `dump_yaml` writes on one line, as `[a, b]` or `{a: b}`."""
    copy = CommentedSeq(collection) if isinstance(collection, list) else CommentedMap(collection)
    copy.fa.set_flow_style()
    return copy


class _Representer(RoundTripRepresenter):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_text(self, text: str) -> ScalarNode:
        style = None
        if not text.isprintable() or plain_scalar(text) != text:
            style = '"'
        elif "'" in text and not self.dumper.emitter.analyze_scalar(text).allow_block_plain:
            style = "'"  # as in existing baselines, which an update should not requote
        return self.represent_scalar("tag:yaml.org,2002:str", text, style=style)


_Representer.add_representer(str, _Representer.represent_text)


class _RefusedYaml(Exception):
    """Valid YAML that is ambiguous or exceeds a limit."""

    def __init__(self, at: Node | events.Event, problem: str, remedy: str | None = None) -> None:
        self.line = at.start_mark.line + 1
        self.problem = problem
        self.remedy = remedy


def _compose(text: str) -> Node | None:
    """Return the tree of nodes, or None for an empty file.

    The parser in C is many times faster, but refuses some valid YAML 1.2, such as `[https://example.org]`.
    So the parser in Python decides on whatever it refuses.
    """
    try:
        return _compose_with(YAML(typ="base"), text)
    except _SYNTAX_ERRORS:
        yaml = YAML(typ="base", pure=True)
        yaml.Scanner = _TabScanner
        yaml.composer.warn_double_anchors = False
        return _compose_with(yaml, text)


class _TabScanner(Scanner):
    """Accepts a tab after a colon or a value, as YAML and the parser in C do."""

    def scan_to_next_token(self) -> None:
        super().scan_to_next_token()
        while self.reader.peek() == "\t" and not self.allow_simple_key:
            self.reader.forward()
            super().scan_to_next_token()


def _compose_with(yaml: YAML, text: str) -> Node | None:
    _check_events(yaml.parse(text))
    root: Node | None = yaml.compose(text)
    return root


def _check_events(stream: Iterator[events.Event]) -> None:
    """Refuse tags, a second document, and a file whose tree would exhaust the stack or the memory."""
    depth = nodes = 0
    for event in stream:
        if isinstance(event, events.DocumentStartEvent) and nodes:
            raise _RefusedYaml(event, "a second document starts here", "Put it in a file of its own.")
        if isinstance(event, events.CollectionEndEvent):
            depth -= 1
        if not isinstance(event, events.NodeEvent):
            continue
        if tag := getattr(event, "tag", None):
            raise _RefusedYaml(event, f"the tag `{tag}` is not allowed", "Remove it: this file holds plain data.")
        if depth > limits.NESTING:
            raise _RefusedYaml(event, TOO_DEEP)
        nodes += 1
        if nodes > 2 * limits.DOCUMENT_VALUES:  # each value may have a key
            raise _RefusedYaml(event, _TOO_MANY_VALUES)
        if isinstance(event, events.CollectionStartEvent):
            depth += 1


class _ExpandedSize(NamedTuple):
    values: int
    characters: int
    height: int


def _expanded_size(node: Node, depth: int, known: dict[Node, _ExpandedSize]) -> _ExpandedSize:
    """Return the size of `node` with its aliases expanded, and refuse it if that exceeds a limit."""
    if isinstance(node, ScalarNode):
        return _ExpandedSize(1, len(node.value), 0)
    if node in known:
        return known[node]
    if depth > limits.NESTING:  # an alias inside its own anchor ends here
        raise _RefusedYaml(node, TOO_DEEP)
    values = 1
    characters = height = 0
    for key, _, child in _children(node):
        size = _expanded_size(child, depth + 1, known)
        values += size.values
        characters += size.characters + (len(key) if isinstance(key, str) else 0)
        height = max(height, size.height + 1)
    if depth + height > limits.NESTING:
        raise _RefusedYaml(node, TOO_DEEP)
    if values > limits.DOCUMENT_VALUES:
        raise _RefusedYaml(node, _TOO_MANY_VALUES)
    if characters > limits.DOCUMENT_CHARACTERS:
        raise _RefusedYaml(node, _TOO_MANY_CHARACTERS)
    known[node] = _ExpandedSize(values, characters, height)
    return known[node]


def _children(node: Node | None) -> Iterator[tuple[str | int, Node, Node]]:
    """Yield each child's key or index, the node at which its entry starts, and the child."""
    if isinstance(node, SequenceNode):
        for index, child in enumerate(node.value):
            yield index, child, child
    elif isinstance(node, MappingNode):
        for key, child in node.value:
            if not isinstance(key, ScalarNode):
                raise _RefusedYaml(key, "a key must be a plain word")
            yield _join_surrogates(key.value), key, child


def _lines_below(node: Node | None, keys: KeyPath) -> Iterator[tuple[KeyPath, int]]:
    for key, start, child in _children(node):
        yield (*keys, key), start.start_mark.line + 1
        yield from _lines_below(child, (*keys, key))


def _scalar_spans(node: Node | None) -> Iterator[tuple[int, int]]:
    if isinstance(node, ScalarNode) and node.value:
        yield node.start_mark.index, node.end_mark.index
    for _, start, child in _children(node):
        if start is not child:
            yield from _scalar_spans(start)
        yield from _scalar_spans(child)


class _PlainData(BaseConstructor):
    """Builds dicts with text keys, lists and scalars. Dates and `<<` stay text."""

    def construct_scalar(self, node: ScalarNode) -> Any:
        return _join_surrogates(node.value) if node.style else plain_scalar(node.value)

    def construct_sequence(self, node: SequenceNode, deep: bool = False) -> Any:
        for zero, digits in zip(node.value, node.value[1:], strict=False):
            # `[0,001]` is valid YAML for 0 and 1, but nobody would write those so.
            if zero.value not in ("0", "-0") or zero.style or digits.start_mark.index != zero.end_mark.index + 1:
                continue
            if isinstance(digits, ScalarNode) and not digits.style and _ZERO_PADDED.fullmatch(digits.value):
                remedy = f"Write it with a point, as in {zero.value}.{digits.value}."
                raise _RefusedYaml(digits, f"`{zero.value},{digits.value}` would be read as two numbers", remedy)
        return super().construct_sequence(node, deep)

    def construct_mapping(self, node: MappingNode, deep: bool = False) -> Any:
        lines: dict[str | int, int] = {}
        mapping = {}
        for key, start, child in _children(node):
            if key in lines:
                remedy = f"Keep this one or that on line {lines[key]}."
                raise _RefusedYaml(start, f"the key `{key}` is given twice", remedy)
            lines[key] = start.start_mark.line + 1
            mapping[key] = self.construct_object(child, deep)
        return mapping


def _join_surrogates(text: str) -> str:
    """Replace each pair of surrogates, which is how JSON escapes an emoji, with the character that it stands for."""
    return text if text.isascii() else text.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")


def _syntax_error(path: Path, text: str, error: Exception) -> LayerproofError:
    problem = getattr(error, "problem", None) or getattr(error, "reason", None) or str(error)
    mark = getattr(error, "problem_mark", None)
    line = 1 + (mark.line if mark else text.count("\n", 0, getattr(error, "position", 0)))
    context = getattr(error, "context_mark", None)
    start = context.line + 1 if context else line
    remedy = "Check the indentation and brackets, and quote text that holds `: ` or starts with a symbol."
    if start != line:
        remedy = f"The part that cannot be read starts on line {start}. {remedy}"
    # A key with another kind of space after its colon is read as text, so the parser fails only on a later line.
    line = next((number for number in (start, line - 1) if _ODD_SPACE_AFTER_KEY.match(line_at(text, number))), line)
    remedy = typo_hint(line_at(text, line), commas=False) or remedy
    if re.match(r"[ -]*\t", line_at(text, line)):
        problem = "the line is indented with a tab"
        remedy = "Indent with spaces."
    elif "\t" in line_at(text, line):
        remedy = f"Replace the tab with a space. {remedy}"
    return LayerproofError(f"not valid YAML: {problem}", place=f"{shown(path)}:{line}", remedy=remedy)
