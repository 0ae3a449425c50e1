"""From a KAMI puzzle to its outcome."""

from collections.abc import Sequence
from contextlib import suppress

from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.genres.kami import Kami
from gridsight_puzzles.outcome import Outcome, Solution
from gridsight_puzzles.puzzle import Puzzle
from gridsight_puzzles.wording import counted
from gridsight_solvers.effort import Effort
from gridsight_solvers.kami import encoding
from gridsight_solvers.kami.engines import run_engine
from gridsight_solvers.kami.graph import paints, region_graph
from gridsight_solvers.kami.progress import Part, best_length, best_moves, lower_bound
from gridsight_solvers.sat.deadline import Deadline, OutOfTimeError
from gridsight_solvers.sat.dimacs import Dimacs

SECONDS_WITHOUT_LIMIT = 1.0


def solve(rulebook: Kami, puzzle: Puzzle, effort: Effort) -> Outcome:
    limit = puzzle.rules.move_limit
    brief = limit is None and not effort.shortest and effort.engine != "greedy"
    deadline = Deadline(min(effort.time_limit, SECONDS_WITHOUT_LIMIT) if brief else effort.time_limit)
    colours = paints(puzzle)
    parts = [Part(graph, colours, deadline) for graph in region_graph(puzzle).parts()]

    def enough() -> bool:
        best, least = best_length(parts), lower_bound(parts)
        limit_decided = limit is not None and not least <= limit < best
        return best == least or (limit_decided and not effort.shortest)

    with suppress(OutOfTimeError):
        run_engine(effort.engine, parts, limit, deadline, until=enough)
    return _outcome(parts, limit, effort, out_of_time=not deadline.left)


def _outcome(parts: Sequence[Part], limit: int | None, effort: Effort, *, out_of_time: bool) -> Outcome:
    moves, least = best_moves(parts), lower_bound(parts)
    solution = Solution(moves=moves, optimal=len(moves) == least)
    kind = "shortest solution" if solution.optimal else "best solution found"
    best = f"The {kind} takes {counted(len(moves), 'move')}."
    allowed = counted(limit or 0, "move")
    if limit is not None and limit < least:
        message = f"It is proven that {allowed} cannot win. {best} Check the move limit and the colours."
        return Outcome("unsolvable", solution, message=message)
    if limit is not None and limit < len(moves):
        if out_of_time:
            cause, advice = "Time ran out before", "Try a longer time limit"
        else:
            cause = f"The {effort.engine} engine ran out of things to try before"
            advice = "Check the move limit" if effort.engine == "auto" else "Try the auto engine"
        message = f"{cause} a win in {allowed} was found or proven impossible. {best} {advice}."
        return Outcome("timeout", solution, message=message)
    if effort.shortest and not solution.optimal:
        return Outcome(
            "solved", solution, message=f"{best} It is proven only that it takes at least {least}."
        )
    return Outcome("solved", solution)


def dimacs(rulebook: Kami, puzzle: Puzzle) -> str:
    """Satisfiable exactly when the move limit can be met. Without one, the best length found stands in."""
    graph, colours, limit = region_graph(puzzle), paints(puzzle), puzzle.rules.move_limit
    if limit is None:
        limit = len((solve(rulebook, puzzle, Effort()).solution or Solution()).moves)
    limit = min(limit, len(graph))  # a move for each region always wins
    moves = counted(limit, "move")
    if not encoding.fits(graph, limit):
        raise BadInputError(f"{moves} on {len(graph):,} regions make too large a formula to write")
    formula = Dimacs()
    game = encoding.Game(formula, graph, colours, least=0, most=limit, endings=colours)
    comments = [f"{rulebook.title}: {len(graph)} regions in at most {moves}. The formula is complete."]
    comments.append(
        "regions, by one cell of each: " + " ".join(puzzle.board.names[cell] for cell in graph.cells)
    )
    for number, turn in enumerate(game.turns, 1):
        comments.append(f"move {number} paints each region if: {' '.join(map(str, turn.painted))}")
        comments.append(
            f"move {number} uses colours {list(colours)} if: {' '.join(map(str, turn.new.values()))}"
        )
    return formula.text(comments)
