"""Wrapping one method of some layers for a while, without a change to the other instances of their classes."""

from __future__ import annotations

import contextlib
import functools
import inspect
from typing import Any, Callable, Iterator, Sequence

from layerproof_kit.backend import patched

Wrapper = Callable[..., Any]  # takes the bound method, and then the call's arguments
_WRAPPER = "_layerproof_wrapper"


@contextlib.contextmanager
def wrapped(method: str, wrappers: Sequence[tuple[Any, Wrapper]]) -> Iterator[None]:
    """Pass each layer's calls of `method` through that layer's wrapper.

    The wrapper is an attribute of the layer. So it also serves the copies that some frameworks' transformations call.
    """
    if not method.startswith("__"):
        with patched([(layer, method, functools.partial(each, getattr(layer, method))) for layer, each in wrappers]):
            yield
        return
    # Python looks a special method up on the class, so that must look for the attribute.
    originals = {type(layer): inspect.getattr_static(type(layer), method, None) for layer, _ in wrappers}
    with contextlib.ExitStack() as stack:
        for cls, original in originals.items():
            if original is not None:
                stack.enter_context(_replaced(cls, method, _dispatcher(original)))
        stack.enter_context(patched([(layer, _WRAPPER, wrapper) for layer, wrapper in wrappers]))
        yield


def _dispatcher(original: Any) -> Callable[..., Any]:
    @functools.wraps(original, updated=())
    def dispatch(layer: Any, /, *args: Any, **kwargs: Any) -> Any:
        bound = original.__get__(layer, type(layer)) if hasattr(type(original), "__get__") else original
        wrapper = vars(layer).pop(_WRAPPER, None)  # the layer's own code must not see it
        if wrapper is None:
            return bound(*args, **kwargs)
        try:
            return wrapper(bound, *args, **kwargs)
        finally:
            vars(layer)[_WRAPPER] = wrapper

    return dispatch


@contextlib.contextmanager
def _replaced(cls: type, name: str, value: Any) -> Iterator[None]:
    own = vars(cls).get(name)
    setattr(cls, name, value)
    try:
        yield
    finally:
        if own is None:
            delattr(cls, name)
        else:
            setattr(cls, name, own)
