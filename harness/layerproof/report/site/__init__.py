"""A static site of stored runs: where each fault came and went, by layer, framework and release."""
