"""Where a layer keeps a weight, and how its layout differs from the reference's."""

from __future__ import annotations

from typing import NamedTuple, Sequence

ARRANGED = """
    def arranged(tensor, arrange):  # reads a weight, and lays it out as the expected values are
        return None if tensor is None else (arrange(read(tensor)[0]), read(tensor)[1])
"""


class Weight(NamedTuple):
    """Both conversions are code on a NumPy array, for which `{}` stands."""

    path: str
    to_native: str = "{}"
    from_native: str = "{}"

    def then(self, to_native: str, from_native: str) -> Weight:
        """Return the weight with one more rearrangement on the way to the framework."""
        return Weight(self.path, to_native.format(self.to_native), self.from_native.format(from_native))

    def transposed(self, *order: int) -> Weight:
        """Return the weight with our axes in this order; reversed, if none is given."""
        if not order:
            return self.then("{}.T.copy()", "{}.T")
        back = tuple(order.index(axis) for axis in range(len(order)))
        return self.then(f"{{}}.transpose{order}.copy()", f"{{}}.transpose{back}")

    def reshaped(self, ours: Sequence[int], theirs: Sequence[int]) -> Weight:
        same = tuple(ours) == tuple(theirs)
        return self if same else self.then(f"{{}}.reshape({tuple(theirs)})", f"{{}}.reshape({tuple(ours)})")

    def gates(self, size: int, *order: int) -> Weight:
        """Return the weight with our blocks of this size, along the last axis, in this order."""

        def picked(blocks: Sequence[int]) -> str:
            return f"{{}}[..., np.r_[{', '.join(f'{block * size}:{(block + 1) * size}' for block in blocks)}]]"

        return self.then(picked(order), picked([order.index(block) for block in range(len(order))]))
