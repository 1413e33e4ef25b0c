"""`wfrp-campaign`: the window's actions on a campaign file, without a display."""

import io
import os
import sys
from collections.abc import Sequence

from tracker.cli.parser import parser
from tracker.model.base import UserError


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # By now the file may be saved, so a name that the terminal cannot show must not look like a failure.
        sys.stdout.reconfigure(errors="replace")
    arguments = parser().parse_args(argv)
    try:
        arguments.run(arguments)
        sys.stdout.flush()
    except BrokenPipeError:
        # A reader such as `head` has had enough. The work is done, and Python's last flush must not fail too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except UserError as error:
        print(f"wfrp-campaign: {error}", file=sys.stderr)
        return 1
    return 0
