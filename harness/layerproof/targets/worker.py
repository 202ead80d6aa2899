"""A target's long-lived process. Whatever it does, a request ends in a reply, and the next gets a live process."""

import contextlib
import re
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from layerproof.catalogue.instance import Instance
from layerproof.errors import LayerproofError
from layerproof.results.reply import Problem, Reply
from layerproof.targets.connection import Connection, Lost
from layerproof.targets.frames import ProtocolError
from layerproof.targets.processes import Supervisor
from layerproof.targets.replies import PROTOCOL, Greeting, Listing, decode_reply, parse, stable
from layerproof.targets.requests import Request, request_for
from layerproof.targets.runtimes import Launch
from layerproof.targets.runtimes.runtime import pin_templates
from layerproof.targets.target import Target, TargetUnavailable
from layerproof.targets.versions import fits

T = TypeVar("T")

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
        """The next request, if there is one, gets a fresh process."""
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
        return self.refusal(instance.features) or self.answer(
            [request_for(instance)], lambda header, payload: decode_reply(header, payload, instance)
        )

    def refusal(self, features: Sequence[str]) -> Reply | None:
        """The reply for an instance with these features, if the worker is not to be sent one."""
        for absence in self.target.holding(self.target.family.without, self.greeting.version) if features else ():
            if not set(absence.features).isdisjoint(features):
                return Reply(problem=Problem("unsupported", absence.reason))
        if lacking := [name for name in features if name not in self.greeting.features]:
            return Reply(problem=Problem("not_implemented", f"the adapter does not declare the feature `{lacking[0]}`"))
        return None

    def answer(self, upcoming: Sequence[Request], decode: Callable[[dict[str, Any], bytes], T]) -> T | Reply:
        """The reply to the first of `upcoming`. The others may be sent along, so they must be asked for next."""
        self.untouched = False
        try:
            process = self._started()
            if not process.owed:
                process.send("run", upcoming if "series" in process.operations else [upcoming[0]], self._timeout)
            return decode(*process.receive(self._timeout))
        except Lost as lost:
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
        """One of the further operations that the greeting declares. A lost worker is answered for with a `problem`."""
        process = self._started()
        self.untouched = False
        try:
            return process.exchange({**header, "op": op}, b"", timeout)[0]
        except Lost as lost:
            problem = lost.problem
        except ProtocolError as error:
            problem = Problem("broken", f"the adapter broke the protocol: {error}")
        self.stop()
        return {"problem": {"kind": problem.kind, "message": problem.message}}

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
        test = f"Run `layerproof targets test {target.name}` once this is mended."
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
    packages = {re.split(r"(?<=.)[^\w./-]", line)[0] for line in pin_templates(target)}
    reports = [greeting.version, *(text for name, text in greeting.versions.items() if name in packages)]
    if asked and not any(fits(reported, asked) for reported in reports):
        raise TargetUnavailable(
            f"{target.family_name} {asked} was asked for, but the worker runs {greeting.version}",
            remedy=f"See that nothing in the target's `requirements` or `env` takes its place, and run `layerproof "
            f"targets remove {target.name}` to install it anew. To test a build of your own, give the target `python`.",
        )
