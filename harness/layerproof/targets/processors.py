import sys; from layerproof.targets import target; sys.modules[__name__] = target  # noqa: E702, I001  # fmt: skip  # MOVED
