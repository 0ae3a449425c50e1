"""Finds the boards whose cells are boxes that stand apart."""
