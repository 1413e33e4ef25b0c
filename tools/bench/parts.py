"""The benchmark's parts: what each measures, on which campaigns, and against which targets."""

import random

from tools.bench import campaigns, care, core, starting, tables
from tools.bench.window import Stopwatch
from tracker.storage import codec

FRAME = 16


def _saved(folder, seed):
    paths = {size: folder / f"{size}.json" for size in campaigns.SIZES}
    for size, path in paths.items():
        path.write_bytes(codec.encode(campaigns.generate(size, seed)))
    return paths


def _version_1(folder, size):
    path = folder / f"{size}, version 1.json"
    path.write_bytes(campaigns.version_1(campaigns.SIZES[size][1]))
    return path


class _Figures:
    """One table. Each figure is recorded together with its target."""

    def __init__(self, title):
        self._title, self._columns, self._targets = title, {}, {}

    def column(self, name):
        figures = self._columns[name] = {}

        def record(row, value, target=None):
            figures[row], self._targets[row] = value, target

        return record

    def show(self):
        tables.show(self._title, self._columns, self._targets)


def start(folder, seed):
    paths, table = _saved(folder, seed), _Figures("Starting")
    starts = starting.starts(paths)
    empty_time, empty_size = starts["empty"]
    for name, (time, size) in starts.items():
        record = table.column(name)
        record("Start, ms", time)
        if name != "empty":
            record("Start, × empty", time / empty_time, 2.5)
        record("Memory, MiB", size)
        if name in paths:
            ours, theirs = core.loading(paths[name])
            record("Memory, × empty", size / (empty_size or float("nan")), {"usual": 2.5})
            record("Load, ms", ours)
            record("Load, × `json.loads`", ours / theirs, {"aged": 1.5})
    table.show()


def _on_the_road(watch, record, most=FRAME):
    steps = watch.pause()
    record("Idle work after opening", sum(steps))
    record("Idle work, longest step", max(steps))
    median, slowest = watch.next_day()
    record("Next day", median, most)
    record("Next day, slowest", slowest, most)
    record("Next day, no pause", watch.next_day(pausing=False)[0], most)
    record("Undo", watch.undo(), most)
    record("A key in the planner", watch.plan(), most)


def _with_players(watch, record, most=FRAME):
    record("Next day, players' window open", watch.with_players(), most)
    record("Next day, players' window open, no pause", watch.with_players(pausing=False), most)


def _tabs(watch, record):
    firsts, later = watch.tabs()
    for title, time in firsts.items():
        record(f"{title} tab, first opening", time, {"": 33, "aged": 50, "tenfold": 50} if title == "Journal" else 33)
    record("Slowest change of tab", later, FRAME)


def _suggestions(watch, record, seed):
    first, median, slowest = watch.suggestions(random.Random(seed))
    record("Suggestions, first key", first, 50)
    record("Suggestions, a key", median, FRAME)
    record("Suggestions, slowest key", slowest, FRAME)


def window(folder, seed):
    sheet, table = core.big_sheet(folder / "party.csv", seed + 1), _Figures("In the window, ms")
    for size in campaigns.SIZES:
        record = table.column(size)
        with Stopwatch(campaigns.generate(size, seed)) as watch:
            _on_the_road(watch, record)
            _suggestions(watch, record, seed)
            record("A new destination", watch.new_destination(), {"": 50, "tenfold": 200})
            record("Longest stall while saving", watch.save_stall(), {"": FRAME, "aged": 100, "tenfold": 100})
            record("Advance 400 days", watch.year(), 200)
            _tabs(watch, record)
            record("A key in the sheet", watch.edit(), FRAME)
            opening, next_day = watch.travel_log()
            record("Travel log, first opening", opening, {"": 33, "aged": 50, "tenfold": 50})
            record("Next day, travel log shown", next_day, FRAME)
            record("Slowest dialog", watch.dialogs(), FRAME)
            early, late = watch.typed_rolls(300)
            record("A typed roll", early, FRAME)
            record("The 300th typed roll, × the first", late / early, 1.5)
            record("Hide secrets, first time", watch.hide_secrets(), FRAME)
            _with_players(watch, record)
            record("Copy the whole chronicle", watch.copy_chronicle())
            record("Slowest key of a first search", watch.search(), {"": 50, "aged": 300, "tenfold": 300})
            record("Pan the map", watch.pan(), FRAME)
            for count in (1, 100):
                blocks = campaigns.stat_blocks(random.Random(seed), count)
                record(f"Paste and import stat blocks: {count}", watch.paste(blocks), 1000)
            record("Paste and import 500 rows", watch.paste(sheet.read_text("utf-8-sig")), 1000)
            record("Processor time in 2 idle seconds", watch.idle(), 1)
            if size != "tenfold":
                record("Open a version 1 file", watch.opening(_version_1(folder, size)))
        with Stopwatch(campaigns.generate(size, seed)) as watch:
            record("Slowest tab, opened before it is prepared", watch.unprepared_tabs())
    table.show()


def extremes(_, seed):
    table = _Figures("At the limits, ms")
    most = {"": FRAME, "5,000 deadlines": 50}
    for name, make in (
        ("6 groups", campaigns.six_groups),
        ("500 legs", campaigns.most_legs),
        ("5,000 deadlines", campaigns.most_deadlines),
        ("5,000 places", campaigns.largest_map),
    ):
        record = table.column(name)
        with Stopwatch(make(seed)) as watch:
            _on_the_road(watch, record, most)
            time, size = watch.legs()
            record("Open the legs", time, 100)
            record("Open the legs, MiB", size, 10)
            _suggestions(watch, record, seed)
            record("A new destination", watch.new_destination(), {"": 50, "5,000 places": 200})
            record("Next day, calendar shown", watch.next_day_on("Calendar"), most)
            record("Next day, map shown", watch.next_day_on("Map"), most)
            _with_players(watch, record, most)
            record("An edit on the map", watch.map_edit(), 100)
    table.show()


def memory(_, seed):
    table = _Figures("A long sitting")
    with Stopwatch(campaigns.generate("usual", seed)) as watch:
        table.column("usual")("MiB gained in 500 days, undo being full", watch.growth(), 1)
    table.show()


def commands(folder, seed):
    sheet, blocks = core.big_sheet(folder / "party.csv", seed + 1), folder / "blocks.txt"
    blocks.write_text(campaigns.stat_blocks(random.Random(seed), 100), "utf-8")
    table = _Figures("Command line, ms")
    for size, path in _saved(folder, seed).items():
        campaign, record = campaigns.generate(size, seed), table.column(size)
        someone, (start, goal) = campaign.characters[-1].name, (p.name for p in campaign.gazetteer.places[:2])
        runs = {
            "status --json": ("status", path, "--json"),
            "advance": ("advance", path),
            "infect": ("infect", path, someone, "Kruts"),
            "care": ("care", path, someone, "--heal", "40"),
            "place": ("place", path, "Hermit's hut", "--miles", "12", "--from", start),
            "journey --to --via": ("journey", path, "--from", start, "--to", goal, "--via", "Hermit's hut:2"),
            "event": ("event", path, "Ambush", "--when", "mile 5"),
            "group": ("group", path, "Scouts", someone),
            "fall": ("fall", path, someone, "4"),
            "export .md": ("export", path, path.with_suffix(".md")),
        }
        if size != "tenfold":
            runs["export .pdf"] = "export", path, path.with_suffix(".pdf")
            runs["status, version 1"] = "status", _version_1(folder, size)
        if size == "new":
            runs["new, 500 rows"] = "new", folder / "rows.json", "--party", sheet
            runs["new, 100 stat blocks"] = "new", folder / "blocks.json", "--party", blocks
        for name, arguments in runs.items():
            record(f"`{name}`", starting.command(*arguments))
    table.show()


def odds(_, seed):
    table = _Figures("Odds")
    for name, race in (("Neiglish Rot", core.survival), ("Green Pox, with care", care.survival_with_care)):
        record, (ours, theirs) = table.column(name), race(seed)
        record("A survival curve, ms", ours)
        record("The same by icepool, ms", theirs)
        record("Ours, % of icepool's time", 100 * ours / theirs, 5)
    table.show()


ALL = {part.__name__: part for part in (start, window, extremes, memory, commands, odds)}
