"""PyTorch models to export. `MODEL_FAULT` has that fault."""

import torch
from seeded import variants, weight
from torch import nn


def loaded(model):
    state = model.state_dict()
    floats = {name: x for name, x in state.items() if x.is_floating_point()}
    model.load_state_dict(state | {name: torch.from_numpy(weight(name, *x.shape)) for name, x in floats.items()})
    return model.eval()


class Cnn(nn.Module):
    def __init__(self, fault):
        super().__init__()
        self.fault = fault
        self.stem = nn.Sequential(nn.Conv2d(3, 8, 3, 2, 1, bias=False), nn.BatchNorm2d(8))
        self.relu = nn.ReLU()
        self.pool = nn.MaxPool2d(3, 2, 0, ceil_mode=True) if fault == "padding" else nn.MaxPool2d(3, 2, 1)
        self.left = nn.Sequential(nn.Conv2d(8, 8, 3, padding=1), nn.BatchNorm2d(8))
        self.right = nn.Sequential(nn.Conv2d(8, 8, 3, padding=1), nn.BatchNorm2d(8))
        self.depth = nn.Conv2d(8, 8, 3, padding=1, groups=8, padding_mode="reflect")
        self.group = nn.GroupNorm(2, 8, eps=1e-3 if fault == "epsilon" else 1e-5)
        self.gate = nn.Hardswish() if fault == "kind" else nn.SiLU()
        self.up = nn.ConvTranspose2d(8, 4, 3, 2, 1, 1)
        self.instance = nn.InstanceNorm2d(4, affine=True)
        self.average = nn.AvgPool2d(3, 1, 1, count_include_pad=fault == "counted")
        self.norm = nn.BatchNorm2d(4, eps=1e-3 if fault == "epsilon" else 1e-5)
        self.leak = nn.LeakyReLU(0.2 if fault == "slope" else 0.1)
        self.resize = nn.Upsample(scale_factor=2, mode="bilinear", align_corners=fault == "corners")
        self.mean = nn.AdaptiveAvgPool2d(1)
        self.drop = nn.Dropout(0.2)
        self.fc = nn.Linear(4, 5)

    def forward(self, x):
        x = self.pool(self.relu(self.stem(x)))
        branches = self.left(x) * self.right(x)
        x = self.relu(branches if self.fault == "no_residual" else x + branches)
        x = self.instance(self.up(self.gate(self.group(self.depth(x)))))
        x = self.resize(self.leak(self.norm(self.average(x))))
        return self.fc(self.drop(self.mean(x).flatten(1)))


def cnn(fault=None):
    model = loaded(Cnn(fault))
    if fault == "flipped":
        model.right[0].weight.data = model.right[0].weight.data.flip(2, 3)
    return model


class RootMeanSquare(nn.Module):
    def __init__(self, size):
        super().__init__()
        self.weight = nn.Parameter(torch.ones(size))

    def forward(self, x):
        return self.weight * (x * torch.rsqrt(x.pow(2).mean(-1, keepdim=True) + 1e-6))


class Encoder(nn.Module):
    def __init__(self, fault):
        super().__init__()
        self.fault = fault
        self.words = nn.Embedding(40, 16)
        self.positions = nn.Embedding(32, 16)
        self.norm = nn.LayerNorm(16, eps=1e-5 if fault == "epsilon" else 1e-12)
        self.query, self.key, self.value, self.mix = (nn.Linear(16, 16) for _ in range(4))
        self.rms = RootMeanSquare(16)
        self.expand = nn.Linear(16, 32)
        self.gelu = nn.GELU("tanh" if fault == "tanh" else "none")
        self.shrink = nn.Linear(32, 16)
        self.last = nn.LayerNorm(16)

    def forward(self, input_ids, attention_mask):
        x = self.norm(self.words(input_ids) + self.positions(torch.arange(input_ids.shape[1])[None]))
        q, k, v = (each(x).unflatten(-1, (2, 8)).transpose(1, 2) for each in (self.query, self.key, self.value))
        scores = q @ k.transpose(2, 3) / (8 if self.fault == "scale" else 8**0.5)
        scores = scores + (1.0 - attention_mask[:, None, None].float()) * -1e9
        x = self.rms(x + self.mix((scores.softmax(-1) @ v).transpose(1, 2).flatten(2)))
        return self.last(x + self.shrink(self.gelu(self.expand(x))))


def encoder(fault=None):
    model = loaded(Encoder(fault))
    if fault == "transposed":
        model.key.weight.data = model.key.weight.data.T.contiguous()
    if fault == "unseen_row":
        model.words.weight.data[0] = 0
    return model


class Recurrent(nn.Module):
    def __init__(self):
        super().__init__()
        self.deep = nn.LSTM(6, 5, 2, batch_first=True, bidirectional=True)
        self.gru = nn.GRU(10, 4, batch_first=True)
        self.fc = nn.Linear(4, 3)

    def forward(self, x):
        return self.fc(self.gru(self.deep(x)[0])[0][:, -1])


def recurrent(fault=None):
    model = loaded(Recurrent())
    if fault == "gates":
        model.gru.weight_hh_l0.data = model.gru.weight_hh_l0.data[[*range(4, 8), *range(4), *range(8, 12)]]
    if fault == "bias":
        model.gru.bias_hh_l0.data.zero_()
    return model


def stock(fault=None):
    layer = nn.TransformerEncoderLayer(6, 3 if fault == "heads" else 2, 16, batch_first=True, activation="gelu")
    return loaded(nn.Sequential(nn.Linear(6, 6), nn.TransformerEncoder(layer, 2, enable_nested_tensor=False)))


def fresh():
    """Its normalizations were never trained, so an exporter stores their equal weights once."""
    torch.manual_seed(0)
    norms = [
        nn.BatchNorm1d(7),
        nn.LayerNorm(6),
        nn.Mish(),
        nn.Linear(6, 6),
        nn.LayerNorm(6),
        nn.PReLU(7),
        nn.Softmax(-1),
    ]
    return nn.Sequential(*norms).eval()


class Branching(nn.Module):
    def __init__(self, turns):
        super().__init__()
        self.turns = turns
        self.first, self.positive, self.negative, self.last = (nn.Linear(6, 6) for _ in range(4))

    def forward(self, x):
        x = self.first(x)
        x = self.positive(x) if x.abs().sum() > 0 else self.negative(x)
        for _ in range(x.shape[0] + self.turns):
            x = torch.tanh(x) + 0.5
        return self.last(x)


def branching(fault=None):
    return loaded(Branching(1 if fault == "turns" else 0))


class Pooled(nn.Module):
    """Its weights have so few distinct values that its table holds all those of its pooler."""

    def __init__(self, fault):
        super().__init__()
        self.fault = fault
        self.words, self.pooler = nn.Embedding(400, 4), nn.Linear(4, 4)

    def forward(self, x):
        x = self.words(x)
        return x if self.fault == "without" else (x, self.pooler(x[:, 0]))


def pooled(fault=None):
    model = loaded(Pooled(fault))
    for parameter in model.parameters():
        parameter.data = (parameter.data * 4).round() / 4
    return model


class FourthMoment(nn.Module):
    """ONNX Runtime's optimizer takes this for a layer normalization, whatever the exponent."""

    def __init__(self):
        super().__init__()
        self.weight, self.bias = nn.Parameter(torch.ones(6)), nn.Parameter(torch.zeros(6))

    def forward(self, x):
        centered = x - x.mean(-1, keepdim=True)
        return centered / (centered.pow(4).mean(-1, keepdim=True) + 1e-5).sqrt() * self.weight + self.bias


def moment(fault=None):
    model = loaded(nn.Sequential(nn.Linear(6, 6), FourthMoment(), nn.Linear(6, 3)))
    if fault == "unloaded":
        model[1].weight.data.fill_(2)
    return model


variants(globals(), cnn, "padding", "epsilon", "kind", "counted", "slope", "corners", "no_residual", "flipped")
variants(globals(), encoder, "epsilon", "tanh", "scale", "transposed", "unseen_row")
variants(globals(), recurrent, "gates", "bias")
variants(globals(), stock, "heads")
variants(globals(), moment, "unloaded")
variants(globals(), pooled, "without")
variants(globals(), branching, "turns")
