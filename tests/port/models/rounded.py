"""Models in PyTorch for precision, layout, gradients and dropout. `block__float16__gelu` has two options."""

import torch
from in_torch import Model, loaded
from torch import nn
from torch.nn import functional as F


def __getattr__(name):
    model, *options = name.split("__")
    if not (model and options):
        raise AttributeError(name)
    return lambda: globals()[model](*options)


class Int8(nn.Module):
    """A table or a dense layer with a scale for each row."""

    def __init__(self, layer, levels=127):
        super().__init__()
        scale = layer.weight.data.abs().amax(1, keepdim=True) / levels
        self.register_buffer("weight", (layer.weight.data / scale).round().to(torch.int8))
        self.register_buffer("scale", scale)
        self.bias = getattr(layer, "bias", None)

    def forward(self, x):
        weight = self.weight * self.scale
        return F.linear(x, weight, self.bias) if x.is_floating_point() else weight[x]


def block(precision, how=""):
    def run(m, ids):
        x = m.embed(ids)
        y = m.norm(x)
        parts = m.qkv(y).chunk(3, -1) if how == "merged" else (m.q(y), m.k(y), m.v(y))
        q, k, v = (part.unflatten(-1, (2, 16)).transpose(1, 2) for part in parts)
        y = F.scaled_dot_product_attention(q, k, v, scale=0.22 if how == "scale" else 0.25)
        y = m.o(y.transpose(1, 2).flatten(2))
        x = x + (F.dropout(y, 0.05) if how == "dropout" else y)
        y = m.up(x.to(torch.bfloat16)).float() if precision == "mixed" else m.up(x)
        y = m.down(F.gelu(y) if how == "gelu" else F.silu(y) * (1.03 if how == "drowned" else 1))
        return m.head(y * {"percent": 1.02, "permille": 1.001}.get(how, 1))

    dense = {name: nn.Linear(32, 32, bias=False) for name in ("q", "k", "v", "o", "up", "down", "head")}
    model = loaded(Model(run, embed=nn.Embedding(2000, 32), norm=nn.LayerNorm(32), **dense))
    model.down.bias = nn.Parameter(torch.full([32], 4.0))
    model = model.half().float()  # as many checkpoints are, so that the table holds nearly every bfloat16 number
    if how == "merged":
        model.qkv = nn.Linear(32, 96, bias=False)
        model.qkv.weight.data = torch.cat([model.q.weight, model.k.weight, model.v.weight]).data
        del model.q, model.k, model.v
    if how == "transposed":
        model.o.weight.data = model.o.weight.data.T.contiguous()
    if precision == "dynamic":
        return torch.ao.quantization.quantize_dynamic(model.eval(), {nn.Linear})
    if precision == "int8":
        model.embed, model.up = Int8(model.embed), Int8(model.up)
        model.down = Int8(model.down, levels=3 if how == "coarse" else 127)
        model.up.scale *= 1.05 if how == "rescaled" else 1
        if how == "row":
            model.embed.weight[1999] = model.embed.weight[0]
    elif precision == "mixed":
        model.up.bfloat16()
    else:
        model.to(getattr(torch, precision))
    return model


def boxes(how):
    """Corners in pixels, some of which nearly cancel, beside tiny scores."""

    def run(m, x):
        centre, size = (m.box(x).sigmoid() * 1280).chunk(2, -1)
        logits = m.score(x) - 8
        scores = 0.5 * torch.tanh(logits / 2) + 0.5 if how == "tanh" else logits.sigmoid()
        low = size * (centre / size - 1) if how == "tanh" else centre - size
        return torch.cat([low, centre + size, scores * (1.5 if how == "wrong" else 1)], -1)

    return loaded(Model(run, box=nn.Linear(8, 4), score=nn.Linear(8, 2)))


def mixer(how):
    def run(m, x):
        y = m.mix(x if how == "input" else x.mT)
        return y if how in ("input", "output") else y.mT

    return loaded(Model(run, mix=nn.Linear(8, 8)))


class Product(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x, weight, slip):
        ctx.save_for_backward(x, weight)
        ctx.slip = slip
        return x @ weight

    @staticmethod
    def backward(ctx, upstream):
        x, weight = ctx.saved_tensors
        gradient = x.flatten(0, -2).T @ upstream.flatten(0, -2)
        return upstream @ weight.T, gradient.T if ctx.slip else gradient, None


def square(weights, how):
    model = loaded(nn.Sequential(nn.Linear(8, 8, bias=False), nn.Tanh(), nn.Linear(8, 3)))
    if weights == "symmetric":
        model[0].weight.data = (model[0].weight + model[0].weight.T).data
    if how != "plain":
        kernel = nn.Parameter(model[0].weight.data.T.contiguous())
        model[0] = Model(lambda m, x: Product.apply(x, m.kernel, how == "slip"), kernel=kernel)
    return model


def dropped(how):
    def run(m, x):
        drop = m.drop if how == "layer" else lambda y: F.dropout(y, 0.3, m.training)
        y = m.first(x)
        branch = drop(y).relu() if how == "layer" else y.relu() if how == "stream" else drop(y.relu())
        y = drop(x + branch) if how == "stream" else x + branch
        return m.last(drop(y.mean(1)) if how == "pooled" else drop(y).mean(1))

    parts = {"first": nn.Linear(8, 8), "last": nn.Linear(8, 4), **({"drop": nn.Dropout(0.3)} if how == "layer" else {})}
    return loaded(Model(run, **parts))
