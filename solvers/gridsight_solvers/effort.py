"""How hard a solver is asked to work."""

from dataclasses import dataclass
from typing import Literal

Engine = Literal["auto", "sat", "search", "greedy"]


@dataclass(frozen=True)
class Effort:
    """The limits of one call."""

    time_limit: float = 10.0
    """Seconds from the call, building the formula included."""
    max_solutions: int = 2
    """How many to list when there are several. Uniqueness is proven whatever this is."""
    shrink_clash: bool = True
    """False returns the first clash found, which may be large: for callers that try many puzzles."""
    engine: Engine = "auto"
    """Where the answer is moves: how to look for them."""
    shortest: bool = False
    """Where the answer is moves: spend the time limit on finding fewer, and on proving them the fewest."""
