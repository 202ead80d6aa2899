"""The CI gate: a baseline of what is known, and how a run departs from it."""
