"""Run Triton's kernels in its interpreter, on the CPU. This must come before they are imported."""

import os

os.environ["TRITON_INTERPRET"] = "1"
