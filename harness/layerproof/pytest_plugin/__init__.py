"""`pytest --layerproof`."""
