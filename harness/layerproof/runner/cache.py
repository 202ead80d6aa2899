"""A bounded folder of values by key. It can only ever save time: whatever is wrong with it counts as a miss."""

import contextlib
import hashlib
import os
import re
import secrets
import threading
from collections import Counter
from pathlib import Path
from typing import Self

from layerproof import locations
from layerproof.errors import LayerproofError

_DEFAULT_MEGABYTES = 512
_DRAWERS = 16  # each holds its share of the bound, so that a small run need not list the whole cache
_BLOCK = 4096
_SEAL = hashlib.sha256().digest_size
_OURS = re.compile(r"[0-9a-f]{64}(\.[0-9a-f]{8})?\.lp")


class Cache:
    """Processes and threads may share a folder. Leaving the `with` block brings it within its bound."""

    def __init__(self, folder: Path, limit: int) -> None:
        self._folder = folder
        self._drawer_limit = limit // _DRAWERS
        self._added: Counter[str] = Counter()  # bytes, by drawer, since it was last trimmed
        self._lock = threading.Lock()

    @classmethod
    def of_user(cls) -> Self:
        folder, size = os.environ.get("LAYERPROOF_EXPECTED"), os.environ.get("LAYERPROOF_EXPECTED_MB", "").strip()
        if size and not re.fullmatch(r"[0-9]{1,12}", size):
            raise LayerproofError(
                f"LAYERPROOF_EXPECTED_MB cannot be `{size}`", remedy="Give whole megabytes, or 0 for no cache."
            )
        path = Path(folder).expanduser().resolve() if folder else locations.cache_folder() / "expected"
        return cls(path, int(size or _DEFAULT_MEGABYTES) * 10**6)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for drawer in list(self._added):
            self._trim(drawer)

    @property
    def is_on(self) -> bool:
        return self._drawer_limit > 0

    def get(self, key: bytes) -> memoryview | None:
        if not self.is_on:
            return None
        path = self._path(key)
        try:
            with open(path, "rb", buffering=0) as file:  # noqa: PTH123  # a `Path` costs more than the reading
                data = memoryview(file.readall())
        except OSError:
            return None
        if data[:_SEAL] != _seal(key, data[_SEAL:]):
            return None
        with contextlib.suppress(OSError):
            os.utime(path)
        return data[_SEAL:]

    def put(self, key: bytes, value: bytes) -> None:
        if _on_disk(len(value) + _SEAL) > self._drawer_limit // 2:
            return
        path = Path(self._path(key))
        staged = path.with_suffix(f".{secrets.token_hex(4)}.lp")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            staged.write_bytes(_seal(key, value) + value)
            staged.replace(path)
        except OSError:
            with contextlib.suppress(OSError):
                staged.unlink()
            return
        with self._lock:
            self._added[path.parent.name] += _on_disk(len(value) + _SEAL)
            due = self._added[path.parent.name] > self._drawer_limit // 8
        if due:
            self._trim(path.parent.name)

    def _path(self, key: bytes) -> str:
        name = hashlib.sha256(key).hexdigest()
        return f"{self._folder}/{name[0]}/{name}.lp"

    def _trim(self, drawer: str) -> None:
        """What was used longest ago goes first. Files of any other name are not ours, and stay."""
        with self._lock:
            del self._added[drawer]
        entries = []
        with contextlib.suppress(OSError), os.scandir(self._folder / drawer) as listing:
            for entry in (entry for entry in listing if _OURS.fullmatch(entry.name)):
                with contextlib.suppress(OSError):
                    entries.append((entry.stat().st_mtime_ns, _on_disk(entry.stat().st_size), entry.path))
        room = self._drawer_limit
        for _, size, path in sorted(entries, reverse=True):
            if (room := room - size) < 0:
                with contextlib.suppress(OSError):
                    Path(path).unlink()


def _seal(key: bytes, value: bytes | memoryview) -> bytes:
    """It covers the key too, so that a sound file under another's name is refused."""
    digest = hashlib.sha256(key)
    digest.update(value)
    return digest.digest()


def _on_disk(size: int) -> int:
    return -(-size // _BLOCK) * _BLOCK
