"""A small decoder in PyTorch, with grouped key heads and a rotary embedding. Options choose its form and its faults."""

import torch
from in_torch import loaded
from torch import nn
from torch.nn import functional as F

USUAL = {
    **{"encoder": False, "dense": False, "branch": 1, "swapped": False, "turning": False},
    **{"heads": 4, "scale": 8**-0.5, "mask": "kept", "causal": True, "window": 99, "softcap": 0, "tiled": False},
    **{"pairing": "halves", "base": 1e4, "turned": 8, "tables": False, "fused": False, "softmax": False},
    **{"epsilon": 1e-6, "offset": 0, "norm": "leaf", "activation": F.gelu, "gate": "leaf"},
    **{"drop": lambda x: x, "attention_dropout": 0.0, "bias": lambda distance: 0 * distance, "dtype": torch.float32},
}


def normalized(x, weight, epsilon, offset):
    return (offset + weight) * x * torch.rsqrt((x * x).mean(-1, keepdim=True) + epsilon)


class Norm(nn.Module):
    def __init__(self, how):
        super().__init__()
        self.weight, self.floor, self.offset = nn.Parameter(torch.ones(32)), how["epsilon"], how["offset"]

    def forward(self, x):
        return normalized(x, self.weight, self.floor, self.offset)


class Leaf(nn.Module):
    def __init__(self, function):
        super().__init__()
        self.forward = function


def cos_and_sin(how, length):
    angles = torch.arange(length)[:, None] * how["base"] ** (-torch.arange(0, how["turned"], 2) / how["turned"])
    angles = angles.repeat(1, 2) if how["pairing"] == "halves" else angles.repeat_interleave(2, -1)
    return angles.cos().to(how["dtype"]), angles.sin().to(how["dtype"])


class Tables(nn.Module):
    def __init__(self, how):
        super().__init__()
        self.make = lambda length: cos_and_sin(how, length)

    def forward(self, ids):
        return self.make(ids.shape[1])


class Block(nn.Module):
    def __init__(self, how):
        super().__init__()
        self.how = lambda: how
        self.scaling, self.label = how["scale"], how.get("label")
        self.norm = Norm(how)
        if how["fused"]:
            self.qkv = nn.Linear(32, 64)
        else:
            self.q, self.k, self.v = nn.Linear(32, 32), nn.Linear(32, 16), nn.Linear(32, 16)
        self.softmax = nn.Softmax(-1) if how["softmax"] else lambda x: x.softmax(-1)
        self.turn = Leaf(self.turned) if how["turning"] else self.turned
        self.out, self.gate, self.up, self.down = (nn.Linear(32, 32) for _ in range(4))
        self.act = Leaf(how["activation"]) if how["gate"] == "leaf" else how["activation"]

    def turned(self, x, cos, sin):
        x, rest = x[..., : cos.shape[-1]], x[..., cos.shape[-1] :]
        if self.how()["pairing"] == "halves":
            partners = torch.cat([-x.chunk(2, -1)[1], x.chunk(2, -1)[0]], -1)
        else:
            partners = torch.stack([-x[..., 1::2], x[..., ::2]], -1).flatten(-2)
        return torch.cat([x * cos + partners * sin, rest], -1)

    def forward(self, x, keep, angles):
        how = self.how()
        h = self.norm(x) if how["norm"] == "leaf" else normalized(x, self.norm.weight, how["epsilon"], how["offset"])
        parts = self.qkv(h).split([32, 16, 16], -1) if how["fused"] else (self.q(h), self.k(h), self.v(h))
        q, k, v = (part.unflatten(-1, (-1, 32 // how["heads"])).transpose(1, 2) for part in parts)
        k, v = (v, k) if how["swapped"] else (k, v)
        q, k = self.turn(q, *angles), self.turn(k, *angles)
        k, v = (t.repeat(1, 2, 1, 1) if how["tiled"] else t.repeat_interleave(2, 1) for t in (k, v))
        distance = torch.arange(x.shape[1])[:, None] - torch.arange(x.shape[1])
        seen = {"kept": keep, "inverted": ~keep, "dropped": keep | True}[how["mask"]][:, None, None]
        seen = seen & (distance < how["window"]) & ((distance >= 0) | (not how["causal"]))
        if how["attention_dropout"]:
            y = F.scaled_dot_product_attention(q, k, v, seen, how["attention_dropout"])
        else:
            scores = q @ k.mT * self.scaling - how["bias"](distance).to(q.dtype)
            scores = how["softcap"] * (scores / how["softcap"]).tanh() if how["softcap"] else scores
            y = self.softmax(scores.masked_fill(~seen, -1e9)) @ v
        x = x + how["branch"] * self.out(y.transpose(1, 2).flatten(2))
        return x + self.down(how["drop"](self.act(self.gate(x)) * self.up(x)))


class Decoder(nn.Module):
    def __init__(self, how):
        super().__init__()
        self.embed = nn.Embedding(40, 32)
        self.tables = Tables(how) if how["tables"] else lambda ids: cos_and_sin(how, ids.shape[1])
        self.layers = nn.ModuleList(Block(how) for _ in range(2))

    def forward(self, ids, mask):
        x, angles = self.embed(ids), self.tables(ids)
        for layer in self.layers:
            x = layer(x, mask.bool(), angles)
        return x


class Encoder(nn.Module):
    """PyTorch's own attention layer, or four dense layers with its weights."""

    def __init__(self, how):
        super().__init__()
        self.how = lambda: how
        self.embed, self.attend = nn.Embedding(40, 32), nn.MultiheadAttention(32, 4, batch_first=True)
        loaded(self)
        if how["dense"]:
            whole, self.attend = self.attend, nn.ModuleList(nn.Linear(32, 32) for _ in "qkv")
            weights = zip(whole.in_proj_weight.chunk(3), whole.in_proj_bias.chunk(3), strict=True)
            for layer, (kernel, bias) in zip(self.attend, weights, strict=True):
                layer.load_state_dict({"weight": kernel, "bias": bias})
            self.attend.append(whole.out_proj)

    def forward(self, ids, mask):
        how, x = self.how(), self.embed(ids)
        hidden = {"kept": mask == 0, "inverted": mask == 1, "dropped": mask < 0}[how["mask"]]
        if not how["dense"]:
            return self.attend(x, x, x, hidden, need_weights=False)[0]
        q, k, v = (layer(x).unflatten(-1, (4, 8)).transpose(1, 2) for layer in self.attend[:3])
        y = F.scaled_dot_product_attention(q, k, v, ~hidden[:, None, None], scale=how["scale"])
        return self.attend[3](y.transpose(1, 2).flatten(2))


class Detector(nn.Module):
    """Large coordinates beside small scores. Doubling the scores alone looks like a SiLU that is left out."""

    def __init__(self, factor):
        super().__init__()
        self.embed, self.factor = nn.Embedding(40, 6), factor

    def forward(self, ids, mask):
        boxes, scores = self.embed(ids).sigmoid().split([4, 2], -1)
        return torch.cat([100 + 900 * boxes, scores * self.factor / 500], -1)


def detector():
    return loaded(Detector(1))


def detector__doubled():
    return loaded(Detector(2))


def build(how):
    if how["encoder"]:
        return Encoder(how)
    model = loaded(Decoder(how))
    if how["fused"]:
        for layer, parts in zip(model.layers, build({**how, "fused": False}).layers, strict=True):
            for name in ("weight", "bias"):
                getattr(layer.qkv, name).data = torch.cat([getattr(x, name) for x in (parts.q, parts.k, parts.v)])
    return model.to(how["dtype"])


def __getattr__(name):
    """`fused__tiled` is the function that builds the model with those two changes."""
    if name.startswith("_"):
        raise AttributeError(name)
    how = dict(USUAL)
    for part in name.split("__"):
        how.update(CHANGES[part])
    return lambda: build(how)


CHANGES = {
    "usual": {},
    **{
        name: {name: True} for name in ("tiled", "tables", "fused", "softmax", "encoder", "dense", "swapped", "turning")
    },
    "branch": {"branch": 0.5},
    "whole": {"dense": False},
    "half": {"dtype": torch.bfloat16},
    "scale": {"scale": 32**-0.5},
    "odd_scale": {"scale": 0.437},
    "no_mask": {"mask": "dropped"},
    "inverted": {"mask": "inverted"},
    "not_causal": {"causal": False},
    "window": {"window": 4},
    "softcap": {"softcap": 7},
    "heads": {"heads": 2},
    "labelled": {"label": "port"},
    "interleaved": {"pairing": "neighbours"},
    "base": {"base": 3.5e5},
    "partial": {"turned": 4},
    "biased": {"bias": lambda distance: 0.02 * distance**2},
    "alibi": {"bias": lambda distance: torch.tensor([1 / 4, 1 / 16, 1 / 64, 1 / 256])[:, None, None] * distance},
    "epsilon": {"epsilon": 3e-3},
    "offset": {"offset": 1},
    "inline_norm": {"norm": "glue"},
    "inline_gate": {"gate": "glue"},
    "tanh": {"activation": lambda x: F.gelu(x, approximate="tanh")},
    "silu": {"activation": F.silu},
    "dropout": {"drop": lambda x: F.dropout(x, 0.001)},
    "own_dropout": {"drop": lambda x: x * (torch.rand_like(x) > 0.25) / 0.75},
    "noise": {"drop": lambda x: x + torch.randn_like(x)},
    "attention_dropout": {"attention_dropout": 0.2},
}
