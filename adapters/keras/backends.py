"""Forward and backward, which Keras leaves to each backend."""

from __future__ import annotations

from typing import Sequence

from steps import Keras

from layerproof_kit import Step, Tensor


class OnTensorFlow(Keras):
    def import_backend(self) -> None:
        self.emit("import tensorflow as tf")
        self.emit("""
            def read(tensor):
                tensor = tf.convert_to_tensor(tensor)  # an embedding's gradient is sparse
                return np.asarray(tensor.numpy(), 'float64'), tensor.dtype.name
        """)

    def _applied(self, step: Step) -> str:
        x, variants = step.input.symbol, self.release.variants
        if "function" not in variants and "xla" not in variants:
            return f"model({x}, training={step.training})"
        compiler = ", jit_compile=True" if "xla" in variants else ""
        return f"tf.function(lambda x: model(x, training={step.training}), autograph=False{compiler})({x})"

    def forward(self, step: Step) -> None:
        if not self.instance.differentiated(step):
            self.emit(f"y = {self._applied(step)}")
            return
        watch = [f"    tape.watch({step.input.symbol})"] if step.input.needs_grad else []
        tape = f"tf.GradientTape({'persistent=True' if len(step.backwards) > 1 else ''})"
        self.emit("\n".join([f"with {tape} as tape:", *watch, f"    y = {self._applied(step)}"]))

    def backward(self, step: Step) -> None:
        self.differentiated = self.paths(self.instance.differentiated(step))
        if self.differentiated:
            upstream = self.tensor(step.upstream.data, "y.dtype")
            self.emit(f"gradients = tape.gradient(y, [{', '.join(self.differentiated)}], {upstream})")

    def second_derivative(self, step: Step) -> None:
        x, by = step.input.symbol, f"[{self.values(step.tensors)}]"
        self.emit(f"upstream = {self.tensor(step.upstream.data)}")
        self.emit(f"""
            with tf.GradientTape() as outer:
                outer.watch([{x}, upstream])
                with tf.GradientTape() as tape:
                    tape.watch({x})
                    y = {self._applied(step)}
                first = map(tf.convert_to_tensor, tape.gradient(y, {by}, tf.cast(upstream, y.dtype)))
                total = sum(tf.reduce_sum(a * b) for a, b in zip(first, {self.directions(step)}))
        """)
        self.emit(f"second = outer.gradient(total, {by} + [upstream], unconnected_gradients='zero')")


class OnTorch(Keras):
    def import_backend(self) -> None:
        self.emit("import torch")
        self.emit("""
            def read(tensor):
                return tensor.detach().cpu().double().numpy(), str(tensor.dtype)[len("torch."):]
        """)

    def forward(self, step: Step) -> None:
        x = step.input.symbol
        if step.input in self.instance.differentiated(step):
            self.emit(f"{x}.requires_grad_()")
        self.emit(f"y = model({x}, training={step.training})")

    def backward(self, step: Step) -> None:
        tensors = self.instance.differentiated(step)
        self.differentiated = self.paths(tensors)
        if tensors:
            upstream = self.tensor(step.upstream.data, "y.dtype")
            options = f"retain_graph={self.instance.backward_follows(step)}, allow_unused=True"
            self.emit(f"gradients = torch.autograd.grad(y, [{self.values(tensors)}], {upstream}, {options})")

    def second_derivative(self, step: Step) -> None:
        by = f"[{self.values(step.tensors)}]"
        self.forward(step)
        self.emit(f"upstream = {self.tensor(step.upstream.data)}.requires_grad_()")
        self.emit(f"first = torch.autograd.grad(y, {by}, upstream, create_graph=True)")
        self.emit(f"total = sum((a * b).sum() for a, b in zip(first, {self.directions(step)}))")
        self.emit(f"second = torch.autograd.grad(total, {by} + [upstream], materialize_grads=True)")


class OnJax(Keras):
    def import_backend(self) -> None:
        self.emit("import jax")
        if "x64" not in self.release.variants:  # there, Keras sets JAX's flags
            self.emit(f"jax.config.update('jax_enable_x64', {self.instance.dtype == 'float64'})")
        self.emit("def read(array):\n    return np.asarray(array, 'float64'), array.dtype.name")

    def _define_run(self, step: Step, tensors: Sequence[Tensor]) -> None:
        """The model as a pure function of these tensors, which also returns the state that it moved."""
        x = step.input.symbol
        weights = ", ".join(self.paths(tensor for tensor in tensors if tensor in self.weights))
        self.emit(f"""
            def run({f"{x}, " if step.input in tensors else ""}*values):
                with keras.StatelessScope(list(zip([{weights}], values))) as scope:
                    y = model({x}, training={step.training})
                return y, [scope.get_current_value(variable) for variable in model.non_trainable_variables]
        """)

    def _keep_moved_state(self) -> None:
        self.emit("""
            for variable, value in zip(model.non_trainable_variables, moved):
                if value is not None:
                    variable.assign(value)
        """)

    def forward(self, step: Step) -> None:
        tensors = self.instance.differentiated(step)
        if not tensors:
            self.emit(f"y = model({step.input.symbol}, training={step.training})")
            return
        self._define_run(step, tensors)
        self.emit(f"y, pullback, moved = jax.vjp(run, {self.values(tensors)}, has_aux=True)")
        self._keep_moved_state()

    def backward(self, step: Step) -> None:
        self.differentiated = self.paths(self.instance.differentiated(step))
        if self.differentiated:
            self.emit(f"gradients = pullback({self.tensor(step.upstream.data, 'y.dtype')})")

    def second_derivative(self, step: Step) -> None:
        self._define_run(step, step.tensors)
        self.emit(f"""
            def total(values, upstream):
                y, pullback, moved = jax.vjp(run, *values, has_aux=True)
                first = pullback(upstream.astype(y.dtype))
                return sum((a * b).sum() for a, b in zip(first, {self.directions(step)})), moved
        """)
        at = f"[{self.values(step.tensors)}], {self.tensor(step.upstream.data)}"
        self.emit(f"(second, by_upstream), moved = jax.grad(total, (0, 1), has_aux=True)({at})")
        self.emit("second.append(by_upstream)")
        self._keep_moved_state()
