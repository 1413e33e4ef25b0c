"""The benchmark: `python packaging/run.py bench [SEED] [--only PART ...] [--cpu]`.

It prints the tables of docs/performance.md.
"""

import argparse
import os
import platform
import random
import tempfile
from pathlib import Path

import PySide6
from PySide6.QtCore import qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from tests.support import offscreen
from tools.bench import clock, parts
from tracker.ui.shell import idle


def main():
    parser = argparse.ArgumentParser(prog="bench", description="Print each figure beside its target.")
    parser.add_argument("seed", nargs="?", type=int, default=random.randrange(10**6), help="default: a fresh one")
    parser.add_argument("--only", nargs="+", choices=parts.ALL, default=list(parts.ALL), help="the parts to run")
    parser.add_argument("--cpu", action="store_true", help="count processor time, to compare on a busy machine")
    arguments = parser.parse_args()
    clock.processor = arguments.cpu
    offscreen.use()
    # The benchmark chooses when the GM pauses.
    idle.PAUSE_MS = 10**8
    qInstallMessageHandler(lambda *_: None)
    with tempfile.TemporaryDirectory() as home:
        os.environ["WFRP_TRACKER_HOME"] = home
        app = QApplication([])
        print(
            f"Seed {arguments.seed}. {platform.machine()}, {os.cpu_count()} cores, {app.platformName()}. "
            f"Python {platform.python_version()}, PySide6 {PySide6.__version__}. "
            f"{'Processor time' if arguments.cpu else 'Time by the clock'}."
        )
        for name in arguments.only:
            folder = Path(tempfile.mkdtemp(dir=home))
            parts.ALL[name](folder, arguments.seed)


if __name__ == "__main__":
    main()
