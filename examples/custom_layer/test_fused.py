"""Run this with pytest, in an environment that has PyTorch and layerproof."""

from fused import FusedBatchNorm

from layerproof.api import assert_conforms


def test_fused_batch_norm() -> None:
    assert_conforms(FusedBatchNorm(3), "batch_norm", (8, 3), conventions={"running_variance": "unbiased"})
