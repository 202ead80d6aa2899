"""One module for each layer, and `NAME_faults.py` beside it for its faults. They are found without being listed."""
