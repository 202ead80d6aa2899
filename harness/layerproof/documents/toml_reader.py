from layerproof.documents.document import read_toml as read_toml  # MOVED
