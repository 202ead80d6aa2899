"""The user's configuration, and the cases and targets that their words mean under it."""

import os
from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from layerproof import locations
from layerproof.catalogue.case_files import Case, CaseFiles, Selection
from layerproof.errors import LayerproofError
from layerproof.files import shown
from layerproof.runner.cache import Cache
from layerproof.runner.entries import Entry
from layerproof.runner.index import Index
from layerproof.targets.configuration import load_configuration

if TYPE_CHECKING:  # these are imported late, since `list` can often do without them
    from layerproof.catalogue.instance import Instance
    from layerproof.catalogue.loading import Catalogue
    from layerproof.targets.target import Target

PathLike = str | os.PathLike[str]
Words = PathLike | Iterable[PathLike]  # one, or several


def words_of(given: Words) -> list[str]:
    return [os.fspath(given)] if isinstance(given, str | os.PathLike) else [os.fspath(word) for word in given]


class Project:
    def __init__(self, config: PathLike | None = None) -> None:
        self.configuration = load_configuration(None if config is None else Path(config))
        self.settings = self.configuration.settings

    @property
    def _roots(self) -> list[Path]:
        own = [self.configuration.path(folder) for folder in self.settings.cases]
        return [locations.CASES] * self.settings.builtin_cases + own

    @cached_property
    def files(self) -> CaseFiles:
        return CaseFiles(self._roots)

    @cached_property
    def catalogue(self) -> "Catalogue":
        from layerproof.catalogue.loading import Catalogue
        from layerproof.reference.registry import vocabulary

        return Catalogue(self._roots, vocabulary())

    def entries(self, cases: Words = (), layers: Words = (), tags: Words = ()) -> Selection[Entry]:
        """What `select` gives, without the time and memory that whole instances take."""
        if kinds := words_of(layers):
            from layerproof.reference.registry import vocabulary

            vocabulary().require_layers(kinds)
        with Cache.of_user() as store:
            return self.files.choose(Index(store).read, words_of(cases), kinds, words_of(tags))

    def valid_entries(self, cases: Words = (), layers: Words = (), tags: Words = ()) -> Selection[Entry]:
        """The same for `select_valid`."""
        from layerproof.judge.probes import require_true_expects

        selection = self.entries(cases, layers, tags)
        for entry in selection.instances:
            if entry.traits.expects:
                require_true_expects(entry.instance())
        return selection

    def select(self, cases: Words = (), layers: Words = (), tags: Words = ()) -> "Selection[Instance]":
        return self.catalogue.select(words_of(cases), words_of(layers), words_of(tags))

    def select_valid(self, cases: Words = (), layers: Words = (), tags: Words = ()) -> "Selection[Instance]":
        """Also runs the reference where only that can show a case to be invalid."""
        from layerproof.judge.probes import require_true_expects

        selection = self.select(cases, layers, tags)
        for instance in selection.instances:
            require_true_expects(instance)
        return selection

    def select_one(self, word: PathLike) -> "Instance":
        instances = self.select_valid(word).instances
        if len(instances) > 1:
            ids = "".join(f"\n    {instance.id}" for instance in instances[:8]) + ("\n    ..." * (len(instances) > 8))
            raise LayerproofError(f"`{word}` selects {len(instances)} instances", remedy=f"Name one, in quotes:{ids}")
        return instances[0]

    def file_of(self, case: Case) -> str | None:
        """The path to type for a case that its id alone would not find."""
        return None if self.files.known.get(case.id) == case.path else shown(case.path)

    def targets(self, names: Sequence[str]) -> list["Target"]:
        from layerproof.targets.manifests import default_targets
        from layerproof.targets.target import resolve_target

        chosen = names or self.settings.default_targets or default_targets()
        return [resolve_target(name, self.configuration) for name in dict.fromkeys(chosen)]
