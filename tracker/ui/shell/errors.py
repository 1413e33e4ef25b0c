"""The log of unexpected errors."""

import logging
import traceback
from contextlib import closing
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

from tracker import VERSION
from tracker.storage import folders


def origin(kind: type[BaseException], trace: TracebackType | None) -> str:
    frames = traceback.extract_tb(trace)
    return f"{kind.__name__} {frames[-1].filename}:{frames[-1].lineno}" if frames else kind.__name__


def log(error: BaseException) -> Path | None:
    """Returns the log's path, or None if it cannot be written."""
    try:
        path = folders.folder("logs") / "errors.log"
        handler = RotatingFileHandler(path, "a", 1_000_000, 1, encoding="utf-8", errors="backslashreplace")
        with closing(handler):
            handler.setFormatter(logging.Formatter(f"%(asctime)s WFRP Tracker {VERSION}\n%(message)s"))  # not shown
            handler.emit(logging.makeLogRecord({"msg": "".join(traceback.format_exception(error))}))
    except OSError:
        return None
    return path
