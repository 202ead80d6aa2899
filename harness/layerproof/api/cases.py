"""`list` and `validate`. Neither starts a framework."""

from dataclasses import dataclass

from layerproof.api.project import PathLike, Project, Words
from layerproof.catalogue.instance import Instance
from layerproof.judge.tolerance import expect


@dataclass(frozen=True)
class Validation:
    cases: int
    instances: int
    inconclusive: dict[str, str]  # valid instances that are too ill-conditioned to judge, and why


def list_instances(
    cases: Words = (), *, layers: Words = (), tags: Words = (), config: PathLike | None = None
) -> tuple[Instance, ...]:
    """The instances that `run` would run, in its order."""
    return Project(config).select(cases, layers, tags).instances


def validate(cases: Words = (), *, layers: Words = (), tags: Words = (), config: PathLike | None = None) -> Validation:
    """Check case files, and run each instance on the reference."""
    instances = Project(config).select_valid(cases, layers, tags).instances
    inconclusive = {instance.id: why for instance in instances if (why := expect(instance).inconclusive)}
    return Validation(len({instance.case.id for instance in instances}), len(instances), inconclusive)
