"""The worker's half of `compare` and `record`: it runs a user's model under the harness's control, and judges nothing.

An adapter supplies a `Side`, which says what a layer, a weight and a tensor are in its framework.
"""

from layerproof_kit.porting.session import converse
from layerproof_kit.porting.side import Amended, Reading, Side, Variable, View, attributes, per_axis

__all__ = ["Amended", "Reading", "Side", "Variable", "View", "attributes", "converse", "per_axis"]
