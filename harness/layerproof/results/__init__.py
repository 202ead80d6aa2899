"""What a run produces: replies, results, findings, and the `results.json` file."""
