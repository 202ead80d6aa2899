"""The journal of a run: each judgement as it is made, so that `run --resume` can go on after any kind of end."""

import contextlib
import hashlib
import threading
from collections import defaultdict
from collections.abc import Mapping
from io import FileIO
from pathlib import Path
from typing import NamedTuple

import msgspec

from layerproof.outputs import JOURNAL, require_own
from layerproof.results.records import Result, TargetInfo
from layerproof.results.reply import Reply
from layerproof.runner.entries import Entry
from layerproof.runner.session import Judgement

FILE_NAME = "unfinished.jsonl"
_HEADER = b'"An unfinished run of layerproof, for `run --resume`"'


class _Line(msgspec.Struct, array_like=True):
    target: str
    batch: str  # the name of the batch that it ran in
    id: str
    key: str  # a digest of all that the result follows from. It is empty if the result cannot be reused
    isolated: bool
    repeated: bool
    generated_code: str
    result: msgspec.Raw


class Earlier(NamedTuple):
    """What an interrupted run did on one target."""

    batches: dict[str, list[Entry]]  # by name, what ran in each process
    reusable: dict[str, tuple[str, Judgement]]  # by id, each with its batch's name
    outdated: int


class Journal:
    """A file of JSON lines in a report's folder. Like the cache it only saves time: whatever is wrong runs again.

    Args:
        folder: The report's folder.
        setups: By target, a text that changes with anything that decides its results, but for its cases and its worker.
        resume: Go on from the file that is there, instead of replacing it.
    """

    def __init__(self, folder: Path, setups: Mapping[str, str], resume: bool) -> None:
        self._path = folder / FILE_NAME
        require_own([self._path], JOURNAL)
        self._setups = setups
        self._file: FileIO | None = None  # opened with the first result
        self._lock = threading.Lock()
        self._lines: defaultdict[str, list[_Line]] = defaultdict(list)  # of the interrupted run, by target
        if resume:
            self._read()
        self._mode = "ab" if self._lines else "wb"

    def holds(self, target: str) -> bool:
        """Return whether the interrupted run has results on this target."""
        return target in self._lines

    def earlier(self, info: TargetInfo, entries: Mapping[str, Entry]) -> Earlier:
        """Return what the interrupted run has of these entries, for a worker that describes itself as `info`."""
        lines = [line for line in self._lines.pop(info.name) if line.id in entries]
        batches: defaultdict[str, dict[Entry, None]] = defaultdict(dict)
        for line in lines:
            batches[line.batch][entries[line.id]] = None
        reusable = {}
        outdated = 0
        for line in {line.id: line for line in lines}.values():
            if line.key != self._key(info, entries[line.id]):
                outdated += bool(line.key)
                continue
            with contextlib.suppress(ValueError):
                result = Result.model_validate_json(bytes(line.result))
                reply = Reply(spelling=line.generated_code)
                reusable[line.id] = line.batch, Judgement(result, reply, info, line.isolated, repeated=line.repeated)
        return Earlier({name: list(ran) for name, ran in batches.items()}, reusable, outdated)

    def add(self, batch: str, entry: Entry, judgement: Judgement) -> None:
        """Append a judgement, which replaces any earlier one of the same instance."""
        with self._lock, contextlib.suppress(OSError, ValueError):  # the second for a lone surrogate
            line = msgspec.json.encode(self._line(batch, entry, judgement))
            if self._file is None:
                self._file = FileIO(self._path, self._mode)
                self._file.write(b"\n" + _HEADER)
            self._file.write(b"\n" + line)  # a line that a kill has cut spoils no other

    def close(self) -> None:
        if self._file is not None:
            self._file.close()

    def _read(self) -> None:
        with contextlib.suppress(OSError), self._path.open("rb") as file:
            for text in file:
                with contextlib.suppress(msgspec.DecodeError, ValueError):
                    line = msgspec.json.decode(text, type=_Line)
                    self._lines[line.target].append(line)

    def _line(self, batch: str, entry: Entry, judgement: Judgement) -> _Line:
        is_whole = not (judgement.provisional or judgement.depends_on_reply)
        return _Line(
            target=judgement.info.name,
            batch=batch,
            id=entry.id,
            key=self._key(judgement.info, entry) if is_whole else "",
            isolated=judgement.isolated,
            repeated=judgement.repeated,
            generated_code=judgement.reply.spelling,
            result=msgspec.Raw(judgement.result.model_dump_json(exclude_defaults=True)),
        )

    def _key(self, info: TargetInfo, entry: Entry) -> str:
        worker = info.version, info.versions, info.platform, [processor.kind for processor in info.processors]
        return hashlib.sha256(ascii((self._setups[info.name], worker, entry.digest)).encode()).hexdigest()[:16]


def remove_journal(folder: Path) -> None:
    """Delete the journal of a run whose report is written."""
    with contextlib.suppress(OSError):
        (folder / FILE_NAME).unlink()
