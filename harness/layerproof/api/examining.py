"""`explain` and `repro`: one instance on one target, alone in a fresh process."""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass

from layerproof.api.project import PathLike, Project
from layerproof.api.running import settings_for
from layerproof.catalogue.instance import Instance
from layerproof.errors import LayerproofError
from layerproof.judge.reference import Reference
from layerproof.report.explanation import Explanation
from layerproof.runner.bench import Bench, Trial, as_judged
from layerproof.runner.progress import Progress
from layerproof.targets.processes import Supervisor


@dataclass(frozen=True)
class Examined:
    bench: Bench
    expectations: Reference
    earlier: Instance | None
    trial: Trial


def explain(
    case: PathLike,
    target: str,
    *,
    after: PathLike | None = None,
    timeout: float | None = None,
    config: PathLike | None = None,
    progress: Progress | None = None,
) -> Explanation:
    """The first step that goes wrong, its numbers and its cause; `str()` of it is the text.

    `case` is an id, or a case file with `[...]` if it has a matrix. `after` is one to run first in the same process.
    """
    with examined(case, target, after, timeout, config, progress) as it:
        expectations = as_judged(it.expectations, it.trial.result)
        expected = it.bench.expected(expectations, it.trial.result)
        return Explanation(expectations.instance, it.bench.info, it.trial.result, it.trial.reply, expected)


def repro(
    case: PathLike,
    target: str,
    *,
    after: PathLike | None = None,
    timeout: float | None = None,
    config: PathLike | None = None,
    progress: Progress | None = None,
    shrink: bool = False,
    save: PathLike | None = None,
) -> str:
    """A script in the framework's own language that fails while the instance's fault exists.

    With `shrink`, it is that of the smallest instance found with the same cause, whose case goes to the file `save`.
    """
    if save is not None and not shrink:
        raise LayerproofError("`--save` keeps a shrunk case, and nothing is shrunk", remedy="Add `--shrink`.")
    if shrink:
        from layerproof.api import fuzzing  # which imports Hypothesis

        shrunk = fuzzing.shrink(
            case, target, output=save, after=after, timeout=timeout, config=config, progress=progress
        )
        if shrunk.script is None:
            raise LayerproofError(
                f"the adapter of {target} cannot print a script of this",
                remedy="The shrunk case is saved." if save else "`--save FILE` keeps the shrunk case all the same.",
            )
        return shrunk.script
    with examined(case, target, after, timeout, config, progress) as it:
        return it.bench.script(it.expectations, it.trial.result, it.earlier)


@contextlib.contextmanager
def examined(
    case: PathLike,
    target: str,
    after: PathLike | None,
    timeout: float | None,
    config: PathLike | None,
    progress: Progress | None,
) -> Iterator[Examined]:
    project = Project(config)
    [chosen], expectations = project.targets([target]), Reference(project.select_one(case))
    earlier = None if after is None else project.select_one(after)
    settings = settings_for(project, None, timeout, False, progress)
    with Supervisor() as supervisor, Bench(chosen, supervisor, settings.progress, settings.timeout) as bench:
        if earlier is not None:
            bench.worker.run(earlier)
        yield Examined(
            bench, expectations, earlier, bench.completed(expectations.instance, bench.attempt(expectations))
        )
