"""`gluon.probability`, which came with 2.0: distributions, transformations and stochastic blocks."""
