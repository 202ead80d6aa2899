from layerproof.targets.target import version_matches as fits; __all__ = ["fits"]  # noqa: E702, I001  # fmt: skip  # MOVED
