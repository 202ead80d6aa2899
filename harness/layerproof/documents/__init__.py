"""Reading and validating the files that people edit, with errors that name the place and the remedy."""
