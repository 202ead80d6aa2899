"""The gate's scope, from the project's cases and what the user selected of them."""

import hashlib
import os
from collections.abc import Collection, Sequence
from functools import cache
from pathlib import Path

import layerproof
from layerproof import locations
from layerproof.api.project import Project
from layerproof.catalogue.case_files import CaseFiles, Selection, case_id_of
from layerproof.files import read_text
from layerproof.gate.baseline import Recorded
from layerproof.gate.scope import Absence, Scope
from layerproof.results.records import Run, Selected
from layerproof.runner import digests
from layerproof.runner.entries import Entry


@cache
def this_layerproof() -> str:
    """The release, and a digest of its cases and its judge, which change between releases too."""
    digest = hashlib.sha256(digests.CODE.encode())
    for case_id, path in sorted(CaseFiles([locations.CASES]).known.items()):
        digest.update(f"{case_id} {read_text(path).split()}".encode())
    return f"{layerproof.__version__}+{digest.hexdigest()[:8]}"


def is_built_in(project: Project, id_: str) -> bool:
    """Whether an instance came with layerproof. In layerproof's own checkout, the catalogue is the project's."""
    path = project.files.known.get(case_id_of(id_))
    return path is not None and path.is_relative_to(locations.CASES) and locations.CASES.parent != _root(project)


def _root(project: Project) -> Path:
    return project.configuration.folder.resolve()


def outside_files(run: Run, baseline: Path) -> dict[str, str]:
    """The run's cases that lie outside the configured folders, each with its file from the baseline's folder."""
    return {
        case_id: Path(os.path.relpath(Path(case.file).resolve(), baseline.resolve().parent)).as_posix()
        for case_id, case in run.cases.items()
        if case.file
    }


def scope_of(project: Project, run: Run, selections: Sequence[Selection[Entry]], baseline: Path) -> Scope:
    """`selections` holds today's instances for each of the run's."""
    asked = [_Asked(project, *pair, baseline.resolve().parent) for pair in zip(run.selections, selections, strict=True)]
    order = (Absence.LEFT_OUT, Absence.VANISHED, Absence.MAYBE_VANISHED, Absence.EXCLUDED)

    def absence(id_: str, recorded: Recorded, target: str) -> Absence:
        found = [one.absence(id_, recorded) for one in asked if target in one.selected.targets]
        in_other_shard = run.shard is not None and id_ not in run.instances and any(id_ in one.ids for one in asked)
        return Absence.EXCLUDED if in_other_shard else min(found, key=order.index, default=Absence.EXCLUDED)

    return Scope(absence, lambda id_: is_built_in(project, id_), this_layerproof())


class _Asked:
    """One selection, as typed and as it turns out today."""

    def __init__(self, project: Project, selected: Selected, selection: Selection[Entry], folder: Path) -> None:
        self.selected = selected
        self.ids = {entry.id for entry in selection.instances}
        self._selection = selection
        self._known: Collection[str] = project.files.known
        self._folder = folder
        self._read_cases = {case_id_of(id_) for id_ in selection.existing}
        self._chosen_cases = {entry.case.id for entry in selection.instances}

    def absence(self, id_: str, recorded: Recorded) -> Absence:
        if id_ in self.ids:
            return Absence.LEFT_OUT
        if id_ in self._selection.existing or not self._selection.covers(id_):
            return Absence.EXCLUDED
        case_id = case_id_of(id_)
        if case_id in self._read_cases:
            return Absence.VANISHED if case_id in self._chosen_cases else self._unless_filtered(recorded)
        if case_id in self._known:
            return Absence.EXCLUDED
        if case_id in recorded.files:
            file = (self._folder / recorded.files[case_id]).resolve()
            if self.selected.cases and not any(file.is_relative_to(os.path.realpath(w)) for w in self.selected.cases):
                return Absence.EXCLUDED
            if file.exists():
                return Absence.LEFT_OUT if not self.selected.cases else Absence.VANISHED
        return self._unless_filtered(recorded)

    def _unless_filtered(self, recorded: Recorded) -> Absence:
        """A vanished instance's tags and layers are unknown. It was selected if all the others of the baseline are."""
        if not (self.selected.tags or self.selected.layers):
            return Absence.VANISHED
        filtered = any(id_ in self._selection.existing and id_ not in self.ids for id_ in recorded)
        return Absence.MAYBE_VANISHED if filtered else Absence.VANISHED
