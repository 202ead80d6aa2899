"""Finding the case files below some folders. What may hold a case and cannot be read is an error."""

import os
import re
from collections import deque
from collections.abc import Sequence
from pathlib import Path

from layerproof.errors import LayerproofError
from layerproof.files import read_text, shown

_CASE_SUFFIXES = (".yaml", ".yml")
_OTHER_SUFFIXES = (".npy", ".npz", ".md", ".txt", ".json", ".toml", ".py")  # a broken link with one of these is no case
# Baselines are YAML too, and people keep them beside their cases.
_BASELINE_NAME = re.compile(r"(.*[-_.])?baseline")
_CASE_KEY = re.compile(r"""(?:^|\r)(?:\{[^\r\n]*?)?["']?(?:title|model)["']? *:""", re.MULTILINE)


class Scan:
    """Links are followed, but to no folder twice: its own place wins over a link, and the first link over a later one.

    `files` holds each case file with its root. Paths go through the links, so that ids do too.
    """

    def __init__(self, roots: Sequence[Path]) -> None:
        self.files: list[tuple[Path, Path]] = []
        self._scanned: dict[Path, Path] = {}  # from a folder's real path
        self._links: deque[tuple[Path, Path]] = deque()
        for root in roots:
            self._walk(root, root, root.resolve(), linked=False)
        while self._links:
            root, link = self._links.popleft()
            real = link.resolve()
            if not any(above.resolve().is_relative_to(real) for above in link.parents if above.is_relative_to(root)):
                self._walk(root, link, real, linked=True)

    def folder_as_scanned(self, folder: Path) -> Path:
        """The path by which the scan reached this folder; else its real one."""
        real = folder.resolve()
        return self._scanned.get(real, real)

    def file_as_scanned(self, path: Path) -> Path:
        return self._scanned.get(path.parent.resolve(), path.parent) / path.name

    def _walk(self, root: Path, folder: Path, real: Path, *, linked: bool) -> None:
        if linked and real in self._scanned:
            return
        self._scanned.setdefault(real, folder)
        try:
            for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
                path = folder / entry.name
                if entry.name.startswith(".") or entry.name == "lost+found":
                    continue
                if entry.is_symlink() and not os.path.exists(path):  # noqa: PTH110  # `Path` raises where it may not look
                    _refuse_broken_link(path)
                elif entry.is_symlink() and entry.is_dir():
                    self._links.append((root, path))
                elif entry.is_dir():
                    self._walk(root, path, real / entry.name, linked=linked)
                elif _is_case(path):
                    self.files.append((root, path))
        except OSError as error:
            raise LayerproofError(
                f"cannot read this folder of cases: {error.strerror}",
                place=shown(folder),
                remedy="Check its permissions, or move it out of the case folders.",
            ) from None


def _refuse_broken_link(path: Path) -> None:
    if path.suffix.lower() not in _OTHER_SUFFIXES:
        raise LayerproofError(
            f"this link among the cases leads to `{path.readlink()}`, which cannot be reached",
            place=shown(path),
            remedy="Restore what it points to, or delete the link.",
        )


def _is_case(path: Path) -> bool:
    if path.suffix.lower() not in _CASE_SUFFIXES:
        return False
    if not path.is_file():
        raise LayerproofError("this is named like a case, but is no file", place=shown(path), remedy="Rename it.")
    return not _BASELINE_NAME.fullmatch(path.stem) or _has_case_keys(path)


def _has_case_keys(path: Path) -> bool:
    try:
        return _CASE_KEY.search(read_text(path)) is not None
    except LayerproofError:  # a baseline's own reader says what is wrong with it
        return False
