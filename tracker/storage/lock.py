"""The system's own lock on a file, which it gives back if the program dies."""

import sys
from pathlib import Path
from typing import BinaryIO

if sys.platform == "win32":
    import msvcrt

    # Every file system there has locks, and Wine gives no particular error for one that is held.
    _HELD = OSError

    def _lock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    _HELD = BlockingIOError

    def _lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


class Taken(Exception):
    """Someone else holds the lock."""


def take(path: Path) -> BinaryIO:
    """The lock is held until the file is closed. The file is never deleted, or two programs could each lock one."""
    file = path.open("ab")
    # Windows locks bytes, counting from the position.
    file.seek(0)
    try:
        _lock(file.fileno())
    except OSError as error:
        file.close()
        if isinstance(error, _HELD):
            raise Taken from None
        raise
    return file
