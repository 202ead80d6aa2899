"""The builders that generate PyTorch's code for each layer and container."""

from layers import activations, attention, basic, losses, normalization, probability, recurrent, spatial

BUILDERS = {
    kind: builder
    for module in (activations, attention, basic, losses, normalization, probability, recurrent, spatial)
    for kind, builder in module.BUILDERS.items()
}
