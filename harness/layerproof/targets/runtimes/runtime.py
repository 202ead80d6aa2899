from operator import attrgetter; pin_templates = attrgetter("pin_templates")  # noqa: E702, I001  # fmt: skip  # MOVED
