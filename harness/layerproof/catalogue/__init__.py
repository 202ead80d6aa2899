"""From case files to instances: the schema, the matrix, the model, tensors and steps."""
