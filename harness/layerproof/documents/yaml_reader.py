from layerproof.documents.yaml_io import parse_yaml as parse_yaml, plain_scalar as plain_scalar, read_yaml as read_yaml  # noqa: I001  # fmt: skip  # MOVED
