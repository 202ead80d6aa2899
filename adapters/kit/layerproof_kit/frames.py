"""The worker's end of the pipes."""

from __future__ import annotations

import io
import json
import os
import struct
from typing import IO, Any, Iterator

MARKER = b"\0layerpf"
_DIVIDER = b"\0next\0"


class Pipes:
    """Takes standard input and output for itself, so that a framework's printing ends up on standard error."""

    def __init__(self) -> None:
        self._input = os.fdopen(os.dup(0), "rb")
        self._output = os.fdopen(os.dup(1), "wb")
        os.dup2(2, 1)
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)

    def receive(self) -> tuple[dict[str, Any], bytes] | None:
        """None once the harness has closed the pipe."""
        return _read_frame(self._input)

    def send(self, header: dict[str, Any], payload: bytes = b"") -> None:
        text = json.dumps(header).encode()
        self._output.write(MARKER + struct.pack("<II", len(text), len(payload)) + text + payload)
        self._output.flush()


def each_of_series(payload: bytes) -> Iterator[tuple[dict[str, Any], bytes]]:
    """The requests that a series holds. The divider tells the harness what each of them printed."""
    stream = io.BytesIO(payload)
    for request in iter(lambda: _read_frame(stream), None):
        os.write(2, _DIVIDER)
        yield request


def _read_frame(stream: IO[bytes]) -> tuple[dict[str, Any], bytes] | None:
    prefix = stream.read(len(MARKER) + 8)
    if len(prefix) < len(MARKER) + 8:
        return None
    header_size, payload_size = struct.unpack("<II", prefix[len(MARKER) :])
    return json.loads(stream.read(header_size)), stream.read(payload_size)
