"""Calling the user's function, and showing what it raises as theirs."""

from __future__ import annotations

import importlib
import importlib.util
import os
import sys
import traceback
from pathlib import Path
from typing import Any

_ADAPTER = Path(sys.argv[0]).resolve().parent
_OURS = (Path(__file__).resolve().parent.parent, _ADAPTER / "porting")


class Refusal(Exception):
    """What was named is not there, or is not a model."""


def build(place: str, function: str, folder: str) -> Any:
    """`place` is a file, or a module that can be imported from the user's working folder."""
    _forget_adapter()
    os.chdir(folder)
    sys.argv = [place]
    sys.path.insert(0, folder)
    if place.endswith(".py"):
        path = Path(place).resolve()
        sys.path.insert(0, str(path.parent))
        name = "layerproof_user_model" if path.stem in sys.modules else path.stem
        spec = importlib.util.spec_from_file_location(name, path)
        assert spec is not None and spec.loader is not None
        module = sys.modules[name] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
    elif importlib.util.find_spec(place.partition(".")[0]) is None:
        raise Refusal(f"there is no module `{place}`")
    else:
        module = importlib.import_module(place)
    if not callable(getattr(module, function, None)):
        raise Refusal(f"there is no function `{function}` in it")
    return getattr(module, function)()


def _forget_adapter() -> None:
    """The adapter's modules have plain names, such as `layers`, which the user's own may have too."""
    home = _ADAPTER
    sys.path[:] = [entry for entry in sys.path if Path(entry).resolve() != home]
    names = {path.stem for path in home.iterdir()}
    for name, module in list(sys.modules.items()):
        if name.partition(".")[0] in names and home in Path(getattr(module, "__file__", None) or "/").resolve().parents:
            del sys.modules[name]


def _is_ours(frame: traceback.FrameSummary) -> bool:
    return any(folder in Path(frame.filename).resolve().parents for folder in _OURS)


def problem_of(error: BaseException) -> dict[str, Any]:
    """`raised` has the traceback without our frames. What our own code raised is `broken`."""
    shown = traceback.TracebackException.from_exception(error)
    ours = bool(shown.stack) and _is_ours(shown.stack[-1]) and not isinstance(error, SyntaxError)
    if not ours:
        shown.stack[:] = [f for f in shown.stack if not _is_ours(f) and not f.filename.startswith("<frozen ")]
    return {"problem": {"kind": "broken" if ours else "raised", "message": "".join(shown.format()).rstrip()}}
