"""What a hint falls back on when no named technique applies, and how long it may look."""

CHAIN = "chain"
"""An argument of several steps."""
SUPPOSITION = "supposition"
"""The step of a chain that tries a value."""
CONTRADICTION = "contradiction"
"""The solver proves that no other value will do, and the hint shows the clues that it needed."""
UNEXPLAINED = "solution"
"""A value from the solution, with no reason."""

CONFLICTS = 300
"""A refutation that takes more is no argument for a person."""
PATIENCE_SECONDS = 0.35
"""For comparing cells, and again for shrinking a core: a nudge must not keep the player waiting."""
SEARCH_SECONDS = 1.0
"""When no forced cell has turned up by then, the hint goes without a reason."""
ENOUGH_CELLS = 12
"""The forced cells to compare. They are tried likeliest first, so later ones seldom win."""


def unexplained(name: str, spelt: str) -> str:
    """For when the puzzle leaves a choice, or no reason was found in time."""
    return f"No short argument was found for any cell, but {name} is {spelt} in the solution."
