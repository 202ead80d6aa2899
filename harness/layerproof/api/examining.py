"""`explain` and `repro`: one instance on one target, alone in a fresh process."""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass

from layerproof.api.project import PathLike, Project
from layerproof.api.running import settings_for
from layerproof.catalogue.instance import Instance
from layerproof.judge.tolerance import Expectations
from layerproof.report.explanation import Explanation
from layerproof.runner.bench import Bench, Trial
from layerproof.runner.progress import Progress
from layerproof.targets.processes import Supervisor


@dataclass(frozen=True)
class _Examined:
    bench: Bench
    expectations: Expectations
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
    with _examined(case, target, after, timeout, config, progress) as it:
        expected = it.bench.expected(it.expectations, it.trial.result)
        return Explanation(it.expectations.instance, it.bench.info, it.trial.result, it.trial.reply, expected)


def repro(
    case: PathLike,
    target: str,
    *,
    after: PathLike | None = None,
    timeout: float | None = None,
    config: PathLike | None = None,
    progress: Progress | None = None,
) -> str:
    """A script in the framework's own language that fails while the instance's fault exists."""
    with _examined(case, target, after, timeout, config, progress) as it:
        return it.bench.script(it.expectations, it.trial.result, it.earlier)


@contextlib.contextmanager
def _examined(
    case: PathLike,
    target: str,
    after: PathLike | None,
    timeout: float | None,
    config: PathLike | None,
    progress: Progress | None,
) -> Iterator[_Examined]:
    project = Project(config)
    [chosen], expectations = project.targets([target]), Expectations(project.select_one(case))
    earlier = None if after is None else project.select_one(after)
    settings = settings_for(project, None, timeout, False, progress)
    with Supervisor() as supervisor, Bench(chosen, supervisor, settings.progress, settings.timeout) as bench:
        if earlier is not None:
            bench.worker.run(earlier)
        yield _Examined(bench, expectations, earlier, bench.attempt(expectations))
