"""How Keras spells each layer and container."""

from layers import basic, containers, losses, normalization, resizing, sequence, spatial

BUILDERS = {
    kind: build
    for subject in (basic, containers, losses, normalization, resizing, sequence, spatial)
    for kind, build in subject.BUILDERS.items()
}
