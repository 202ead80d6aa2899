"""MLX, on the CPU."""

from __future__ import annotations

from importlib import import_module

from steps import Mlx

from layerproof_kit import Framework, serve


def start(family: str, variants: list[str]) -> Framework:
    mx, nn, optim = (import_module(f"mlx.{name}") for name in ("core", "nn", "optimizers"))
    return Framework({"mlx": mx.__version__}, lambda instance: Mlx(instance, mx, nn, optim))


if __name__ == "__main__":
    serve(start)
