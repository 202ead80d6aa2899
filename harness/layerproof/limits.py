"""Bounds on input, checked before memory or time is spent on it. docs/limits.md explains each for users."""

# Files.
FILE_BYTES = 32 * 2**20
RESULTS_BYTES = 2**30
NESTING = 64
DOCUMENT_VALUES = 2_000_000  # counted with aliases expanded
DOCUMENT_CHARACTERS = 2**27  # likewise
BASELINE_ENTRIES = 20_000_000

# A case, with all its instances.
MATRIX_INSTANCES = 100_000
CASE_PARTS = 10_000_000
CASE_ELEMENTS = 2**30
CASE_WORK = 2**36

# One instance.
INSTANCE_VALUES = 20_000_000  # counted with each `$name` filled in
INSTANCE_NESTING = 200
TENSOR_ELEMENTS = 2**25
TENSOR_RANK = 16
LAYERS = 1_000  # each reuse counts
SEQUENCE_STEPS = 1_000
STEPS = 10_000  # each batch of a `fit` counts as one
TRANSFORMS = 4  # in one `derivative`
OBSERVATIONS = 500_000  # more than a frame's header can list
INSTANCE_ELEMENTS = 2**27  # each takes about 100 bytes. A frame's payload holds as many in float64
INSTANCE_WORK = 2**31  # each takes about half a microsecond
ENTROPY_TERMS = 20_000
SERIES_TERMS = 2**28

# The protocol.
FRAME_HEADER_BYTES = 16 * 2**20
FRAME_PAYLOAD_BYTES = 2**30

# `compare` and `record`.
RECORDED_TENSOR_BYTES = 2**32
RECORDED_CALLS = 100_000
RECORDING_INDEX_BYTES = 2**27
RECORDING_BYTES = 2**37
