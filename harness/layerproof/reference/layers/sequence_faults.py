"""The ways in which embeddings, attention and recurrent layers are known or likely to go wrong."""

import numpy as np
from numpy.typing import NDArray

from layerproof.reference.array import Noisy
from layerproof.reference.faults import fault, wrong_option
from layerproof.reference.layer import Weights
from layerproof.reference.layers.attention import Attending, Attention, MultiHeadAttention
from layerproof.reference.layers.embedding import Embedding
from layerproof.reference.layers.recurrent import Gru, Lstm, Recurrent, State, Swept
from layerproof.reference.operations import log_sum_exp

_ATTENTIONS, _RECURRENT = (Attention, MultiHeadAttention), (Lstm, Gru)

wrong_option("padding_row_trained", "the padding row gets a gradient", [Embedding], padding_index=None)
wrong_option("mask_ignored", "the mask is ignored", _ATTENTIONS, mask="none")
wrong_option("causal_ignored", "the causal mask is not applied", _ATTENTIONS, causal=False)
wrong_option("scale_ignored", "the scale stays at 1 / sqrt(depth)", [Attention], scale=None)
wrong_option("lengths_ignored", "every sample runs for all steps", _RECURRENT, lengths=False)
wrong_option("initial_state_ignored", "the initial state is ignored", _RECURRENT, initial_state=False)


@fault("repeated_index_counted_once")
class RepeatedIndexCountedOnce(Embedding):
    """A row that is picked several times gets the gradient of the last pick only."""

    def learns_from(self, indices: NDArray[np.intp]) -> NDArray[np.bool_]:
        last = np.zeros(indices.size, bool)
        last[indices.size - 1 - np.unique(indices.ravel()[::-1], return_index=True)[1]] = True
        return super().learns_from(indices) & last.reshape(indices.shape)


@fault("mask_batch_taken_for_queries", workaround="Give the mask an axis for the queries.")
class MaskBatchTakenForQueries(Attention):
    """A mask of each sample's keys is broadcast as if its rows stood for the queries."""

    def placed(self, mask: NDArray[np.bool_], queries: int) -> NDArray[np.bool_]:
        return mask if self.mask == "keys" and len(mask) == queries else super().placed(mask, queries)


@fault("key_heads_tiled")
class KeyHeadsTiled(Attention):
    """The key heads are dealt out to the query heads in turn, instead of in runs."""

    def head_of_each(self, heads: int, key_heads: int) -> NDArray[np.intp]:
        return np.arange(heads) % key_heads


@fault("nan_taken_for_masked", workaround="Check the query for NaN before the layer.")
class NanTakenForMasked(Attention):
    """A query whose scores are all NaN is treated as fully masked, and gives zeros."""

    def shares(self, scores: Noisy) -> Noisy:
        return super().shares(scores).where(np.asarray(np.isfinite(scores.exact).any(-1, keepdims=True)), 0.0)


@fault(
    "rounded_log_sum_exp",
    of=_ATTENTIONS,
    workaround="Keep the scores near zero, or use an unfused attention.",
    weaker=True,
    recomputes=True,
)
class RoundedLogSumExp(Attending):
    """The shares are recomputed as exp(score - logsumexp), which cancels when the scores are large."""

    def shares(self, scores: Noisy) -> Noisy:
        return (scores - log_sum_exp(scores, -1)).exp()


@fault("reverse_runs_forward", of=_RECURRENT)
class ReverseRunsForward(Recurrent):
    """The reverse pass runs forward in time."""

    def sweep(self, x: Noisy, weights: Weights, state: State, live: NDArray[np.bool_], reverse: bool) -> Swept:
        return super().sweep(x, weights, state, live, False)


@fault("no_gradient_through_time", of=_RECURRENT)
class NoGradientThroughTime(Recurrent):
    """No gradient flows from a step's state to the step before."""

    def cell(self, fed: Noisy, state: State, weights: Weights) -> State:
        return super().cell(fed, tuple(part.detached() for part in state), weights)


@fault("update_gate_reversed")
class UpdateGateReversed(Gru):
    """The update gate weights the candidate instead of the old state."""

    def blend(self, old: Noisy, candidate: Noisy, keep: Noisy) -> Noisy:
        return super().blend(candidate, old, keep)


@fault("reset_on_other_side")
class ResetOnOtherSide(Gru):
    """The reset gate acts on the other side of the recurrent product."""

    def cell(self, fed: Noisy, state: State, weights: Weights) -> State:
        return Gru.cell(self.model_copy(update={"reset_after": not self.reset_after}), fed, state, weights)
