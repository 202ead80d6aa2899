"""The builders that generate Keras's code for each layer and container."""

from layers import activations, basic, losses, normalization, resizing, sequence, spatial

_MODULES = (activations, basic, losses, normalization, resizing, sequence, spatial)
BUILDERS = {kind: builder for module in _MODULES for kind, builder in module.BUILDERS.items()}
