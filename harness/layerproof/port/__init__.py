"""Comparing a user's ported model with its source, layer by layer.

`record` runs the source and keeps a `recording`. `compare` then takes the port through the stages: `pair` its layers
with the source's, `replay` each on the source's input in its own `layouts`, explain what differs in the `glue`,
`diagnose` the layers that differ, and compare the `gradients`.
"""
