"""One module for each layer or family of layers: formula, faults, conventions, names and porting advice."""
