"""The settings and the error messages of OpenVINO's CPU plugin."""

import re

# Left to itself, the plugin computes in bfloat16 or float16 on processors that have them.
SETTINGS = {"INFERENCE_PRECISION_HINT": "f32", "INFERENCE_NUM_THREADS": 1, "ENABLE_CPU_PINNING": False}
_ORIGIN = r"(?:Exception from|Check '.*' failed at) \S+:\d+:"


def trim(message: str) -> str:
    """Return the message without the places in OpenVINO's source that it passed through."""
    return " ".join(re.sub(_ORIGIN, "", message).split())
