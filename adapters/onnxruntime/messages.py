"""ONNX Runtime's error messages."""

import re

_ORIGIN = r"\S+\.(?:cc|h):\d+ (?:[^()]*::[^()]*\((?:[^()]|\([^()]*\))*\)(?: const)?(?: \[with [^]]*\])?|\w+) "


def trim(message: str) -> str:
    """Errors hold a status code, and the path and signature of the C++ function that raised them."""
    message = re.sub(r"\[ONNXRuntimeError\] : \d+ : \w+ : ", "", message)
    message = re.sub(r"Non-zero status code returned while running (\w+) node\..*? Status Message:", r"\1:", message)
    return " ".join(re.sub(_ORIGIN, "", message).split())
