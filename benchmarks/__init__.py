"""Each speed that the manual states, measured beside its baseline. docs/speed.md has the figures."""
