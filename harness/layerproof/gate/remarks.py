from layerproof.gate.changes import count_left_out as count_left_out, remarks_on as remarks_on  # noqa: I001  # fmt: skip  # MOVED
