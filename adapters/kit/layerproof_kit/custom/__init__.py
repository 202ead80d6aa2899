"""Running a user's own layer, for `assert_conforms`.

An adapter's folder may hold a `custom_layer.py`, whose function `adopt` returns a `Subject` for a layer of its
framework, and None for anything else. It must not import a framework that is not loaded already. Its `configure`,
if it has one, gets a target's variants before the user's file is imported in that target's environment.
"""
