"""The builders that generate Keras's code for each layer and container."""

from layers import basic, losses, normalization, sequence, spatial

BUILDERS = {**basic.BUILDERS, **losses.BUILDERS, **normalization.BUILDERS, **sequence.BUILDERS, **spatial.BUILDERS}
