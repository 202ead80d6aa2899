"""Activations and losses in NumPy and SciPy, by kind: options, and the formula under them."""

import numpy as np
from scipy import special, stats
from scipy.spatial import distance

ACTIVATIONS = {
    "leaky_relu": ({"slope": -2}, lambda x: np.maximum(x, 0) - 2 * np.minimum(x, 0)),
    "elu": ({"alpha": 2}, lambda x: np.where(x > 0, x, 2 * special.expm1(x))),
    "celu": ({"alpha": 2}, lambda x: np.maximum(x, 0) + np.minimum(2 * special.expm1(x / 2), 0)),
    "selu": ({}, lambda x: np.where(x > 0, 1.0507009873554805 * x, 1.7580993408473766 * special.expm1(x))),
    "relu6": ({}, lambda x: np.clip(x, 0, 6)),
    "hard_tanh": ({"low": -2, "high": 0.5}, lambda x: np.clip(x, -2, 0.5)),
    "hard_sigmoid": ({"slope": 0.2}, stats.uniform(-2.5, 5).cdf),
    "hard_silu": ({}, lambda x: x * stats.uniform(-3, 6).cdf(x)),
    "sparse_plus": ({}, lambda x: (special.huber(1, x) + x) / 2 + 0.25),
    "threshold": ({"threshold": -1, "value": 7}, lambda x: np.where(x > -1, x, 7)),
    "hard_shrink": ({"threshold": 2}, lambda x: x * (abs(x) > 2)),
    "soft_shrink": ({"threshold": 2}, lambda x: x - np.clip(x, -2, 2)),
    "tanh_shrink": ({}, lambda x: x - np.tanh(x)),
    "softsign": ({}, lambda x: x / (1 + abs(x))),
    "exp": ({}, np.exp),
    "squareplus": ({"b": 9}, lambda x: (x + np.hypot(x, 3)) / 2),
    "softplus": ({"beta": 2}, lambda x: -special.log_expit(-2 * x) / 2),
    "log_sigmoid": ({}, special.log_expit),
    "mish": ({}, lambda x: x * (1 - 2 / (1 + (1 + np.exp(x)) ** 2))),
}
LOSSES = {
    "mse_loss": ({}, lambda x, t: (x - t) ** 2),
    "l1_loss": ({}, lambda x, t: abs(x - t)),
    "huber_loss": ({"delta": 2}, lambda x, t: special.huber(2, x - t)),
    "smooth_l1_loss": ({"beta": 2}, lambda x, t: special.huber(2, x - t) / 2),
    "log_cosh_loss": ({}, lambda x, t: np.log(np.cosh(x - t))),
    "hinge_loss": ({"squared": True}, lambda x, t: np.maximum(1 - x * t, 0) ** 2),
    "soft_margin_loss": ({}, lambda x, t: -special.log_expit(x * t)),
    "focal_loss": (
        {"alpha": 0.25},
        lambda x, t: -abs(t - 0.75) * (t - special.expit(x)) ** 2 * special.log_expit((2 * t - 1) * x),
    ),
    "kl_divergence": ({}, lambda x, t: special.rel_entr(t, np.exp(x)).sum(-1)),
    "poisson_loss": ({}, lambda x, t: -stats.poisson.logpmf(t, np.exp(x)) - special.gammaln(t + 1)),
    "cosine_similarity": ({}, lambda x, t: 1 - distance.cdist(x, t, "cosine").diagonal()),
}
