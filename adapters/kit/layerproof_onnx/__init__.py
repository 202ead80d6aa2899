"""An ONNX file as a side of `compare`, for any runtime that loads such files. It needs the package `onnx`.

The file as it is runs in one session of the runtime's, with its usual optimizations. To see each layer, the graph is
cut into layers and glue, and the same runtime runs each piece alone, so that nothing is fused across a cut.
"""

from layerproof_onnx.backend import OnnxBackend
from layerproof_onnx.pieces import InferenceEngine, LoadedModel

__all__ = ["InferenceEngine", "LoadedModel", "OnnxBackend"]
