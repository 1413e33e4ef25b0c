"""The benchmark: `python packaging/run.py bench [SEED]`. It prints the tables of docs/performance.md."""

import os
import platform
import random
import sys
import tempfile
from pathlib import Path

import PySide6
from PySide6.QtCore import qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from tests import offscreen
from tests.bench import campaigns, core, starting
from tests.bench.window import Stopwatch
from tracker.storage import codec


def resident():
    statm = Path("/proc/self/statm")
    return int(statm.read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20 if statm.exists() else float("nan")


def in_the_window(campaign, sheet):
    watch = Stopwatch(campaign)
    figures = dict(zip(("Next day", "Next day, slowest"), watch.next_day(), strict=True))
    figures |= {
        "Undo": watch.undo(),
        "A key in the sheet": watch.edit(),
        "A key in the planner": watch.plan(),
        "A new destination": watch.new_destination(),
        "Longest stall while saving": watch.save_stall(),
        "Advance 400 days": watch.year(),
    }
    figures["Slowest tab, first opening"], figures["Slowest change of tab"] = watch.tabs()
    figures |= {
        "Slowest dialog": watch.dialogs(),
        "A typed roll": watch.typed_roll(),
        "Hide secrets, first time": watch.hide_secrets(),
        "Next day, players' window open": watch.with_players(),
        "Copy the whole chronicle": watch.copy_chronicle(),
        "Slowest key of a first search": watch.search(),
        "Pan the map": watch.pan(),
        "Paste and import 500 characters": watch.paste(sheet.read_text("utf-8-sig")),
        "Processor time in 2 idle seconds": watch.idle(),
    }
    if campaign.name == "usual":
        figures["MiB gained in 1,000 days, undo being full"] = watch.growth(resident)
    watch.user.quit()
    return figures


def on_the_command_line(campaign, path, sheet):
    someone = campaign.characters[-1].name
    commands = {
        "status --json": ("status", path, "--json"),
        "advance": ("advance", path),
        "infect": ("infect", path, someone, "Kruts"),
        "journey": ("journey", path, "--miles", "300"),
        "fall": ("fall", path, someone, "4"),
        "export .md": ("export", path, path.with_suffix(".md")),
        "export .pdf": ("export", path, path.with_suffix(".pdf")),
        "new, 500 characters": ("new", path.with_stem(f"{path.stem} 2"), "--party", sheet),
    }
    return {f"`{name}`": starting.command(*arguments) for name, arguments in commands.items()}


def table(title, columns):
    def cell(value):
        return "" if value is None else f"{value:,.0f}" if value >= 20 else f"{value:.1f}"

    print(f"\n| {title} | {' | '.join(columns)} |\n|---|{'--:|' * len(columns)}")
    for row in dict.fromkeys(row for figures in columns.values() for row in figures):
        print(f"| {row} | {' | '.join(cell(figures.get(row)) for figures in columns.values())} |", flush=True)


def main(folder, seed):
    where = f"{platform.machine()}, {os.cpu_count()} cores, {QApplication.platformName()}"
    print(f"Seed {seed}. {where}. Python {platform.python_version()}, PySide6 {PySide6.__version__}.")
    made = {size: campaigns.generate(size, seed) for size in campaigns.SIZES}
    paths = {size: folder / f"{size}.json" for size in made}
    for size, campaign in made.items():
        paths[size].write_bytes(codec.encode(campaign))
    sheet = core.big_sheet(folder / "party.csv", seed + 1)

    starts = starting.starts(paths)
    (empty_time, empty_size), columns = starts["empty"], {}
    for name, (time, size) in starts.items():
        columns[name] = {"Start, ms": time, "Start, × empty": time / empty_time}
        columns[name] |= {"Memory, MiB": size, "Memory, × empty": size / (empty_size or float("nan"))}
        if name in paths:
            columns[name]["Load, ms"], columns[name]["`json.loads`, ms"] = core.loading(paths[name])
    table("Starting", columns)
    table("In the window, ms", {size: in_the_window(campaign, sheet) for size, campaign in made.items()})
    table("Command line, ms", {size: on_the_command_line(made[size], paths[size], sheet) for size in made})
    ours, theirs = core.survival(seed)
    print(f"\nA 30-night survival curve: {ours:.2f} ms; icepool {theirs:.1f} ms; {theirs / ours:.0f} times faster.")


if __name__ == "__main__":
    offscreen.use()
    qInstallMessageHandler(lambda *_: None)
    with tempfile.TemporaryDirectory() as home:
        os.environ["WFRP_TRACKER_HOME"] = home
        app = QApplication([])
        main(Path(home), int(sys.argv[1]) if sys.argv[1:] else random.randrange(10**6))
