"""all-MiniLM-L6-v2 in PyTorch."""

from typing import Any

from transformers import AutoModel


def build() -> Any:
    # The ONNX file returns only the hidden states, so the source leaves its pooler out too.
    return AutoModel.from_pretrained("sentence-transformers/all-MiniLM-L6-v2", add_pooling_layer=False)
