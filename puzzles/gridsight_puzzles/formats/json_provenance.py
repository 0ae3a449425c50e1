"""A puzzle's title, source and doubts, as fields beside it in JSON."""

from gridsight_puzzles.formats.json_format import Json
from gridsight_puzzles.outcome import Doubt
from gridsight_puzzles.provenance import noted, provenance_of
from gridsight_puzzles.puzzle import Puzzle
from gridsight_puzzles.wording import escaped


def provenance_to_json(puzzle: Puzzle) -> Json:
    """All but the title is in one field: the first release would take "doubts" for a misspelt "dots"."""
    known = provenance_of(puzzle)
    doubts = [{"cells": list(doubt.cells), "message": doubt.message} for doubt in known.doubts]
    source = {"file": known.file, "page": known.page, "status": known.status, "doubts": doubts}
    is_known = known.source or not known.is_sure
    fields = {"title": known.title, "source": is_known and {k: v for k, v in source.items() if v != ""}}
    return {key: value for key, value in fields.items() if value}


def with_provenance(puzzle: Puzzle, fields: Json) -> Puzzle:
    """From an export, or from a result. These are only notes, so one of the wrong type is passed over."""
    source = fields.get("source")
    notes = (source if isinstance(source, dict) else fields | {"file": source}) | {
        "title": fields.get("title")
    }
    types = {"title": str, "file": str, "page": int}
    known = {key: notes[key] for key, wanted in types.items() if type(notes.get(key)) is wanted}
    listed = notes.get("doubts")
    doubts = tuple(
        Doubt(_cells(doubt.get("cells"), len(puzzle.board)), escaped(doubt["message"]))
        for doubt in (listed if isinstance(listed, list) else ())
        if isinstance(doubt, dict) and isinstance(doubt.get("message"), str)
    )
    return noted(puzzle, **known, doubts=doubts) if known or doubts else puzzle


def _cells(value: object, count: int) -> tuple[int, ...]:
    return (
        tuple(cell for cell in value if type(cell) is int and 0 <= cell < count)
        if isinstance(value, list)
        else ()
    )
