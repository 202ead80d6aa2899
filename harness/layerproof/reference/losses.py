from layerproof.reference.optimizers import LOSSES as LOSSES  # MOVED
