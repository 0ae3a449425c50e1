"""The commands as a Typer app, which gives the help, the shell completion and the complaints about usage."""

from collections.abc import Callable
from inspect import Parameter, Signature
from typing import Annotated, Any, Literal, cast

import typer

import gridsight
from gridsight.cli.dispatch import run_command
from gridsight.cli.flags import COMMANDS, INPUTS_HELP, Command, Flag
from gridsight.cli.terminal import printing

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


def _function_for(name: str, command: Command) -> Callable[..., None]:
    """Typer learns a command's flags from its function's signature."""

    def function(**values: Any) -> None:
        raise typer.Exit(run_command(name, values))

    parameters = [_parameter(flag, heading) for heading, group in command.groups.items() for flag in group]
    if command.has_inputs:
        inputs = typer.Argument(metavar="INPUT...", help=INPUTS_HELP)
        parameters.append(Parameter("inputs", Parameter.KEYWORD_ONLY, default=inputs, annotation=list[str]))
    vars(function)["__signature__"] = Signature(parameters)
    return function


def _parameter(flag: Flag, heading: str) -> Parameter:
    annotation: Any
    if flag.is_switch:
        annotation, default = bool, cast(object, False)
    else:
        annotation = Literal[flag.choices] if flag.choices else list[str] if flag.is_repeated else flag.type
        default = ... if flag.is_required else flag.default
    option = typer.Option(default, *flag.names, help=flag.help, metavar=flag.metavar, rich_help_panel=heading)
    return Parameter(flag.key, Parameter.KEYWORD_ONLY, default=option, annotation=annotation)


for _name, _command in COMMANDS.items():
    app.command(_name, help=_command.help)(_function_for(_name, _command))
