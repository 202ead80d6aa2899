"""How Gluon and the Symbol API spell each layer and container."""

from layers import basic, normalization, operators, sequence, spatial, symbols

GLUON = {**operators.BUILDERS, **basic.BUILDERS, **normalization.BUILDERS, **sequence.BUILDERS, **spatial.BUILDERS}
SYMBOL = {**operators.BUILDERS, **symbols.BUILDERS}
