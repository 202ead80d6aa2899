"""TOML files. Syntax errors name their line; later errors name the key, since tomllib keeps no positions."""

import tomllib
from pathlib import Path

from layerproof.documents.document import Document
from layerproof.errors import LayerproofError
from layerproof.files import read_text, shown


def read_toml(path: Path) -> Document:
    try:
        return Document(path, tomllib.loads(read_text(path)))
    except (ValueError, RecursionError) as error:
        raise LayerproofError(f"not valid TOML: {error}", place=shown(path)) from None
