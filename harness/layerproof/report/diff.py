from layerproof.report.writing import require_own_diff as require_own_diff  # MOVED
from layerproof.report.writing import write_diff as write_diff  # MOVED
