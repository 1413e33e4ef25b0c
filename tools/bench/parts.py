"""The benchmark's parts: what each measures, on which campaigns, and against which targets.

A part returns its figures by campaign and row.
"""

import os
import random
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from multiprocessing import get_context
from typing import NamedTuple
from unittest.mock import patch

from tools.bench import campaigns, clock, starting
from tools.bench.tables import Figure
from tools.bench.window import Stopwatch
from tracker.storage import codec

# The targets, in milliseconds.
FRAME, TWO_FRAMES, THREE_FRAMES, AT_MOST = 16, 33, 50, 100
START_RATIO = 3.5
# What is typed into When in each language.
WHEN = {
    "en": "2 days after reaching Altdorf",
    "pl": "2 dni po dotarciu do Altdorfu",
    "fr": "2 jours apres l'arrivee a Altdorf",
}


class Case(NamedTuple):
    """What makes a campaign from a seed, and the target of a common action in it."""

    make: Callable
    target: int
    both_windows: bool = False


CASES = {
    "usual": Case(partial(campaigns.generate, "usual"), FRAME),
    "aged": Case(partial(campaigns.generate, "aged"), FRAME),
    "6 groups": Case(campaigns.six_groups, TWO_FRAMES),
    "80 characters": Case(partial(campaigns.generate, "80 characters"), TWO_FRAMES),
    "both windows": Case(partial(campaigns.generate, "usual"), TWO_FRAMES, both_windows=True),
    "200 chained events": Case(campaigns.long_plot, TWO_FRAMES),
    "all three": Case(partial(campaigns.six_groups, size="80 characters"), THREE_FRAMES, both_windows=True),
    "500 legs": Case(campaigns.most_legs, AT_MOST),
    "5,000 deadlines": Case(campaigns.most_deadlines, AT_MOST),
    "5,000 places": Case(campaigns.largest_map, AT_MOST),
}
LIMITS = [name for name, case in CASES.items() if case.target == AT_MOST]


def _saved(folder, seed, chosen, among=CASES):
    paths = {name: folder / f"{name}.json" for name in among if name in chosen}
    for name, path in paths.items():
        path.write_bytes(codec.encode(CASES[name].make(seed)))
    return paths


def _in_a_new_process(function, *arguments):
    """So that nothing is imported or cached yet, as when the GM opens the campaign."""
    with ProcessPoolExecutor(1, get_context("spawn"), clock.count_processor_time, (clock.processor,)) as pool:
        return pool.submit(function, *arguments).result()


def start(folder, seed, chosen):
    starts = starting.starts(_saved(folder, seed, chosen, ("usual", "aged")))
    empty, _ = starts["empty"]
    return {
        name: {
            "Start, ms": Figure(time),
            "Start, × empty": Figure(time / empty, START_RATIO if name == "usual" else None, "×"),
            "Memory, MiB": Figure(size),
        }
        for name, (time, size) in starts.items()
    }


def actions(watch, seed, common):
    """Each row's name, what measures it and its target, in the order in which they are run."""
    dialog = max(common, TWO_FRAMES)
    return (
        ("The first Next day", watch.first_day, AT_MOST),
        ("A tab's very first opening", watch.first_tabs, AT_MOST),
        ("The travel log's very first opening", watch.first_travel_log, AT_MOST),
        ("Hiding secrets for the first time", partial(watch.hide_secrets, 1), AT_MOST),
        ("The first scene card", watch.first_scene, AT_MOST),
        ("Next day", watch.next_day, common),
        ("Next day, in a town", watch.next_day_in_town, common),
        ("Arriving in a town with people", watch.arrival, common),
        ("Next day, map shown", partial(watch.next_day, "Map"), common),
        ("Next day, calendar shown", partial(watch.next_day, "Calendar"), common),
        ("Next day, journal shown", partial(watch.next_day, "Journal"), common),
        ("Undo", watch.undo, common),
        ("A key in the planner", watch.plan, common),
        ("A key in To, with suggestions", partial(watch.suggestions, random.Random(seed)), common),
        ("A new destination", watch.new_destination, common),
        ("A key in the sheet", watch.edit, common),
        ("A key in a place's name", watch.map_edit, common),
        ("Changing tab", watch.tabs, common),
        ("Opening the legs", watch.legs, common),
        ("Hiding secrets", watch.hide_secrets, common),
        ("Panning the map", watch.pan, common),
        ("Panning the map, filling the window", watch.pan_full_map, common),
        ("A zoom step, filling the window", watch.zoom_full_map, max(common, THREE_FRAMES)),
        ("A typed roll", watch.typed_roll, common),
        ("Opening a dialog", watch.dialogs, dialog),
        ("Opening an event, After the Fight or End the Night", watch.story_dialogs, dialog),
        ("Opening the recap", watch.recap, dialog),
        ("Giving a condition", watch.condition, common),
        ("Changing between miles and kilometres", watch.units, dialog),
        ("The longest stall while saving", watch.save_stall, common),
        ("The slowest key of a first search in the journal", watch.search, None),
        ("Advancing 32 days", partial(watch.advance, 32), None),
        ("Pasting 100 stat blocks", partial(watch.paste, campaigns.stat_blocks(random.Random(seed), 100)), None),
    )


def _window(path, seed, name):
    case = CASES[name]
    with Stopwatch(path, both_windows=case.both_windows) as watch:
        figures = {row: Figure(measure(), target) for row, measure, target in actions(watch, seed, case.target)}
        watch.play_on()
    return {"Target of a common action, ms": Figure(case.target), **figures}


def _next_evening(path, name):
    """What reads the mornings and backups that `_window` has left, and a first search."""
    case = CASES[name]
    dialog = max(case.target, TWO_FRAMES)
    with Stopwatch(path, both_windows=case.both_windows) as watch:
        return {
            "Opening Go Back": Figure(watch.go_back_dialog(), dialog),
            "Going back to a morning": Figure(watch.go_back(), AT_MOST),
            "Opening Restore a Backup": Figure(watch.restore_dialog(), dialog),
            # Here, as in `_window` it would do the work of other rows that measure a first use.
            "The slowest key of a first Find Anything": Figure(watch.find_anything(), max(case.target, THREE_FRAMES)),
        }


def window(folder, seed, chosen):
    return {
        name: _in_a_new_process(_window, path, seed, name) | _in_a_new_process(_next_evening, path, name)
        for name, path in _saved(folder, seed, chosen).items()
    }


def _in_a_language(path, code):
    with Stopwatch(path) as watch:
        return {
            "Next day, in kilometres": Figure(watch.next_day_in_kilometres(), FRAME),
            "The slowest key in When": Figure(watch.when(WHEN[code]), FRAME),
        }


def languages(folder, seed, chosen):
    figures = {}
    for path, code in product(_saved(folder, seed, chosen, ["usual"]).values(), WHEN):
        with patch.dict(os.environ, LANGUAGE=code):
            (empty, _), (time, _) = starting.starts({code: path}).values()
            figures[code] = {
                "Start, × empty": Figure(time / empty, START_RATIO, "×"),
                "`status`, ms": Figure(starting.command("status", path)),
                **_in_a_new_process(_in_a_language, path, code),
            }
    return figures


def _sitting(path):
    with Stopwatch(path) as watch:
        return {
            "Processor time in 2 idle seconds, ms": Figure(watch.idle()),
            "MiB gained in 500 days, once the undo history is full": Figure(watch.growth()),
        }


def sitting(folder, seed, chosen):
    return {name: _in_a_new_process(_sitting, path) for name, path in _saved(folder, seed, chosen, ["usual"]).items()}


def commands(folder, seed, chosen):
    def timed(path):
        runs = {
            "status --json": ("status", path, "--json"),
            "advance": ("advance", path),
            "export .md": ("export", path, path.with_suffix(".md")),
            "export .pdf": ("export", path, path.with_suffix(".pdf")),
        }
        return {f"`{name}`, ms": Figure(starting.command(*arguments)) for name, arguments in runs.items()}

    return {name: timed(path) for name, path in _saved(folder, seed, chosen, ("usual", "aged")).items()}


ALL = {part.__name__: part for part in (start, window, languages, sitting, commands)}
