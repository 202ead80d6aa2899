from layerproof.gate.changes import Absence as Absence, Scope as Scope  # noqa: I001  # fmt: skip  # MOVED
