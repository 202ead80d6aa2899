from layerproof.report.terminal import print_diff as print_diff  # MOVED
