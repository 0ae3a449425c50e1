"""The command line as a process of its own, which is tuned for a short life."""

import atexit
import gc
import os
import sys
from contextlib import suppress

from gridsight.cli import main

_OBJECTS_BETWEEN_SWEEPS = 100_000
_REUSED_BYTES = 16_000_000
"""More than any one array that a screenshot needs."""


def run() -> None:
    # Most objects come from imports and live to the end. Sweeping them costs a tenth of a short run.
    gc.set_threshold(_OBJECTS_BETWEEN_SWEEPS)
    # Once glibc has freed a block of this size, it reuses smaller ones rather than ask the system for each.
    bytes(_REUSED_BYTES)
    status = None

    @atexit.register
    def leave_at_once() -> None:
        """Spares Python taking each module apart. The handlers that are registered later run first."""
        if isinstance(status, int):
            with suppress(OSError, AttributeError):  # a stream is broken or absent: Python ends as usual
                sys.stdout.flush()
                sys.stderr.flush()
                os._exit(status)

    try:
        main()
    except SystemExit as ending:
        status = ending.code
        raise


if __name__ == "__main__":
    run()
