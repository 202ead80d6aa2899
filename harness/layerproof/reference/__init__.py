"""The float64 reference: layers, steps, conventions and faults, on an array type that carries rounding noise."""
