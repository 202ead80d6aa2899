"""One process of a worker: its pipes, its deadline, and what it printed last."""

import contextlib
import math
import os
import re
import signal
import subprocess
import threading
import time
from collections.abc import Sequence
from typing import Any

from layerproof.results.reply import Problem
from layerproof.scrubbing import without_secrets
from layerproof.targets.frames import FrameReader, ProtocolError, encode_frame, framed
from layerproof.targets.processes import Supervisor, guard_descendants, scratch_folder
from layerproof.targets.replies import stable
from layerproof.targets.requests import Request
from layerproof.targets.runtimes import Launch

_SCRATCH = "LAYERPROOF_SCRATCH"
_KEPT_OUTPUT = 32_000
_NATIVE_STACK = re.compile(r"^\s*(?:frame #\d+|\[bt\] \(\d+\)).*\n?", re.MULTILINE)  # it would crowd out the message
_DIVIDER = b"\0next\0"  # in a series, printed before each instance
_CHUNK = 1 << 16
# Seconds. Being woken for each reply or divider would cost more than a small instance does.
_NAP = 0.01
_NAP_IF_OWED = 12  # replies, which last a worker longer than that


class Lost(Exception):
    """The process crashed or hung."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem.message)
        self.problem = problem


class Connection:
    def __init__(self, launch: Launch, supervisor: Supervisor) -> None:
        self._supervisor = supervisor
        self._cleanup = contextlib.ExitStack()
        self._scratch = str(self._cleanup.enter_context(scratch_folder()))
        self._output = b""
        self._requests = self._replies = 0
        self.operations: tuple[str, ...] = ()
        self._deadline = math.inf
        self._timed_out = False
        self._closed = threading.Event()
        try:
            self._cleanup.callback(guard_descendants(_SCRATCH, self._scratch).dismiss)
            self._child = supervisor.start(
                launch.command,
                cwd=launch.folder or self._scratch,
                env={**os.environ, _SCRATCH: self._scratch, **launch.env},
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
            )
        except BaseException:
            self._cleanup.close()
            raise
        assert self._child.stdout is not None
        self._frames = FrameReader(self._child.stdout.read, self._keep)
        self._drainer = threading.Thread(target=self._drain, daemon=True)
        self._drainer.start()
        threading.Thread(target=self._watch, daemon=True).start()

    def _keep(self, output: bytes) -> None:
        self._output = (self._output + output)[-_KEPT_OUTPUT:]

    def _drain(self) -> None:
        assert self._child.stderr is not None
        with self._child.stderr as stream:
            while chunk := stream.read(_CHUNK):
                self._keep(chunk)
                if self.owed > _NAP_IF_OWED and chunk.endswith(_DIVIDER):
                    time.sleep(2 * _NAP)

    def _watch(self) -> None:
        """Kill the group at the deadline. That wakes a blocked read or write, even if a grandchild holds the pipe."""
        while not self._closed.wait(0.1):
            self._timed_out = time.monotonic() > self._deadline
            if self._timed_out or self._child.poll() is not None:
                self._supervisor.end(self._child)
                return

    @property
    def owed(self) -> int:
        """How many replies are still to come."""
        return self._requests - self._replies

    def exchange(self, header: dict[str, Any], payload: bytes, timeout: float) -> tuple[dict[str, Any], bytes]:
        self._write(encode_frame({**header, "request": self._requests + 1}, payload), 1, timeout)
        return self.receive(timeout)

    def send(self, op: str, requests: Sequence[Request], timeout: float) -> None:
        """Send requests, several as a series. The worker reads that whole first, so that no full pipe stops both."""
        frames = [
            framed(b'{"op":"%b","request":%d,"instance":%b}' % (op.encode(), number, one.instance), one.payload)
            for number, one in enumerate(requests, self._requests + 1)
        ]
        frame = frames[0] if len(frames) == 1 else encode_frame({"op": "series"}, b"".join(frames))
        self._write(frame, len(frames), timeout)

    def _write(self, frame: bytes, requests: int, timeout: float) -> None:
        assert self._child.stdin is not None
        if self._requests:
            self._output = b""
        self._requests += requests
        self._deadline = time.monotonic() + timeout
        left = memoryview(frame)
        with contextlib.suppress(OSError):  # a worker that has left may still have answered
            while left:
                left = left[self._child.stdin.write(left) :]

    def receive(self, timeout: float) -> tuple[dict[str, Any], bytes]:
        if self.owed > _NAP_IF_OWED and self._frames.is_empty:
            time.sleep(_NAP)
        self._deadline = time.monotonic() + timeout
        try:
            answer, data = self._frames.read()
        except EOFError:
            raise Lost(self._post_mortem(timeout)) from None
        finally:
            self._deadline = math.inf
        self._replies += 1
        if answer.get("request") != self._replies:
            raise ProtocolError("the reply does not repeat the number in `request`")
        return answer, data

    def _post_mortem(self, timeout: float) -> Problem:
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._child.wait(2)  # its own exit status says more than that of being killed
        self._supervisor.end(self._child)
        self._supervisor.require_open()
        self._drainer.join(2)
        status = self._child.returncode
        if self._timed_out:
            headline = f"no answer within {timeout:g} s"
        elif status < 0:
            headline = f"the process died: {signal.strsignal(-status)}"
        else:
            headline = f"the process exited with status {status}"
        printed = _NATIVE_STACK.sub(
            "", self.without_scratch(self._output.rpartition(_DIVIDER)[2].decode(errors="replace"))
        )
        output = without_secrets("\n".join(printed.strip().splitlines()[-12:]))
        return Problem("timeout" if self._timed_out else "crash", stable(f"{headline}\n{output[-1500:]}"))

    def without_scratch(self, text: str) -> str:
        return text.replace(self._scratch, ".")

    def close(self) -> None:
        self._closed.set()
        self._supervisor.end(self._child)
        for stream in (self._child.stdin, self._child.stdout):
            assert stream is not None
            stream.close()
        self._cleanup.close()
