"""From a target's reply to a verdict: tolerances, comparison and cause."""
