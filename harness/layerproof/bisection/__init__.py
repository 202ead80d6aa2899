"""Bisection: finding the release of a framework that changed a verdict."""
