"""Finds the boards that no lines join: dots at the vertices, or boxes that stand apart."""
