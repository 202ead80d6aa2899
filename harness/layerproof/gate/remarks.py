"""What the gate says beside its changes: what was compared with what, and how much was not."""

from collections.abc import Iterator

from layerproof.gate.baseline import Baseline, key_for, recorded_for
from layerproof.gate.changes import is_flaky, leaks_in
from layerproof.gate.scope import Absence, Scope
from layerproof.report.phrases import listed
from layerproof.results.records import Change, Run

_MOST_NAMED = 5


def count_left_out(baseline: Baseline, run: Run, scope: Scope) -> int:
    """How many of the baseline's results the selection, the targets named or the shard exclude."""
    ran: dict[str, set[str]] = {target.name: set() for target in run.targets}
    for result in run.results:
        ran[result.target].add(result.id)
    keys = {name: key_for(name, baseline) for name in ran}
    count = sum(len(recorded) for key, recorded in baseline.items() if key not in keys.values())
    for name, ids in ran.items():
        recorded = recorded_for(name, baseline)
        count += sum(scope.absence(id_, recorded, name) is Absence.EXCLUDED for id_ in recorded.keys() - ids)
    return count


def remarks_on(baseline: Baseline, run: Run, changes: list[Change], scope: Scope, update: bool) -> Iterator[str]:
    keys = {target.name: key_for(target.name, baseline) for target in run.targets}
    for name, key in keys.items():
        if key not in (name, None):
            yield f"{name} was compared with the baseline's {key}."
        elif key is None and not update:
            yield f"The baseline has no entry for {name}."
    recorded = {name: recorded_for(name, baseline) for name in keys}
    if not update and (unrecorded := sum(result.id not in recorded[result.target] for result in run.results)):
        yield f"Results that the baseline does not hold yet: {unrecorded}."
    if skipped := sorted(baseline.keys() - set(keys.values())):
        yield f"Not checked this time: {', '.join(skipped)}."
    if run.shard:
        yield f"Only shard {run.shard.index} of {run.shard.count} was checked."
    changed = {change.target for change in changes if change.kind != "needs update"}
    yield from _on_processors(baseline, run, changed, update)
    if older := [name for name in sorted(changed) if recorded[name] and recorded[name].layerproof != scope.layerproof]:
        yield f"Another layerproof recorded {listed(older)}, so a change may come from its cases or its judge."
    if any(change.kind == "needs update" for change in changes) and not update:
        yield "Run `layerproof check --update` once, before you upgrade a framework. It keeps your notes."
    leaking = {result.target for result in run.results if leaks_in(result)}
    if fixed := [name for name in keys if recorded[name].leaks and name not in leaking and not update]:
        yield f"The known leak of state between instances did not show on {listed(fixed)}."
    yield from _on_flaky_results(baseline, run)


def _on_processors(baseline: Baseline, run: Run, changed: set[str], update: bool) -> Iterator[str]:
    elsewhere = False
    for target in run.targets:
        known = {kind: one.kernels for kind, one in recorded_for(target.name, baseline).processors.items() if kind}
        for processor in target.processors if target.name in changed else ():
            if known and known.get(processor.kind) != str(processor):
                elsewhere = True
                yield (
                    f"{target.name} ran on another kind of processor or with other kernels than in the baseline. "
                    f"Here: {processor}. There: {'; '.join(known.values())}."
                )
    if elsewhere and not update:
        yield (
            "An update adds this processor's outcomes, and keeps those of other kinds. "
            'With `kernels = "portable"`, every x86-64 machine gives the same ones.'
        )


def _on_flaky_results(baseline: Baseline, run: Run) -> Iterator[str]:
    marked = {target.name: recorded_for(target.name, baseline).flaky_ids for target in run.targets}
    groups = {
        "Flaky, with a timeout that did not come back": [r for r in run.results if r.flaky and not is_flaky(r)],
        "Marked as flaky in the baseline": [r for r in run.results if r.id in marked[r.target]],
    }
    for text, found in groups.items():
        if found:
            named = ", ".join(f"{result.id} on {result.target}" for result in found[:_MOST_NAMED])
            more = f" and {len(found) - _MOST_NAMED} more" if len(found) > _MOST_NAMED else ""
            yield f"{text}: {named}{more}."
