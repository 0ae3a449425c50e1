"""A nudge is the start of a hint: where to look and what to think of, but not what follows."""

from gridsight_puzzles.board import Board
from gridsight_puzzles.outcome import Hint, Step
from gridsight_puzzles.wording import MOST_NAMED, listed
from gridsight_solvers.hints import fallbacks

_TRY = "try a value there, and follow it until a rule breaks"
_THOUGHTS = {
    fallbacks.CHAIN: "follow what the rules leave there, one step after another",
    fallbacks.SUPPOSITION: _TRY,
    fallbacks.CONTRADICTION: _TRY,
    fallbacks.UNEXPLAINED: "no short argument was found, so you may have to guess",
    "only place": "one number has only one place left there",
    "only number": "count the numbers that it can still take",
    "sum": "think of the ways to make the sum",
    "cage": "think of the ways to make the cage's number",
    "view": "think of what can be seen from outside",
    "sign": "think of what the signs allow",
    "dot": "think of what the dots allow",
    "no dot": "think of what the lack of a dot forbids",
    "complete cluster": "count the cells of the cluster",
    "between clusters": "two clues' clusters may not join",
    "only way out": "see where the cluster can grow",
    "no pool": "black cells may not form a pool",
    "black stays joined": "all black cells must stay joined",
    "out of reach": "see how far the clues can reach",
    "too large": "no cluster may outgrow its clue",
    "last cell": "see where the cluster's last cell can go",
    "needed room": "count the room that the cluster has",
    "crowding": "one cluster may take another's room",
    "only sides left": "count the ways that the clue has left",
    "only way on": "a line cannot end",
    "counting": "count what is there, and the room that is left",
    "overlap": "slide the runs to each end, and see what stays covered",
    "only rectangle": "see which rectangles still fit there",
    "next move": "think of the colour that would join it to its neighbours",
}


def nudge_for(board: Board, hint: Hint) -> Step:
    """A chain is started at the pattern or the supposition that it turns on."""
    turns = (step for step in reversed(hint.steps) if step.rule in (fallbacks.SUPPOSITION, hint.technique))
    if turn := next(turns, None):
        rule, cells = turn.rule, turn.unit or turn.cells
    else:
        rule, cells = hint.technique, hint.cells
        if rule != "only number" and not hint.steps:  # the place alone would give most hints away
            cells = hint.unit or tuple(sorted({*hint.cells, *hint.because}))
    names = [board.names[cell] for cell in sorted(cells)]
    where = listed(names) if len(names) <= MOST_NAMED else f"the marked cells, from {names[0]} to {names[-1]}"
    thought = _THOUGHTS.get(rule, f"the technique is '{rule}'")
    return Step(cells, f"Look at {where}: {thought}.", rule)
