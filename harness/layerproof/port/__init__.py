"""Comparing two of the user's own models, layer by layer."""
