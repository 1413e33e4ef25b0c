"""The benchmark: `python packaging/run.py bench [SEED] [--only PART ...] [--campaigns NAME ...] [--cpu]`.

It prints the table of docs/performance.md, and then every figure that it measured.
"""

import argparse
import os
import platform
import random
import sys
import tempfile
from pathlib import Path

import PySide6

from tests.support import offscreen
from tools.bench import clock, parts, summary, tables


def main():
    parser = argparse.ArgumentParser(prog="bench", description="Print each figure beside its target.")
    parser.add_argument("seed", nargs="?", type=int, default=random.randrange(10**6), help="default: a fresh one")
    parser.add_argument("--only", nargs="+", choices=parts.ALL, default=list(parts.ALL), help="the parts to run")
    parser.add_argument(
        "--campaigns", nargs="+", choices=parts.CASES, default=list(parts.CASES), help="the campaigns to run them on"
    )
    parser.add_argument("--cpu", action="store_true", help="count processor time, to compare on a busy machine")
    arguments = parser.parse_args()
    clock.count_processor_time(arguments.cpu)
    offscreen.use()
    results = {}
    for name in arguments.only:
        print(f"Measuring: {name}", file=sys.stderr)
        with tempfile.TemporaryDirectory() as home:
            os.environ["WFRP_TRACKER_HOME"] = home
            results[name] = parts.ALL[name](Path(home), arguments.seed, arguments.campaigns)
    summary.show(results)
    print(
        f"\nSeed {arguments.seed}. {platform.machine()}, {os.cpu_count()} cores, {os.environ['QT_QPA_PLATFORM']}. "
        f"Python {platform.python_version()}, PySide6 {PySide6.__version__}. "
        f"{'Processor time' if arguments.cpu else 'Time by the clock'}."
    )
    for name, columns in results.items():
        tables.show(name.capitalize(), columns)


if __name__ == "__main__":
    main()
