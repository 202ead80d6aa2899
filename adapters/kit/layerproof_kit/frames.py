"""The worker's end of the pipes."""

from __future__ import annotations

import json
import os
import struct
from typing import Any

MARKER = b"\0layerpf"


class Pipes:
    """Takes standard input and output for itself, so that a framework's printing ends up on standard error."""

    def __init__(self) -> None:
        self._input = os.fdopen(os.dup(0), "rb")
        self._output = os.fdopen(os.dup(1), "wb")
        os.dup2(2, 1)
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)

    def receive(self) -> tuple[dict[str, Any], bytes] | None:
        """None once the harness has closed the pipe."""
        prefix = self._input.read(len(MARKER) + 8)
        if len(prefix) < len(MARKER) + 8:
            return None
        header_size, payload_size = struct.unpack("<II", prefix[len(MARKER) :])
        return json.loads(self._input.read(header_size)), self._input.read(payload_size)

    def send(self, header: dict[str, Any], payload: bytes = b"") -> None:
        text = json.dumps(header).encode()
        self._output.write(MARKER + struct.pack("<II", len(text), len(payload)) + text + payload)
        self._output.flush()
