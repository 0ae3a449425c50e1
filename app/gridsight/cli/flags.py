"""Every command and flag, stated once. Both the quick parser and the help are made from these tables."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple, get_args

from gridsight.options import Format, ImageFormat, Ocr, Options, Paper
from gridsight.register import GENRES
from gridsight_solvers.effort import Engine


class Flag(NamedTuple):
    name: str
    help: str
    metavar: str | None = None
    """What the help calls its value. A switch has none, and a flag with choices needs none."""
    type: Callable[[str], Any] = str
    choices: tuple[str, ...] = ()
    default: object = None
    is_repeated: bool = False
    is_required: bool = False
    short: str = ""

    @property
    def names(self) -> list[str]:
        return [self.short, self.name] if self.short else [self.name]

    @property
    def key(self) -> str:
        """What its value is called once it is parsed."""
        return self.name.removeprefix("--").replace("-", "_")

    @property
    def is_switch(self) -> bool:
        return not (self.metavar or self.choices)


class Command(NamedTuple):
    help: str
    groups: dict[str, list[Flag]]
    """Its flags, under their headings in the help."""
    has_inputs: bool = True

    @property
    def flags(self) -> list[Flag]:
        return [flag for group in self.groups.values() for flag in group]


INPUTS_HELP = "Pictures, PDFs, puzzle files, folders, links, puzzles on one line, or - for standard input."

_OUTPUT = Flag("--output", "The file or folder to write to.", "PATH", Path, short="-o")
_RESULTS = [
    _OUTPUT,
    Flag("--json", "Print one line of JSON for each puzzle."),
    Flag("--no-image", "Write no annotated picture."),
    Flag(
        "--image-format",
        "The annotated picture's format. 'same' follows the input's, which keeps a photograph small.",
        choices=get_args(ImageFormat),
        default="png",
    ),
    Flag("--upright", "Turn the annotated picture so that it stands upright."),
]
_EXPORT = [
    Flag(
        "--to",
        f"One of: {', '.join(get_args(Format))}. Drawings are written to files, and the rest are printed.",
        "FORMAT",
        choices=get_args(Format),
        is_required=True,
    ),
    _OUTPUT,
    Flag("--solution", "Include the solutions."),
    Flag("--clues-only", "Leave out a player's entries."),
    Flag("--sure-only", "Leave out puzzles that have doubts, or no single solution."),
    Flag("--paper", "The paper size of a PDF.", choices=get_args(Paper), default="a4"),
    Flag("--per-page", "How many puzzles go on each page of a PDF: 1, 2, 4 or 6.", "N", int),
]
_READING = [
    Flag("--genre", f"Read it as one of: {', '.join(sorted(GENRES))}.", "GENRE"),
    Flag("--rule", "Set a rule: all_dots=false, box=2x3, move_limit=5.", "KEY=VALUE", is_repeated=True),
    Flag("--set", "Correct a reading: r3c5=7, r3c5=none, r1c1-r1c2=white.", "PLACE=VALUE", is_repeated=True),
    Flag("--clue-like", "Name a cell that holds a clue, if clues and entries were confused.", "CELL"),
    Flag("--pages", "Which pages to read: 1,4-6,10-.", "LIST"),
    Flag("--puzzle", "Take only the Nth puzzle of a page.", "N", int),
    Flag(
        "--ocr",
        "Which text reader to use. 'auto' also asks Tesseract, if installed, about unsure characters.",
        choices=get_args(Ocr),
        default=Options.ocr,
    ),
]
_FRAMING = [
    Flag("--crop", "Look only in this part of the picture, given in pixels.", "LEFT,TOP,RIGHT,BOTTOM"),
    Flag("--turn", "The clockwise turn that puts the picture upright: 0, 90, 180 or 270.", "DEGREES", int),
    Flag("--corners", "The four corners of a grid of squares, in pixels.", "X,Y,..."),
    Flag("--size", "That grid's rows and columns, such as 9x9.", "RxC"),
]
_TIME_LIMIT = Flag(
    "--time-limit", "How long to spend solving each puzzle.", "SECONDS", float, default=Options.time_limit
)
_SOLVING = [
    _TIME_LIMIT,
    Flag("--all", "List up to N solutions when there are several.", "N", int, default=Options.max_solutions),
    Flag("--dimacs", "Write the SAT formula.", "FILE", Path),
]
_MOVES = [
    Flag("--engine", "Which solver looks for the moves.", choices=get_args(Engine), default=Options.engine),
    Flag("--shortest", "Spend the time limit on finding the fewest moves."),
    Flag("--steps", "Also write the board after each move, as a sheet and a GIF."),
    Flag("--graph", "Draw the graph of the board's regions.", "FILE", Path),
]
_BATCH = [
    Flag("--jobs", "How many processes to use; by default, one for each core.", "N", int),
    Flag("--report", "Write a page that shows each picture beside what was read.", "FILE.html", Path),
]
_SKIP_EXISTING = Flag("--skip-existing", "Skip inputs whose annotated picture exists.")
_NUDGE = Flag("--nudge", "Tell only where to look, and what to think of.")
_SERVING = [
    Flag("--port", "The port to listen on.", "N", int, default=8765),
    Flag("--lan", "Let a phone on this network in, by a QR code."),
    Flag("--public-url", "The address at which a proxy on this computer offers the page.", "https://NAME"),
]

_TASK = {
    "Output": _RESULTS,
    "Reading": _READING,
    "When the grid is not found": _FRAMING,
    "Solving": [_TIME_LIMIT],
    "Many inputs": [*_BATCH, _SKIP_EXISTING],
}
COMMANDS = {
    "solve": Command(
        "Solve each puzzle, print the answer and write NAME.solved.png.",
        _TASK | {"Solving": _SOLVING, "Puzzles that are solved by moves": _MOVES},
    ),
    "read": Command(
        "Show what is read, without solving, and write NAME.read.png with the cells' names.", _TASK
    ),
    "hint": Command(
        "Give one next step and its reason, and write NAME.hint.png.", _TASK | {"Output": [_NUDGE, *_RESULTS]}
    ),
    "check": Command("Mark wrong entries, reveal nothing else, and write NAME.checked.png.", _TASK),
    "export": Command(
        "Keep puzzles as text, JSON, a link, or a clean drawing to print.",
        _TASK | {"Output": _EXPORT, "Many inputs": _BATCH},
    ),
    "serve": Command("Start the web page.", {"Options": _SERVING}, has_inputs=False),
}
