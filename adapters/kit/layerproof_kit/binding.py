"""Where a user's layer keeps each of the reference's weights, and under which names a user's function takes them."""

from __future__ import annotations

import inspect
from typing import Any, Callable, Mapping, NamedTuple, Sequence

import numpy as np

from layerproof_kit.backend import Backend, LayerConfig, StockInterface, Tensors, UsageError, Variable, WeightMapping
from layerproof_kit.instance import Tensor
from layerproof_kit.slots import all_variables, descendants

_SYNONYMS = {
    "gamma": ("weight", "scale"),
    "beta": ("bias", "offset"),
    "running_mean": ("moving_mean", "mean"),
    "running_var": ("moving_variance", "moving_var", "running_variance", "var"),
    "kernel": ("weight",),
    "table": ("weight", "embeddings", "embedding"),
}
# Frameworks pack, split or reorder the weights of these, so no name finds them.
_PACKED_KINDS = ("lstm", "gru", "multi_head_attention")
_STRUCTURAL_OPTIONS = ("units", "direction", "heads", "reset_after")
_ELSEWHERE = -1


class Part(NamedTuple):
    """The elements of one of the reference's weights that one variable holds."""

    path: str
    shape: tuple[int, ...]  # the variable's
    positions: Any  # in the weight's shape: each element's flat position in the variable, or `_ELSEWHERE`


class Binding:
    """The variables of a layer that hold the reference's weights.

    Args:
        backend: That of the layer.
        layer: A layer whose variables exist.
        kind: The reference's.
        weights: The reference's, by name.
        names: For some weights, the path of the variable, or that path and the order of the axes there.
        mappings: Those of `stock_config`. A weight that they do not cover is found by its name.
    """

    def __init__(
        self,
        backend: Backend,
        layer: Any,
        kind: str,
        weights: Mapping[str, Tensor],
        names: Mapping[str, Any],
        mappings: Sequence[WeightMapping],
    ) -> None:
        self._backend = backend
        self._layer = layer
        self._by_attribute = bool(mappings)
        self.variables = self._find_variables()
        self.parts: dict[str, list[Part]] = {}
        mapped = self._mapped_parts(mappings)
        for name, tensor in weights.items():
            if name in mapped:
                self.parts[name] = _interleaved([_fitted(part, name, tensor.shape) for part in mapped[name]])
            else:
                self.parts[name] = [self._named_part(kind, name, tensor.shape, names.get(name))]
        used = {part.path for parts in self.parts.values() for part in parts}
        for path, variable in self.variables.items():
            if variable.trainable and path not in used:
                problem = f"the layer trains `{path}`, which the reference lacks."
                raise UsageError(f"{problem} Check the reference's options.")

    def handles(self, names: Sequence[str]) -> dict[str, Any]:
        """Return the variables that hold these weights, by path."""
        return {part.path: self.variables[part.path].handle for name in names for part in self.parts[name]}

    def load(self, weights: Mapping[str, Any]) -> None:
        """Assign the weights' arrays. Elements of their variables that hold none of them become zero."""
        values: dict[str, Any] = {}
        for name, array in weights.items():
            for part in self.parts[name]:
                held = part.positions != _ELSEWHERE
                values.setdefault(part.path, np.zeros(part.shape, array.dtype))
                values[part.path].flat[part.positions[held]] = array[held]
        for path, array in values.items():
            self._backend.assign(self.variables[path].handle, array)

    def values(self) -> dict[str, Any]:
        """Return the variables' tensors by path. They are looked up again, as a layer may replace a variable."""
        return {path: self._backend.value(variable.handle) for path, variable in self._find_variables().items()}

    def gather(self, name: str, read: Callable[[str], tuple[Any, str] | None]) -> tuple[Any, str] | None:
        """Return a weight or its gradient, with its dtype, from those that `read` gives by path, if it gives all."""
        gathered = np.zeros(self.parts[name][0].positions.shape)
        for part in self.parts[name]:
            found = read(part.path)
            if found is None or found[0].shape != part.shape:  # a wrong shape is left for the judge to see
                return found
            values, dtype = found
            held = part.positions != _ELSEWHERE
            gathered[held] = values.ravel()[part.positions[held]]
        return gathered, dtype

    def _find_variables(self) -> dict[str, Variable]:
        backend, layer = self._backend, self._layer
        found = all_variables(backend, layer) if self._by_attribute else backend.variables(layer, recurse=True)
        return {variable.name: variable for variable in found}

    def _whole(self, path: str) -> Part:
        shape = tuple(int(size) for size in self._backend.value(self.variables[path].handle).shape)
        return Part(path, shape, np.arange(np.prod(shape, dtype=int)).reshape(shape))

    def _named_part(self, kind: str, name: str, shape: tuple[int, ...], given: Any) -> Part:
        wanted, axes = given if isinstance(given, (list, tuple)) else (given, None)
        part = self._whole(_find_variable(name, wanted, list(self.variables)))
        axes = axes or self._backend.weight_axes(kind, name, part.path, len(shape))
        if sorted(axes) != list(range(len(shape))):
            raise UsageError(f"{axes} is no order of the axes of `{name}`, whose shape is {list(shape)}")
        needed = [shape[axis] for axis in axes]
        if [size for size in part.shape if size != 1] != [size for size in needed if size != 1]:
            raise _other_shape(part, name, needed)
        return part._replace(positions=part.positions.reshape(needed).transpose(np.argsort(axes)))

    def _mapped_parts(self, mappings: Sequence[WeightMapping]) -> dict[str, list[Part]]:
        """Return, for each weight, the parts that the layer adds up to it."""
        parts: dict[str, list[Part]] = {}
        for mapping in mappings:
            part = self._whole(_find_variable(mapping.role, mapping.weight, list(self.variables)))
            positions = _rearranged(part.positions, mapping)
            if mapping.role.endswith("recurrent_bias"):
                # The reference has one only for a GRU's candidate. For the two gates it is one more term of the bias.
                gates, positions = np.split(positions.ravel(), [positions.size * 2 // 3])
                term = np.concatenate([gates, np.full(positions.size, _ELSEWHERE)])
                parts.setdefault(mapping.role.replace("recurrent_", ""), []).append(part._replace(positions=term))
            parts.setdefault(mapping.role, []).append(part._replace(positions=positions))
        return parts


def stock_config(backend: Backend, layer: Any, kind: str) -> LayerConfig:
    """Return the configuration of the framework's own layer of a packed kind, if the layer is or holds just one."""
    if kind not in _PACKED_KINDS or "trace" not in backend.levels or not backend.is_layer(layer):
        return LayerConfig()
    found: dict[str, LayerConfig] = {}
    for prefix, each in descendants(backend, layer):
        if not prefix.startswith(tuple(found)) and (config := backend.config(each)).kind == kind:
            found[prefix] = config
    if len(found) != 1:
        return LayerConfig()
    [(prefix, config)] = found.items()
    return LayerConfig(kind, config.options, [each._replace(weight=prefix + each.weight) for each in config.weights])


def implied_options(config: LayerConfig) -> dict[str, Any]:
    """Return the reference's options that follow from a result of `stock_config`."""
    options = {key: value for key, value in config.options.items() if key in _STRUCTURAL_OPTIONS}
    roles = [mapping.role for mapping in config.weights]
    if roles:
        options["bias"] = any(role.endswith("bias") for role in roles)
    if "recurrent_bias" in roles:
        options["recurrent_bias"] = True
    return options


def attention_interface(backend: Backend, arguments: Callable[[Any, Any, Any], Any]) -> StockInterface:
    """Return the interface of a multi-head attention that takes one mask, in which true may be attended to.

    `arguments` gets the query, the memory, and None or a mask that broadcasts to [batch, queries, keys].
    """

    def with_one_mask(inputs: Tensors, options: Mapping[str, Any]) -> Any:
        x = inputs["x"]
        memory: Any = inputs.get("memory", x)
        mask = inputs.get("mask")
        if mask is not None and options["mask"] != "full":
            mask = mask[:, None] if options["mask"] == "keys" else mask[None]
        if options["causal"]:
            causal = backend.from_numpy(np.tri(x.shape[1], memory.shape[1], dtype=np.bool_)[None], "bool")
            mask = causal if mask is None else mask & causal
        return arguments(x, memory, mask)

    return StockInterface(with_one_mask)


def _rearranged(array: Any, mapping: WeightMapping) -> Any:
    index, count = mapping.part
    array = np.split(array.ravel() if mapping.flat else array, count)[index]
    array = np.flip(array, mapping.flipped).transpose(mapping.order or range(array.ndim))
    blocks = np.split(array, len(mapping.gates) or 1, axis=-1)
    return np.concatenate([blocks[gate] for gate in mapping.gates or [0]], axis=-1)


def _fitted(part: Part, name: str, shape: tuple[int, ...]) -> Part:
    """Return the part in the weight's shape. A variable may have an axis for the heads."""
    if part.positions.size != np.prod(shape):
        raise _other_shape(part, name, shape)
    return part._replace(positions=part.positions.reshape(shape))


def _interleaved(terms: list[Part]) -> list[Part]:
    """Give each element of a weight to one of the variables that add up to it, in turn. No sum then rounds."""
    holders = np.array([term.positions != _ELSEWHERE for term in terms])
    turn = np.arange(holders[0].size).reshape(holders[0].shape) % holders.sum(0)
    chosen = holders & (holders.cumsum(0) == turn + 1)
    return [term._replace(positions=np.where(held, term.positions, _ELSEWHERE)) for term, held in zip(terms, chosen)]


def _other_shape(part: Part, name: str, needed: Sequence[int]) -> UsageError:
    return UsageError(
        f"`{part.path}` has the shape {list(part.shape)}, and for this input `{name}` needs {list(needed)}. "
        "Check the input's shape and the reference's options."
    )


def _find_variable(name: str, wanted: str | None, paths: Sequence[str]) -> str:
    for word in [wanted] if wanted else [name, *_SYNONYMS.get(name, ())]:
        found = [path for path in paths if path == word] or [path for path in paths if path.endswith(f".{word}")]
        if len(found) == 1:
            return found[0]
        if found:
            break
    listed = ", ".join(f"`{path}`" for path in paths) or "none"
    raise UsageError(
        f"cannot tell which of the layer's variables is `{name}`; it has {listed}. "
        f"Say so with names={{{name!r}: ...}}, or switch the weight off in the reference's options."
    )


# Functions.


def parameters_for(function: Callable[..., Any], available: Sequence[str]) -> dict[str, str] | None:
    """Return the parameter that takes each value for which a function asks, after its first argument.

    A value is asked for by its name or a usual synonym. Required parameters with other names take the remaining
    tensors in order, if they are as many. None means that the function names no parameter.
    """
    try:
        parameters = list(inspect.signature(function).parameters.values())
    except ValueError:  # it is built in
        return None
    if not parameters or parameters[0].kind == inspect.Parameter.VAR_POSITIONAL:
        return None
    if parameters[-1].kind == inspect.Parameter.VAR_KEYWORD:
        rest = {name: name for name in available}
        parameters.pop()
    else:
        rest = {}
    free = {each.name: each for each in parameters[1:] if each.kind != each.VAR_POSITIONAL}
    chosen = {name: free.pop(name).name for name in available if name in free}
    for name in available:
        synonyms = [word for word in _SYNONYMS.get(name, ()) if word in free]
        if synonyms and name not in chosen:
            chosen[name] = free.pop(synonyms[0]).name
    unknown = [name for name, parameter in free.items() if parameter.default is parameter.empty]
    remaining = [name for name in available if name not in chosen and name != "training"]
    # Only its name tells in which layout a function wants a kernel.
    if unknown and (len(unknown) != len(remaining) or any(name.endswith("kernel") for name in remaining)):
        raise UsageError(f"the function asks for `{unknown[0]}`, and there is only {', '.join(available)}.")
    return {**rest, **chosen, **dict(zip(remaining, unknown))}


def call_by_name(function: Callable[..., Any], first: Any, available: Mapping[str, Any], *rest: Any) -> Any:
    """Call a function with `first` and the values that it asks for. One that names no parameter gets `rest` instead."""
    parameters = parameters_for(function, list(available))
    if parameters is None:
        return function(first, *rest)
    return function(first, **{parameter: available[name] for name, parameter in parameters.items()})
