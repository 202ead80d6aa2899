"""How Flax spells each layer and container."""

from layers import basic, normalization, sequence, spatial, stochastic

BUILDERS = {
    kind: build
    for subject in (basic, normalization, sequence, spatial, stochastic)
    for kind, build in subject.BUILDERS.items()
}
