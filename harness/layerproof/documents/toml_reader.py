"""TOML files, with the line of each key."""

import tomllib
from pathlib import Path

from layerproof.documents.document import Document
from layerproof.documents.toml_lines import key_lines
from layerproof.errors import LayerproofError
from layerproof.files import read_text, shown


def read_toml(path: Path) -> Document:
    text = read_text(path)
    try:
        return Document(path, tomllib.loads(text), key_lines(text))
    except (ValueError, RecursionError) as error:
        raise LayerproofError(f"not valid TOML: {error}", place=shown(path)) from None
