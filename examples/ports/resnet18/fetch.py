"""Writes weights.npz, the weights of timm/resnet18.a1_in1k, and x.npy, eight made-up images, to the working folder.

It needs `pip install huggingface_hub safetensors`.
"""

from typing import Any

import numpy as np
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file

weights: Any = load_file(hf_hub_download("timm/resnet18.a1_in1k", "model.safetensors"))
np.savez("weights.npz", **weights)

# Noise whose spectrum falls with the frequency, as a photograph's does. Use real images if you have some.
frequency = np.hypot(np.fft.fftfreq(224)[:, np.newaxis], np.fft.rfftfreq(224)) + 0.01
images = np.fft.irfft2(np.fft.rfft2(np.random.RandomState(0).normal(size=(8, 3, 224, 224))) / frequency)
np.save("x.npy", (images / images.std()).astype("float32"))
