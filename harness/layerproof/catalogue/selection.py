"""Selecting instances, and loading them whole."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from layerproof.catalogue.case_files import CaseFiles
from layerproof.catalogue.case_files import Selection as Selection
from layerproof.catalogue.case_files import case_id_of as case_id_of
from layerproof.catalogue.instance import Instance
from layerproof.catalogue.loading import load_case
from layerproof.catalogue.vocabulary import Vocabulary


class Catalogue(CaseFiles):
    def __init__(self, roots: Sequence[Path], vocabulary: Vocabulary) -> None:
        super().__init__(roots)
        self.vocabulary = vocabulary

    def select(
        self, words: Sequence[str] = (), layers: Sequence[str] = (), tags: Sequence[str] = ()
    ) -> Selection[Instance]:
        self.vocabulary.require_layers(layers)
        return self.choose(partial(load_case, vocabulary=self.vocabulary), words, layers, tags)
