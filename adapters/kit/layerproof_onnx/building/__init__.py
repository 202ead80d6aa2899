"""Cases as ONNX graphs, for any runtime that loads them. Its adapter derives from `OnnxTranslator`."""

from layerproof_onnx.building.steps import OnnxTranslator

__all__ = ["OnnxTranslator"]
