"""The line of each key in a TOML file, for errors. tomllib keeps no positions."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator
from typing import Any

from layerproof.documents.document import KeyPath

# Matched only so that what is inside is passed over. One that is never closed matches too, or time would be quadratic.
STRING_OR_COMMENT = "|".join(
    (r'"""(?:\\.|[^\\])*?(?:"{3,5}|\Z)', r"'{3}.*?(?:'{3,5}|\Z)", r'"(?:\\.|[^"\\\n])*"?', r"'[^'\n]*'?", r"#[^\n]*")
)
_TOKEN = re.compile(rf"{STRING_OR_COMMENT}|[\[\]{{}}\n]", re.DOTALL)


def key_lines(text: str) -> dict[KeyPath, int]:
    """For valid TOML. The parts of a value have no entry, so they take the line on which it starts."""
    lines: dict[KeyPath, int] = {}
    entries: Counter[KeyPath] = Counter()  # of each array of tables, so far
    table: KeyPath = ()
    for line, statement in _statements(text):
        keys, value = _descend(tomllib.loads(statement))
        if statement.lstrip().startswith("["):
            table = ()
            for position, key in enumerate(keys, 1):
                table = (*table, key)
                if position == len(keys) and isinstance(value, list):
                    entries[table] += 1
                if table in entries:
                    table = (*table, entries[table] - 1)
            path = table
        else:
            path = (*table, *keys)
        for length in range(1, len(path) + 1):
            lines.setdefault(path[:length], line)
    return lines


def _statements(text: str) -> Iterator[tuple[int, str]]:
    line, start, depth = 1, 0, 0
    for token in _TOKEN.finditer(text := f"{text}\n"):
        depth += (token[0] in ("[", "{")) - (token[0] in ("]", "}"))
        if token[0] == "\n" and depth == 0:
            statement = text[start : token.end()]
            yield line, statement
            line, start = line + statement.count("\n"), token.end()


def _descend(value: Any) -> tuple[list[str], Any]:
    """A statement's dotted key, and what it holds."""
    keys = []
    while isinstance(value, dict) and len(value) == 1:
        [(key, value)] = value.items()
        keys.append(key)
    return keys, value
