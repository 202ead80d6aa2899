"""Families of the kinds that adapters read layers as. A layer that no adapter knows has the kind None.

The reference's layers declare their own `port_traits`. Only kinds that the reference lacks are named here.
"""

from layerproof.reference.layer import LAYERS, PortTrait


def _kinds(trait: PortTrait, *others: str) -> frozenset[str]:
    return frozenset([*(kind for kind, layer in LAYERS.items() if trait in layer.port_traits), *others])


ACTIVATIONS = _kinds("activation")
SOFTMAXES = _kinds("softmax")
NORMS = _kinds("norm")
WINDOWED = _kinds("windowed")  # they slide a window, with padding
MAXIMA = _kinds("maximum")
POOLS = _kinds("pool")
LINEAR = _kinds("linear")
RECURRENT = _kinds("recurrent", "rnn")
# These only move numbers about or join them, which the other side often does without a layer.
PASSIVE = _kinds("passive", "identity", "reshape", "merge")
EXACT_GRADIENTS = PASSIVE | MAXIMA | _kinds("exact_gradient")  # they involve no long sum
MODE_DEPENDENT = _kinds("mode_dependent")  # they compute something else in training

OPTION_TITLES = {option: title for layer in LAYERS.values() for option, title in layer.option_titles.items()}

_FAMILIES = (ACTIVATIONS | SOFTMAXES, NORMS, POOLS, LINEAR, RECURRENT)


def related(one: str | None, other: str | None) -> bool:
    """Return whether the two kinds are the same, or of one family."""
    return (one == other and one is not None) or any({one, other} <= family for family in _FAMILIES)
