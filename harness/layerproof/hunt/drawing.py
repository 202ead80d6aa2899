"""Drawing valid cases with Hypothesis: a plain case of one layer, and then twists, each kept if the loader takes it."""

import contextlib
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

import hypothesis
from hypothesis import configuration
from hypothesis import strategies as st

from layerproof import locations
from layerproof.catalogue.instance import Instance
from layerproof.catalogue.tensors import Shape
from layerproof.catalogue.vocabulary import LayerSpec
from layerproof.documents.records import Invalid
from layerproof.hunt.drafts import Draft, instance_of, with_part
from layerproof.hunt.options import Dice, draw_options
from layerproof.hunt.traits import choices_of, unusual_options
from layerproof.reference.registry import vocabulary

_RANKS = (2, 3, 4, 2, 3, 4, 3, 4, 5, 1)
_SIZES = (2, 3, 1, 4, 5, 2, 3, 4, 6, 7, 8, 1)
_LONG_SIZES = (9, 16, 17, 33)  # around the widths of vectorized kernels
_MOST_VALUES = 400
_DRAWS = 2000  # enough to tell a wrong distribution
_TRIES = 48
_EPISODES = ["backward"] * 11 + ["forward"] * 3
_EPISODES += ["twice", "other batch", "update", "fit", "reload", "second derivative"]
_CONTENTS: tuple[dict[str, Any], ...] = (
    {"uniform": {"low": 0.05, "high": 0.95}},
    {"uniform": {"low": -3, "high": -0.5}},
    {"uniform": {"low": 1, "high": 20}},
    {"uniform": {"low": 0.001, "high": 0.05}},
    {"normal": {"mean": 5, "std": 10}},
    {"normal": {"std": 0.001}},
    {"normal": {"std": 4}},
    {"normal": {"std": 50}},
    {"normal": {"mean": 300}},
    {"integers": {"low": -2, "high": 2}},
    {"integers": {"high": 1}},
    {"constant": 1},
    {"constant": 0},
)


@dataclass(frozen=True)
class Drawn:
    draft: Draft
    instance: Instance


def draw_cases(
    kind: str, count: int, seed: str, neighbours: Sequence[str] = (), lacking: frozenset[str] = frozenset()
) -> list[Drawn]:
    """Up to `count` cases of this layer, the simplest first. Some stack it with one of the `neighbours`.

    Most avoid the choices in `lacking`. The others give a choice that was blamed wrongly another chance.
    """
    found: list[Drawn] = []
    neighbours = [other for other in neighbours if not vocabulary().layers[other].feature]

    @hypothesis.seed(seed)
    @hypothesis.settings(
        max_examples=count,
        phases=[hypothesis.Phase.generate],
        database=None,
        deadline=None,
        derandomize=False,
        suppress_health_check=list(hypothesis.HealthCheck),
        verbosity=hypothesis.Verbosity.quiet,
    )
    @hypothesis.given(st.randoms(use_true_random=False))
    def collect(source: Random) -> None:
        dice = Dice(source)
        if drawn := _Drawing(dice, kind, neighbours or [kind], frozenset() if dice.one_in(12) else lacking).case():
            found.append(drawn)

    with _notes_in_cache():
        collect()
    return found


@contextlib.contextmanager
def _notes_in_cache() -> Iterator[None]:
    """Hypothesis would leave a folder of its own in the user's working folder."""
    configuration.set_hypothesis_home_dir(locations.cache_folder() / "hypothesis")
    try:
        yield
    finally:
        configuration.set_hypothesis_home_dir(None)


@dataclass(frozen=True)
class _Drawing:
    dice: Dice
    kind: str
    neighbours: Sequence[str]
    lacking: frozenset[str]

    def case(self) -> Drawn | None:
        drawn = next(filter(None, (self._plain() for _ in range(_TRIES))), None)
        if drawn is None:
            return None
        twists: tuple[tuple[Callable[[Drawn], Draft], int], ...] = (
            (self._dtype, 3),
            (self._data, 3),
            (self._weights, 5),
            (self._buffers, 6),
            (self._grad, 6),
            (self._model, 6),
            (self._steps, 1),
            (self._observe, 12),
        )
        if drawn.instance.last_layer.is_distribution:
            twists = ((self._dtype, 3), (self._weights, 2), (self._weights, 4), (self._data, 4), (self._one_pass, 1))
        for twist, rarity in twists:
            for _ in range(3 if self.dice.one_in(rarity) else 0):
                draft = twist(drawn)
                if twisted := drawn if draft is drawn.draft else self._loaded(draft):
                    drawn = twisted
                    break
        return drawn

    def _loaded(self, draft: Draft) -> Drawn | None:
        instance = instance_of(draft)
        if instance is None or (self.lacking and self.lacking & choices_of(instance)):
            return None
        return Drawn(draft, instance)

    def _plain(self) -> Drawn | None:
        sizes = [self.dice.pick(_SIZES) for _ in range(self.dice.pick(_RANKS))]
        while math.prod(sizes) > _MOST_VALUES:
            sizes[sizes.index(max(sizes))] //= 2
        if self.dice.one_in(8):
            axis = self.dice.pick(range(len(sizes)))
            sizes = [min(size, 3) for size in sizes]
            sizes[axis] = self.dice.pick(_LONG_SIZES)
        if (drawn := self._layer(self.kind, tuple(sizes))) is None:
            return None
        options, layer = drawn
        if layer.default_input_shape is not None:  # its options decide the input's shape, and not the other way round
            sizes = [sizes[0], *layer.default_input_shape[1:]]
            options |= {"draws": [_DRAWS]} if getattr(layer, "is_sampler", False) and self.dice.one_in(2) else {}
        indices = {} if layer.index_range is None else {"integers": {"high": layer.index_range - 1}}
        draft = {
            "model": {self.kind: options},
            "inputs": {"x": {"shape": sizes, **indices}},
            "steps": [{"forward": "x"}],
        }
        return self._loaded(draft)

    def _layer(self, kind: str, shape: Shape) -> tuple[dict[str, Any], LayerSpec] | None:
        def check(layer: LayerSpec) -> None:
            fed = layer.default_input_shape or shape
            sizes = [spec.shape for spec in layer.weights(fed).values() if spec.present]
            if max(map(math.prod, [*sizes, layer.output_shape(fed)])) > _MOST_VALUES * (
                1 if layer.is_distribution else 8
            ):
                raise Invalid("too large to be quick")
            if self.lacking and self.lacking.intersection(unusual_options(kind, layer)):
                raise Invalid("the target lacks this")

        return draw_options(self.dice, vocabulary().layers[kind], len(shape), check)

    def _dtype(self, drawn: Drawn) -> Draft:
        key, dtype = self.dice.pick(
            [("dtype", "float64")] * 3
            + [("dtype", "float16"), ("dtype", "bfloat16")] * 2
            + [("compute", "float16"), ("compute", "bfloat16")]
        )
        return {key: dtype, **drawn.draft}

    def _data(self, drawn: Drawn) -> Draft:
        x = {"shape": drawn.draft["inputs"]["x"]["shape"], **self.dice.pick(_CONTENTS)}
        return with_part(drawn.draft, ("inputs", "x"), x)

    def _with_weight(self, drawn: Drawn, names: Sequence[str], described: dict[str, Any]) -> Draft:
        node, options = drawn.instance.model, drawn.draft["model"][self.kind]
        assert node.options is not None
        if not names:
            return drawn.draft
        name = self.dice.pick(names)
        section = "operands" if node.options.weights(node.input_shape)[name].operand else "weights"
        given = options[section] if isinstance(options.get(section), dict) else {}
        return with_part(drawn.draft, ("model", self.kind, section), {**given, name: given.get(name, {}) | described})

    def _weights(self, drawn: Drawn) -> Draft:
        node = drawn.instance.model
        if node.weights and self.dice.one_in(4):
            return with_part(drawn.draft, ("model", self.kind, "weights"), "default")
        return self._with_weight(drawn, [*node.weights, *node.constants], self.dice.pick(_CONTENTS))

    def _buffers(self, drawn: Drawn) -> Draft:
        """One tensor treats its gradient in its own way."""
        filled: dict[str, Any] = {"initial_grad": {"normal": {}}}
        described = self.dice.pick([filled | {"grad": "accumulate"}, {"grad": "none"}, {"grad": "accumulate"}, filled])
        names = [name for name, tensor in drawn.instance.model.weights.items() if tensor.trainable]
        if names and not self.dice.one_in(3):
            return self._with_weight(drawn, names, described)
        return with_part(drawn.draft, ("inputs", "x"), drawn.draft["inputs"]["x"] | described)

    def _grad(self, drawn: Drawn) -> Draft:
        return {"grad": self.dice.pick(("accumulate", "accumulate", "none")), **drawn.draft}

    def _model(self, drawn: Drawn) -> Draft:
        layer, node = drawn.draft["model"], drawn.instance.model
        container = self.dice.pick(("sequential", "module", "sequential", "residual"))
        model: dict[str, Any]
        match self.dice.pick(("alone", "neighbour", "reused", "untrainable", "neighbour", "nested")):
            case "neighbour":
                kind = self.dice.pick(self.neighbours)
                other = self._layer(kind, node.output_shape(node.input_shape, node.place))
                model = {container: [layer, {kind: other[0]}] if other else [layer]}
            case "reused":
                model = {container: [{**layer, "name": "shared"}, {"reuse": "shared"}]}
            case "untrainable":
                model = {**self.dice.pick((layer, {container: [layer]})), "trainable": False}
            case "nested":
                model = {self.dice.pick(("sequential", "module")): [{container: [layer]}]}
            case _:
                model = {container: [layer]}
        return {**drawn.draft, "model": model}

    def _steps(self, drawn: Drawn) -> Draft:
        model, inputs = drawn.instance.model, dict(drawn.draft["inputs"])
        rows, *rest = model.input_shape
        output, forward, steps = model.output_shape(model.input_shape, model.place), {"forward": "x"}, list[Any]()
        training = True
        for _ in range(self.dice.pick((1, 1, 1, 1, 2, 2, 1, 3))):
            if self.dice.one_in(3):
                training = not training
                steps.append("train" if training else "eval")
            match self.dice.pick(_EPISODES):
                case "forward":
                    steps += [forward]
                case "twice":
                    steps += [forward, "backward", *["zero_grad", forward][self.dice.pick((1, 2, 0)) :], "backward"]
                case "other batch":
                    inputs["x2"] = {**inputs["x"], "shape": [self.dice.pick(_SIZES[:5]), *rest]}
                    steps += [forward, {"forward": "x2"}, "backward"]
                case "update":
                    steps += [forward, "backward", {"update": self._optimizer()}] * self.dice.pick((1, 2))
                case "fit" if output[:1] == (rows,):
                    inputs["y"], training = {"shape": list(output)}, True
                    steps += [{"fit": {"x": "x", "y": "y", "optimizer": self._optimizer(), **self._schedule(rows)}}]
                case "reload":
                    steps += ["reload", forward]
                case "second derivative":
                    steps += [{"second_derivative": "x"}]
                    break
                case _:
                    steps += [forward, "backward"]
        return {**drawn.draft, "inputs": inputs, "steps": steps}

    def _one_pass(self, drawn: Drawn) -> Draft:
        """A distribution has no modes and no state, so only its gradients are left to ask for."""
        instance = drawn.instance
        if all(tensor.grad == "none" for tensor in (*instance.inputs, *instance.weights)) or self.dice.one_in(4):
            return drawn.draft
        return {**drawn.draft, "steps": [{"forward": "x"}, "backward"]}

    def _optimizer(self) -> dict[str, Any]:
        kind, record = self.dice.pick(list(vocabulary().optimizers.items()))
        drawn = draw_options(self.dice, record, 1)
        return {kind: drawn[0] if drawn else {}}

    def _schedule(self, rows: int) -> dict[str, int]:
        chosen = {"batch_size": math.ceil(rows / 2), "epochs": 2, "accumulate_steps": 2}
        return {key: value for key, value in chosen.items() if self.dice.one_in(3)}

    def _observe(self, drawn: Drawn) -> Draft:
        return {**drawn.draft, "observe": self.dice.pick((["output"], ["output", "gradients"]))}
