"""Families of the kinds that adapters read layers as. A layer that no adapter knows has the kind None."""

ACTIVATIONS = frozenset(
    {"relu", "relu6", "leaky_relu", "elu", "selu", "gelu", "silu", "mish", "sigmoid", "tanh"}
    | {"softplus", "softsign", "hard_sigmoid", "hard_silu"}
)
SOFTMAXES = frozenset({"softmax", "log_softmax"})
NORMS = frozenset({"batch_norm", "layer_norm", "rms_norm", "group_norm", "instance_norm"})
WINDOWED = frozenset({"conv", "conv_transpose", "max_pool", "avg_pool"})
MAXIMA = frozenset({"max_pool", "global_max_pool"})
POOLS = MAXIMA | {"avg_pool", "global_avg_pool"}
LINEAR = frozenset({"dense", "conv", "conv_transpose"})
RECURRENT = frozenset({"lstm", "gru", "rnn"})
# These only move numbers about or join them, which the other side often does without a layer.
PASSIVE = frozenset({"identity", "flatten", "reshape", "pad", "dropout", "merge"})

_FAMILIES = (ACTIVATIONS | SOFTMAXES, NORMS, POOLS, LINEAR, RECURRENT)


def related(one: str | None, other: str | None) -> bool:
    return (one == other and one is not None) or any({one, other} <= family for family in _FAMILIES)
