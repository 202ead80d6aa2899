"""Checking a user's kernel at many sizes, on other data and in other memory layouts."""
