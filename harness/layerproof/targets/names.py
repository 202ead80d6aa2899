from layerproof.targets.target import TargetName as TargetName, parse_name as parse_name  # noqa: I001  # MOVED
