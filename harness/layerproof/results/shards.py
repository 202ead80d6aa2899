from layerproof.results.storage import join_shards as join_shards  # MOVED
