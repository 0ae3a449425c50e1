"""How much the server takes on."""

from dataclasses import dataclass, field

from gridsight.batches.workers import cores
from gridsight.options import Ocr
from gridsight_puzzles.errors import BadInputError

MAX_TIME_LIMIT = 60.0
"""The most seconds of solving that a request may ask for."""
OCR: Ocr = "builtin"
"""Tesseract is handed parts of the picture as files, and pictures must stay off the disk."""


@dataclass(frozen=True, kw_only=True)
class Limits:
    upload_bytes: int = 50_000_000
    upload_seconds: float = 120.0
    pages: int = 100
    job_seconds: float = 90.0
    """A worker that takes longer over one request is killed."""
    queue: int = 12
    """Requests that are arriving, waiting or being worked on."""
    workers: int = field(default_factory=lambda: min(max(cores(), 3), 6))
    """Even on one core there are several, so that a hard puzzle leaves room for the others."""
    held_bytes: int = 200_000_000
    held_seconds: float = 15 * 60.0
    """How long the page's pictures stay in memory after their last use."""


class TooLargeError(BadInputError):
    """An input that would be fine if there were less of it."""
