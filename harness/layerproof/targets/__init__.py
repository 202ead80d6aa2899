"""Targets: their names and manifests, their environments, and the worker processes that run them."""
