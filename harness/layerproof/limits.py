"""Bounds on input, checked before memory or time is spent on it. docs/cases.md lists them for users."""

FILE_BYTES = 32 * 2**20
RESULTS_BYTES = 2**30
NESTING = 64
DOCUMENT_VALUES = 2_000_000  # counted with aliases expanded
MATRIX_INSTANCES = 100_000
TENSOR_ELEMENTS = 2**21
TENSOR_RANK = 16
LAYERS = 1_000  # each reuse counts
STEPS = 10_000  # each batch of a `fit` counts as one
FRAME_HEADER_BYTES = 16 * 2**20
FRAME_PAYLOAD_BYTES = 2**30
