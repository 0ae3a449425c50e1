"""The commands. Each gathers its flags and hands over."""

from collections.abc import Callable
from dataclasses import replace
from inspect import Signature, signature
from typing import Annotated

import typer

import gridsight
from gridsight.cli import flags
from gridsight.cli.export_run import Export, run_export
from gridsight.cli.extras import Extras
from gridsight.cli.picture_run import Delivery, run_task
from gridsight.cli.streams import printing
from gridsight.exporting.formats import Booklet, Format
from gridsight.exporting.selection import Selection
from gridsight.options import Options, Task, with_framing

app = typer.Typer(
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _print_version(wanted: bool) -> None:
    if wanted:
        with printing():
            print(f"gridsight {gridsight.__version__}")
        raise typer.Exit


@app.callback()
def _gridsight(
    version: Annotated[
        bool, typer.Option("--version", help="Show the version.", callback=_print_version, is_eager=True)
    ] = False,
) -> None:
    """Reads a grid puzzle from a picture, solves it and draws the answer on the picture.

    Start with: gridsight solve picture.png
    """


@app.command()
def solve(
    inputs: flags.Inputs,
    output: flags.Output = None,
    as_json: flags.AsJson = False,
    no_image: flags.NoImage = False,
    image_format: flags.ImageChoice = "png",
    upright: flags.Upright = False,
    steps: flags.Steps = False,
    graph: flags.Graph = None,
    dimacs: flags.Dimacs = None,
    genre: flags.GenreName = None,
    rules: flags.RuleList = None,
    corrections: flags.CorrectionList = None,
    clue_like: flags.ClueLike = None,
    pages: flags.PageList = None,
    puzzle: flags.PuzzleNumber = None,
    ocr: flags.OcrChoice = Options.ocr,
    crop: flags.Crop = None,
    turn: flags.Turn = None,
    corners: flags.Corners = None,
    size: flags.GridSize = None,
    time_limit: flags.TimeLimit = Options.time_limit,
    max_solutions: flags.MaxSolutions = Options.max_solutions,
    engine: flags.EngineChoice = Options.engine,
    shortest: flags.Shortest = False,
    jobs: flags.Jobs = None,
    skip_existing: flags.SkipExisting = False,
    report: flags.ReportFile = None,
) -> None:
    """Solve each puzzle, print the answer and write NAME.solved.png."""
    options = with_framing(
        flags.reading_options(genre, rules, corrections, pages, puzzle, ocr, clue_like),
        crop,
        turn,
        corners,
        size,
    )
    options = replace(
        options, time_limit=time_limit, max_solutions=max_solutions, engine=engine, shortest=shortest
    )
    delivery = Delivery(
        output,
        as_json,
        not no_image,
        image_format,
        upright,
        skip_existing,
        report,
        Extras(steps, graph, dimacs),
    )
    raise typer.Exit(run_task("solve", inputs, options, delivery, jobs))


def _command_for(task: Task) -> Callable[..., None]:
    def command(
        inputs: flags.Inputs,
        output: flags.Output = None,
        as_json: flags.AsJson = False,
        no_image: flags.NoImage = False,
        image_format: flags.ImageChoice = "png",
        upright: flags.Upright = False,
        genre: flags.GenreName = None,
        rules: flags.RuleList = None,
        corrections: flags.CorrectionList = None,
        clue_like: flags.ClueLike = None,
        pages: flags.PageList = None,
        puzzle: flags.PuzzleNumber = None,
        ocr: flags.OcrChoice = Options.ocr,
        crop: flags.Crop = None,
        turn: flags.Turn = None,
        corners: flags.Corners = None,
        size: flags.GridSize = None,
        time_limit: flags.TimeLimit = Options.time_limit,
        jobs: flags.Jobs = None,
        skip_existing: flags.SkipExisting = False,
        report: flags.ReportFile = None,
        nudge: flags.Nudge = False,
    ) -> None:
        options = with_framing(
            flags.reading_options(genre, rules, corrections, pages, puzzle, ocr, clue_like),
            crop,
            turn,
            corners,
            size,
        )
        delivery = Delivery(output, as_json, not no_image, image_format, upright, skip_existing, report)
        options = replace(options, time_limit=time_limit, nudge=nudge)
        raise typer.Exit(run_task(task, inputs, options, delivery, jobs))

    if task != "hint":  # Typer makes a flag of each parameter in the signature
        shared = [each for each in signature(command).parameters.values() if each.name != "nudge"]
        vars(command)["__signature__"] = Signature(shared)
    return command


app.command(
    "read", help="Show what is read, without solving, and write NAME.read.png with the cells' names."
)(_command_for("read"))
app.command("hint", help="Give one next step and its reason, and write NAME.hint.png.")(_command_for("hint"))
app.command("check", help="Mark wrong entries, reveal nothing else, and write NAME.checked.png.")(
    _command_for("check")
)


@app.command()
def export(
    inputs: flags.Inputs,
    to: Annotated[Format, typer.Option(help="Text and links are printed; drawings are written to files.")],
    solution: Annotated[bool, typer.Option("--solution", help="Draw the solutions too.")] = False,
    clues_only: Annotated[bool, typer.Option("--clues-only", help="Leave out a player's entries.")] = False,
    sure_only: flags.SureOnly = False,
    paper: flags.PaperChoice = "a4",
    per_page: flags.PerPage = None,
    output: flags.Output = None,
    genre: flags.GenreName = None,
    rules: flags.RuleList = None,
    corrections: flags.CorrectionList = None,
    clue_like: flags.ClueLike = None,
    pages: flags.PageList = None,
    puzzle: flags.PuzzleNumber = None,
    ocr: flags.OcrChoice = Options.ocr,
    crop: flags.Crop = None,
    turn: flags.Turn = None,
    corners: flags.Corners = None,
    size: flags.GridSize = None,
    time_limit: flags.TimeLimit = Options.time_limit,
    jobs: flags.Jobs = None,
    report: flags.ReportFile = None,
) -> None:
    """Keep puzzles as text, JSON, a link, or a clean drawing to print."""
    options = replace(
        with_framing(
            flags.reading_options(genre, rules, corrections, pages, puzzle, ocr, clue_like),
            crop,
            turn,
            corners,
            size,
        ),
        time_limit=time_limit,
    )
    wanted = Export(Selection(to, solution, clues_only, sure_only), Booklet(paper, per_page), output, report)
    raise typer.Exit(run_export(inputs, options, wanted, jobs))


@app.command()
def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="The port to listen on.")] = 8765,
    lan: Annotated[bool, typer.Option("--lan", help="Let a phone on this network in, by a QR code.")] = False,
    public_url: Annotated[
        str | None, typer.Option(metavar="https://NAME", help="Where a proxy on this computer offers it.")
    ] = None,
) -> None:
    """Start the web page."""
    from gridsight.web.serving import serve

    serve(port, lan, public_url)
