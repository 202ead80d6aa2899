"""MLX, on the CPU."""

from __future__ import annotations

from importlib import import_module

from steps import Mlx

from layerproof_kit import Framework, serve


def start(family: str, variants: list[str]) -> Framework:
    return Framework({"mlx": import_module("mlx.core").__version__}, Mlx)


if __name__ == "__main__":
    serve(start)
