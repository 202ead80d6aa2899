"""Reading and writing YAML 1.2 with ruamel.yaml. Only plain data is ever built."""

import bisect
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from ruamel.yaml import YAML, MappingNode, Node, ScalarEvent, ScalarNode, SequenceNode
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.composer import MaxDepthExceededError
from ruamel.yaml.constructor import BaseConstructor, DuplicateKeyError
from ruamel.yaml.error import YAMLError
from ruamel.yaml.representer import RoundTripRepresenter
from ruamel.yaml.resolver import VersionedResolver
from ruamel.yaml.scalarstring import DoubleQuotedScalarString
from ruamel.yaml.scanner import Scanner
from ruamel.yaml.tag import Tag

from layerproof import limits
from layerproof.documents.document import TOO_DEEP, Document, KeyPath, line_at, typo_hint
from layerproof.errors import LayerproofError
from layerproof.files import read_text, shown

Quoted = DoubleQuotedScalarString  # text that `dump_yaml` always quotes

_TEXT = VersionedResolver.DEFAULT_SCALAR_TAG
_PLAIN = Tag(suffix="?")  # YAML's own name for the tag of an unquoted scalar
_TAGS = (_PLAIN, _TEXT, VersionedResolver.DEFAULT_SEQUENCE_TAG, VersionedResolver.DEFAULT_MAPPING_TAG)
_INTEGER = re.compile(r"[-+]?[0-9]{1,300}")
_FLOAT = re.compile(r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?")
_NON_FINITE = re.compile(r"[-+]?\.(inf|Inf|INF)|\.(nan|NaN|NAN)")
_CONSTANTS: dict[str, bool | None] = {
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
}
_DECIMAL_COMMA = re.compile(r"-?0,0[0-9]+(?=\s*[,\]])")  # `[0,001]` is valid for 0 and 1, but nobody means that
_ODD_SPACE_AFTER_KEY = re.compile(r"[\w -]+:[^\S \t]")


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
        return {(): 1} | dict(_lines_below(_loader().compose(self.text), ()))

    def line_of(self, keys: KeyPath) -> int:
        while keys not in self.lines:  # a missing or substituted value gets the line of its nearest parent
            keys = keys[:-1]
        return self.lines[keys]

    def source_of(self, keys: KeyPath) -> str:
        return line_at(self.text, self.line_of(keys))

    def comments(self) -> Iterator[Comment]:
        """Yield the comments in order. Outside a scalar, every `#` starts one."""
        masked = list(self.text)
        for event in _loader().parse(self.text):
            if isinstance(event, ScalarEvent):
                span = slice(event.start_mark.index, event.end_mark.index)
                masked[span] = self.text[span].replace("#", "_")
        first_on_line = {line: keys for keys, line in reversed(self.lines.items()) if keys}
        starts = sorted(first_on_line)
        for number, line in enumerate("".join(masked).split("\n"), 1):
            code, found, text = line.partition("#")
            if found:
                is_trailing = bool(code.strip())
                index = max(bisect.bisect(starts, number) - is_trailing, 0)
                keys = first_on_line[starts[index]] if index < len(starts) else None
                yield Comment(f"#{text.rstrip()}", keys, is_trailing)


def read_yaml(path: Path) -> YamlDocument:
    """Read the YAML file at `path`."""
    return parse_yaml(path, read_text(path))


def parse_yaml(path: Path, text: str) -> YamlDocument:
    """Parse `text`, which errors attribute to the file at `path`."""
    if text.count(",") + text.count("\n") > limits.DOCUMENT_VALUES:  # parsing so many would take a minute
        problem = f"more than {limits.DOCUMENT_VALUES:,} commas and lines"
        raise LayerproofError(problem, place=shown(path), remedy="Split the file, or put large tensors in .npy files.")
    try:
        return YamlDocument(path, _loader().load(text), text)
    except _RefusedYaml as error:
        raise LayerproofError(error.problem, place=f"{shown(path)}:{error.line}", remedy=error.remedy) from None
    # ruamel raises the others for an escape beyond Unicode, and for an unknown version of YAML.
    except (YAMLError, ValueError, OverflowError, AssertionError) as error:
        raise _explain(path, text, error) from None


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
        return self.represent_scalar(str(_TEXT), text, style=style)


_Representer.add_representer(str, _Representer.represent_text)


def _loader() -> YAML:
    yaml = YAML(typ="base", pure=True)  # the parser in C refuses valid YAML 1.2, such as `[https://example.org]`
    yaml.Scanner = _TabScanner
    yaml.Resolver = _Resolver
    yaml.Constructor = _Constructor
    yaml.max_depth = limits.NESTING + 1
    yaml.composer.warn_double_anchors = False
    return yaml


class _TabScanner(Scanner):
    """Accepts a tab wherever it does not indent, as YAML does."""

    def scan_to_next_token(self) -> None:
        super().scan_to_next_token()
        while self.reader.peek() == "\t" and not self.allow_simple_key:
            self.reader.forward()
            super().scan_to_next_token()

    def scan_plain_spaces(self, indent: Any, start_mark: Any) -> Any:
        blanks = []
        while self.reader.peek() in " \t":
            blanks.append(self.reader.peek())
            self.reader.forward()
        return super().scan_plain_spaces(indent, start_mark) if self.reader.peek() in "\n\x85\u2028\u2029" else blanks


class _Resolver(VersionedResolver):
    """Takes every key as text, and leaves other unquoted scalars to `plain_scalar`."""

    processing_version = (1, 2)

    def descend_resolver(self, current_node: Node | None, current_index: Any) -> None:
        self.is_key = isinstance(current_node, MappingNode) and current_index is None

    def resolve(self, kind: type[Node], value: Any, implicit: Any) -> Any:
        if kind is ScalarNode and implicit[0]:
            return _TEXT if self.is_key else _PLAIN
        return super().resolve(kind, value, implicit)


class _Constructor(BaseConstructor):
    """Builds dicts, lists and scalars, and refuses a collection that its aliases would expand beyond a limit."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.sizes: dict[Node, tuple[int, int, int]] = {}  # values, characters and height

    def construct_object(self, node: Node, deep: bool = False) -> Any:
        if node in self.constructed_objects:
            return self.constructed_objects[node]
        if node in self.recursive_objects:  # an alias inside its own anchor
            raise _RefusedYaml(node, TOO_DEEP)
        if not any(node.ctag is tag for tag in _TAGS):
            raise _RefusedYaml(node, f"the tag `{node.tag}` is not allowed", "Remove it: this file holds plain data.")
        children = list(_children(node))
        data = super().construct_object(node, deep)
        if isinstance(node, ScalarNode):
            self.sizes[node] = 1, len(node.value), 0
            return data
        values = 1 + sum(self.sizes[child][0] for _, _, child in children)
        characters = sum(self.sizes[part][1] for _, start, child in children for part in {start, child})
        height = max((1 + self.sizes[child][2] for _, _, child in children), default=0)
        if height > limits.NESTING:
            raise _RefusedYaml(node, TOO_DEEP)
        if values > limits.DOCUMENT_VALUES:
            raise _RefusedYaml(node, f"more than {limits.DOCUMENT_VALUES:,} values, with aliases expanded")
        if characters > limits.DOCUMENT_CHARACTERS:
            raise _RefusedYaml(node, f"more than {limits.DOCUMENT_CHARACTERS:,} characters, with aliases expanded")
        self.sizes[node] = values, characters, height
        return data

    def construct_scalar(self, node: ScalarNode) -> Any:
        if node.ctag is not _PLAIN:  # JSON escapes an emoji as two surrogates, which this joins
            return node.value.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")
        if node.value in ("0", "-0") and (pair := _DECIMAL_COMMA.match(node.start_mark.buffer, node.start_mark.index)):
            remedy = f"Write it with a point, as in {pair[0].replace(',', '.')}."
            raise _RefusedYaml(node, f"`{pair[0]}` would be read as two numbers", remedy)
        return plain_scalar(node.value)


class _RefusedYaml(Exception):
    """Valid YAML that is ambiguous or exceeds a limit."""

    def __init__(self, node: Node, problem: str, remedy: str | None = None) -> None:
        self.line = node.start_mark.line + 1
        self.problem = problem
        self.remedy = remedy


def _children(node: Node | None) -> Iterator[tuple[str | int, Node, Node]]:
    """Yield each child's key or index, the node at which its entry starts, and the child."""
    if isinstance(node, SequenceNode):
        yield from ((index, child, child) for index, child in enumerate(node.value))
    elif isinstance(node, MappingNode):
        for key, child in node.value:
            if not isinstance(key, ScalarNode) or key.ctag is not _TEXT:
                raise _RefusedYaml(key, "a key must be a plain word")
            yield key.value, key, child


def _lines_below(node: Node | None, keys: KeyPath) -> Iterator[tuple[KeyPath, int]]:
    for key, start, child in _children(node):
        yield (*keys, key), start.start_mark.line + 1
        yield from _lines_below(child, (*keys, key))


def _explain(path: Path, text: str, error: Exception) -> LayerproofError:
    """Put ruamel's `error` in the user's terms."""
    problem = getattr(error, "problem", None) or getattr(error, "reason", None) or str(error)
    mark = getattr(error, "problem_mark", None)
    line = 1 + (mark.line if mark else text.count("\n", 0, getattr(error, "position", 0)))
    place = f"{shown(path)}:{line}"
    if isinstance(error, MaxDepthExceededError):
        return LayerproofError(TOO_DEEP, place=place)
    if isinstance(error, DuplicateKeyError):
        key = problem.split('"')[1]
        return LayerproofError(f"the key `{key}` is given twice", place=place, remedy="Keep one of them.")
    if problem == "but found another document":
        return LayerproofError("a second document starts here", place=place, remedy="Put it in a file of its own.")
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
    return LayerproofError(f"not valid YAML: {problem}", place=f"{shown(path)}:{line}", remedy=remedy)
