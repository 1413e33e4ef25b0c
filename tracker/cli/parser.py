"""The commands and their options."""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

import tracker.cli.verbs as verbs
from tracker import VERSION


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see --help)\n")


def parser() -> argparse.ArgumentParser:
    top = _Parser(prog="wfrp-campaign", description="Run a WFRP Tracker campaign without a window.")
    top.add_argument("--version", action="version", version=VERSION)
    commands = top.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, run: Callable[[argparse.Namespace], None], summary: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary)
        added.add_argument("file", type=Path, metavar="FILE", help="the campaign file")
        added.set_defaults(run=run)
        return added

    new = command("new", verbs.new, "start a campaign; never overwrites")
    new.add_argument("--party", type=Path, required=True, metavar="SHEET", help="a spreadsheet, or stat blocks")
    new.add_argument("--date", help="such as '30 Jahrdrung 2522' (default: 1 Nachexen 2522)")
    new.add_argument("--seed", type=int, metavar="N", help="fixes the campaign's dice")
    new.add_argument("--encoding", metavar="NAME", help="the sheet's, such as cp1252 or mac-roman")

    infect = command("infect", verbs.infect, "give a character a disease, with no tests")
    infect.add_argument("name", metavar="NAME")
    infect.add_argument("disease", metavar="DISEASE")
    infect.add_argument("--days", type=int, metavar="N", help="default: the disease's listed length")
    infect.add_argument("--secret", action="store_true", help="keep it from the players")
    infect.add_argument("--onset", type=int, metavar="DAYS", help="before symptoms (default: the disease's incubation)")
    infect.add_argument("--spreads", action="store_true", help="it exposes the rest of the group")

    care = command("care", verbs.care, "have a patient tended each evening")
    care.add_argument("patient", metavar="PATIENT")
    carer = care.add_mutually_exclusive_group(required=True)
    carer.add_argument("--by", metavar="NAME", help="a companion in the same group")
    carer.add_argument("--heal", type=int, metavar="N", help="a hired healer with this Heal")
    carer.add_argument("--stop", action="store_true", help="end the care")

    journey = command("journey", verbs.journey, "set out, replacing any journey under way")
    journey.add_argument("--miles", metavar="N")
    journey.add_argument("--hampered", action="store_true", help="woods, marsh or hills")
    journey.add_argument("--from", dest="origin", metavar="PLACE", help="default: where the group stands")
    journey.add_argument("--to", metavar="PLACE", help="or a group that is staying put")
    journey.add_argument("--via", default="", metavar="PLACE[:NIGHTS],...", help="stops on the way")
    journey.add_argument("--by", metavar="TRANSPORT", help="default: the shortest road, on foot")
    journey.add_argument("--wait", type=int, default=0, metavar="DAYS", help="rest first")
    journey.add_argument("--hours", default="8", metavar="H", help="hours a day (default: 8)")
    journey.add_argument("--reduce", default="0", metavar="PERCENT", help="off each day's miles")

    place = command("place", verbs.place, "add a place of your own, joined by road")
    place.add_argument("name", metavar="NAME")
    place.add_argument("--miles", required=True, metavar="N")
    place.add_argument("--from", dest="origin", required=True, metavar="PLACE")

    event = command("event", verbs.event, "prepare an event")
    event.add_argument("name", metavar="NAME")
    event.add_argument("--when", required=True, help="a date, 'in 3 days', 'at Delberz', 'mile 50' or 'night 3'")
    event.add_argument("--shared", action="store_true", help="let the players see it")
    for grouped in (journey, event):
        grouped.add_argument("--group", metavar="GROUP", help="default: the first")

    group = command("group", verbs.group, "make a group, or move characters into one")
    group.add_argument("group", metavar="GROUP")
    group.add_argument("names", nargs="*", metavar="NAME")
    group.add_argument("--at", metavar="PLACE", help="default: where the first NAME stands")
    group.add_argument("--movement", type=int, metavar="M", help="of members who have no sheets")
    group.add_argument("--secret", action="store_true", help="keep it from the players")

    advance = command("advance", verbs.advance, "run days, stopping at a halt, an arrival, a death or an event")
    advance.add_argument("--days", type=int, default=1, metavar="N", help="default: 1")
    advance.add_argument("--rest", action="store_true", help="every open group stays where it is")
    advance.add_argument("--fate", choices=("spend", "keep"), help="default: stop before a night that would kill")

    fall = command("fall", verbs.fall, "resolve a fall or a jump")
    fall.add_argument("name", metavar="NAME")
    fall.add_argument("yards", metavar="YARDS")
    fall.add_argument("--jump", action="store_true", help="a controlled descent")
    for rolling in (advance, fall):
        rolling.add_argument("--rolls", default="", metavar="12,88,00", help="dice to use first, in order")

    command("status", verbs.status, "show the campaign").add_argument("--json", action="store_true")

    export = command("export", verbs.export, "write the chronicle (.md, .pdf) or the party (.csv)")
    export.add_argument("out", type=Path, metavar="OUT")
    version = export.add_mutually_exclusive_group()
    version.add_argument("--players", action="store_true", help="leave out secrets (the default)")
    version.add_argument("--gm", action="store_true", help="include secrets")
    export.add_argument("--force", action="store_true", help="replace OUT if it exists")
    return top
