"""Finds the boards that have a dot at each vertex, and no lines."""
