"""The models of in_torch.py in Flax. Each takes the names of some variations."""

import functools

import jax
import jax.numpy as jnp
from flax import linen, nnx
from seeded import variants, weight

NAMES = {"kernel": "weight", "scale": "weight", "embedding": "weight", "mean": "running_mean", "var": "running_var"}


def made(cls, *args, dtype=jnp.float32, **options):
    """Make a layer without drawing its weights, which would compile a sampler for each shape."""
    return nnx.eval_shape(lambda: cls(*args, dtype=dtype, param_dtype=dtype, rngs=nnx.Rngs(0), **options))


def put(variable, values):
    variable.set_value(jnp.asarray(values.reshape(variable.shape).astype(variable.dtype)))


def load(layer, name, *shape, order=None):
    """Give a layer PyTorch's weights. Its kernel has this shape there."""
    for key, variable in vars(layer).items():
        if isinstance(variable, nnx.Variable):
            values = weight(f"{name}.{NAMES.get(key, key)}", *(shape if key == "kernel" else variable.shape))
            put(variable, values.transpose(order) if key == "kernel" else values)
    return layer


def dtype_of(how):
    return jnp.bfloat16 if "bfloat16" in how else jnp.float32


class Cnn(nnx.Module):
    def __init__(self, how):
        naive = "naive" in how
        make = functools.partial(made, dtype=dtype_of(how))

        def conv(name, channels, order=(2, 3, 1, 0), **options):
            return load(make(nnx.Conv, channels, 4, (3, 3), **options), name, 4, channels, 3, 3, order=order)

        self.how = how
        self.conv = conv("conv", 3, strides=2, padding="SAME" if naive else 1)
        self.bn = load(make(nnx.BatchNorm, 4, **({"epsilon": 1e-3} if naive else {"momentum": 0.9})), "bn")
        self.left = conv("left", 4, order=(3, 2, 1, 0) if naive else (2, 3, 1, 0))
        self.right = conv("right", 4, use_bias=not naive)
        self.drop = nnx.Dropout(0.75 if naive else 0.25, rngs=nnx.Rngs(0))
        self.fc = load(make(nnx.Linear, 36, 5), "fc", 5, 36)

    def __call__(self, x, train=False):
        x = nnx.relu(self.bn(self.conv(x), not train))
        x = nnx.max_pool(x, (3, 3), (2, 2), [(1, 1), (1, 1)])
        y = nnx.relu(self.left(x))
        x = nnx.relu(self.right(jax.lax.stop_gradient(y) if "detached" in self.how else y) + x)
        x = self.drop(x.transpose(0, 3, 1, 2).reshape(len(x), -1), deterministic=not train)
        return jax.vmap(self.fc)(x) if "mapped" in self.how else self.fc(x)


def cnn(how=""):
    return jax.jit(Cnn(how)) if how == "compiled" else Cnn(how)


variants(globals(), cnn, "naive", "detached", "mapped", "compiled", "bfloat16", "naive_bfloat16")


class Block(nnx.Module):
    def __init__(self, how):
        naive = "naive" in how
        make = functools.partial(made, dtype=dtype_of(how))
        self.masks = "unmasked" not in how
        self.embed = load(make(nnx.Embed, 50, 8), "embed")
        self.norm1 = load(make(nnx.LayerNorm, 8, **({} if naive else {"epsilon": 1e-5})), "norm1")
        self.attend = make(nnx.MultiHeadAttention, 2, 8, decode=False)
        kernels, biases = weight("attend.in_proj_weight", 24, 8), weight("attend.in_proj_bias", 24)
        for i, part in enumerate((self.attend.query, self.attend.key, self.attend.value)):
            put(part.kernel, kernels[8 * i :][:8].T)
            put(part.bias, biases[8 * i :][:8])
        load(self.attend.out, "attend.out_proj", 8, 8)
        self.drop = nnx.Dropout(0.1, rngs=nnx.Rngs(0))
        up = load(make(nnx.Linear, 8, 8), "up", 8, 8, order=(0, 1) if naive else None)
        gelu = nnx.gelu if naive else functools.partial(nnx.gelu, approximate=False)
        self.mlp = nnx.Sequential(up, gelu, load(make(nnx.Linear, 8, 8), "down", 8, 8))
        self.norm2 = load(make(nnx.RMSNorm, 8, epsilon=1e-5), "norm2")

    def __call__(self, ids, mask):
        x = self.embed(ids)
        x += self.drop(self.attend(self.norm1(x), mask=mask[:, None, None] if self.masks else None))
        return self.norm2(x + self.run_mlp(x))

    def run_mlp(self, x):
        return self.mlp(x)


class CompiledBlock(Block):
    __call__ = nnx.jit(Block.__call__)
    run_mlp = nnx.remat(Block.run_mlp)


def block(how=""):
    return CompiledBlock(how) if "inside" in how else Block(how)


variants(globals(), block, "naive", "unmasked", "inside", "naive_inside", "bfloat16", "naive_bfloat16")


class Assorted(nnx.Module):
    def __init__(self, how):
        conv = made(nnx.Conv, 3, 6, (3, 3), kernel_dilation=2, feature_group_count=3)
        self.conv = load(conv, "conv", 6, 1, 3, 3, order=(2, 3, 1, 0))
        self.group = load(made(nnx.GroupNorm, 6, 2, epsilon=1e-5), "group")
        grow = made(nnx.ConvTranspose, 6, 4, (3, 3), (2, 2), padding=[(1, 2), (1, 2)], transpose_kernel=not how)
        self.grow = load(grow, "grow", 6, 4, 3, 3, order=(2, 3, 0, 1) if how else (2, 3, 1, 0))
        self.instance = load(made(nnx.InstanceNorm, 4, epsilon=1e-5), "instance")
        self.lstm, self.gru = nnx.RNN(made(nnx.OptimizedLSTMCell, 4, 5)), nnx.RNN(made(nnx.GRUCell, 5, 2))
        for name, cell in (("lstm", self.lstm.cell), ("gru", self.gru.cell)):
            for part, theirs in ((cell.dense_i, "ih"), (cell.dense_h, "hh")):
                put(part.kernel, weight(f"{name}.weight_{theirs}_l0", *part.kernel.shape[::-1]).T)
        put(self.lstm.cell.dense_h.bias, weight("lstm.bias_ih_l0", 20) + weight("lstm.bias_hh_l0", 20))
        self.gru.cell.dense_i.bias = nnx.Variable(jnp.zeros(6))

    def __call__(self, x):
        x = self.instance(self.grow(nnx.avg_pool(self.group(self.conv(x)), (2, 2), (2, 2))))
        return self.gru(self.lstm(x.reshape(len(x), -1, 4)[:, :3]))


def assorted(how=""):
    return Assorted(how)


variants(globals(), assorted, "unflipped")


class Scanned(nnx.Module):
    def __init__(self):
        self.stack = made(nnx.Linear, 6, 6)
        self.stack.kernel.set_value(jnp.asarray(weight("kernels", 2, 6, 6)))
        self.stack.bias.set_value(jnp.asarray(weight("biases", 2, 6)))

    def __call__(self, x):
        return nnx.scan(lambda x, layer: layer(x), in_axes=(nnx.Carry, 0), out_axes=nnx.Carry)(x, self.stack)


def small_scanned():
    return Scanned()


class LinenMlp(linen.Module):
    activation: object

    @linen.compact
    def __call__(self, x):
        x = self.activation(linen.Dense(6)(x))
        return linen.Dense(3)(x)


def small(how=""):
    if how == "linen":
        return LinenMlp(linen.tanh)
    model = nnx.bridge.ToNNX(LinenMlp(linen.relu if how == "relu" else linen.tanh), rngs=nnx.Rngs(0))
    nnx.bridge.lazy_init(model, jnp.ones((7, 6)))
    for name, variables, units in (("0", model.Dense_0, 6), ("2", model.Dense_1, 3)):
        put(variables["kernel"], weight(f"{name}.weight", units, 6).T)
        put(variables["bias"], weight(f"{name}.bias", units))
    return model


variants(globals(), small, "linen", "relu")
