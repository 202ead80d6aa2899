"""The reference's answers for one instance, under a target's conventions and under each fault."""

import threading
from collections.abc import Callable, Sequence

from layerproof.catalogue.dtypes import Array
from layerproof.catalogue.instance import Instance
from layerproof.judge.probes import values_of
from layerproof.judge.tolerance import Expectation, expect
from layerproof.reference.conventions import Rules
from layerproof.reference.evaluation import exact_value
from layerproof.reference.faults import Fault
from layerproof.reference.layer import comparison_of
from layerproof.results.reply import Reply


class Reference:
    """What the reference expects of one instance, computed once for all targets and threads whose conventions agree."""

    def __init__(self, instance: Instance) -> None:
        self.instance = instance
        self._known: list[Expectation] = []
        self._lock = threading.Lock()
        candidates = instance.measurement.candidates if instance.measurement else {}
        self.candidates = {label: Reference(candidate) for label, candidate in candidates.items()}

    def given(self, reply: Reply) -> "Reference":
        """Return the reference for the random output in this reply, if what is expected depends on it."""
        instance = comparison_of(self.instance).conditioned(self.instance, values_of(reply.observations))
        return self if instance is self.instance else Reference(instance)

    def under(self, rules: Rules) -> Expectation:
        with self._lock:
            found = next((known for known in self._known if known.holds_under(rules)), None)
            if found is None:
                self._known.append(found := self.work_out(rules))
            return found

    def work_out(self, rules: Rules) -> Expectation:
        return expect(self.instance, rules)

    def under_fault(self, rules: Rules, fault: Fault) -> Expectation:
        return expect(self.instance, rules, fault)

    def exact_under(self, rules: Rules, faults: Sequence[Fault], probe: int) -> list[Array | None]:
        """One probe's value under each fault, without noise. Most faults change nothing, and give one same array."""
        distinct: dict[object, Array] = {}
        values = (exact_value(self.instance, probe, rules, fault) for fault in faults)
        return [None if v is None else distinct.setdefault((v.shape, v.tobytes()), v) for v in values]

    def recalled(self, question: str, answer: Callable[[], list[int]]) -> list[int]:
        """For what follows from the reference alone. A cache may keep it, so `question` must hold all it depends on."""
        return answer()
