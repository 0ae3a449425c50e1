"""What the genres share when no named technique applies, and the solver has to find the reason."""

TECHNIQUE, UNEXPLAINED = "contradiction", "solution"
CHAIN, SUPPOSITION = "chain", "supposition"
LOOK_AHEAD = "look ahead"
"""It names the rule that fails but not the steps to it, so a chain is better."""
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
