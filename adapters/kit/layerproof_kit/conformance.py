"""The framework's half of `assert_conforms`: it answers the harness's requests about a user's layer.

The harness makes a `LayerServer` in its own process, or starts this module as a worker in a target's environment.
"""

from __future__ import annotations

import contextlib
import inspect
import json
import sys
import traceback
from pathlib import Path
from typing import Any, Mapping

from layerproof_kit import loading, trees
from layerproof_kit.backend import Backend, UsageError
from layerproof_kit.binding import implied_options, stock_config
from layerproof_kit.frames import Pipes
from layerproof_kit.instance import Instance
from layerproof_kit.layer_run import LayerRun, OutputForms
from layerproof_kit.numpy_backend import NumPyBackend
from layerproof_kit.serving import PROTOCOL


class NoFramework(Exception):
    """A function raised, whichever kind of tensor it was given."""


def resolve_layer(layer: Any, sizes: Mapping[str, int], adapter: Path | None = None) -> tuple[Backend | None, Any]:
    """Return the backend, and the layer or function to call. The backend of a lone function is not known yet.

    Args:
        layer: A framework's layer, a function, the NumPy functions `(forward, backward)`, or a factory of any of these.
        sizes: By name, for a factory that asks for them.
        adapter: A folder to consider beside the built-in adapters.
    """
    backend = loading.find_backend(layer, adapter)
    if backend is not None and backend.is_layer(layer):
        backend.require("call")
        return backend, layer
    if isinstance(layer, tuple) and len(layer) == 2 and all(map(callable, layer)):
        forward, backward = layer
        return NumPyBackend(backward), forward
    if not callable(layer):
        raise UsageError(f"a {type(layer).__name__} is no layer. Pass a layer, or the functions `(forward, backward)`.")
    arguments = _factory_arguments(layer, sizes)
    if arguments is not None:
        return resolve_layer(layer(**arguments), sizes, adapter)
    if isinstance(layer, type):
        raise UsageError(f"the class {layer.__name__} needs arguments. Pass an instance of it.")
    return None, layer


def _factory_arguments(layer: Any, sizes: Mapping[str, int]) -> dict[str, int] | None:
    """Return the sizes for which a factory asks, or None if this is a function of tensors."""
    try:
        signature = inspect.signature(layer)
        arguments = {name: size for name, size in sizes.items() if name in signature.parameters}
        signature.bind(**arguments)
    except (TypeError, ValueError):
        return None
    takes_tensors = any(each.kind == each.VAR_POSITIONAL for each in signature.parameters.values())
    return None if takes_tensors and not isinstance(layer, type) else arguments


class LayerServer:
    """Each request has the `sizes` for a factory. All but `options` also have an `instance` and its `operands`.

        options    The reference's options that follow from the layer, and what kind of layer it is.
        describe   The layer's framework, and the form in which it takes and returns tensors.
        run        The instance's steps, answered as by any worker.
        scenario   The instance's first pass, in this `scenario` of the module `memory`.

    Args:
        layer: As the user gave it.
        setup: The `kind` of the reference, and the user's `names`.
        adapter: A folder to consider beside the built-in adapters.
        example: A tensor of the framework and on the device on which a function is to run.
    """

    def __init__(self, layer: Any, setup: Mapping[str, Any], adapter: Path | None = None, example: Any = None) -> None:
        self.raised: Exception | None = None  # by the layer, in the latest request
        self._given = layer
        self._setup = setup
        self._adapter = adapter
        self._example = example
        self._made: tuple[Any, Backend | None, Any] | None = None  # the latest sizes, with what they resolved to
        self._function_backend = None if example is None else loading.backend_of_tensor(example)
        self._forms: OutputForms | None = None

    def answer(self, request: Mapping[str, Any], payload: bytes) -> tuple[dict[str, Any], bytes]:
        self.raised = None
        run = None
        try:
            if self._made is None or self._made[0] != request["sizes"] or request["op"] == "run":
                self._made = (request["sizes"], *resolve_layer(self._given, request["sizes"], self._adapter))
            _, backend, layer = self._made
            if request["op"] == "options":
                return self._options(backend, layer, request["sizes"]), b""
            run = self._prepare(backend, layer, request, payload)
            if request["op"] == "describe":
                return _description(run), b""
            if request["op"] == "run":
                run.run_steps()
            else:
                run.run_scenario(request["scenario"])
            return run.reply, b"".join(run.chunks)
        except UsageError as error:
            return {"problem": {"kind": "not_implemented", "message": str(error)}}, b""
        except Exception as error:
            self.raised = error
            message = str(error) if isinstance(error, NoFramework) else f"{type(error).__name__}: {error}"
            problem = {"kind": "error", "step": run and run.step, "message": message}
            return {**(run.reply if run else {}), "problem": problem}, b"".join(run.chunks if run else ())

    def _options(self, backend: Backend | None, layer: Any, sizes: Mapping[str, int]) -> dict[str, Any]:
        kind = self._setup["kind"]
        options: dict[str, Any] = {}
        is_function = backend is None or not backend.is_layer(layer)
        if backend is not None and not is_function:
            if not self._setup["names"]:
                options.update(implied_options(stock_config(backend, layer, kind)))
            if interface := backend.stock_interface(layer, kind):
                options.update(interface.options)
        takes_sizes = layer is not self._given and bool(_factory_arguments(self._given, sizes))
        return {
            "name": loading.name_of(layer, "function"),
            "options": options,
            "has_fixed_settings": not (is_function or takes_sizes),
        }

    def _prepare(self, backend: Backend | None, layer: Any, request: Mapping[str, Any], payload: bytes) -> LayerRun:
        """Return the run for a request. The first time, trials show a function's framework and the outputs' forms."""
        setup = {**self._setup, "operands": request["operands"]}

        def run_on(backend: Backend) -> LayerRun:
            instance = Instance(request["instance"], payload)
            return LayerRun(backend, layer, instance, setup, self._forms or OutputForms(), self._example)

        if backend is None:
            backend = self._function_backend = self._function_backend or _backend_of_function(run_on)
        if self._forms is None:
            trial = run_on(backend)
            with contextlib.suppress(Exception):  # the run itself will tell of it, with its step
                self._forms = trial.find_forms(trial.try_forward(differentiate=False))
        return run_on(backend)


def _backend_of_function(run_on: Any) -> Backend:
    """Find a function's framework by calling it: first with NumPy's arrays, then with each loaded framework's."""
    numpy = NumPyBackend()
    run = run_on(numpy)
    needs_gradients = bool(run.tracked)
    errors: dict[str, Exception] = {}
    returned = None  # the framework whose tensors it made of NumPy's arrays, as JAX does
    try:
        result = run.try_forward(differentiate=False)
    except UsageError:
        raise
    except Exception as error:
        errors["NumPy"] = error
    else:
        returned = next((each for each in loading.function_backends() if trees.leaves(result, each.is_tensor)), None)
        if returned is None and not needs_gradients:
            return numpy
    for backend in [returned] if returned else loading.function_backends():
        try:
            if trees.leaves(run_on(backend).try_forward(differentiate=needs_gradients), backend.is_tensor):
                return backend
        except Exception as error:
            errors[backend.target] = error
    if "NumPy" not in errors or len(errors) == 1:
        return returned if returned and needs_gradients else numpy
    lines = [f"With tensors of {name}: {type(error).__name__}: {error}" for name, error in errors.items()]
    raise NoFramework("\n".join(["the function raised on every kind of tensor.", *lines])) from errors.popitem()[1]


def _description(run: LayerRun) -> dict[str, Any]:
    backend = run.backend
    return {
        "framework": backend.target,
        "version": backend.version,
        "follows": backend.follows,
        "has_views": backend.has_views,
        "has_autograd": backend.has_autograd,
        "works_in_place": not run.is_function and getattr(run.layer, "inplace", False) is True,
        "inputs": run.inputs,
        "axes": run.axes,
        "squeezed": run.forms.squeezed,
        "unchecked": run.forms.unchecked,
        "reduced_to": run.forms.reduced_to,
    }


def main(setup: Mapping[str, Any]) -> None:
    """Serve as a worker.

    Args:
        setup: That of `LayerServer`, with the layer's `file` and `name`, the user's working `folder`, and the
            target's `adapter` folder and `program`.
    """
    pipes = Pipes()
    adapter = Path(setup["adapter"]).resolve()
    for request, payload in iter(pipes.receive, None):
        data = b""
        if request["op"] == "start":
            reply: dict[str, Any] = {"protocol": PROTOCOL}
            try:
                _configure(adapter, setup["program"], request["variants"])
                layer = loading.load(
                    setup["file"], setup["name"], noun="layer", folder=setup["folder"], adapter=adapter
                )
                server = LayerServer(layer, setup, adapter)
            except Exception as error:
                reason = str(error) if isinstance(error, UsageError) else traceback.format_exc(limit=-2)
                reply["unavailable"] = {"reason": reason, "remedy": "Fix the file, or name another target."}
        else:
            reply, data = server.answer(request, payload)
        pipes.send({**reply, "request": request["request"]}, data)


def _configure(adapter: Path, program: str, variants: list[str]) -> None:
    """Let an adapter that has a backend apply the variants that act before its framework is imported."""
    if loading.backend_file(adapter) is None:
        return
    sys.path.insert(0, str(adapter))
    module = loading.import_file(Path(program).stem, adapter / program)
    if hasattr(module, "configure"):
        module.configure(variants)


if __name__ == "__main__":
    main(json.loads(sys.argv[1]))
