"""How each language's environment is installed, and how an adapter is started in it."""

from layerproof.targets.runtimes.dotnet import Dotnet
from layerproof.targets.runtimes.node import Node
from layerproof.targets.runtimes.python import Python
from layerproof.targets.runtimes.runtime import Launch, Runtime, Site

__all__ = ["RUNTIMES", "Launch", "Runtime", "Site"]

RUNTIMES: dict[str, Runtime] = {"python": Python(), "node": Node(), "dotnet": Dotnet()}
