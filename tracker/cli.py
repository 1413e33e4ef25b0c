"""`wfrp-campaign`: the window's actions on a campaign file, without a display."""

import argparse
import io
import json
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from tracker import VERSION
from tracker.model import limits, numbers
from tracker.model.base import UserError
from tracker.model.journey import Journey, Leg, Position
from tracker.rules import calendar, clock, dice, house_rules, party
from tracker.rules.health import disease, falls
from tracker.rules.rolling import Scripted
from tracker.rules.transaction import Action, Outcome, Transaction, transact
from tracker.rules.travel import planning, routes
from tracker.storage import backups, campaign_file
from tracker.storage.campaign_file import CampaignFile
from tracker.text import entries, situation, status

Arguments = argparse.Namespace


def _change(arguments: Arguments, action: Action) -> Outcome:
    """Play an action on the file and print its entries. Any mistake comes before the file is touched."""
    typed = getattr(arguments, "rolls", "").replace(",", " ").split()
    rolls = Scripted(dice.parse_roll(roll) for roll in typed)
    file, before = CampaignFile.open(arguments.file)
    with file:
        outcome = transact(before, action, rolls)
        if reason := backups.occasion(before, outcome.campaign):
            file.back_up(before, reason)
        file.back_up_as_opened()
        theirs = file.save(outcome.campaign)
    names = entries.names(outcome.campaign)
    for entry in outcome.entries:
        print(f"{calendar.short(entry.day)}: {entries.word(entry, names)}")
        if entry.kind == "death" and entry.amount:
            left = numbers.count(entry.amount, "Fate Point")
            print(f"{names[entry.who]} had {left} left, but the command line never spends Fate.")
    if rolls.spare:
        print(f"Ignored {numbers.count(len(rolls.spare), 'spare roll')}: {', '.join(map(str, rolls.spare[:20]))}.")
    if theirs:
        print(f"The file was changed from outside meanwhile. That version is kept as {theirs}.")
    return outcome


def _new(arguments: Arguments) -> None:
    from tracker import starter
    from tracker.importing import party_sheet

    first_day = calendar.START if arguments.date is None else calendar.parse(arguments.date)
    blank = starter.new(arguments.file.stem, first_day, arguments.seed)
    remarks: list[str] = []
    characters = party_sheet.load(arguments.party, blank.rules, remarks)
    campaign = transact(blank, lambda tx: party.add(tx, *characters)).campaign
    CampaignFile.create(arguments.file, campaign).close()
    print(f"Created {arguments.file}.", *remarks, *status.lines(campaign), sep="\n")


def _infect(arguments: Arguments) -> None:
    def action(tx: Transaction) -> None:
        who = party.find(tx.campaign, arguments.name)
        what = house_rules.find_disease(tx.campaign, arguments.disease)
        disease.infect(tx, who.id, what.id, arguments.days, arguments.secret)

    _change(arguments, action)


def _journey(arguments: Arguments) -> None:
    by_miles, places = arguments.miles is not None, [arguments.origin, arguments.to]
    if places.count(None) != (2 if by_miles else 0) or (arguments.hampered and not by_miles):
        raise UserError("Give either --miles, perhaps with --hampered, or both --from and --to.")
    hours = numbers.parse(arguments.hours, "--hours", 0, 24, above=True)
    reduce = numbers.parse(arguments.reduce, "--reduce", 0, 100)

    def action(tx: Transaction) -> None:
        if by_miles:
            miles = numbers.parse(arguments.miles, "--miles", 0, limits.MILES, above=True)
            planning.set_out(tx, Journey((Leg("", miles, "hampered" if arguments.hampered else "standard"),)))
        else:
            origin, goal = (routes.find(tx.campaign.gazetteer, name).id for name in places)
            tx.set(journey=None, location=Position(origin))
            planning.route(tx, [goal])
        planning.adjust(tx, hours=hours, reduce=reduce)

    print(*status.journey_lines(_change(arguments, action).campaign), sep="\n")


def _advance(arguments: Arguments) -> None:
    campaign = _change(arguments, lambda tx: clock.advance(tx, arguments.days)).campaign
    print(f"It is now {situation.date(campaign)}: {situation.time_of_day(campaign).lower()}.")


def _fall(arguments: Arguments) -> None:
    stunt = falls.Stunt(numbers.parse(arguments.yards, "Yards", 0, limits.YARDS, above=True), arguments.jump)
    _change(arguments, lambda tx: falls.resolve(tx, party.find(tx.campaign, arguments.name).id, stunt))


def _status(arguments: Arguments) -> None:
    campaign = campaign_file.read(arguments.file)
    print(json.dumps(status.data(campaign), indent=2) if arguments.json else "\n".join(status.lines(campaign)))


def _export(arguments: Arguments) -> None:
    from tracker.exporting import export

    export.write(campaign_file.read(arguments.file), arguments.out, players=arguments.players)
    print(f"Wrote {arguments.out}.")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see --help)\n")


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="wfrp-campaign", description="Run a WFRP Tracker campaign without a window.")
    parser.add_argument("--version", action="version", version=VERSION)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, run: object, summary: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary)
        added.add_argument("file", type=Path, metavar="FILE", help="the campaign file")
        added.set_defaults(run=run)
        return added

    new = command("new", _new, "start a campaign; never overwrites")
    new.add_argument("--party", type=Path, required=True, metavar="SHEET", help="a CSV, TSV, XLSX or ODS file")
    new.add_argument("--date", help="such as '30 Jahrdrung 2522' (default: 1 Nachexen 2522)")
    new.add_argument("--seed", type=int, metavar="N", help="fixes the campaign's dice")

    infect = command("infect", _infect, "give a character a disease, with no tests")
    infect.add_argument("name", metavar="NAME")
    infect.add_argument("disease", metavar="DISEASE")
    infect.add_argument("--days", type=int, metavar="N", help="default: the disease's listed length")
    infect.add_argument("--secret", action="store_true", help="keep it from the players")

    journey = command("journey", _journey, "set out, replacing any journey under way")
    journey.add_argument("--miles", metavar="N")
    journey.add_argument("--hampered", action="store_true", help="woods, marsh or hills")
    journey.add_argument("--from", dest="origin", metavar="PLACE")
    journey.add_argument("--to", metavar="PLACE", help="by the shortest road, on foot")
    journey.add_argument("--hours", default="8", metavar="H", help="hours a day (default: 8)")
    journey.add_argument("--reduce", default="0", metavar="PERCENT", help="off each day's miles")

    advance = command("advance", _advance, "run days, stopping at an arrival, a death or an event")
    advance.add_argument("--days", type=int, default=1, metavar="N", help="default: 1")

    fall = command("fall", _fall, "resolve a fall or a jump")
    fall.add_argument("name", metavar="NAME")
    fall.add_argument("yards", metavar="YARDS")
    fall.add_argument("--jump", action="store_true", help="a controlled descent")
    for rolling in (advance, fall):
        rolling.add_argument("--rolls", default="", metavar="12,88,00", help="dice to use first, in order")

    command("status", _status, "show the campaign").add_argument("--json", action="store_true")

    export = command("export", _export, "write the chronicle (.md, .pdf) or the party (.csv)")
    export.add_argument("out", type=Path, metavar="OUT")
    export.add_argument("--players", action="store_true", help="leave out secrets")
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # By now the file may be saved, so a name that the terminal cannot show must not look like a failure.
        sys.stdout.reconfigure(errors="replace")
    arguments = _parser().parse_args(argv)
    try:
        arguments.run(arguments)
        sys.stdout.flush()
    except BrokenPipeError:
        # A reader such as `head` has had enough. The work is done, and Python's last flush must not fail too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except UserError as error:
        print(f"wfrp-campaign: {error}", file=sys.stderr)
        return 1
    return 0
