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

    def _function(self, arguments: str, training: object) -> str:
        compiler = ", jit_compile=True" if "xla" in self.release.variants else ""
        body = self.with_loss(f"model(x, training={training})")
        return f"tf.function(lambda {arguments}: {body}, autograph=False{compiler})"

    def compile(self, step: Step) -> None:
        self.emit(f"compiled = {self._function('x, training', 'training')}")

    def applied(self, step: Step) -> str:
        x = step.input.symbol
        if self.instance.has("compile"):
            return f"compiled({x}, {step.training})"
        if {"function", "xla"} & set(self.release.variants):
            return f"{self._function('x', step.training)}({x})"
        return self.with_loss(f"model({x}, training={step.training})")

    def forward(self, step: Step) -> None:
        if not self.instance.differentiated(step):
            self.emit(f"{self.outputs} = {self.applied(step)}")
            return
        watch = [f"    tape.watch({step.input.symbol})"] if step.input.needs_grad else []
        tape = f"tf.GradientTape({'persistent=True' if len(step.backwards) > 1 else ''})"
        self.emit("\n".join([f"with {tape} as tape:", *watch, f"    {self.outputs} = {self.applied(step)}"]))

    def backward(self, step: Step) -> None:
        self.differentiated = self.paths(self.instance.differentiated(step))
        if self.differentiated:
            by = f"[{', '.join(self.differentiated)}]"
            self.emit(f"gradients = tape.gradient({self.outputs}, {by}, {self.upstream(step)})")

    def second_derivative(self, step: Step) -> None:
        x, by = step.input.symbol, f"[{self.values(step.tensors)}]"
        self.emit(f"upstream = {self.tensor(step.upstream.data)}")
        self.emit(f"""
            with tf.GradientTape() as outer:
                outer.watch([{x}, upstream])
                with tf.GradientTape() as tape:
                    tape.watch({x})
                    {self.outputs} = {self.applied(step)}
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

    def compile(self, step: Step) -> None:
        """The graphs are captured and differentiated as by the default backend, but no C++ is generated."""
        function = f"lambda x, training: {self.with_loss('model(x, training=training)')}"
        self.emit("torch._dynamo.reset()", f"compiled = torch.compile({function}, backend='aot_eager')")

    def forward(self, step: Step) -> None:
        x = step.input.symbol
        if step.input in self.instance.differentiated(step):
            self.emit(f"{x}.requires_grad_()")
        if self.instance.has("compile"):
            self.emit(f"{self.outputs} = compiled({x}, {step.training})")
        else:
            self.emit(f"{self.outputs} = {self.with_loss(f'model({x}, training={step.training})')}")

    def backward(self, step: Step) -> None:
        tensors = self.instance.differentiated(step)
        self.differentiated = self.paths(tensors)
        if tensors:
            arguments = f"{self.outputs}, [{self.values(tensors)}], {self.upstream(step)}"
            options = f"retain_graph={self.instance.backward_follows(step)}, allow_unused=True"
            self.emit(f"gradients = torch.autograd.grad({arguments}, {options})")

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

    def compile(self, step: Step) -> None:
        """Keras's own pure form of the model, which is what its `fit` compiles."""
        self.emit("compiled = jax.jit(model.stateless_call, static_argnames=['training', 'return_losses'])")

    def _define_run(self, step: Step, tensors: Sequence[Tensor]) -> None:
        """The model as a pure function of these tensors, which also returns the state that it moved."""
        x = step.input.symbol
        weights = ", ".join(self.paths(tensor for tensor in tensors if tensor in self.weights))
        arguments = f"{x}, *values" if step.input in tensors else "*values"
        if not self.adds_losses and not self.instance.has("compile"):
            self.emit(f"""
                def run({arguments}):
                    with keras.StatelessScope(list(zip([{weights}], values))) as scope:
                        y = model({x}, training={step.training})
                    return y, [scope.get_current_value(variable) for variable in model.non_trainable_variables]
            """)
            return
        pure = "compiled" if self.instance.has("compile") else "model.stateless_call"
        self.emit(f"""
            def run({arguments}):
                with keras.StatelessScope(list(zip([{weights}], values))):
                    trainable = [variable.value for variable in model.trainable_variables]
                    others = [variable.value for variable in model.non_trainable_variables]
                y, moved, losses = {pure}(trainable, others, {x}, training={step.training}, return_losses=True)
                return {"(y, sum(losses))" if self.adds_losses else "y"}, moved
        """)

    def _keep_moved_state(self) -> None:
        self.emit("""
            for variable, value in zip(model.non_trainable_variables, moved):
                if value is not None:
                    variable.assign(value)
        """)

    def forward(self, step: Step) -> None:
        tensors = self.instance.differentiated(step)
        if not tensors and not self.instance.has("compile"):
            self.emit(f"{self.outputs} = {self.with_loss(f'model({step.input.symbol}, training={step.training})')}")
            return
        self._define_run(step, tensors)
        if tensors:
            self.emit(f"{self.outputs}, pullback, moved = jax.vjp(run, {self.values(tensors)}, has_aux=True)")
        else:
            self.emit(f"{self.outputs}, moved = run()")
        self._keep_moved_state()

    def backward(self, step: Step) -> None:
        self.differentiated = self.paths(self.instance.differentiated(step))
        if self.differentiated:
            self.emit(f"gradients = pullback({self.upstream(step)})")

    def second_derivative(self, step: Step) -> None:
        self._define_run(step, step.tensors)
        upstream = "upstream.astype(y.dtype)"
        self.emit(f"""
            def total(values, upstream):
                {self.outputs}, pullback, moved = jax.vjp(run, *values, has_aux=True)
                first = pullback({f"({upstream}, jax.numpy.zeros_like(loss))" if self.adds_losses else upstream})
                return sum((a * b).sum() for a, b in zip(first, {self.directions(step)})), moved
        """)
        at = f"[{self.values(step.tensors)}], {self.tensor(step.upstream.data)}"
        self.emit(f"(second, by_upstream), moved = jax.grad(total, (0, 1), has_aux=True)({at})")
        self.emit("second.append(by_upstream)")
        self._keep_moved_state()
