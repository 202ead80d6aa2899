"""Recurrent layers over [batch, time, features]."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any, ClassVar, Literal

import numpy as np
from numpy.typing import NDArray

from layerproof import limits
from layerproof.catalogue.dtypes import Array
from layerproof.catalogue.tensors import Normal, Shape
from layerproof.catalogue.vocabulary import OUTPUT, WeightSpec
from layerproof.documents.records import Count, Invalid, about
from layerproof.reference.array import Noisy
from layerproof.reference.faults import fault, wrong_option
from layerproof.reference.layer import Call, Layer, Weights, names
from layerproof.reference.layers.dense import kernel_spec
from layerproof.reference.operations import concatenate, narrow, sigmoid, split, stored

State = tuple[Noisy, ...]  # the output first
PassResult = tuple[Noisy, State]  # one direction's output, and its last state
_MOST_LAYERS = 8
_TENSORS = {
    "reverse_...": "with `direction: both`, a second set of weights for the reverse pass",
    "layer2_...": "with more `layers`, the weights of the second, and so on",
    "lengths": "integer operand: [batch], from 1 to the number of steps",
    "initial_h": "operand with a gradient: [layers * directions, batch, units]",
    "hidden": "output, with `return_state`: [layers * directions, batch, units]",
}


class Recurrent(Layer):
    gates: ClassVar[int]
    states: ClassVar[dict[str, str]]  # for each, the names of its initial value and of its last
    port_traits: ClassVar = ("recurrent",)
    option_titles: ClassVar = {"batch_axis": "A layer takes the batch for the time, and the time for the batch"}

    units: Annotated[Count, about("The size of the state")]
    bias: Annotated[bool, about("The gates have a bias")] = True
    direction: Annotated[
        Literal["forward", "reverse", "both"], about("Outputs keep the input's order; `both` joins them, forward first")
    ] = "forward"
    sequences: Annotated[bool, about("Return every step's output; else each direction's final one")] = True
    initial_state: Annotated[bool, about("Start from operands instead of zeros")] = False
    lengths: Annotated[bool, about("Each sample ends at its entry of `lengths`; later outputs are zero")] = False
    return_state: Annotated[bool, about("Also return each direction's last state")] = False
    layers: Annotated[Count, about("In one module, each of so many layers feeds the next", le=_MOST_LAYERS)] = 1

    @property
    def directions(self) -> list[tuple[str, bool]]:
        """Each direction's prefix for weights, and whether it runs in reverse."""
        return [("", False), ("reverse_", True)] if self.direction == "both" else [("", self.direction == "reverse")]

    @property
    def prefixes(self) -> list[list[str]]:
        """For each layer, the prefix of each direction's weights."""
        stems = ["", *(f"layer{number}_" for number in range(2, self.layers + 1))]
        return [[stem + prefix for prefix, _ in self.directions] for stem in stems]

    @property
    def output_units(self) -> int:
        return self.units

    def state_shapes(self, batch: int) -> list[Shape]:
        """Return the shape of each of `states`."""
        sizes = [self.output_units, self.units][: len(self.states)]
        return [(self.layers * len(self.directions), batch, size) for size in sizes]

    def cell_weights(self, features: int) -> dict[str, WeightSpec]:
        width = self.gates * self.units
        return {
            "kernel": kernel_spec(features, width),
            "recurrent_kernel": kernel_spec(self.output_units, width),
            "bias": WeightSpec((width,), Normal(std=0.5), present=self.bias),
        }

    def weights(self, shape: Shape) -> dict[str, WeightSpec]:
        if len(shape) != 3:
            raise Invalid(f"the input has the shape {list(shape)}", "Make it [batch, time, features].")
        if shape[1] > limits.SEQUENCE_STEPS:
            raise Invalid(f"the sequence has more than {limits.SEQUENCE_STEPS:,} steps", "Shorten it.")
        specs: dict[str, WeightSpec] = {}
        for depth, prefixes in enumerate(self.prefixes):
            cell = self.cell_weights(self.output_shape(shape)[-1] if depth else shape[2])
            specs |= {prefix + name: spec for prefix in prefixes for name, spec in cell.items()}
        for name, state in zip(self.states, self.state_shapes(shape[0]), strict=True):
            specs[name] = WeightSpec(state, Normal(std=0.5), present=self.initial_state, operand=True)
        lengths = (np.arange(shape[0]) * 3.0 - 2) % shape[1] + 1
        specs["lengths"] = WeightSpec(
            shape[:1], lengths, trainable=False, present=self.lengths, operand=True, dtype="int64"
        )
        return specs

    def check_constants(self, values: Mapping[str, Array], shape: Shape) -> None:
        if self.lengths and not np.isin(values["lengths"], np.arange(shape[1]) + 1).all():
            raise Invalid(f"`lengths` must hold whole numbers from 1 to {shape[1]}", "Correct them.", "lengths")

    def output_shape(self, shape: Shape) -> Shape:
        leading = shape[:2] if self.sequences else shape[:1]
        return (*leading, len(self.directions) * self.output_units)

    def output_shapes(self, shape: Shape) -> dict[str, Shape]:
        shapes = {OUTPUT: self.output_shape(shape)}
        if self.return_state:
            shapes |= zip(self.states.values(), self.state_shapes(shape[0]), strict=True)
        return shapes

    def resolved(self, shape: Shape) -> dict[str, Any]:
        return {"prefixes": self.prefixes}

    def workload(self, shape: Shape) -> tuple[int, int]:
        turns = shape[1] * len(self.directions) * self.layers
        return shape[0] * turns * max(shape[2], self.gates * self.units), turns

    def forward(self, x: Noisy, call: Call) -> dict[str, Noisy]:
        present = [name for name, spec in self.cell_weights(1).items() if spec.present]
        last_states: list[State] = []
        for prefixes in self.prefixes:
            sequences = []
            for prefix, (_, reverse) in zip(prefixes, self.directions, strict=True):
                weights = {name: call.weights[prefix + name] for name in present}
                start = self.start(x, len(last_states), call)
                sequence, last = self.run_pass(x, weights, start, self.live(x, call), reverse)
                sequences.append(sequence)
                last_states.append(last)
            x = concatenate(sequences, -1)
        if not self.sequences:
            x = concatenate([last[0] for last in last_states[-len(self.directions) :]], -1)
        outputs = {OUTPUT: x}
        if self.return_state:
            for part, name in enumerate(self.states.values()):
                outputs[name] = concatenate([last[part].reshape([1, x.shape[0], -1]) for last in last_states], 0)
        return outputs

    def start(self, x: Noisy, position: int, call: Call) -> State:
        if self.initial_state:
            return tuple(call.inputs[name][position] for name in self.states)
        return tuple(x.constant(np.zeros(shape[1:])) for shape in self.state_shapes(x.shape[0]))

    def live(self, x: Noisy, call: Call) -> NDArray[np.bool_]:
        """Return, for each step and sample, whether the sample still runs."""
        lengths = call.inputs["lengths"].exact if self.lengths else np.full(x.shape[0], x.shape[1])
        return np.asarray(np.arange(x.shape[1])[:, np.newaxis] < lengths)[..., np.newaxis]

    def run_pass(self, x: Noisy, weights: Weights, state: State, live: NDArray[np.bool_], reverse: bool) -> PassResult:
        batch, steps, features = x.shape
        projected = x.reshape([-1, features]).matmul(weights["kernel"], weights.get("bias")).reshape([batch, steps, -1])
        outputs = {}
        for step in reversed(range(steps)) if reverse else range(steps):
            new = self.cell(narrow(projected, 1, step, 1).reshape([batch, -1]), state, weights)
            outputs[step] = new[0].where(live[step], 0.0).reshape([batch, 1, -1])
            state = tuple(stored(part.where(live[step], old)) for part, old in zip(new, state, strict=True))
        return concatenate([outputs[step] for step in range(steps)], 1), state

    def cell(self, projected: Noisy, state: State, weights: Weights) -> State:
        """Return the next state. `projected` is the input's projection onto the gates, with the bias."""
        raise NotImplementedError


class Rnn(Recurrent):
    """Elman's layer: the next state is `activation(x @ kernel + state @ recurrent_kernel + bias)`."""

    kind: ClassVar = "rnn"
    framework_names: ClassVar = names(
        "RNN", keras="SimpleRNN", flax="SimpleCell", mxnet="gluon.rnn.RNN", tfjs="simpleRNN"
    )
    gates: ClassVar = 1
    states: ClassVar = {"initial_h": "hidden"}
    tensors: ClassVar = {
        "kernel": "[features, units]",
        "recurrent_kernel": "[units, units]",
        "bias": "[units]",
    } | _TENSORS

    activation: Annotated[Literal["tanh", "relu"], about("Of the new state")] = "tanh"

    def cell(self, projected: Noisy, state: State, weights: Weights) -> State:
        total = state[0].matmul(weights["recurrent_kernel"], projected)
        return (total.tanh() if self.activation == "tanh" else total.maximum(0.0),)


class Lstm(Recurrent):
    """Long short-term memory, with its gates in the order input, forget, candidate, output."""

    kind: ClassVar = "lstm"
    framework_names: ClassVar = names("LSTM", flax="OptimizedLSTMCell", mxnet="gluon.rnn.LSTM", tfjs="lstm")
    gates: ClassVar = 4
    states: ClassVar = {"initial_h": "hidden", "initial_c": "cell"}
    tensors: ClassVar = {
        "kernel": "[features, 4 * units]",
        "recurrent_kernel": "[units, 4 * units]",
        "bias": "[4 * units]",
        "projection_kernel": "[units, projection]",
        **_TENSORS,
        "initial_c": _TENSORS["initial_h"],
        "cell": _TENSORS["hidden"],
    }

    projection: Annotated[
        Count | None, about("Project the output, which is the hidden state too, to this size. The cell keeps `units`")
    ] = None

    @property
    def output_units(self) -> int:
        return self.projection or self.units

    def cell_weights(self, features: int) -> dict[str, WeightSpec]:
        if self.projection and self.projection >= self.units:
            raise Invalid("`projection` must be below `units`", "Lower it.", "projection")
        projection = replace(kernel_spec(self.units, self.output_units), present=bool(self.projection))
        return {**super().cell_weights(features), "projection_kernel": projection}

    def cell(self, projected: Noisy, state: State, weights: Weights) -> State:
        gates = state[0].matmul(weights["recurrent_kernel"], projected)
        input_gate, forget_gate, candidate, output_gate = split(gates, 4)
        memory = sigmoid(forget_gate) * state[1] + sigmoid(input_gate) * candidate.tanh()
        hidden = sigmoid(output_gate) * memory.tanh()
        return hidden.matmul(weights["projection_kernel"]) if self.projection else hidden, memory


class Gru(Recurrent):
    """Gated recurrent unit, with its gates in the order reset, update, candidate. Update weights the old state."""

    kind: ClassVar = "gru"
    framework_names: ClassVar = names("GRU", flax="GRUCell", mxnet="gluon.rnn.GRU", tfjs="gru")
    option_titles: ClassVar = {
        **Recurrent.option_titles,
        "reset_after": "A GRU applies its reset gate on the other side of the recurrent product",
    }
    gates: ClassVar = 3
    states: ClassVar = {"initial_h": "hidden"}
    tensors: ClassVar = {
        "kernel": "[features, 3 * units]",
        "recurrent_kernel": "[units, 3 * units]",
        "bias": "[3 * units]",
        "recurrent_bias": "[units]",
        **_TENSORS,
    }

    reset_after: Annotated[bool, about("The reset gate acts after the recurrent product; else before it")] = True
    recurrent_bias: Annotated[bool, about("The candidate's recurrent product has a bias of its own")] = False

    def cell_weights(self, features: int) -> dict[str, WeightSpec]:
        if self.recurrent_bias and not (self.bias and self.reset_after):
            raise Invalid("`recurrent_bias` needs `bias` and `reset_after`", "Remove it.", "recurrent_bias")
        extra = WeightSpec((self.units,), Normal(std=0.5), present=self.recurrent_bias)
        return {**super().cell_weights(features), "recurrent_bias": extra}

    def cell(self, projected: Noisy, state: State, weights: Weights) -> State:
        [old] = state
        both = 2 * self.units
        for_gates = narrow(weights["recurrent_kernel"], 1, 0, both)
        for_candidate = narrow(weights["recurrent_kernel"], 1, both, self.units)
        reset, update = split(sigmoid(old.matmul(for_gates, narrow(projected, 1, 0, both))), 2)
        if self.reset_after:
            recurrent = reset * old.matmul(for_candidate, weights.get("recurrent_bias"))
        else:
            recurrent = (reset * old).matmul(for_candidate)
        return (self.blend(old, (narrow(projected, 1, both, self.units) + recurrent).tanh(), update),)

    def blend(self, old: Noisy, candidate: Noisy, update: Noisy) -> Noisy:
        return update * old + (1 - update) * candidate


# Faults.

wrong_option("lengths_ignored", "every sample runs for all steps", [Recurrent], lengths=False)
wrong_option("initial_state_ignored", "the initial state is ignored", [Recurrent], initial_state=False)
wrong_option("activation_ignored", "the activation stays tanh", [Rnn], activation="tanh")


@fault("reverse_runs_forward", of=[Recurrent])
class ReverseRunsForward(Recurrent):
    """The reverse pass runs forward in time."""

    def run_pass(self, x: Noisy, weights: Weights, state: State, live: NDArray[np.bool_], reverse: bool) -> PassResult:
        return super().run_pass(x, weights, state, live, False)


@fault("no_gradient_through_time", of=[Recurrent])
class NoGradientThroughTime(Recurrent):
    """No gradient flows from a step's state to the step before."""

    def cell(self, projected: Noisy, state: State, weights: Weights) -> State:
        return super().cell(projected, tuple(part.detached() for part in state), weights)


@fault("update_gate_reversed")
class UpdateGateReversed(Gru):
    """The update gate weights the candidate instead of the old state."""

    def blend(self, old: Noisy, candidate: Noisy, update: Noisy) -> Noisy:
        return super().blend(candidate, old, update)


@fault("reset_on_other_side")
class ResetOnOtherSide(Gru):
    """The reset gate acts on the other side of the recurrent product."""

    def cell(self, projected: Noisy, state: State, weights: Weights) -> State:
        return Gru.cell(self.model_copy(update={"reset_after": not self.reset_after}), projected, state, weights)
