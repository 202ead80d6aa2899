"""The builders that generate PyTorch's code for each layer and container."""

from layers import basic, normalization, probability, sequence, spatial

BUILDERS = {**basic.BUILDERS, **normalization.BUILDERS, **probability.BUILDERS, **sequence.BUILDERS, **spatial.BUILDERS}
