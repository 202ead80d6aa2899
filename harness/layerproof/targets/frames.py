"""The protocol's frames: a marker, two lengths, a JSON header, and raw little-endian tensors."""

import json
import struct
from collections.abc import Callable
from typing import Any

from layerproof import limits

MARKER = b"\0layerpf"
_LENGTHS = struct.Struct("<II")
_ENCODER = json.JSONEncoder(allow_nan=False, separators=(",", ":"), check_circular=False)


class ProtocolError(Exception):
    """The worker said something that the protocol does not allow."""


def encode_frame(header: dict[str, Any], payload: bytes = b"") -> bytes:
    return framed(encode_json(header), payload)


def encode_json(value: Any) -> bytes:
    return _ENCODER.encode(value).encode()


def framed(text: bytes, payload: bytes) -> bytes:
    return b"".join((MARKER, _LENGTHS.pack(len(text), len(payload)), text, payload))


class FrameReader:
    """Reads frames from a stream. Whatever stands between them was printed by someone, and goes to `stray`."""

    def __init__(self, read: Callable[[int], bytes], stray: Callable[[bytes], object]) -> None:
        self._read = read
        self._stray = stray
        self._buffer = bytearray()

    @property
    def is_empty(self) -> bool:
        """True if nothing is left of what the stream has given so far."""
        return not self._buffer

    def read(self) -> tuple[dict[str, Any], bytes]:
        """Raises EOFError when the stream ends."""
        while (start := self._buffer.find(MARKER)) < 0:
            # Keep only what could be the beginning of a marker.
            last = self._buffer.rfind(MARKER[:1], -len(MARKER))
            self._pass_over(len(self._buffer) if last < 0 else last)
            self._fill()
        self._pass_over(start)
        self._take(len(MARKER))
        header_size, payload_size = _LENGTHS.unpack(self._take(_LENGTHS.size))
        if header_size > limits.FRAME_HEADER_BYTES or payload_size > limits.FRAME_PAYLOAD_BYTES:
            raise ProtocolError(f"a frame announces {header_size:,} and {payload_size:,} bytes, beyond the limits")
        try:
            header = json.loads(self._take(header_size))
        except (ValueError, RecursionError) as error:
            raise ProtocolError(f"a frame's header is not JSON: {error}") from None
        if not isinstance(header, dict):
            raise ProtocolError("a frame's header is not a JSON object")
        return header, self._take(payload_size)

    def _fill(self) -> None:
        if not (chunk := self._read(1 << 16)):
            raise EOFError
        self._buffer += chunk

    def _take(self, size: int) -> bytes:
        while len(self._buffer) < size:
            self._fill()
        taken = bytes(self._buffer[:size])
        del self._buffer[:size]
        return taken

    def _pass_over(self, size: int) -> None:
        if size:
            self._stray(self._take(size))
