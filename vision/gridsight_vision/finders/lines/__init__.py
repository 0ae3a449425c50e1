"""Finds the boards that are drawn with lines or as tiles."""
