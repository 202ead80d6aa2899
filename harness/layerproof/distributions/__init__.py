"""Distributions, transformations and stochastic blocks. Each is a layer, whose option `method` says what it gives."""
