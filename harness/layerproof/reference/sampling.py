"""What a layer whose output is random says of its draws, so that the judge can test a target's."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from layerproof.catalogue.dtypes import Array
from layerproof.catalogue.tensors import Shape


@dataclass(frozen=True)
class Support:
    shape: Shape  # of one draw: the batch, then the event
    event_rank: int
    low: Array | float
    high: Array | float
    middle: Array  # a point inside, which tells the size of the numbers
    whole: bool
    total: float | None = None  # what each event adds up to


@dataclass(frozen=True)
class Marginal:
    """A weighted sum over an event, whose distribution is known. Its functions take arrays that end in the batch."""

    label: str
    coefficients: Array
    cut: Callable[[Array], Array]  # from a chance to a value that about so many draws stay below
    chance: Callable[[Array], Array]  # from a value to the chance of not exceeding it
    of_logs: bool = False  # the sum is over the logarithms of the event


class Sampler:
    @property
    def has_one_path(self) -> bool:
        """False where honest samplers differ in a draw's gradient, and agree only on average."""
        return True

    def support(self, values: Mapping[str, Array]) -> Support:
        raise NotImplementedError

    def marginals(self, values: Mapping[str, Array]) -> Iterator[Marginal]:
        raise NotImplementedError
