"""The name by which the app still imports this."""

from gridsight_solvers.hints.fallbacks import UNEXPLAINED

__all__ = ["UNEXPLAINED"]
