"""`list`, `validate` and `schema`. None starts a framework, and `list` waits for no import that it can spare."""

import json
from dataclasses import dataclass
from typing import TYPE_CHECKING

from layerproof.api.project import PathLike, Project, Words

if TYPE_CHECKING:
    from layerproof.catalogue.instance import Instance


@dataclass(frozen=True)
class Validation:
    cases: int
    instances: int
    inconclusive: dict[str, str]  # valid instances that are too ill-conditioned to judge, and why


def list_ids(
    cases: Words = (), *, layers: Words = (), tags: Words = (), config: PathLike | None = None
) -> tuple[str, ...]:
    """The ids of the instances that `run` would run, in its order."""
    return tuple(entry.id for entry in Project(config).entries(cases, layers, tags).instances)


def list_instances(
    cases: Words = (), *, layers: Words = (), tags: Words = (), config: PathLike | None = None
) -> tuple["Instance", ...]:
    """Those instances themselves."""
    return Project(config).select(cases, layers, tags).instances


def validate(cases: Words = (), *, layers: Words = (), tags: Words = (), config: PathLike | None = None) -> Validation:
    """Check case files, and run each instance on the reference."""
    from layerproof.judge.tolerance import expect

    instances = Project(config).select_valid(cases, layers, tags).instances
    inconclusive = {instance.id: why for instance in instances if (why := expect(instance).inconclusive)}
    return Validation(len({instance.case.id for instance in instances}), len(instances), inconclusive)


def schema(*, markdown: bool = False) -> str:
    """The JSON Schema of case files; or the same layers and options as a page to read."""
    if markdown:
        from layerproof.report.manual import render_manual

        return render_manual()
    from layerproof.catalogue.schema import case_schema
    from layerproof.reference.registry import vocabulary

    return json.dumps(case_schema(vocabulary()), indent=1) + "\n"
