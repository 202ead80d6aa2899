"""The models of in_torch.py in MLX. Each takes the names of some variations."""

import mlx.core as mx
import numpy as np
from mlx import nn
from seeded import variants, weight


def load(layer, name, *shape, order=None):
    """Give a layer PyTorch's weights, whose kernel has this shape."""
    for key in layer.parameters():
        values = weight(f"{name}.{key}", *(shape if key == "weight" and shape else layer[key].shape))
        layer[key] = mx.array(np.ascontiguousarray(values.transpose(order) if order and values.ndim > 1 else values))
    return layer


def conv(name, channels, stride=1, order=(0, 2, 3, 1), **options):
    return load(nn.Conv2d(channels, 4, 3, stride, padding=1, **options), name, 4, channels, 3, 3, order=order)


def finished(model, how):
    if "bfloat16" in how:
        model.set_dtype(mx.bfloat16)
    return mx.compile(model) if "compiled" in how else model


class Cnn(nn.Module):
    def __init__(self, how):
        super().__init__()
        naive = "naive" in how
        self.how = how
        self.conv = conv("conv", 3, stride=2)
        self.bn = load(nn.BatchNorm(4, eps=1e-3 if naive else 1e-5, momentum=0.9 if naive else 0.1), "bn")
        self.pool = nn.MaxPool2d(3, 2, 1)
        self.left = conv("left", 4, order=(0, 3, 2, 1) if naive else (0, 2, 3, 1))
        self.right = conv("right", 4, bias=not naive)
        self.drop = nn.Dropout(0.75 if naive else 0.25)
        self.fc = load(nn.Linear(36, 5), "fc")

    def __call__(self, x):
        x = self.pool(nn.relu(self.bn(self.conv(x))))
        y = nn.relu(self.left(x))
        x = nn.relu(self.right(mx.stop_gradient(y) if "detached" in self.how else y) + x)
        x = self.drop(x.transpose(0, 3, 1, 2).flatten(1))
        return mx.vmap(self.fc)(x) if "mapped" in self.how else self.fc(x)


def cnn(how=""):
    return finished(Cnn(how), how)


variants(globals(), cnn, "naive", "detached", "mapped", "compiled", "bfloat16", "naive_bfloat16")


class Block(nn.Module):
    def __init__(self, how):
        super().__init__()
        naive = "naive" in how
        self.masks = "unmasked" not in how
        self.embed = load(nn.Embedding(50, 8), "embed")
        self.norm1 = load(nn.LayerNorm(8, eps=1e-6 if naive else 1e-5), "norm1")
        self.attend = nn.MultiHeadAttention(8, 2, bias=True)
        kernels, biases = weight("attend.in_proj_weight", 24, 8), weight("attend.in_proj_bias", 24)
        for i, name in enumerate(("query_proj", "key_proj", "value_proj")):
            self.attend[name].update({"weight": mx.array(kernels[8 * i :][:8]), "bias": mx.array(biases[8 * i :][:8])})
        load(self.attend.out_proj, "attend.out_proj")
        self.drop = nn.Dropout(0.1)
        up, down = load(nn.Linear(8, 8), "up", order=(1, 0) if naive else None), load(nn.Linear(8, 8), "down")
        self.mlp = nn.Sequential(up, nn.GELU("precise" if naive else "none"), down)
        self.run_mlp = mx.compile(self.mlp) if "inside" in how else self.mlp.__call__
        self.norm2 = load(nn.RMSNorm(8), "norm2")

    def __call__(self, ids, mask):
        x = self.embed(ids)
        y = self.norm1(x)
        x += self.drop(self.attend(y, y, y, mask[:, None, None] if self.masks else None))
        return self.norm2(x + self.run_mlp(x))


def block(how=""):
    return finished(Block(how), how)


variants(globals(), block, "naive", "unmasked", "inside", "bfloat16", "naive_bfloat16")


class Assorted(nn.Module):
    def __init__(self, how):
        super().__init__()
        self.conv = load(nn.Conv2d(3, 6, 3, padding=2, dilation=2, groups=3), "conv", 6, 1, 3, 3, order=(0, 2, 3, 1))
        self.group = load(nn.GroupNorm(2, 6, pytorch_compatible=how != "interleaved"), "group")
        self.pool = nn.AvgPool2d(2)
        grow = nn.ConvTranspose2d(6, 4, 3, 2, padding=1, output_padding=1)
        self.grow = load(grow, "grow", 6, 4, 3, 3, order=(1, 2, 3, 0))
        self.instance = load(nn.InstanceNorm(4, affine=True), "instance")
        self.lstm, self.gru = nn.LSTM(4, 5), nn.GRU(5, 2, bias=how == "biased")
        for name in ("lstm", "gru"):
            for key, theirs in (("Wx", "ih"), ("Wh", "hh")):
                self[name][key] = mx.array(weight(f"{name}.weight_{theirs}_l0", *self[name][key].shape))
        self.lstm.bias = mx.array(weight("lstm.bias_ih_l0", 20) + weight("lstm.bias_hh_l0", 20))
        if how == "biased":
            gates, candidate = np.split(weight("gru.bias_hh_l0", 6), [4])
            self.gru.b = mx.array(weight("gru.bias_ih_l0", 6) + np.pad(gates, (0, 2)))
            self.gru.bhn = mx.array(candidate)

    def __call__(self, x):
        x = self.instance(self.grow(self.pool(self.group(self.conv(x)))))
        return self.gru(self.lstm(x.flatten(1, 2)[:, :3])[0])


def assorted(how=""):
    return Assorted(how)


variants(globals(), assorted, "interleaved", "biased")


class Positions(nn.Module):
    def __init__(self):
        super().__init__()
        self.embed, self.positions = load(nn.Embedding(50, 4), "embed"), load(nn.Embedding(12, 4), "positions")

    def __call__(self, ids):
        return self.embed(ids) + self.positions(mx.arange(ids.shape[1]))


def text_positions():
    return Positions()


def cnn_function():
    model = cnn()
    return mx.compile(lambda x: model(x))
