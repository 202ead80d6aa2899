"""A parsed file, the position of a value in it, and hints at typos. TOML is read here, and YAML in `yaml_io`."""

import hashlib
import re
import tomllib
import unicodedata
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from layerproof import limits
from layerproof.errors import LayerproofError
from layerproof.files import read_text, shown

KeyPath = tuple[str | int, ...]

TOO_DEEP = f"nested more than {limits.NESTING} levels deep"

# In a list, `[1,2]` is two numbers. A comma is suspect there only after a lone zero, or where others have a space.
_DECIMAL_COMMA = re.compile(
    r"(?:^[^\[]*?[:=] *[\"']?|(?<![\d.,])(?=-?0,\d)|(?<![\d.,])(?=-?\d+,\d+, +-?\d))(-?\d+,\d+)(?![\d.])"
)
_CURLY_QUOTE = re.compile("(?:^|[:=,\\[-]) *[\u2018\u2019\u201c\u201d\u201e]")
_MAX_HINTED_CHARACTERS = 2000

_TOML_ERROR_LINE = re.compile(r"\(at line (\d+), column \d+\)$")
_MISSPELLED_BOOLEAN = re.compile(r"=\s*(?!true|false)((?i:(true|yes|on)|false|no|off))\s*(?:[,}#]|$)")
# tomllib's time and memory grow with the square of a dotted key's length.
_DEEP_TOML = re.compile(rf"""(?:\. *+[\w"'-]++ *+|\[\s*+){{{limits.NESTING + 1}}}""")


@dataclass(frozen=True)
class Document:
    """The plain data of a file."""

    path: Path
    data: Any

    @cached_property
    def digest(self) -> bytes:
        """A hash of the data alone, so that comments and layout do not count."""
        return hashlib.sha256(ascii(self.data).encode()).digest()

    def line_of(self, keys: KeyPath) -> int | None:
        """Return the line of the value at `keys`, counted from 1, if the file's parser keeps positions."""
        return None

    def source_of(self, keys: KeyPath) -> str:
        """Return the text in which to look for a typo if the value at `keys` is refused."""
        value = self.data
        try:
            for key in keys:
                value = value[key]
        except (LookupError, TypeError):
            return ""
        return f"{keys[-1]} = {value}" if isinstance(value, str) else str(keys[-1])


@dataclass(frozen=True, slots=True)
class Place:
    """A value's position in a document. `place / key` is the position of one of its parts."""

    document: Document
    keys: KeyPath = ()
    context: str = ""  # appended to the problem in each error

    def __truediv__(self, key: str | int) -> "Place":
        return Place(self.document, (*self.keys, key), self.context)

    def __str__(self) -> str:
        file = shown(self.document.path)
        if line := self.document.line_of(self.keys):
            return f"{file}:{line}"
        if self.keys:
            return f"{file} ({'.'.join(map(str, self.keys))})"
        return file

    def error(self, problem: str, remedy: str | None = None) -> LayerproofError:
        """Return an error at this place. If its text holds a typo that is hard to see, the remedy names it."""
        if self.keys and (hint := typo_hint(self.document.source_of(self.keys))):
            remedy = f"{remedy} {hint}" if remedy else hint
        return LayerproofError(problem + self.context, place=str(self), remedy=remedy)


def typo_hint(line: str, *, commas: bool = True) -> str | None:
    """Return advice if `line` holds a typo that is hard to see. With `commas`, a decimal comma counts as one."""
    line = line[:_MAX_HINTED_CHARACTERS].partition(" #")[0]
    if line.startswith("```"):
        return "Remove the lines of backticks that came with the text."
    for character in line:
        is_invisible = unicodedata.category(character) in ("Zs", "Cf", "Cc") and character not in " \t\n\u200d"
        is_fullwidth = "\uff01" <= character <= "\uff5e"
        if is_invisible or is_fullwidth:
            name = unicodedata.name(character, "control character").lower()
            return f"The line holds U+{ord(character):04X} ({name}): type it again."
    if _CURLY_QUOTE.search(line):
        return "The line holds curly quotes: use straight ones."
    if commas and (comma := _DECIMAL_COMMA.search(line)):
        return f"If `{comma[1]}` is one number, write it with a point, as in {comma[1].replace(',', '.')}."
    return None


def line_at(text: str, number: int) -> str:
    """Return the line of `text` with this number, counted from 1, or "" if there is none."""
    return "".join(text.split("\n", number)[number - 1 : number])


def read_toml(path: Path) -> Document:
    """Read the TOML file at `path`. A syntax error names its line, and a `Place` in the result names its key."""
    text = read_text(path)
    if deep := _DEEP_TOML.search(text):
        line = text.count("\n", 0, deep.start()) + 1
        raise LayerproofError(TOO_DEEP, place=f"{shown(path)}:{line}")
    try:
        return Document(path, tomllib.loads(text + "\n"))
    except RecursionError:
        raise LayerproofError(TOO_DEEP, place=shown(path)) from None
    except tomllib.TOMLDecodeError as error:
        raise _toml_error(path, text, str(error)) from None
    except ValueError:  # Python's own limit on the digits of an integer
        raise LayerproofError("a number is too long", place=shown(path), remedy="Shorten it.") from None


def _toml_error(path: Path, text: str, message: str) -> LayerproofError:
    problem = f"not valid TOML: {message[0].lower()}{message[1:]}"
    position = _TOML_ERROR_LINE.search(message)
    if position is None:
        return LayerproofError(problem, place=shown(path), remedy="Close the quote or the bracket that is still open.")
    line = line_at(text, int(position[1]))
    if message.startswith("Cannot"):
        remedy = f"`{line.partition('=')[0].strip()}` is given twice: keep one of them."
    elif boolean := _MISSPELLED_BOOLEAN.search(line):
        remedy = f"Write `{'true' if boolean[2] else 'false'}` instead of `{boolean[1]}`."
    elif "\\" in line:
        remedy = "Put a path with backslashes in single quotes, or write `/`."
    else:
        remedy = typo_hint(line) or "Write `key = value`, with text in quotes, and numbers as in 0.5 or 1e-5."
    return LayerproofError(problem, place=f"{shown(path)}:{position[1]}", remedy=remedy)
