"""Starting the program again, in the way that it was started."""

import os
import sys
from collections.abc import Sequence


def _program() -> list[str]:
    if getattr(sys, "frozen", False):
        # Without this, PyInstaller takes the new program for a helper of the old one.
        os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
        return [sys.executable]
    # Python's own options, and then the script or `-m tracker`.
    return [sys.executable, *sys.orig_argv[1 : len(sys.orig_argv) - len(sys.argv) + 1]]


def start_again(arguments: Sequence[str]) -> None:
    """Call it last, once the campaign's lock is released."""
    command = [*_program(), *arguments]
    if sys.platform == "win32":
        import subprocess

        # There `execv` starts a new process too, and splits any argument that has a space in it.
        subprocess.Popen(command)
    else:
        # As the process stays the same, the terminal or the desktop that started it goes on looking after it.
        os.execv(command[0], command)
