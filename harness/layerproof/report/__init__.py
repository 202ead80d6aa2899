"""A run as files: results.json, index.html, junit.xml and summary.md."""
