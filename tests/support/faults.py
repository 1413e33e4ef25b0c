"""Disk faults on demand. They are injected, because permissions do not bind root and differ on Windows."""

import os
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from tracker.storage import campaign_file


@contextmanager
def failing(folder, number, times=float("inf")):
    """Files in or under the folder cannot be replaced, with this errno. Yields the list of refused targets."""
    refused, replace = [], Path.replace

    def refuse(source, target):
        if Path(os.path.realpath(folder)) in Path(target).parents and len(refused) < times:
            refused.append(target)
            raise OSError(number, os.strerror(number), str(target))
        return replace(source, target)

    with patch.object(Path, "replace", refuse), patch.object(campaign_file, "RETRY_PAUSES", (0, 0)):
        yield refused
