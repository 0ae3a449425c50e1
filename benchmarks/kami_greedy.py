"""Finds a smallest level on which the greedy rule is not shortest: python -m benchmarks.kami_greedy

It tries every connected region graph, smallest first, and every way to break the rule's last ties.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, count

from gridsight_puzzles.answers.moves import play
from gridsight_puzzles.board import Board
from gridsight_puzzles.genres.kami import Kami
from gridsight_puzzles.outcome import Move, Solution
from gridsight_puzzles.puzzle import Puzzle
from gridsight_solvers import kami
from gridsight_solvers.effort import Effort
from gridsight_solvers.kami.graph import region_graph
from gridsight_solvers.kami.greedy import greedy_strokes


def colourings(size: int, most: int, colour: int = 0) -> Iterator[tuple[int, ...]]:
    """Each way to colour so many regions, but for renaming regions and colours."""
    if not size:
        yield ()
    for share in range(min(size, most), 0, -1):
        for rest in colourings(size - share, share, colour + 1):
            yield (colour,) * share + rest


def levels(size: int) -> Iterator[Puzzle]:
    pairs = list(combinations(range(size), 2))
    for edges in range(size - 1, len(pairs) + 1):
        for colours in colourings(size, size):
            for links in combinations([(a, b) for a, b in pairs if colours[a] != colours[b]], edges):
                board = Board.graph(size, links)
                if len(board.clusters(range(size))) == 1:
                    yield Puzzle("kami", board, colours)


def greedy_lengths(puzzle: Puzzle) -> set[int]:
    """The moves that the rule takes, for each way to break its ties."""
    graph = region_graph(puzzle)
    if len(graph) == 1:
        return {0}
    strokes = greedy_strokes(list(graph.colours), dict(enumerate(map(set, graph.neighbours))))
    after = (play(puzzle, [Move(graph.cells[region], colour)])[-1] for region, colour in strokes)
    return {1 + length for clues in after for length in greedy_lengths(replace(puzzle, clues=clues))}


def main() -> None:
    for size in count(1):
        unlucky = None
        for puzzle in levels(size):
            lengths = greedy_lengths(puzzle)
            shortest = len((kami.solve(Kami(), puzzle, Effort(shortest=True)).solution or Solution()).moves)
            shown = (
                f"colours {puzzle.clues}, edges {puzzle.board.edges}: {sorted(lengths)} against {shortest}"
            )
            if min(lengths) > shortest:
                print(f"{size} regions: the rule fails however ties are broken, on {shown}")
                return
            if max(lengths) > shortest:
                unlucky = unlucky or shown
        print(
            f"{size} regions:", f"only a bad tie-break fails, on {unlucky}" if unlucky else "always shortest"
        )


if __name__ == "__main__":
    main()
