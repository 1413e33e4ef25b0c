"""The language that was chosen in the window, or none to follow the system.

It is read before the first message, so neither this module nor those that it imports may keep one in a constant.
"""

from pathlib import Path

from tracker.language import tr
from tracker.model.base import UserError
from tracker.storage import disk, folders

_MOST_BYTES = 100


def _file() -> Path:
    return folders.folder("settings") / "language.txt"


def read() -> str:
    # Not `disk.read`, which would word its error and so fix the language.
    try:
        with _file().open("rb") as file:
            return file.read(_MOST_BYTES).decode("ascii", "ignore").strip()
    except OSError:
        return ""


def write(code: str) -> None:
    try:
        disk.write(_file(), code.encode())
    except OSError as error:
        raise UserError(disk.explained(tr("The choice of language could not be saved."), error)) from error
