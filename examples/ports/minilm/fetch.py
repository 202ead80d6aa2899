"""Writes model.onnx, the export in Xenova/all-MiniLM-L6-v2, and x.npz, two tokenized sentences, to the working folder.

It needs `pip install transformers`.
"""

import shutil

import numpy as np
from huggingface_hub import hf_hub_download
from transformers import AutoTokenizer

shutil.copyfile(hf_hub_download("Xenova/all-MiniLM-L6-v2", "onnx/model.onnx"), "model.onnx")

tokenizer = AutoTokenizer.from_pretrained("sentence-transformers/all-MiniLM-L6-v2")
sentences = ["An export should compute what the model that it was made from computes.", "Does this one?"]
np.savez("x.npz", **tokenizer(sentences, padding=True, return_tensors="np"))
