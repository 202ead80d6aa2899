"""Comparing a port in training mode."""
