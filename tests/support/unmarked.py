"""Prints all the text that the tracker shows without translating it. Run it in the made-up language.

`window SEED STEPS` clicks at random, `tour` opens every tab and dialog, and `exports` words played campaigns.
Each takes `miles` or `km` first. In kilometres, any mention of miles or yards is printed too.
"""

import csv
import json
import lzma
import os
import random
import re
import sys
from functools import cache, partial

from PySide6.QtCore import qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from tests.support import monkey, offscreen, on_screen, touring
from tests.support.locations import SAMPLES
from tests.support.made_up import CODE, marked
from tests.support.playing import act
from tests.support.user import User
from tracker import starter
from tracker.model import stock
from tracker.paths import DATA
from tracker.rules import calendar, house_rules, secrets
from tracker.rules.map import place_index
from tracker.storage import codec
from tracker.text import status
from tracker.text.calendar import dates
from tracker.text.journal import chronicle
from tracker.ui.help.viewer import Viewer

PROPER_NAMES = [
    *(name for listed in place_index.by_name().values() for name in (listed.name, listed.region)),
    *(place.name for place in starter.empire().places),
    # The strip leaves out an inn's article where it is short of room.
    *(listed.name.removeprefix("The ") for listed in place_index.by_name().values()),
    *(name for name, _ in calendar.PARTS),
    *("Manann", "Morr", "Ranald", "Rhya", "Sigmar", "Taal", "Ulric", "Verena"),
    *dates.WEEKDAYS,
    *("Mannslieb", "Morrslieb", "WFRP Tracker", "wfrp-tracker", "PySide6", "Python", "Qt"),
    # The names in View > Language.
    *("English", CODE),
]
PARTY = csv.DictReader((DATA / "party.csv").read_text("utf-8").splitlines())
TYPED = [
    *monkey.TEXTS,
    *monkey.WORDS,
    "Bess",
    "Scouts",
    "Josef",
    "Fair",
    *(row[key] for row in PARTY for key in ("Name", "Career")),
]
TYPED += [person.name for person in starter.demo(1).persons]
# Shortcuts, dice, files and the markup of a tooltip.
NOT_WORDS = re.compile(
    r"(?:(?:Ctrl|Shift|Alt)\+)+\S+|\bF[0-9]+\b|\b(?:Ctrl|Del|Esc)\b|\b[0-9]*d[0-9]+\b|\S*\.(?:json|log|md|pdf|csv)\b"
    r"|[^\s<]*[/\\][^\s<]*[/\\][^\s<]*|</?(?:qt|p|a)\b[^>]*>|&(?:amp|lt|gt|quot|#x27);"
)
LATIN = re.compile(r"[A-Za-zÀ-ſ]+")
IMPERIAL = re.compile(rf"\b(?:{marked('mile|yard|mph')})|[0-9] {marked('mi')}\b", re.IGNORECASE)
# The map's credit, the columns that a file may have and the choice of units speak of miles in any campaign.
NOT_DISTANCES = re.compile(marked("converted to miles|Miles or Km|mileage chart|Miles and yards|Miles or kilometres"))


@cache
def _patterns(typed):
    names = sorted({*PROPER_NAMES, *TYPED, *typed}, key=len, reverse=True)
    words = {word for name in names for word in LATIN.findall(name)}
    # Random keys run one typed word into the next.
    pieces = "|".join({word for text in (*TYPED, *typed) for word in LATIN.findall(text)} | set("YNRynr"))
    whole = "|".join(re.escape(name) for name in names if LATIN.search(name))
    return re.compile(rf"(?<![A-Za-z])(?:{whole})(?![A-Za-z])"), re.compile(rf"(?:{pieces})+", re.IGNORECASE), words


@cache
def unmarked(text, typed=()):
    """The Latin words of a text that are neither names nor the GM's. A name may be cut short."""
    if not LATIN.search(text):
        return []
    names, pieces, words = _patterns(typed)
    rest = names.sub(" ", NOT_WORDS.sub(" ", text))
    short = {*(part[:length] for part in (*dates.WEEKDAYS, *dict(calendar.PARTS)) for length in (1, 2, 3, 4))}
    cut = {word for word in LATIN.findall(rest) if "…" in text and any(name.startswith(word) for name in words)}
    return [word for word in LATIN.findall(rest) if word not in short | cut and not pieces.fullmatch(word)]


class Findings:
    def __init__(self, units):
        self.units, self.found, self.read = units, {}, set()

    def in_units(self, campaign):
        return act(campaign, house_rules.configure, units=self.units)

    def check(self, where, text, typed=(), metric=True):
        self.read.add(text)
        if words := unmarked(text, typed) or (
            self.units == "km" and metric and IMPERIAL.findall(NOT_DISTANCES.sub("", text))
        ):
            self.found.setdefault(" ".join(words[:6]), f"{where}: {text[:200]!r}")

    def look(self, user):
        document = user.window.files.document
        metric = bool(document) and document.campaign.units.metric
        for window in on_screen.windows():
            # The manual's pages are files of their own.
            for widget, text in [] if isinstance(window, Viewer) else on_screen.texts(window):
                self.check(type(widget).__name__, text, metric=metric)


def _start(findings, seed):
    touring.cancel_file_choosers()
    return User(findings.in_units(monkey.with_secrets(starter.demo(seed))))


def window(findings, seed, steps):
    user, chance = _start(findings, int(seed)), random.Random(int(seed))
    for _ in range(int(steps)):
        monkey.step(user, chance, monkey.AVOIDED + monkey.LATE)
        findings.look(user)
    return user


def tour(findings):
    user = _start(findings, 1)
    touring.tour(user, partial(findings.look, user))
    return user


def _typed_in(tree):
    """Every name and text in a campaign's file, but for the tracker's own codes."""
    if isinstance(tree, dict):
        for key, value in tree.items():
            if isinstance(value, str) and key in (
                "name",
                "text",
                "subject",
                "about",
                "career",
                "race",
                "region",
                "when",
                "test",
                "description",
                "notes",
            ):
                yield from [] if value in stock.WORDING else [value]
            else:
                yield from _typed_in(value)
    elif isinstance(tree, list):
        for item in tree:
            yield from [item] if isinstance(item, str) and item not in stock.WORDING else _typed_in(item)


def exports(findings):
    from tracker.exporting import chronicle_text, party_page

    for played in json.loads(lzma.decompress((SAMPLES / "played-in-version-2.json.xz").read_bytes()))["played"]:
        campaign = findings.in_units(codec.decode(played["file"].encode()))
        typed = tuple(sorted(set(_typed_in(json.loads(codec.encode(campaign))))))
        for players in (False, True):
            view = secrets.view_for(campaign, players)
            lines = [*status.lines(view.campaign), *on_screen.painted_by(partial(party_page.pdf, view))]
            for in_full in (False, True):
                lines += chronicle_text.plain(chronicle.tell(view, chronicle.Scope(in_full=in_full))).splitlines()
            for line in lines:
                findings.check("Export", line, typed)


if __name__ == "__main__":
    offscreen.use()
    application, errors = QApplication([]), []
    qInstallMessageHandler(lambda *_: None)
    sys.excepthook = lambda *error: (errors.append(error), sys.__excepthook__(*error))
    findings = Findings(sys.argv[1])
    {"window": window, "tour": tour, "exports": exports}[sys.argv[2]](findings, *sys.argv[3:])
    print(
        json.dumps({"unmarked": findings.found, "texts": len(findings.read)}, ensure_ascii=False, indent=1), flush=True
    )
    os._exit(len(errors))
