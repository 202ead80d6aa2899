"""Searching for faults: fuzzing, shrinking and bisecting."""
