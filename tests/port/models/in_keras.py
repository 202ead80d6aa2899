"""The models of in_torch.py in Keras: Sequential, functional and subclassed."""

import keras
import numpy as np
from keras import layers, ops
from seeded import variants, weight


def dense(layer, name):
    layer.set_weights([weight(f"{name}.weight", *layer.kernel.shape[::-1]).T, weight(f"{name}.bias", layer.units)])


def conv(layer, name):
    rows, columns, channels, filters = layer.kernel.shape
    kernel = weight(f"{name}.weight", filters, channels, rows, columns).transpose(2, 3, 1, 0)
    layer.set_weights([kernel, weight(f"{name}.bias", layer.bias.shape[0])])


def norm(layer, name):
    parts = ("weight", "bias", "running_mean", "running_var")[: len(layer.weights)]
    layer.set_weights([weight(f"{name}.{part}", *layer.weights[0].shape) for part in parts])


def cnn(how=""):
    naive = how == "naive"
    first, left = (
        layers.Conv2D(4, 3, 2, "same" if naive else "valid"),
        layers.Conv2D(4, 3, 1, "same", activation="relu"),
    )
    bn = layers.BatchNormalization(**({"momentum": 0.1} if naive else {"momentum": 0.9, "epsilon": 1e-5}))
    right, fc, images = layers.Conv2D(4, 3, 1, "same"), layers.Dense(5), keras.Input((12, 12, 3))
    x = ops.relu(bn(first(images if naive else layers.ZeroPadding2D(1)(images))))
    x = layers.MaxPooling2D(3, 2, "same")(x) if naive else layers.MaxPooling2D(3, 2)(layers.ZeroPadding2D(1)(x))
    x = layers.Activation("relu")(layers.Add()([keras.Sequential([left, right])(x), x]))
    model = keras.Model(images, fc(layers.Dropout(0.25)(layers.Flatten()(x))))
    for layer, name in ((first, "conv"), (left, "left"), (right, "right")):
        conv(layer, name)
    norm(bn, "bn")
    dense(fc, "fc")
    if naive:
        left.kernel.assign(weight("left.weight", 4, 4, 3, 3).T)
        right.kernel.assign(weight("right.weight", 4, 4, 3, 3).reshape(3, 3, 4, 4))
    else:
        fc.kernel.assign(fc.kernel.numpy().reshape(4, 3, 3, 5).transpose(1, 2, 0, 3).reshape(36, 5))
    bn.trainable = how != "frozen"
    return model


variants(globals(), cnn, "naive", "frozen")


class Gain(layers.Layer):
    def build(self, shape):
        self.gain = self.add_weight(shape=(6,))

    def call(self, x):
        return self.gain * x / ops.sqrt(ops.mean(x * x, -1, keepdims=True) + 1e-6)


def mlp():
    first, gain, shared, last = layers.Dense(6, activation="gelu"), Gain(), layers.Dense(6), layers.Dense(3)
    x = keras.Input((6,))
    model = keras.Model(x, last(shared(layers.Lambda(ops.tanh)(shared(gain(first(x)))))))
    for layer, name in ((first, "0"), (shared, "5"), (last, "6")):
        dense(layer, name)
    gain.set_weights([weight("2.weight", 6)])
    return model


class Encoder(keras.Model):
    def __init__(self, epsilon):
        super().__init__()
        self.embed, self.positions = layers.Embedding(50, 8), self.add_weight(shape=(5, 8))
        self.norms = [layers.LayerNormalization(epsilon=epsilon) for _ in range(3)]
        self.attend = layers.MultiHeadAttention(2, 4)
        self.feed = keras.Sequential([layers.Dense(16, activation="gelu"), layers.Dense(8)])
        self.mean, self.head = layers.GlobalAveragePooling1D(), layers.Dense(3)

    def call(self, ids):
        x = self.embed(ids) + self.positions
        y = self.norms[0](x)
        x = x + self.attend(y, y)
        x = x + self.feed(self.norms[1](x))
        return {"logits": self.head(self.mean(self.norms[2](x))), "states": x}


def encoder(how=""):
    model = Encoder(1e-3 if how == "naive" else 1e-5)
    model(np.zeros((1, 5), "int32"))
    model.embed.set_weights([weight("embed.weight", 50, 8)])
    model.positions.assign(weight("positions", 5, 8))
    for position, layer in enumerate(model.norms):
        norm(layer, f"norm{position + 1}")
    for layer, name in (*zip(model.feed.layers, ("up", "down"), strict=False), (model.head, "head")):
        dense(layer, name)
    kernels = [*np.split(weight("attend.in_proj_weight", 24, 8), 3), weight("attend.out_proj.weight", 8, 8)]
    biases = [*np.split(weight("attend.in_proj_bias", 24), 3), weight("attend.out_proj.bias", 8)]
    values = [
        part
        for kernel, bias in zip(kernels, biases, strict=False)
        for part in (kernel if how == "naive" else kernel.T, bias)
    ]
    model.attend.set_weights([part.reshape(old.shape) for part, old in zip(values, model.attend.weights, strict=False)])
    return model


variants(globals(), encoder, "naive")


def recurrent(how=""):
    def parts(layer, name, suffix):
        features, width = layer.cell.kernel.shape
        kernels = [
            weight(f"{name}.weight_{side}_{suffix}", width, size).T
            for side, size in (("ih", features), ("hh", layer.cell.units))
        ]
        return kernels, [weight(f"{name}.bias_{side}_{suffix}", width) for side in ("ih", "hh")]

    both = layers.Bidirectional(layers.LSTM(3, return_sequences=True))
    deep = [layers.LSTM(5, return_sequences=True) for _ in range(2)]
    gru, head, x, gain = layers.GRU(4), layers.Dense(2), keras.Input((5, 4)), keras.Input((4,))
    model = keras.Model([x, gain], head(gru(deep[1](deep[0](both(x)))) * gain))
    lstms = (both.forward_layer, "both", "l0"), (both.backward_layer, "both", "l0_reverse")
    for layer, name, suffix in (*lstms, (deep[0], "deep", "l0"), (deep[1], "deep", "l1")):
        kernels, biases = parts(layer, name, suffix)
        layer.set_weights([*kernels, biases[0] if how == "naive" and suffix != "l0" else sum(biases)])
    kernels, biases = parts(gru, "gru", "l0")
    gates = np.arange(12) if how == "naive" else np.r_[4:8, 0:4, 8:12]
    gru.set_weights([part[..., gates] for part in (*kernels, np.stack(biases))])
    dense(head, "head")
    return model


variants(globals(), recurrent, "naive")


def decoder(how=""):
    naive = how == "naive"
    up, depth = (
        layers.Conv2DTranspose(4, 3, 2, "same" if naive else "valid"),
        layers.DepthwiseConv2D(3, padding="same" if naive else "valid", depth_multiplier=2),
    )
    group, mix = layers.GroupNormalization(2, epsilon=1e-5), layers.Dense(4)
    mirror = layers.Lambda(lambda x: ops.pad(x, ((0, 0), (1, 1), (1, 1), (0, 0)), "reflect"))
    if naive:
        stack = [up, group, depth, mix, layers.LeakyReLU(), layers.AveragePooling2D(3, 2, "same")]
    else:
        pool = [layers.ZeroPadding2D(1), layers.AveragePooling2D(3, 2)]
        stack = [up, layers.Cropping2D(((1, 0), (1, 0))), group, mirror, depth, mix, layers.LeakyReLU(0.01), *pool]
    model = keras.Sequential([keras.Input((12, 12, 3)), *stack])
    conv(up, "up")
    norm(group, "group")
    depth.set_weights(
        [weight("depth.weight", 8, 1, 3, 3).transpose(2, 3, 0, 1).reshape(3, 3, 4, 2), weight("depth.bias", 8)]
    )
    mix.set_weights([weight("mix.weight", 4, 8, 1, 1)[:, :, 0, 0].T, weight("mix.bias", 4)])
    return model


variants(globals(), decoder, "naive")


def unet():
    convs = {"first": layers.Conv2D(4, 3, padding="same"), "second": layers.Conv2D(4, 3, 1, "same", dilation_rate=2)}
    convs |= {"excite.squeeze": layers.Conv2D(2, 1, activation="silu"), "last": layers.Conv2D(2, 1)}
    convs["excite.expand"] = layers.Conv2D(4, 1, activation="sigmoid")
    first, second = (layers.BatchNormalization(momentum=0.9, epsilon=1e-5) for _ in range(2))
    images = keras.Input((12, 12, 3))
    x = first(convs["first"](images))
    low = second(convs["second"](layers.ReLU()(layers.MaxPooling2D()(x))))  # the two commute
    gate = convs["excite.expand"](convs["excite.squeeze"](layers.GlobalAveragePooling2D(keepdims=True)(low)))
    joined = layers.Concatenate()([layers.UpSampling2D(interpolation="bilinear")(layers.Multiply()([low, gate])), x])
    model = keras.Model(images, convs["last"](layers.Dropout(0.1)(joined)))
    for name, layer in convs.items():
        conv(layer, name)
    return model


def separable():
    layer = layers.SeparableConv2D(40, 3, padding="same")
    model = keras.Sequential([keras.Input((12, 12, 3)), layer])
    depth, point = weight("0.weight", 3, 1, 3, 3).transpose(2, 3, 0, 1), weight("1.weight", 40, 3, 1, 1).T
    layer.set_weights([depth, point, weight("1.bias", 40)])
    return model


def text(how=""):
    embed, causal = layers.Embedding(50, 6, mask_zero=how == "masked"), layers.Conv1D(6, 3, padding="causal")
    bn, lstm, head = layers.BatchNormalization(momentum=0.9, epsilon=1e-5), layers.LSTM(4), layers.Dense(3, "softmax")
    model = keras.Sequential([keras.Input((5,), dtype="int32"), embed, *[causal] * (how != "masked"), bn, lstm, head])
    embed.set_weights([weight("embed.weight", 50, 6)])
    if how != "masked":
        causal.set_weights([weight("conv.weight", 6, 6, 3).T, weight("conv.bias", 6)])
    norm(bn, "norm")
    kernels = [weight("lstm.weight_ih_l0", 16, 6).T, weight("lstm.weight_hh_l0", 16, 4).T]
    lstm.set_weights([*kernels, weight("lstm.bias_ih_l0", 16) + weight("lstm.bias_hh_l0", 16)])
    dense(head, "head")
    return model


variants(globals(), text, "masked")
