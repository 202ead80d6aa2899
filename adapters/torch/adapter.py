"""The worker for PyTorch, and for Hugging Face's `transformers` on it."""

from __future__ import annotations

import contextlib
import importlib
import warnings

from hugging_face import Transformers
from steps import NO_COMPILER, Torch, has_cpp_compiler

from layerproof_kit import Framework, Unavailable, serve


def start(family: str, variants: list[str]) -> Framework:
    import torch

    globals()["torch"] = torch  # Dynamo looks up a nested module's globals in the real `__main__`
    warnings.simplefilter("ignore")
    # The first `backward` imports this, which would cost every fresh fork half a second.
    with contextlib.suppress(ImportError):
        importlib.import_module("torch.fx.experimental.symbolic_shapes")
    versions = {"torch": str(torch.__version__)}
    translator = Torch
    if family == "transformers":
        translator = Transformers
        versions = {family: importlib.import_module(family).__version__, **versions}
        importlib.import_module("transformers.models.llama.modeling_llama")  # seconds, which no fork need spend again
    if "compile" in variants and not has_cpp_compiler():
        raise Unavailable(NO_COMPILER, "Install it, or name another in the variable CXX.")
    if "cuda" in variants:
        if not torch.cuda.is_available():
            raise Unavailable("PyTorch finds no GPU", "Run on a machine with an NVIDIA GPU, or drop `:cuda`.")
        versions.update(cuda=str(torch.version.cuda), gpu=torch.cuda.get_device_name())

    def clean_up() -> None:
        torch.backends.mkldnn.enabled = True  # a route switches it off
        if "compile" in variants:
            torch._dynamo.reset()  # or its limit on recompiling one function is soon reached

    return Framework(
        versions, lambda instance: translator(instance, variants, torch), clean_up, _trim, {"port": "backend"}
    )


def _trim(message: str) -> str:
    """Drop the source code that TorchScript prints before an error at run time, and after one in compiling."""
    if message.startswith("RuntimeError: \n"):
        return f"RuntimeError: {message.splitlines()[1].rstrip(':.')}"
    return message.strip().splitlines()[-1] if "Traceback of TorchScript" in message else message


if __name__ == "__main__":
    serve(start)
