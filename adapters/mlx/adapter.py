"""MLX, on the CPU."""

from __future__ import annotations

from importlib import import_module

from steps import Mlx

from layerproof_kit import Framework, serve


def start(family: str, variants: list[str]) -> Framework:
    mx, nn, optim = (import_module(f"mlx.{name}") for name in ("core", "nn", "optimizers"))
    versions = {"mlx": mx.__version__}
    return Framework(versions, lambda instance: Mlx(instance, variants, mx, nn, optim), operations={"port": "backend"})


if __name__ == "__main__":
    serve(start)
