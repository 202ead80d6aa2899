"""A target's long-lived process. Whatever it does, a request ends in a reply, and the next gets a live process."""

import contextlib
import re
import time
from collections.abc import Iterator, Sequence
from typing import Any

from layerproof.catalogue.instance import Instance
from layerproof.errors import LayerproofError
from layerproof.results.reply import Problem, Reply
from layerproof.targets.connection import Connection, Lost
from layerproof.targets.frames import ProtocolError
from layerproof.targets.processes import Supervisor
from layerproof.targets.replies import PROTOCOL, Greeting, Listing, parse, parse_reply, seconds_in, stable
from layerproof.targets.requests import Request, request_for
from layerproof.targets.runtimes import Launch
from layerproof.targets.target import Target, TargetUnavailable, version_matches

DEFAULT_TIMEOUT = 60.0
_START_TIMEOUT = 300.0  # a first import from a cold disk can take minutes


class Worker:
    def __init__(self, target: Target, launch: Launch, supervisor: Supervisor, timeout: float | None = None) -> None:
        self.target = target
        self._launch = launch
        self._supervisor = supervisor
        self._timeout = timeout or target.timeout or DEFAULT_TIMEOUT
        self._process: Connection | None = None
        self.untouched = True  # no instance has run in the process that the next request will get
        self.greeting = self._start()

    def stop(self) -> None:
        """End the process. The next request, if there is one, gets a fresh one."""
        if self._process is not None:
            self._process.close()
            self._process = None
        self.untouched = True

    def refresh(self) -> None:
        """See that no instance has run in the next request's process: by `restart` if the worker has it."""
        process = self._process
        if process is not None and not (self.untouched or process.owed) and "restart" in process.operations:
            with contextlib.suppress(Lost, ProtocolError):
                self.untouched = "problem" not in process.exchange({"op": "restart"}, b"", self._timeout)[0]
        if not self.untouched:
            self.stop()

    def run(self, instance: Instance) -> Reply:
        """Return the reply to one instance."""
        if problem := self.refusal(instance.features):
            return Reply(problem=problem)
        [(reply, _)] = self.run_all([request_for(instance)])
        return reply

    def refusal(self, features: Sequence[str]) -> Problem | None:
        """Return why an instance with these features is not to be sent to the worker, if it is not."""
        if not features:
            return None
        for absence in self.target.applicable(self.target.family.without, self.greeting.version):
            if not set(absence.features).isdisjoint(features):
                return Problem("unsupported", absence.reason)
        if lacking := [name for name in features if name not in self.greeting.features]:
            return Problem("not_implemented", f"the adapter does not declare the feature `{lacking[0]}`")
        return None

    def run_all(self, requests: Sequence[Request]) -> Iterator[tuple[Reply, float]]:
        """Yield each request's reply and the seconds that it took. A worker with `series` is sent all at once."""
        if self._process is not None and self._process.owed:  # an earlier series was given up
            self.stop()
        for position, request in enumerate(requests):
            self.untouched = False
            start = time.perf_counter()
            seconds = None
            try:
                process = self._started()
                if not process.owed:
                    sent = requests[position:] if "series" in process.operations else [request]
                    process.send("run", sent, self._timeout)
                header, payload = process.receive(self._timeout)
                seconds = seconds_in(header)
                reply = parse_reply(header, payload, request.probes)
            except (Lost, ProtocolError) as error:
                reply = Reply(problem=self._give_up(error))
            yield reply, time.perf_counter() - start if seconds is None else seconds

    def listing(self, instance: Instance) -> Listing:
        """Return the code that `run` would execute."""
        if "script" not in self.greeting.operations:
            raise LayerproofError(
                f"the adapter of {self.target.name} cannot print scripts", remedy="Give it the `script` operation."
            )
        try:
            process = self._started()
            process.send("script", [request_for(instance)], self._timeout)
            listing = parse(Listing, process.receive(self._timeout)[0])
        except (Lost, ProtocolError) as error:
            self.stop()
            raise LayerproofError(f"the adapter of {self.target.name} could not print a script: {error}") from None
        if listing.problem is not None:
            raise LayerproofError(
                f"there is no script, as the result is `{listing.problem.kind}`: {listing.problem.message}",
                remedy="Choose another target or instance.",
            )
        return listing

    def request(self, op: str, header: dict[str, Any], timeout: float) -> dict[str, Any]:
        """Call a further operation that the greeting declares. If the worker is lost, the answer has a `problem`."""
        process = self._started()
        self.untouched = False
        try:
            return process.exchange({**header, "op": op}, b"", timeout)[0]
        except (Lost, ProtocolError) as error:
            problem = self._give_up(error)
        return {"problem": {"kind": problem.kind, "message": problem.message}}

    def _give_up(self, error: Lost | ProtocolError) -> Problem:
        """End the process, and return what the error means for the request."""
        self.stop()
        return (
            error.problem if isinstance(error, Lost) else Problem("broken", f"the adapter broke the protocol: {error}")
        )

    def _started(self) -> Connection:
        if self._process is None:
            self._start()
        assert self._process is not None
        return self._process

    def _start(self) -> Greeting:
        try:
            return self._greet()
        except BaseException:
            self.stop()
            raise

    def _greet(self) -> Greeting:
        target = self.target
        test = f"Run `layerproof targets test {target.name}` once this is fixed."
        request = {"op": "start", "protocol": PROTOCOL, "family": target.family_name, "variants": target.variants}
        try:
            self._process = Connection(self._launch, self._supervisor)
            greeting = parse(Greeting, self._process.exchange(request, b"", max(self._timeout, _START_TIMEOUT))[0])
        except (OSError, ValueError) as error:
            reason = getattr(error, "strerror", error)
            problem = f"cannot run {self._launch.command[0]}: {reason}"
            raise TargetUnavailable(problem, remedy="Check the path in your configuration.") from None
        except (Lost, ProtocolError) as error:
            problem = f"the worker did not start: {error}"
            raise TargetUnavailable(problem, remedy=target.remedy_for(str(error), test)) from None
        self._process.operations = greeting.operations
        if greeting.protocol != PROTOCOL:
            raise TargetUnavailable(
                f"the adapter speaks protocol {greeting.protocol}, and this layerproof speaks {PROTOCOL}",
                remedy="Upgrade the older of the two.",
            )
        if refusal := greeting.unavailable:
            reason = stable(refusal.reason)
            raise TargetUnavailable(reason, remedy=target.remedy_for(reason, refusal.remedy or test))
        require_release(target, self._launch.release, greeting)
        return greeting


def require_release(target: Target, asked: str, greeting: Greeting) -> None:
    """Refuse a worker that runs another release. Its `versions` count too, where they name a package that is pinned."""
    packages = {re.split(r"(?<=.)[^\w./-]", line)[0] for line in target.pin_templates}
    reports = [greeting.version, *(text for name, text in greeting.versions.items() if name in packages)]
    if asked and not any(version_matches(reported, asked) for reported in reports):
        raise TargetUnavailable(
            f"{target.family_name} {asked} was asked for, but the worker runs {greeting.version}",
            remedy=f"See that nothing in the target's `requirements` or `env` takes its place, and run `layerproof "
            f"targets remove {target.name}` to install it anew. To test a build of your own, give the target `python`.",
        )
