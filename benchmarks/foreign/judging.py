"""Judges a command's answers for a folder of pictures against the answers to the puzzles' own text."""

import json
import subprocess
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, Literal, NamedTuple

import numpy as np

import gridsight
from gridsight import Board, Move, Puzzle, Solution
from gridsight.register import RULEBOOKS
from gridsight_puzzles import geometry
from gridsight_puzzles.board import edge

Json = dict[str, Any]
Grade = Literal["right", "doubted", "missed", "wrong"]
"""The true genre and answer; the same, with a doubt; anything else; a false answer with no doubt."""

TURNS = np.exp(2j * np.pi * np.arange(12) / 12)
"""A photograph of a board with no writing does not say which way is up."""
NAMELESS_VALUES = ("binairo", "shikaku")
"""Their values only sort the cells into groups, which may be numbered in any way."""


class Judgement(NamedTuple):
    label: Json
    grade: Grade
    why: str


def judge_all(folder: Path, command: Sequence[str], pattern: str = "*") -> Iterator[Judgement]:
    labels = [json.loads(path.read_text()) for path in sorted(folder.glob(f"{pattern}.json"))]
    flags = ["solve", "--json", "--no-image", "--jobs", "1"]
    done = subprocess.run(
        [*command, *flags, *(folder / label["file"] for label in labels)], capture_output=True
    )
    if not done.stdout:
        raise SystemExit(done.stderr.decode())
    results = defaultdict(list)
    for result in map(json.loads, done.stdout.splitlines()):
        results[Path(result["source"]).name].append(result)
    return (Judgement(label, *judge(label["puzzle"], results[label["file"]])) for label in labels)


def judge(puzzle: Json, results: Sequence[Json]) -> tuple[Grade, str]:
    [truth] = gridsight.solve(json.dumps(puzzle).encode())
    solved = [result for result in results if result["status"] == "solved"]
    right = [result for result in solved if _answers(truth.puzzle, truth.solution, result)]
    said = "; ".join(map(_summary, results))
    if any(result not in right and not result["doubts"] for result in solved):
        return "wrong", said
    if len(results) != 1 or not right or right[0]["puzzle"]["genre"] != puzzle["genre"]:
        return "missed", said
    return "doubted" if right[0]["doubts"] else "right", said


def _summary(result: Json) -> str:
    seen = result.get("puzzle") or {"cells": ()}
    words = [result.get("message", ""), *(doubt["message"] for doubt in result["doubts"][:2])]
    said = " | ".join(filter(None, words))
    return f"{result['status']} {seen.get('genre')} of {len(seen['cells'])} cells: {said}"


def _answers(truth: Puzzle, solution: Solution, result: Json) -> bool:
    seen, answer = result["puzzle"], result["solution"]
    board = Board(seen["grid"], tuple(map(tuple, seen["cells"])), turned=seen.get("turned", False))
    true_cells = _answered(truth.board, solution.values, solution.lines)
    true_at = {rank: cell for cell, rank in _ranks(truth.board, true_cells, 1).items()}
    for turn in TURNS:
        ranks = _ranks(board, _answered(board, answer.get("values", ()), answer.get("lines", ())), turn)
        if set(ranks.values()) == set(true_at):
            true_cell = {cell: true_at[rank] for cell, rank in ranks.items()}
            if _agrees(truth, solution, result, true_cell):
                return True
    return False


def _answered(board: Board, values: Sequence[object], lines: Iterable[Sequence[int]]) -> list[int]:
    """The cells that an answer speaks of. Moves speak of them all."""
    cells = {cell for line in lines for cell in line} or {
        cell for cell, v in enumerate(values) if v is not None
    }
    return sorted(cells or range(len(board)))


def _ranks(board: Board, cells: Sequence[int], turn: complex) -> dict[int, tuple[int, int]]:
    """Each cell's column and row among these cells, so that empty lines and margins do not count."""
    points = np.array([complex(*geometry.centre(board, cell)) for cell in cells]) * turn
    cols, rows = (
        np.unique((axis - axis.min() + 1e-4).round(2), return_inverse=True)[1]
        for axis in (points.real, points.imag)
    )
    return dict(zip(cells, zip(cols.tolist(), rows.tolist(), strict=True), strict=True))


def _agrees(truth: Puzzle, solution: Solution, result: Json, true_cell: dict[int, int]) -> bool:
    answer, rulebook = result["solution"], RULEBOOKS[str(truth.genre)]
    if solution.moves:
        pairs = Counter(
            (result["puzzle"]["clues"][cell], truth.clues[true]) for cell, true in true_cell.items()
        )
        true_colour = dict(sorted(pairs, key=pairs.__getitem__))
        moves = tuple(
            Move(true_cell[move["cell"]], true_colour.get(move["colour"], 0))
            for move in answer.get("moves", ())
        )
        return not any(rulebook.faults(truth, Solution(moves=moves)))
    if solution.lines:
        lines = tuple(sorted(edge(true_cell[a], true_cell[b]) for a, b in answer.get("lines", ())))
        if rulebook.takes_any_answer:
            return not any(rulebook.faults(truth, Solution(lines=lines)))
        return lines == tuple(sorted(solution.lines))
    if not answer.get("values"):
        return False
    pairs = Counter((answer["values"][cell], solution.values[true]) for cell, true in true_cell.items())
    if truth.genre in NAMELESS_VALUES:
        return len(pairs) == len({seen for seen, _ in pairs}) == len({true for _, true in pairs})
    return all(seen == true for seen, true in pairs)
