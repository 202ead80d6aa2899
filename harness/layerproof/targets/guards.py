from layerproof.targets.processes import guard_descendants as guard_descendants  # MOVED
