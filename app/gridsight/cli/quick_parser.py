"""Parses an ordinary command line without Typer, which is slow to load."""

import os
from argparse import ArgumentError, ArgumentParser, HelpFormatter
from functools import partial
from typing import Any, NoReturn

from gridsight.cli.flags import COMMANDS, Command

_EXPANDED_ON_WINDOWS = set("*?[~%$")
"""Windows' shells leave these signs to the program, and Typer deals with them."""


def values_of(arguments: list[str]) -> dict[str, Any] | None:
    """The values that Typer would give. None leaves the line to it: help, a mistake or anything unusual."""
    command = COMMANDS.get(arguments[0]) if arguments else None
    if not (command and command.has_inputs) or "--" in arguments:
        return None
    if os.name == "nt" and _EXPANDED_ON_WINDOWS.intersection("".join(arguments)):
        return None
    try:
        flags, inputs = _Parser(command).parse_known_args(arguments[1:])
    except ArgumentError:
        return None
    has_unknown_flag = any(word.startswith("-") and word != "-" for word in inputs)
    return vars(flags) | {"inputs": inputs} if inputs and not has_unknown_flag else None


class _Parser(ArgumentParser):
    def __init__(self, command: Command) -> None:
        # It prints no help, so it need not load shutil to measure the terminal.
        super().__init__(add_help=False, allow_abbrev=False, formatter_class=partial(HelpFormatter, width=80))
        for flag in command.flags:
            if flag.is_switch:
                self.add_argument(*flag.names, action="store_true")
            else:
                self.add_argument(
                    *flag.names,
                    action="append" if flag.is_repeated else "store",
                    type=flag.type,
                    choices=flag.choices or None,
                    default=flag.default,
                    required=flag.is_required,
                )

    def error(self, message: str) -> NoReturn:
        raise ArgumentError(None, message)
