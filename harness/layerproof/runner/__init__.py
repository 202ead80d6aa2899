"""Running instances on targets: one long-lived worker for each, several at once."""
