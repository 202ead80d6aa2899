"""Files that people edit: parsed with line numbers, validated with errors that name the line."""
