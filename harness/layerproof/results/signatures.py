from layerproof.results.outcomes import normalize_message as normalize_message, same_error as same_error, symptom as symptom  # noqa: E501, I001  # fmt: skip  # MOVED
