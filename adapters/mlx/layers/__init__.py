"""How MLX spells each layer and container."""

from layers import basic, normalization, sequence, spatial

BUILDERS = {**basic.BUILDERS, **normalization.BUILDERS, **sequence.BUILDERS, **spatial.BUILDERS}
