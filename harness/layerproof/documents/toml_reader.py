"""TOML files, with the line of each key. Beyond TOML, `True`, `yes` and `no` mean what they do in the YAML files."""

import re
import tomllib
from pathlib import Path

from layerproof import limits
from layerproof.documents.document import Document
from layerproof.documents.slips import slip_in
from layerproof.documents.toml_lines import STRING_OR_COMMENT, key_lines
from layerproof.errors import LayerproofError
from layerproof.files import read_text, shown

_BOOLEAN = re.compile(rf"{STRING_OR_COMMENT}|(=[ \t]*)(?i:(true|yes)|false|no)(?=[ \t]*[,}}#\n])", re.DOTALL)
_STRUCTURE = re.compile(rf"{STRING_OR_COMMENT}|[\[\]{{}}.,=\n]", re.DOTALL)
_POSITION = re.compile(r" \(at (?:line (\d+), column (\d+)|end of document)\)$")
_DOUBLED = re.compile(r"Cannot (overwrite|declare|redefine|mutate)|Duplicate inline")
_ESCAPE = re.compile(r"Invalid hex value|Unescaped '\\'|Escaped character")


def read_toml(path: Path) -> Document:
    text = re.sub(r"\r\n?", "\n", read_text(path)).removesuffix("\n") + "\n"
    _require_shallow(path, text)
    text = _BOOLEAN.sub(lambda match: f"{match[1]}{'true' if match[2] else 'false'}" if match[1] else match[0], text)
    try:
        return Document(path, tomllib.loads(text), key_lines(text), text)
    except ValueError as error:
        raise _syntax_error(path, text, str(error)) from None


def _require_shallow(path: Path, text: str) -> None:
    """tomllib recurses into brackets, and its time grows with the square of a dotted key's length."""
    brackets = dots = 0
    for token in _STRUCTURE.finditer(text):
        brackets += (token[0] in ("[", "{")) - (token[0] in ("]", "}"))
        dots = 0 if token[0] in (",", "=", "\n") else dots + (token[0] == ".")
        if max(brackets, dots) > limits.NESTING:
            line = text.count("\n", 0, token.start()) + 1
            raise LayerproofError(f"nested more than {limits.NESTING} levels deep", place=f"{shown(path)}:{line}")


def _syntax_error(path: Path, text: str, message: str) -> LayerproofError:
    position, rows = _POSITION.search(message), text.split("\n")
    if position is None:  # Python's own bound on the digits of an integer
        longest = max(range(len(rows)), key=lambda index: len(rows[index])) + 1
        return LayerproofError("a number is too long", place=f"{shown(path)}:{longest}", remedy="Shorten it.")
    line = int(position[1]) if position[1] else text.rstrip().count("\n") + 1
    found = message[: position.start()]
    problem, remedy = f"not valid TOML: {found[0].lower()}{found[1:]}", slip_in(text, line)
    if _DOUBLED.match(found):
        key = re.match(r"\s*(\[.*\]|[\w.\"' -]+?(?=\s*=))", rows[line - 1])
        name = f"`{key[1]}`" if key and not found.startswith("Duplicate") else "a key"
        problem, remedy = f"{name} is given twice", "Keep one of them."
    elif _ESCAPE.match(found):
        remedy = "Put a path with backslashes in single quotes, or write `/`."
    elif not position[1]:
        remedy = "A quote or a bracket before this line's end is never closed."
    where = f" (line {line}, column {position[2]})" if position[1] and not _DOUBLED.match(found) else ""
    usual = "Write `key = value`, with text in quotes, and numbers as in 0.5 or 1e-5."
    return LayerproofError(problem + where, place=f"{shown(path)}:{line}", remedy=remedy or usual)
