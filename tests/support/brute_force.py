"""Every solution of a small puzzle, found without SAT. The rule checker has the last word."""

from functools import cache
from itertools import product

from gridsight_puzzles.marks.count import is_letter
from gridsight_puzzles.marks.digit import numbers
from gridsight_puzzles.outcome import Solution


@cache
def shadings(rulebook, board):
    """Each way to colour the board with one sea and no pool, as (values, white clusters)."""
    pools, found = rulebook.pools(board), []
    for values in product((0, 1), repeat=len(board)):
        black = {cell for cell, value in enumerate(values) if value}
        if not any(map(black.issuperset, pools)) and len(board.clusters(black)) <= 1:
            found.append((values, board.clusters(set(range(len(board))) - black)))
    return found


def shading_solutions(rulebook, puzzle):
    seeds = {cell for cell, clue in enumerate(puzzle.clues) if clue}
    found = []
    for values, clusters in shadings(rulebook, puzzle.board):
        if len(clusters) == len(seeds) and all(cluster & seeds for cluster in clusters):
            sizes = {puzzle.clues[cell]: len(cluster) for cluster in clusters for cell in cluster & seeds}
            solution = Solution(values, {clue: size for clue, size in sizes.items() if is_letter(clue)})
            if not any(rulebook.faults(puzzle, solution)):
                found.append(solution)
    return found


def could_be_mended(rulebook, puzzle, kept):
    """Whether changing or rubbing out the clues that are not `kept` can give the puzzle a solution."""
    others = {cell for cell, clue in enumerate(puzzle.clues) if clue is not None and cell not in kept}

    def fits(values, clusters):
        sizes = {}
        for cluster in clusters:
            clues = [puzzle.clues[cell] for cell in cluster if cell in kept]
            if len(clues) > 1 or not (clues or cluster & others):
                return False
            for clue in set(clues) - {"?"}:
                if len(cluster) != (sizes.setdefault(clue, len(cluster)) if is_letter(clue) else clue):
                    return False
        return all(values[cell] == (puzzle.clues[cell] == 0) for cell in kept)

    return any(fits(*shading) for shading in shadings(rulebook, puzzle.board))


def digit_solutions(rulebook, puzzle, heeded=None):
    """Fills cell after cell. With `heeded`, only the clues and dots within those cells count."""
    heeded = set(range(len(puzzle.board)) if heeded is None else heeded)
    units, banned = [unit.cells for unit in rulebook.units(puzzle)], rulebook.banned(puzzle)
    dots = {(a, b): colour for a, b, colour in puzzle.dots}
    edges = [pair for pair in rulebook.edges(puzzle) if heeded.issuperset(pair)]

    def agree(pair, one, other):
        fits = {"white": abs(one - other) == 1, "black": max(one, other) == 2 * min(one, other)}
        return fits[dots[pair]] if pair in dots else not (puzzle.rules.all_dots and any(fits.values()))

    def completions(values):
        cell = len(values)
        if cell == len(puzzle.board):
            yield values
            return
        used = {values[other] for unit in units if cell in unit for other in unit if other < cell}
        clue = puzzle.clues[cell] if cell in heeded else None
        for number in set([clue] if clue else numbers(puzzle)) - used:
            if (cell, number) not in banned and all(
                agree((a, b), values[a], number) for a, b in edges if b == cell
            ):
                yield from completions((*values, number))

    return completions(())
