"""What the Python adapters share. It needs the standard library and NumPy only, on Python 3.8 and later.

An adapter turns an instance into lines of the framework's own code. The kit runs those lines, or hands them back to
be printed as a script, so what a script shows is what ran. docs/adapters.md is the guide.
"""

from layerproof_kit.backend import Backend, ModelError, UsageError
from layerproof_kit.builders import Builder, fill, refusing, template, unsupported
from layerproof_kit.instance import Instance, Node, Options, Step, Tensor
from layerproof_kit.program import Unimplemented, Unsupported, call
from layerproof_kit.serving import Framework, Unavailable, serve
from layerproof_kit.translator import Translator
from layerproof_kit.weights import Weight

__all__ = [
    "Backend",
    "Builder",
    "Framework",
    "Instance",
    "ModelError",
    "Node",
    "Options",
    "Step",
    "Tensor",
    "Translator",
    "Unavailable",
    "Unimplemented",
    "Unsupported",
    "UsageError",
    "Weight",
    "call",
    "fill",
    "refusing",
    "serve",
    "template",
    "unsupported",
]
