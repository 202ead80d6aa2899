"""The losses that `fit` can minimize."""

from collections.abc import Callable

from layerproof.reference.array import Noisy


def mse(output: Noisy, target: Noisy) -> Noisy:
    error = output - target
    return (error * error).mean()


LOSSES: dict[str, Callable[[Noisy, Noisy], Noisy]] = {"mse": mse}
