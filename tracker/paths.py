"""Where the files that ship with the tracker are."""

from importlib import import_module
from pathlib import Path

# Qt and style sheets need real paths, which every install and bundle has.
RESOURCES = Path(import_module("tracker.resources").__path__[0])
DATA = RESOURCES / "data"
