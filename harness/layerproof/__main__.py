"""`python -m layerproof`."""

from layerproof.cli import main

main()
