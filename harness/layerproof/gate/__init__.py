"""The CI gate: a baseline of known outcomes, and how a run differs from it or from another run."""
