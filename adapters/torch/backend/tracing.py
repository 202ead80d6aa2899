"""Running a user's PyTorch code, and recording the ATen operators whose results depend on rounding."""

from __future__ import annotations

import contextlib
from typing import Any, Callable, Iterator, Sequence

import torch
from torch.multiprocessing.reductions import StorageWeakRef
from torch.nn.attention import SDPBackend, sdpa_kernel
from torch.overrides import TorchFunctionMode
from torch.utils._python_dispatch import TorchDispatchMode, _disable_current_modes

from layerproof_kit.backend import TensorFunction, Tensors
from layerproof_kit.formula import Buffer, Formula, Kind, Operation, View

from . import operators

_BY_WIDTH = ("bfloat16", "float16", "float32", "float64")
# On given values these give one right answer, which is the one that PyTorch has just computed.
_EXACT = ("move", "copy", "comparison", "equality", "staircase", "order")
_ESCAPES = ("numpy", "__array__", "__dlpack__", "data_ptr")
_SOFTMAX_GRADIENTS = ("_softmax_backward_data", "_log_softmax_backward_data")


def trace(function: TensorFunction, tensors: Tensors) -> Formula:
    """Run the function on copies of the tensors, and return what it computed."""
    copies = {name: x.detach().clone().requires_grad_(x.requires_grad) for name, x in tensors.items()}
    recorder = _Recorder()
    try:
        with sdpa_kernel(SDPBackend.MATH), _PythonCalls(recorder), recorder:
            results = function(copies)
        for name, result in results.items():
            if _is_plain(result) and not result.is_complex():
                recorder.formula.results[name] = recorder.view(result)
                recorder.formula.observed[name] = _array(result)
            else:
                recorder.refuse(f"a result that is complex, sparse or quantized (`{name}`)")
    finally:
        recorder.restore()
    return recorder.formula


class _PythonCalls(TorchFunctionMode):  # type: ignore[misc]
    """Sees what leaves PyTorch without passing an operator, and keeps recurrent layers unfused."""

    def __init__(self, recorder: _Recorder) -> None:
        super().__init__()
        self._recorder = recorder

    def __torch_function__(self, function: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        name = getattr(function, "__name__", "")
        if name in _ESCAPES and args[0].is_floating_point():
            self._recorder.refuse(f"code outside PyTorch, which reads a tensor with `{name}`")
        elif name == "tolist":
            with _disable_current_modes():
                self._recorder.read(args[0])
        elif name in ("lstm", "gru", "rnn_tanh", "rnn_relu"):
            with _disabled(torch.backends.mkldnn), _disabled(torch.backends.cudnn):
                return function(*args, **(kwargs or {}))
        return function(*args, **(kwargs or {}))


@contextlib.contextmanager
def _disabled(library: Any) -> Iterator[None]:
    with torch.backends.__allow_nonbracketed_mutation():
        before, library.enabled = library.enabled, False
        try:
            yield
        finally:
            library.enabled = before


class _Recorder(TorchDispatchMode):  # type: ignore[misc]
    """Runs each operator as it is, so that the user's code sees PyTorch's own values, strides and errors."""

    def __init__(self) -> None:
        super().__init__()
        self.formula = Formula()
        self._buffers: dict[StorageWeakRef, Buffer] = {}
        self._computed: set[StorageWeakRef] = set()  # written by a recorded operation
        self._origins: dict[StorageWeakRef, str | None] = {}  # of all that was made during the call
        self._overwritten: dict[StorageWeakRef, tuple[Any, Any]] = {}  # what is older, with its first values
        self._decomposing: list[Any] = []

    @classmethod
    def _should_skip_dynamo(cls) -> bool:
        return False  # else the first operator imports it, which takes seconds

    def __torch_dispatch__(self, operator: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs = kwargs or {}
        operands = _tensors((args, kwargs))
        if not all(map(_is_plain, operands)):
            self.refuse(f"`{operator}` on a sparse, quantized or nested tensor")
            return operator(*args, **kwargs)
        if operators.is_composite(operator):  # as in inference mode, or inside a decomposition
            with self:
                return operator.decompose(*args, **kwargs)
        if operator.is_view or torch.Tag.inplace_view in operator.tags:
            return operator(*args, **kwargs)
        if operator._schema.is_mutable:
            return self._mutating(operator, args, kwargs)

        if "batch_norm" in operators.name_of(operator):  # it updates its statistics, and so does its decomposition
            result = operator(*_cloned(args), **kwargs)
        else:
            result = operator(*args, **kwargs)
        results = _tensors(result)
        if not all(map(_is_plain, results)):
            self.refuse(f"`{operator}`, which gives a sparse, quantized or nested tensor")
        elif not results:
            if result is not None and operators.name_of(operator) in ("_local_scalar_dense", "equal", "allclose"):
                for operand in operands:
                    self.read(operand)
        elif {_key(x) for x in operands}.isdisjoint(map(_key, results)):
            self._record(operator, args, kwargs, result)
        elif operators.name_of(operator) not in operators.HIDDEN_VIEWS:
            self.refuse(f"`{operator}`")
        return result

    def _record(self, operator: Any, args: Any, kwargs: Any, result: Any) -> None:
        """Record a call that changed none of its operands."""
        name, results = operators.name_of(operator), _tensors(result)
        operands = [] if name in operators.SHAPE_ONLY else _tensors((args, kwargs))
        self._note_made(results, operands)
        if "empty" in name:  # so that what was in the memory before cannot change a verdict
            result.untyped_storage().fill_(0)
        arguments = operators.arguments_of(operator, args, kwargs)
        if operators.is_random(operator, arguments):
            self._add(f"the random operator `{operator}`", "unmodelled", [], results)
            return
        is_integral = not any(x.is_floating_point() or x.is_complex() for x in operands + results)
        is_given = not any(_key(x) in self._computed for x in operands)
        kind = "move" if is_integral else operators.kind_of(operator, arguments, results[0], is_given)
        breaks_ties = kind != "order" or operators.breaks_ties(operator, arguments)
        if not operands or not any(x.numel() for x in results) or (is_given and kind in _EXACT and breaks_ties):
            return
        if kind is None or any(x.is_complex() for x in operands + results):
            self._decompose(operator, args, kwargs, result)
            return
        operation = self._add(str(operator), kind, operands, results)
        number = args[1] if len(args) > 1 and isinstance(args[1], (int, float)) else None
        if kind in ("add", "subtract", "multiply", "comparison", "equality"):
            operation.number = None if name == "pow" else number
        elif kind == "order":
            operation.axes, operation.breaks_ties = operators.axes_of(operator, arguments), breaks_ties
        elif kind == "product":
            operation.reduced_to = operators.reduced_format(operator, results[0])
        operation.is_elementwise = operators.is_elementwise(operator, kind)
        operation.run = _in_float64(operator, args, kwargs, kind)

    def _decompose(self, operator: Any, args: Any, kwargs: Any, result: Any) -> None:
        """Record the operators that a call amounts to, and take their results for its own."""
        name = operators.name_of(operator)
        decomposition = operators.decomposition_of(operator, _tensors((args, kwargs, result)))
        parts = self._run_inside(operator, decomposition, args, kwargs)
        if parts is NotImplemented:
            self._add(f"the operator `{operator}`", "unmodelled", [], _tensors(result))
            return
        for part, whole in zip(_leaves(parts), _leaves(result)):
            if whole is None or not whole.numel():
                continue
            if part is None or part.numel() != whole.numel():
                self._add(f"the operator `{operator}`", "unmodelled", [], [whole])
                continue
            with self:
                part = part.reshape(whole.shape).to(whole.dtype)
            if name in _SOFTMAX_GRADIENTS and whole.ndim:
                self._add(str(operator), "softmax_gradient", [part, args[1]], [whole]).axes = (args[2],)
            else:
                self._add(str(operator), "copy", [part], [whole])

    def _run_inside(self, operator: Any, function: Callable[..., Any] | None, args: Any, kwargs: Any) -> Any:
        """Call a function that stands for an operator, with recording. Return NotImplemented if it cannot."""
        call = (operator, [x.dtype for x in _tensors(args)])
        if function is None or call in self._decomposing:
            return NotImplemented
        self._decomposing.append(call)
        try:
            with self:
                return function(*args, **kwargs)
        except (RuntimeError, TypeError, ValueError, IndexError, AssertionError):  # it does not take these arguments
            return NotImplemented
        finally:
            self._decomposing.pop()

    def _mutating(self, operator: Any, args: Any, kwargs: Any) -> Any:
        """Record a call that works in place or has `out`, as its functional form and a copy."""
        arguments = operators.arguments_of(operator, args, kwargs)
        written = [each for each in operator._schema.arguments if each.alias_info and each.alias_info.is_write]
        targets = _tensors([arguments[each.name] for each in written])
        if "batch_norm" in operators.name_of(operator):
            result = operator(*_cloned(args), **kwargs)
            self._record(operator, args, kwargs, result)
            return result
        outs = {each.name for each in written if each.is_out}
        inputs = {name: value for name, value in kwargs.items() if name not in outs}
        sources = self._run_inside(operator, operators.functional_form(operator), args, inputs)
        for target in targets:
            if _key(target) not in self._origins and _key(target) not in self._overwritten:
                self._overwritten[_key(target)] = (target.untyped_storage(), target.untyped_storage().clone())
        result = operator(*args, **kwargs)
        if sources is NotImplemented or len(_tensors(sources)) != len(targets):
            self.refuse(f"the {'random ' if operators.is_random(operator, arguments) else ''}operator `{operator}`")
            return result
        for source, target in zip(_tensors(sources), targets):
            with self:
                source = source.to(target.dtype)
            self._write(str(operator), source, target)
        return result

    def _write(self, name: str, source: Any, target: Any) -> None:
        """Record that the target, which PyTorch has already changed, now holds the source's values."""
        key = _key(target)
        origin = self._origin_of([source, target])
        if key in self._computed:
            self._buffers[key].origin = origin
        else:
            self._buffers.pop(key, None)  # earlier operations keep the values that they read
        if key in self._origins:
            self._origins[key] = origin
        if key in self._computed or _key(source) in self._computed:
            self.view(target, whole=True)
            self._add(name, "copy", [source], [target])

    def _add(self, name: str, kind: Kind, operands: Sequence[Any], results: Sequence[Any]) -> Operation:
        read = [self.view(x) for x in operands]
        for x in results:
            if _key(x) not in self._buffers:
                self._buffers[_key(x)] = self._new_buffer(_real(x))
            self._buffers[_key(x)].in_backward = torch._C._current_graph_task_id() != -1
            self._computed.add(_key(x))
        operation = Operation(name, kind, read, [self.view(x) for x in results])
        self.formula.operations.append(operation)
        return operation

    def read(self, tensor: Any) -> None:
        """Record that Python has read a tensor's values, and may branch on them or compute with them."""
        if _key(tensor) in self._computed:
            self._add("item", "item", [tensor], []).number = _array(_real(tensor))

    def refuse(self, what: str) -> None:
        """Record something that cannot be modelled, whichever results it reaches."""
        self.formula.operations.append(Operation(what, "unmodelled", [], []))

    def view(self, tensor: Any, whole: bool = False) -> View:
        """Return a tensor as a view of its buffer. Unless `whole`, a small part of given values gets its own."""
        tensor, key = _real(tensor), _key(tensor)
        made = self._new_buffer(tensor)
        if key not in self._computed and not whole and 4 * tensor.numel() < made.size:  # such as a part of a table
            made.size, made.values = tensor.numel(), _array(tensor).ravel()
            return View(made, tuple(tensor.shape), torch.empty(tensor.shape, device="meta").stride(), 0)
        buffer = self._buffers.get(key)
        if buffer is None or (buffer.dtype, buffer.size) != (made.dtype, made.size):
            if key in self._computed:
                self.refuse("a computed tensor that is resized, or viewed as another dtype")
            made.values = _array(tensor.detach().as_strided([made.size], [1], 0))
            buffer = self._buffers[key] = made
        return View(buffer, tuple(tensor.shape), tensor.stride(), tensor.storage_offset())

    def _new_buffer(self, tensor: Any) -> Buffer:
        size = tensor.untyped_storage().nbytes() // tensor.element_size()
        return Buffer(_dtype_name(tensor), size, self._origin_of([tensor]) if tensor.is_floating_point() else None)

    def _note_made(self, results: Sequence[Any], operands: Sequence[Any]) -> None:
        origin = self._origin_of(operands)
        for x in results:
            self._origins[_key(x)] = origin if x.is_floating_point() or x.is_complex() else None

    def _origin_of(self, tensors: Sequence[Any]) -> str | None:
        dtypes = {name for x in tensors for name in (_dtype_name(x), self._origins.get(_key(x)))}
        return next((name for name in _BY_WIDTH if name in dtypes), None)

    def restore(self) -> None:
        """Undo the changes to tensors that the function closes over, such as running statistics."""
        for storage, before in self._overwritten.values():
            storage.resize_(before.nbytes()).copy_(before)


def _in_float64(operator: Any, args: Any, kwargs: Any, kind: Kind) -> Callable[..., Any]:
    """Return `Operation.run` for a call. It keeps none of the call's tensors alive."""
    template = [_without_tensors(argument, kind) for argument in (*args, *kwargs.values())]
    count, names = len(args), list(kwargs)
    # Such an operator gives float32 for integers.
    converts = torch.Tag.pointwise in operator.tags and kind not in _EXACT

    def run(operands: Sequence[Any], number: float | None) -> list[Any]:
        tensors = (torch.from_numpy(x).double() if converts else torch.from_numpy(x) for x in operands)
        filled = _with_tensors(template, tensors)
        if number is not None:
            filled[1] = number
        results = _tensors(operator(*filled[:count], **dict(zip(names, filled[count:]))))
        return [(x.double() if x.is_floating_point() else x).numpy() for x in results]

    return run


def _without_tensors(argument: Any, kind: Kind) -> Any:
    """Return an argument for a run on the CPU in float64, with an ellipsis in place of each tensor."""
    if isinstance(argument, torch.memory_format):
        return torch.contiguous_format
    if isinstance(argument, (list, tuple)):
        return [_without_tensors(each, kind) for each in argument]
    if isinstance(argument, torch.dtype) and argument.is_floating_point and kind != "staircase":
        return torch.float64
    if isinstance(argument, torch.device):
        return torch.device("cpu")
    return ... if isinstance(argument, torch.Tensor) else argument


def _with_tensors(template: list[Any], tensors: Iterator[Any]) -> list[Any]:
    return [next(tensors) if x is ... else _with_tensors(x, tensors) if isinstance(x, list) else x for x in template]


def _leaves(result: Any) -> Sequence[Any]:
    return result if isinstance(result, (tuple, list)) else [result]


def _tensors(tree: Any) -> list[Any]:
    if isinstance(tree, torch.Tensor):
        return [tree]
    if isinstance(tree, dict):
        tree = list(tree.values())
    return [tensor for part in tree for tensor in _tensors(part)] if isinstance(tree, (list, tuple)) else []


def _cloned(args: Sequence[Any]) -> list[Any]:
    return [x.clone() if isinstance(x, torch.Tensor) else x for x in args]


def _is_plain(tensor: Any) -> bool:
    return bool(tensor.layout == torch.strided and not (tensor.is_quantized or tensor.is_nested))


def _key(tensor: Any) -> StorageWeakRef:
    return StorageWeakRef(tensor.untyped_storage())


def _real(tensor: Any) -> Any:
    return torch.view_as_real(tensor.conj() if tensor.is_conj() else tensor) if tensor.is_complex() else tensor


def _dtype_name(tensor: Any) -> str:
    return str(tensor.dtype).rpartition(".")[2]


def _array(tensor: Any) -> Any:
    """Return a copy of the values, in float32 if they are narrower floats."""
    dtype = torch.float32 if tensor.is_floating_point() and tensor.element_size() < 4 else tensor.dtype
    return tensor.detach().to("cpu", dtype, copy=True).numpy()
