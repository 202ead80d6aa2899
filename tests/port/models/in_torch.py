"""Models in PyTorch. Each takes the name of a variation."""

import torch
from seeded import variants, weight
from torch import nn
from torch.nn import functional as F


class Model(nn.Module):
    def __init__(self, run, **parts):
        super().__init__()
        self.run = run
        for name, part in parts.items():
            setattr(self, name, part)

    def forward(self, *inputs):
        return self.run(self, *inputs)


def loaded(model):
    for name, values in model.state_dict().items():
        if values.is_floating_point():
            values.copy_(torch.from_numpy(weight(name, *values.shape)))
    return model


class Gain(nn.Module):
    def __init__(self, floor=1e-6, detached=False):
        super().__init__()
        self.weight, self.floor, self.detached = nn.Parameter(torch.ones(6)), floor, detached

    def forward(self, x):
        size = (x * x).mean(-1, keepdim=True)
        return self.weight * x * torch.rsqrt((size.detach() if self.detached else size) + self.floor)


def cnn(how=""):
    def run(m, x):
        if how == "padded":
            x = F.pad(x, (1, 1, 1, 1))
        x = m.pool(m.relu(m.bn(m.conv(x))))
        y = m.left(x) if how == "no_relu" else m.relu(m.left(x))
        y = m.right(y.detach() if how == "detached" else y)
        x = m.relu(y if how == "no_add" else y + x)
        return m.fc(m.drop(x.flatten(1)))

    model = loaded(
        Model(
            run,
            conv=nn.Conv2d(3, 4, 3, 2, padding=0 if how == "padded" else 1),
            bn=nn.Identity() if how == "folded" else nn.BatchNorm2d(4, momentum=0.9 if how == "momentum" else 0.1),
            relu=nn.ReLU6() if how == "capped" else nn.ReLU(inplace=True),
            pool=nn.MaxPool2d(3, 2, 1),
            left=nn.Conv2d(4, 4, 3, padding=1, bias=how != "no_bias"),
            right=nn.Conv2d(4, 4, 3, padding=1),
            drop=nn.Dropout(0.5 if how == "rate" else 0.25),
            fc=nn.Linear(36, 5),
            **({"spare": nn.Linear(2, 2)} if how == "spare" else {}),
        )
    )
    if how == "folded":
        gamma, beta, mean, var = (
            torch.tensor(weight(f"bn.{n}", 4)) for n in ("weight", "bias", "running_mean", "running_var")
        )
        factor = gamma / (var + 1e-5).sqrt()
        model.conv.weight.data *= factor[:, None, None, None]
        model.conv.bias.data = (model.conv.bias.data - mean) * factor + beta
    if how == "swapped":
        model.left, model.right = model.right, model.left
    if how == "unloaded":
        model.bn.running_var.fill_(1)
    if how == "untrained":
        model.left.requires_grad_(False)
    if how == "flipped":
        model.left.weight.data = model.left.weight.data.flip(2, 3)
    return model


variants(globals(), cnn, "padded", "no_relu", "detached", "no_add", "folded", "momentum", "capped", "no_bias", "rate")
variants(globals(), cnn, "spare", "swapped", "unloaded", "untrained", "flipped")


def mlp(how=""):
    gain = Gain(floor=1e-7 if how == "floor" else 1e-6, detached=how == "detached")
    activation = nn.GELU(approximate="tanh" if how == "tanh" else "none")
    shared = nn.Linear(6, 6)
    model = loaded(nn.Sequential(nn.Linear(6, 6), activation, gain, shared, nn.Tanh(), shared, nn.Linear(6, 3)))
    if how == "gain_norm":
        gain.forward = lambda x: gain.weight * x / x.abs().mean(-1, keepdim=True)
    if how == "noisy":
        model[4] = Model(lambda m, x: torch.tanh(x) + torch.rand_like(x))
    if how == "softmax":
        model.append(nn.Softmax(-1))
    if how == "scaled":
        model = Model(lambda m, x: m.body(x) * 8, body=model)
    if how == "extra":
        model.append(nn.BatchNorm1d(3, eps=1e-12))
    return model.to(torch.bfloat16) if how == "half" else model


variants(globals(), mlp, "floor", "gain_norm", "detached", "tanh", "noisy", "softmax", "scaled", "extra", "half")


def encoder(how=""):
    def split(m, x):
        q, k, v = (part(x).unflatten(-1, (2, 4)).transpose(1, 2) for part in (m.q, m.k, m.v))
        return m.o(F.scaled_dot_product_attention(q, k, v).transpose(1, 2).flatten(2))

    def run(m, ids):
        x = m.embed(ids) + m.positions
        y = m.norm1(x)
        y = m.attend(y) if how == "split" else m.attend(y, y, y)[0]
        x = y if how == "no_add" else x + y
        x = x + m.down(F.gelu(m.up(m.norm2(x))))
        return (m.head(m.norm3(x).mean(1)), x)[:: -1 if how == "crossed" else 1]

    model = loaded(
        Model(
            run,
            embed=nn.Embedding(50, 8),
            positions=nn.Parameter(torch.zeros(5, 8)),
            norm1=nn.LayerNorm(8),
            attend=nn.MultiheadAttention(8, 4 if how == "heads" else 2, batch_first=True),
            norm2=nn.LayerNorm(8, eps=1e-6 if how == "epsilon" else 1e-5),
            up=nn.Linear(8, 16),
            down=nn.Linear(16, 8),
            norm3=nn.LayerNorm(8),
            head=nn.Linear(8, 3),
        )
    )
    if how == "split":
        whole, model.attend = model.attend, Model(split, **{name: nn.Linear(8, 8) for name in "qkv"})
        model.attend.o = nn.Linear(8, 8)
        model.attend.o.load_state_dict(whole.out_proj.state_dict())
        for name, kernel, bias in zip("qkv", whole.in_proj_weight.chunk(3), whole.in_proj_bias.chunk(3), strict=False):
            getattr(model.attend, name).load_state_dict({"weight": kernel, "bias": bias})
    if how == "row":
        model.embed.weight.data[49] = 0
    if how == "positions":
        model.positions.data.zero_()
    return model


variants(globals(), encoder, "split", "no_add", "heads", "epsilon", "row", "positions", "crossed")


def block(how=""):
    class Block(Model):
        def forward(self, ids, mask):
            x = self.embed(ids)
            y = self.norm1(x)
            x = x + self.drop(self.attend(y, y, y, key_padding_mask=~mask, need_weights=False)[0])
            return self.norm2(x + self.down(self.act(self.up(x))))

    model = Block(
        None,
        embed=nn.Embedding(50, 8),
        norm1=nn.LayerNorm(8),
        attend=nn.MultiheadAttention(8, 2, batch_first=True),
        drop=nn.Dropout(0.1),
        up=nn.Linear(8, 8),
        act=nn.GELU(),
        down=nn.Linear(8, 8),
        norm2=nn.RMSNorm(8, eps=1e-5),
    )
    return loaded(model).to(torch.bfloat16 if how == "bfloat16" else torch.float32)


variants(globals(), block, "bfloat16")


def cnn_bfloat16():
    return cnn().to(torch.bfloat16)


def text_positions():
    def run(m, ids):
        return m.embed(ids) + m.positions(torch.arange(ids.shape[1]))

    return loaded(Model(run, embed=nn.Embedding(50, 4), positions=nn.Embedding(12, 4)))


def small():
    return loaded(nn.Sequential(nn.Linear(6, 6), nn.Tanh(), nn.Linear(6, 3)))


def assorted(how=""):
    def run(m, x):
        x = m.instance(m.grow(m.pool(m.group(m.conv(x)))))
        return m.gru(m.lstm(x.flatten(2).transpose(1, 2)[:, :3])[0])[0]

    return loaded(
        Model(
            run,
            conv=nn.Conv2d(3, 6, 3, padding=2, dilation=2, groups=3),
            group=nn.GroupNorm(2, 6),
            pool=nn.AvgPool2d(2),
            grow=nn.ConvTranspose2d(6, 4, 3, 2, padding=1, output_padding=1),
            instance=nn.InstanceNorm2d(4, affine=True),
            lstm=nn.LSTM(4, 5, batch_first=True),
            gru=nn.GRU(5, 2, batch_first=True, bias=how == "biased"),
        )
    )


variants(globals(), assorted, "biased")


def recurrent(how=""):
    def run(m, x, gain):
        return m.head(m.gru(m.deep(m.both(x)[0])[0])[0][:, -1] * gain)

    both = nn.LSTM(4, 3, batch_first=how != "time_major", bidirectional=True)
    deep, gru = nn.LSTM(6, 5, 2, batch_first=True), nn.GRU(5, 4, batch_first=True)
    return loaded(Model(run, both=both, deep=deep, gru=gru, head=nn.Linear(4, 2)))


variants(globals(), recurrent, "time_major")


def decoder(how=""):
    def run(m, x):
        x = m.mix(m.depth(m.group(m.up(x))))
        return m.average(m.leak(x.transpose(2, 3) if how == "turned" else x))

    return loaded(
        Model(
            run,
            up=nn.ConvTranspose2d(3, 4, 3, 2, padding=1, output_padding=1),
            group=nn.GroupNorm(2, 4),
            depth=nn.Conv2d(4, 8, 3, padding=1, groups=4, padding_mode="reflect"),
            mix=nn.Conv2d(8, 4, 1),
            leak=nn.LeakyReLU(),
            average=nn.AvgPool2d(3, 2, 1),
        )
    )


variants(globals(), decoder, "turned")


def raises():
    return {}["missing weight"]


def raises_in_forward():
    return Model(lambda m, x: m.fc(x) / len(None), fc=nn.Linear(6, 3))


def returns_weights():
    return mlp().state_dict()


def exits():
    import os

    os._exit(3)


class Excite(nn.Module):
    def __init__(self, gate):
        super().__init__()
        self.squeeze, self.expand, self.gate = nn.Conv2d(4, 2, 1), nn.Conv2d(2, 4, 1), gate

    def forward(self, x):
        return x * self.gate(self.expand(F.silu(self.squeeze(x.mean((2, 3), keepdim=True)))))


def unet(how=""):
    """Normalizations with their initial weights, which no fingerprint tells apart; and a custom layer with children."""

    def run(m, x):
        x = m.first_norm(m.first(x.flip(1) if how == "bgr" else x))
        low = m.excite(m.second_norm(m.second(m.pool(F.relu(x)))))
        parts = [m.up(low), x]
        return m.last(F.dropout(torch.cat(parts[::-1] if how == "order" else parts, 1), 0.1, m.training))

    torch.manual_seed(0)  # for the weights that are not loaded
    model = Model(
        run,
        first=nn.Conv2d(3, 4, 3, padding=0 if how == "size" else 1),
        pool=nn.AvgPool2d(2) if how == "average" else nn.MaxPool2d(2),
        second=nn.Conv2d(4, 4, 3, padding=2, dilation=2),
        excite=Excite(F.hardsigmoid if how == "gate" else torch.sigmoid),
        up=nn.Upsample(scale_factor=2, mode="bilinear", align_corners=how == "corners"),
        last=nn.Conv2d(8, 2, 1),
        first_norm=nn.Identity(),
        second_norm=nn.Identity(),
    )
    if how != "unloaded":
        loaded(model)
    model.first_norm, model.second_norm = nn.BatchNorm2d(4), nn.BatchNorm2d(4)
    return model


variants(globals(), unet, "bgr", "order", "size", "average", "gate", "corners", "unloaded")


def stock(how=""):
    """PyTorch's own transformer, a weight under normalization, a tied weight, and a cell that is called in a loop."""

    def run(m, ids):
        x = m.blocks(m.embed(ids), mask=torch.ones(5, 5, dtype=torch.bool).triu(1), src_key_padding_mask=ids < 0)
        state = torch.zeros(len(x), 8)
        for step in m.conv(x.transpose(1, 2))[..., :5].unbind(-1):
            state = m.cell(step, state)
        return m.out(state)

    block = nn.TransformerEncoderLayer(8, 2, 16, batch_first=True, norm_first=how == "norm_first")
    conv = nn.utils.parametrizations.weight_norm(nn.Conv1d(8, 8, 3, padding=2))
    parts = {"blocks": nn.TransformerEncoder(block, 2), "conv": conv, "cell": nn.GRUCell(8, 8)}
    model = loaded(Model(run, embed=nn.Embedding(50, 8), **parts, out=nn.Linear(8, 50, bias=False)))
    model.out.weight = nn.Parameter(model.embed.weight.clone()) if how == "untied" else model.embed.weight
    return model


variants(globals(), stock, "norm_first", "untied")


def mlp_scripted():
    return torch.jit.trace(mlp(), torch.zeros(1, 6))


def mlp_whole():
    """All of it in one layer."""
    model, whole = mlp(), Model(lambda m, x: torch.func.functional_call(model, m.values(), x))
    for name, values in model.named_parameters():
        whole.register_parameter(f"w{name.replace('.', '_')}", values)
    whole.values = lambda: dict(model.named_parameters())
    return whole


def text_table(how=""):
    model = loaded(Model(lambda m, ids: m.table[ids], table=nn.Parameter(torch.zeros(50, 2))))
    model.table.data[49] *= how != "row"
    return model


variants(globals(), text_table, "row")


def separable():
    return loaded(nn.Sequential(nn.Conv2d(3, 3, 3, padding=1, groups=3, bias=False), nn.Conv2d(3, 40, 1)))


def text():
    def run(m, ids):
        x = m.conv(m.embed(ids).transpose(1, 2))[..., :5]
        return m.soft(m.head(m.lstm(m.norm(x).permute(2, 0, 1))[1][0][-1]))

    parts = {"conv": nn.Conv1d(6, 6, 3, padding=2), "norm": nn.BatchNorm1d(6), "lstm": nn.LSTM(6, 4)}
    return loaded(Model(run, embed=nn.Embedding(50, 6), **parts, head=nn.Linear(4, 3), soft=nn.Softmax(-1)))
