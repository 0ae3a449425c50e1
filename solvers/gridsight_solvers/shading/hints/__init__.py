"""Hints for the shading solver, which states no `Model`: a technique, a trial, or a small contradiction."""

from gridsight_solvers.shading.hints.hinter import hint

__all__ = ["hint"]
