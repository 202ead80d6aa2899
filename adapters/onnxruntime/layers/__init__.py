"""How ONNX spells each layer and container.

Each becomes a function of the graph, the name of its input and the mode. It adds its nodes and names its output.
"""

from layers import basic, normalization, sequence, spatial

BUILDERS = {**basic.BUILDERS, **normalization.BUILDERS, **sequence.BUILDERS, **spatial.BUILDERS}
