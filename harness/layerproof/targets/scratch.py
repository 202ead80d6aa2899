from layerproof.targets.processes import scratch_folder as scratch_folder  # MOVED
