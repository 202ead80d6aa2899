"""Fuzzing: generating random cases, running them, and shrinking those that fail."""
