"""The commands and their options."""

import argparse
from collections.abc import Callable
from pathlib import Path

import tracker.cli.verbs as verbs
from tracker import arguments
from tracker.language import tr, tr_context
from tracker.model.distances import UNITS

_COMMAND = tr_context("what to type on the command line", "COMMAND")
_FILE = tr_context("what to type on the command line", "FILE")
_SHEET = tr_context("what to type on the command line", "SHEET")
_NAME = tr_context("what to type on the command line", "NAME")
_DISEASE = tr_context("what to type on the command line", "DISEASE")
_CONDITION = tr_context("what to type on the command line", "CONDITION")
_DATE = tr_context("what to type on the command line", "DATE")
_DAYS = tr_context("what to type on the command line", "DAYS")
_PATIENT = tr_context("what to type on the command line", "PATIENT")
_PLACE = tr_context("what to type on the command line", "PLACE")
_TRANSPORT = tr_context("what to type on the command line", "TRANSPORT")
_PERCENT = tr_context("what to type on the command line", "PERCENT")
_GROUP = tr_context("what to type on the command line", "GROUP")
_YARDS = tr_context("what to type on the command line", "YARDS")
_POINTS = tr_context("what to type on the command line", "POINTS")
_OUT = tr_context("what to type on the command line", "OUT")
_TEXT = tr_context("what to type on the command line", "TEXT")
_WHEN = tr_context("what to type on the command line", "WHEN")
_NIGHTS = tr_context("what to type on the command line", "NIGHTS")


def parser() -> argparse.ArgumentParser:
    top = arguments.parser("wfrp-campaign", tr("Run a WFRP Tracker campaign without a window."))
    commands = top.add_subparsers(required=True, metavar=_COMMAND)

    def command(name: str, run: Callable[[argparse.Namespace], None], summary: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary)
        added.add_argument("file", type=Path, metavar=_FILE, help=tr("the campaign file"))
        added.set_defaults(run=run)
        return added

    new = command("new", verbs.new, tr("start a campaign; never overwrites"))
    new.add_argument("--party", type=Path, required=True, metavar=_SHEET, help=tr("a spreadsheet, or stat blocks"))
    new.add_argument("--date", metavar=_DATE, help=tr("such as '30 Jahrdrung 2522' (default: 1 Nachexen 2522)"))
    new.add_argument("--seed", type=int, metavar="N", help=tr("fixes the campaign's dice"))
    new.add_argument("--units", choices=UNITS, default="miles", help=tr("how distances are shown (default: miles)"))
    new.add_argument("--encoding", metavar=_NAME, help=tr("the sheet's, such as cp1252 or mac-roman"))

    infect = command("infect", verbs.infect, tr("give a character a disease, with no tests"))
    infect.add_argument("name", metavar=_NAME)
    infect.add_argument("disease", metavar=_DISEASE)
    infect.add_argument("--days", type=int, metavar="N", help=tr("default: the disease's listed length"))
    infect.add_argument("--secret", action="store_true", help=tr("keep it from the players"))
    infect.add_argument(
        "--onset", type=int, metavar=_DAYS, help=tr("before symptoms (default: the disease's incubation)")
    )
    infect.add_argument("--spreads", action="store_true", help=tr("it exposes the rest of the group"))

    condition = command("condition", verbs.condition, tr("give a character a condition or a task"))
    condition.add_argument("name", metavar=_NAME)
    condition.add_argument("condition", metavar=_CONDITION)
    condition.add_argument("--days", metavar="N", help=tr("a number or dice; needed for a task"))
    condition.add_argument("--secret", action="store_true", help=tr("keep it from the players"))

    care = command("care", verbs.care, tr("have a patient tended each evening"))
    care.add_argument("patient", metavar=_PATIENT)
    carer = care.add_mutually_exclusive_group(required=True)
    carer.add_argument("--by", metavar=_NAME, help=tr("a companion in the same group"))
    carer.add_argument("--heal", type=int, metavar="N", help=tr("a hired healer with this Heal"))
    carer.add_argument("--stop", action="store_true", help=tr("end the care"))

    journey = command("journey", verbs.journey, tr("set out, replacing any journey under way"))
    journey.add_argument("--miles", metavar="N")
    journey.add_argument("--hampered", action="store_true", help=tr("woods, marsh or hills"))
    journey.add_argument("--from", dest="origin", metavar=_PLACE, help=tr("default: where the group stands"))
    journey.add_argument("--to", metavar=_PLACE, help=tr("or a group to follow"))
    journey.add_argument("--via", default="", metavar=f"{_PLACE}[:{_NIGHTS}],...", help=tr("stops on the way"))
    journey.add_argument("--by", metavar=_TRANSPORT, help=tr("default: the shortest road, on foot"))
    journey.add_argument("--wait", type=int, default=0, metavar=_DAYS, help=tr("rest first"))
    journey.add_argument("--hours", default="8", metavar="H", help=tr("hours a day (default: 8)"))
    journey.add_argument("--reduce", default="0", metavar=_PERCENT, help=tr("off each day's distance"))

    place = command("place", verbs.place, tr("add a place of your own, joined by road"))
    place.add_argument("name", metavar=_NAME)
    place.add_argument("--miles", required=True, metavar="N")
    place.add_argument("--from", dest="origin", required=True, metavar=_PLACE)
    place.add_argument("--toward", metavar=_PLACE, help=tr("put it on the shortest road to this place"))

    event = command("event", verbs.event, tr("prepare an event"))
    event.add_argument("name", metavar=_NAME)
    event.add_argument(
        "--when",
        required=True,
        metavar=_WHEN,
        help=tr("a date, 'tonight', 'at Delberz', 'mile 50' or '3 days after Murder'"),
    )
    event.add_argument("--shared", action="store_true", help=tr("let the players see it"))
    event.add_argument("--deadline", action="store_true", help=tr("something to be done by that date"))
    event.add_argument("--at", default="", metavar=_PLACE, help=tr("the place to reach by the deadline"))
    for grouped in (journey, event):
        grouped.add_argument("--group", metavar=_GROUP, help=tr("default: the first"))

    plot = command("plot", verbs.plot, tr("add events from lines of name, when and notes"))
    plot.add_argument("sheet", type=Path, metavar=_SHEET)
    plot.add_argument("--update", action="store_true", help=tr("change the events that are there already"))

    scene = command("scene", verbs.scene, tr("postpone or drop an event, or tell the players of it"))
    scene.add_argument("name", metavar=_NAME)
    choice = scene.add_mutually_exclusive_group(required=True)
    choice.add_argument("--postpone", type=int, metavar=_DAYS, help=tr("put it off"))
    choice.add_argument("--drop", action="store_true", help=tr("call it off"))
    choice.add_argument("--undrop", action="store_true", help=tr("bring it back"))
    choice.add_argument("--tell", metavar=_TEXT, help=tr("the line that the players are told"))
    choice.add_argument("--hide", action="store_true", help=tr("tell the players nothing of it"))

    group = command("group", verbs.group, tr("make a group, or move characters into one"))
    group.add_argument("group", metavar=_GROUP)
    group.add_argument("names", nargs="*", metavar=_NAME)
    group.add_argument("--at", metavar=_PLACE, help=tr("default: where the first NAME stands"))
    group.add_argument("--movement", type=int, metavar="M", help=tr("of members who have no sheets"))
    group.add_argument("--secret", action="store_true", help=tr("keep it from the players"))

    advance = command("advance", verbs.advance, tr("run days, stopping at a halt, an arrival, a death or an event"))
    how_far = advance.add_mutually_exclusive_group()
    how_far.add_argument("--days", type=int, default=1, metavar="N", help=tr("default: 1"))
    how_far.add_argument("--to", metavar=_DATE, help=tr("a date, 'tomorrow' or 'in 2 weeks'"))
    advance.add_argument("--rest", action="store_true", help=tr("every open group stays where it is"))
    advance.add_argument("--fate", choices=("spend", "keep"), help=tr("default: stop before a night that would kill"))

    fall = command("fall", verbs.fall, tr("resolve a fall or a jump"))
    fall.add_argument("name", metavar=_NAME)
    fall.add_argument("yards", metavar=_YARDS)
    fall.add_argument("--jump", action="store_true", help=tr("a controlled descent"))

    insanity = command("insanity", verbs.insanity, tr("add Insanity Points, and roll any test that is due"))
    insanity.add_argument("name", metavar=_NAME)
    insanity.add_argument("points", type=int, metavar=_POINTS)
    for rolling in (condition, advance, insanity, fall):
        rolling.add_argument("--rolls", default="", metavar="12,88,00", help=tr("dice to use first, in order"))

    command("status", verbs.status, tr("show the campaign")).add_argument("--json", action="store_true")

    export = command("export", verbs.export, tr("write the chronicle (.md, .pdf) or the party (.csv)"))
    export.add_argument("out", type=Path, metavar=_OUT)
    version = export.add_mutually_exclusive_group()
    version.add_argument("--players", action="store_true", help=tr("leave out secrets (the default)"))
    version.add_argument("--gm", action="store_true", help=tr("include secrets"))
    export.add_argument("--events", action="store_true", help=tr("write the events (.csv), as plot reads them"))
    export.add_argument("--force", action="store_true", help=tr("replace OUT if it exists"))
    return top
