"""Standalone scripts: an adapter's own lines, with the data and the checks filled in."""
