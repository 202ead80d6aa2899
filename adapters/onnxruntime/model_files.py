"""A user's ONNX file on ONNX Runtime's CPU provider, for `compare` and `record`."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import onnxruntime
from messages import trim

from layerproof_kit.frames import Pipes
from layerproof_kit.porting import serve_model
from layerproof_onnx import InferenceEngine, LoadedModel, OnnxBackend

_FATAL = 4  # any error that it would log is raised too


def take_over(pipes: Pipes, request: Any) -> None:
    runtime = CpuProvider(optimized="no-opt" not in request["variants"])
    serve_model(pipes, request, OnnxBackend(runtime, ("no-opt",)))


class CpuProvider(InferenceEngine):
    title = "ONNX Runtime"

    def __init__(self, optimized: bool) -> None:
        super().__init__()
        self._optimized = optimized

    def open_file(self, path: Path) -> LoadedModel:
        return _session(str(path), _options(self._optimized))

    def open_piece(self, model: bytes) -> LoadedModel:
        options = _options(optimized=False)
        options.enable_cpu_mem_arena = False  # or each piece would keep the memory of its largest run
        return _session(model, options)

    def message(self, error: Exception) -> str:
        return trim(str(error))


def _options(optimized: bool) -> Any:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.log_severity_level = _FATAL
    if not optimized:
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    return options


def _session(model: str | bytes, options: Any) -> LoadedModel:
    session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
    return lambda feed: session.run(None, dict(feed))
