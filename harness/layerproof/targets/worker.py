"""A target's long-lived process. Whatever it does, a request ends in a reply, and the next gets a live process."""

import contextlib
import math
import os
import re
import signal
import subprocess
import tempfile
import threading
import time
from typing import Any

from layerproof.catalogue.instance import Instance
from layerproof.errors import LayerproofError
from layerproof.results.reply import Problem, Reply
from layerproof.targets.frames import FrameReader, ProtocolError, encode_frame
from layerproof.targets.processes import Supervisor
from layerproof.targets.replies import PROTOCOL, Greeting, Listing, decode_reply, parse, stable
from layerproof.targets.requests import encode_instance
from layerproof.targets.runtimes import Launch
from layerproof.targets.target import Target, TargetUnavailable

DEFAULT_TIMEOUT = 60.0
_START_TIMEOUT = 300.0  # a first import from a cold disk can take minutes
_KEPT_OUTPUT = 32_000
_NATIVE_STACK = re.compile(r"^\s*(?:frame #\d+|\[bt\] \(\d+\)).*\n?", re.MULTILINE)  # it would crowd out the message


class _Lost(Exception):
    def __init__(self, problem: Problem) -> None:
        super().__init__(problem.message)
        self.problem = problem


class _Process:
    """One life of a worker."""

    def __init__(self, launch: Launch, supervisor: Supervisor) -> None:
        self._supervisor = supervisor
        self._scratch = tempfile.TemporaryDirectory(prefix="layerproof-", ignore_cleanup_errors=True)
        self._output = b""
        self._requests = 0
        self.can_restart = False
        self._deadline = math.inf
        self._timed_out = False
        self._closed = threading.Event()
        try:
            self._child = supervisor.start(
                launch.command,
                cwd=launch.folder or self._scratch.name,
                env={**os.environ, "LAYERPROOF_SCRATCH": self._scratch.name, **launch.env},
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
            )
        except BaseException:
            self._scratch.cleanup()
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
            while chunk := stream.read(1 << 16):
                self._keep(chunk)

    def _watch(self) -> None:
        """Killing the group is what wakes a blocked read or write, also where a grandchild holds the pipe."""
        while not self._closed.wait(0.1):
            self._timed_out = time.monotonic() > self._deadline
            if self._timed_out or self._child.poll() is not None:
                self._supervisor.end(self._child)
                return

    def exchange(self, header: dict[str, Any], payload: bytes, timeout: float) -> tuple[dict[str, Any], bytes]:
        assert self._child.stdin is not None
        if self._requests:
            self._output = b""
        self._requests += 1
        self._deadline = time.monotonic() + timeout
        try:
            with contextlib.suppress(OSError):  # a worker that has left may still have answered
                frame = memoryview(encode_frame({**header, "request": self._requests}, payload))
                while frame:
                    frame = frame[self._child.stdin.write(frame) :]
            answer, data = self._frames.read()
        except EOFError:
            raise _Lost(self._post_mortem(timeout)) from None
        finally:
            self._deadline = math.inf
        if answer.get("request") != self._requests:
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
        printed = _NATIVE_STACK.sub("", self.without_scratch(self._output.decode(errors="replace")))
        output = "\n".join(printed.strip().splitlines()[-12:])
        return Problem("timeout" if self._timed_out else "crash", stable(f"{headline}\n{output[-1500:]}"))

    def without_scratch(self, text: str) -> str:
        return text.replace(self._scratch.name, ".")

    def close(self) -> None:
        self._closed.set()
        self._supervisor.end(self._child)
        for stream in (self._child.stdin, self._child.stdout):
            assert stream is not None
            stream.close()
        self._scratch.cleanup()


class Worker:
    def __init__(self, target: Target, launch: Launch, supervisor: Supervisor, timeout: float | None = None) -> None:
        self.target = target
        self._launch = launch
        self._supervisor = supervisor
        self._timeout = timeout or target.timeout or DEFAULT_TIMEOUT
        self._process: _Process | None = None
        self.untouched = True  # no instance has run in the process that the next request will get
        self.greeting = self._start()

    def stop(self) -> None:
        """The next request, if there is one, gets a fresh process."""
        if self._process is not None:
            self._process.close()
            self._process = None
        self.untouched = True

    def refresh(self) -> None:
        """See that no instance has run in the next request's process: by `restart` if the worker has it."""
        if self._process is not None and not self.untouched and self._process.can_restart:
            with contextlib.suppress(_Lost, ProtocolError):
                self.untouched = "problem" not in self._process.exchange({"op": "restart"}, b"", self._timeout)[0]
        if not self.untouched:
            self.stop()

    def run(self, instance: Instance) -> Reply:
        absences = self.target.holding(self.target.family.without, self.greeting.version) if instance.features else ()
        for absence in absences:
            if not set(absence.features).isdisjoint(instance.features):
                return Reply(problem=Problem("unsupported", absence.reason))
        if lacking := [name for name in instance.features if name not in self.greeting.features]:
            return Reply(problem=Problem("not_implemented", f"the adapter does not declare the feature `{lacking[0]}`"))
        self.untouched = False
        try:
            return decode_reply(*self._ask("run", instance), instance)
        except _Lost as lost:
            problem = lost.problem
        except ProtocolError as error:
            problem = Problem("broken", f"the adapter broke the protocol: {error}")
        self.stop()
        return Reply(problem=problem)

    def listing(self, instance: Instance) -> Listing:
        """The code that `run` would execute."""
        if "script" not in self.greeting.operations:
            raise LayerproofError(
                f"the adapter of {self.target.name} cannot print scripts", remedy="Give it the `script` operation."
            )
        try:
            listing = parse(Listing, self._ask("script", instance)[0])
        except (_Lost, ProtocolError) as error:
            self.stop()
            raise LayerproofError(f"the adapter of {self.target.name} could not print a script: {error}") from None
        if listing.problem is not None:
            raise LayerproofError(
                f"there is no script, as the result is `{listing.problem.kind}`: {listing.problem.message}",
                remedy="Choose another target or instance.",
            )
        return listing

    def request(self, op: str, header: dict[str, Any], timeout: float) -> dict[str, Any]:
        """One of the further operations that the greeting declares. A lost worker is answered for with a `problem`."""
        if self._process is None:
            self._start()
        assert self._process is not None
        self.untouched = False
        try:
            return self._process.exchange({**header, "op": op}, b"", timeout)[0]
        except _Lost as lost:
            problem = lost.problem
        except ProtocolError as error:
            problem = Problem("broken", f"the adapter broke the protocol: {error}")
        self.stop()
        return {"problem": {"kind": problem.kind, "message": problem.message}}

    def _ask(self, op: str, instance: Instance) -> tuple[dict[str, Any], bytes]:
        if self._process is None:
            self._start()
        assert self._process is not None
        described, payload = encode_instance(instance)
        return self._process.exchange({"op": op, "instance": described}, payload, self._timeout)

    def _start(self) -> Greeting:
        try:
            return self._greet()
        except BaseException:
            self.stop()
            raise

    def _greet(self) -> Greeting:
        target = self.target
        test = f"Run `layerproof targets test {target.name}` once this is mended."
        request = {"op": "start", "protocol": PROTOCOL, "family": target.family_name, "variants": target.variants}
        try:
            self._process = _Process(self._launch, self._supervisor)
            greeting = parse(Greeting, self._process.exchange(request, b"", max(self._timeout, _START_TIMEOUT))[0])
        except (OSError, ValueError) as error:
            reason = getattr(error, "strerror", error)
            problem = f"cannot run {self._launch.command[0]}: {reason}"
            raise TargetUnavailable(problem, remedy="Check the path in your configuration.") from None
        except (_Lost, ProtocolError) as error:
            problem = f"the worker did not start: {error}"
            raise TargetUnavailable(problem, remedy=target.remedy_for(str(error), test)) from None
        self._process.can_restart = "restart" in greeting.operations
        if greeting.protocol != PROTOCOL:
            raise TargetUnavailable(
                f"the adapter speaks protocol {greeting.protocol}, and this layerproof speaks {PROTOCOL}",
                remedy="Upgrade the older of the two.",
            )
        if refusal := greeting.unavailable:
            reason = stable(refusal.reason)
            raise TargetUnavailable(reason, remedy=target.remedy_for(reason, refusal.remedy or test))
        return greeting
