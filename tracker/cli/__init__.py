"""`wfrp-campaign`: the window's actions on a campaign file, without a display."""

import errno
import io
import os
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout, suppress

import tracker.cli.verbs as verbs
from tracker.cli.parser import parser
from tracker.language import tr
from tracker.model.base import UserError
from tracker.storage import disk
from tracker.storage.migrations import old_folders

# What writing to a closed pipe gives, the second on Windows.
_READER_GONE = (errno.EPIPE, errno.EINVAL)
# Not 1, which says that nothing was changed and so invites a second try.
_OUTPUT_LOST = 3


def _choose_encoding() -> None:
    # The bundle's Python does not read this variable by itself.
    asked = os.environ.get("PYTHONIOENCODING", "").partition(":")[0]
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would write to a file or a pipe in a code page that lacks most of the world's letters.
            # By now the file may be saved, so a name that the terminal cannot show must not look like a failure.
            stream.reconfigure(encoding="utf-8" if sys.platform == "win32" else None, errors="replace")
            if asked and not stream.isatty():
                with suppress(LookupError):
                    stream.reconfigure(encoding=asked, errors="replace")


def _show(output: str) -> bool:
    """Whether the reader got all that it wanted. One such as `head` may leave early."""
    try:
        print(output, end="", flush=True)
    except OSError as error:
        # Python's last flush must not fail too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno not in _READER_GONE:
            verbs.print_error(disk.explained(tr("The command is done, but its output is lost."), error))
            return False
    return True


def main(argv: Sequence[str] | None = None) -> int:
    _choose_encoding()
    arguments = parser().parse_args(argv)
    old_folders.move_out()
    arguments.file = old_folders.current(arguments.file)
    # Held back, so that a failure to print cannot be taken for a failure of the work, or cut it short.
    with redirect_stdout(io.StringIO()) as output:
        try:
            arguments.run(arguments)
        except UserError as error:
            verbs.print_error(str(error))
            return 1
    return 0 if _show(output.getvalue()) else _OUTPUT_LOST
