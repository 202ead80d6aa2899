"""The Keras that was imported, and what it offers."""

from __future__ import annotations

import functools
import inspect
from typing import Any, NamedTuple

from layerproof_kit import Unsupported


class Release(NamedTuple):
    keras: Any
    module: str
    backend: str
    variants: list[str]

    @property
    def version_3(self) -> bool:
        return self.module == "keras" and not self.keras.__version__.startswith("2.")

    def has(self, name: str, argument: str | None = None) -> bool:
        """`name` is a path below `keras`, such as `layers.Attention.call`."""
        found = functools.reduce(lambda owner, part: getattr(owner, part, None), name.split("."), self.keras)
        return found is not None and (argument is None or argument in inspect.signature(found).parameters)

    def require(self, name: str, argument: str | None = None) -> None:
        if not self.has(name):
            raise Unsupported(f"this release has no keras.{name}")
        if not self.has(name, argument):
            raise Unsupported(f"in this release, keras.{name} has no `{argument}`")
