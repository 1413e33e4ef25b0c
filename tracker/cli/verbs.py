"""What each command does: it reads its arguments, calls the rules and prints what happened."""

import json
import os
import sys
from argparse import Namespace

from tracker.input import route_fields, typed_dates, when
from tracker.language import tr, tr_count
from tracker.model import limits, numbers, stock
from tracker.model.base import UserError, by_name
from tracker.model.campaign import Campaign
from tracker.model.character import Healer
from tracker.model.distances import MILES, read_yards
from tracker.model.events import Event
from tracker.model.journey import Journey, Leg
from tracker.rules import calendar, clock, dice, house_rules
from tracker.rules.actions import transact
from tracker.rules.characters import groups, party
from tracker.rules.health import care as standing_care
from tracker.rules.health import conditions, disease, falls
from tracker.rules.health.insanity import gain as gain_insanity
from tracker.rules.map import gazetteer, standing
from tracker.rules.rolling import Scripted
from tracker.rules.routing.estimates import MilesNeeded
from tracker.rules.secrets import View
from tracker.rules.story import game_nights, scenes
from tracker.rules.transaction import Action, Transaction
from tracker.rules.travel import leg_editing, legs, planning
from tracker.storage import backups, campaign_file, last_played, mornings
from tracker.storage.campaign_file import CampaignFile
from tracker.text import situation
from tracker.text import status as summary
from tracker.text.calendar import dates, event_times, scene_words
from tracker.text.figures import labelled
from tracker.text.health import sickroom
from tracker.text.journal import entries, report
from tracker.text.journal.road_entries import without_bare_arrivals
from tracker.text.names import Names
from tracker.text.travel import journeys, meetings_ahead


def _print(*lines: str) -> None:
    print(*filter(None, lines), sep="\n")


def print_error(message: str) -> None:
    print(f"wfrp-campaign: {message}", file=sys.stderr)


def _change(arguments: Namespace, action: Action) -> Campaign:
    """Run an action on the file and print its entries. Any UserError comes before the file is touched."""
    typed = [dice.parse_roll(roll) for roll in getattr(arguments, "rolls", "").replace(",", " ").split()]
    rolls = Scripted(typed, fate={"spend": True, "keep": False}.get(getattr(arguments, "fate", None) or ""))
    file, before = CampaignFile.open(arguments.file)
    with file:
        now, played = last_played.now(), last_played.read(file.path)
        outcome = game_nights.started(before, transact(before, action, rolls), game_nights.title_if_due(played, now))
        # The file's own bytes first, as they are the backup from before any migration.
        file.back_up_as_opened()
        if reason := backups.occasion(before, outcome.campaign):
            file.back_up(before, reason)
        theirs = file.save(outcome.campaign)
        kept = mornings.following(file.mornings.read(before), before, outcome.campaign, outcome.mornings)
        file.keep_mornings(outcome.campaign, kept)
        if now != played and game_nights.ends_the_break(before, outcome):
            last_played.write(file.path, now)
    campaign, names = outcome.campaign, Names(outcome.campaign)
    for entry in without_bare_arrivals(outcome.entries):
        print(labelled(dates.short(entry.day), entries.word(entry, names)))
        if notes := report.notes_on(campaign, entry):
            print(f"  {notes}")
        if entry.kind == "death" and entry.amount:
            print(
                tr_count(
                    "{who} kept {count} Fate Point.",
                    "{who} kept {count} Fate Points.",
                    entry.amount,
                    who=names.person(entry.who),
                )
            )
    spare = typed[len(outcome.rolls) :]
    if rolls.undecided:
        print(
            tr(
                "Stopped in the evening: tonight would kill {who}, who has Fate. "
                "Advance again with --fate spend or --fate keep.",
                who=names.person(rolls.undecided),
            )
        )
        if spare:
            print(
                tr(
                    "That night’s dice are not used yet, so give them again: --rolls {rolls}",
                    rolls=",".join(map(str, spare)),
                )
            )
    elif spare:
        print(
            tr_count(
                "Ignored {count} spare roll: {rolls}.",
                "Ignored {count} spare rolls: {rolls}.",
                len(spare),
                rolls=", ".join(map(str, spare[:20])),
            )
        )
    if theirs:
        print(tr("The file was changed from outside meanwhile. That version is kept as {file}.", file=theirs))
    if file.backup_problem:
        print_error(" ".join((file.backup_problem, tr("The campaign itself is saved."))))
    return campaign


def new(arguments: Namespace) -> None:
    from tracker import starter
    from tracker.importing import party_sheet

    first_day = calendar.START if arguments.date is None else typed_dates.read(arguments.date, calendar.START)
    blank = starter.new(arguments.file.stem, first_day, arguments.seed, arguments.units)
    remarks: list[str] = []
    characters = party_sheet.load(arguments.party, blank.rules, remarks, arguments.encoding)
    campaign = transact(blank, lambda tx: party.add(tx, *characters)).campaign
    CampaignFile.create(arguments.file, campaign).close()
    print(tr("Created {file}.", file=arguments.file), *remarks, *summary.lines(campaign), sep="\n")


def _with_sheet(campaign: Campaign, name: str) -> int:
    return (by_name((each for each in campaign.cast if each.has_sheet), name) or party.find(campaign, name)).id


def infect(arguments: Namespace) -> None:
    def action(tx: Transaction) -> None:
        who = _with_sheet(tx.campaign, arguments.name)
        what = house_rules.find_disease(tx.campaign, arguments.disease)
        disease.infect(
            tx, who, what.id, arguments.days, arguments.secret, onset=arguments.onset, spreads=arguments.spreads
        )

    _change(arguments, action)


def condition(arguments: Namespace) -> None:
    def action(tx: Transaction) -> None:
        who = _with_sheet(tx.campaign, arguments.name)
        conditions.give(tx, who, arguments.condition, arguments.days, arguments.secret)

    _change(arguments, action)


def care(arguments: Namespace) -> None:
    def action(tx: Transaction) -> None:
        patients = [party.find(tx.campaign, arguments.patient).id]
        if arguments.stop:
            standing_care.stop(tx, patients)
        elif arguments.by is None:
            standing_care.assign(tx, patients, Healer(skill=arguments.heal))
        else:
            standing_care.assign(tx, patients, Healer(party.find(tx.campaign, arguments.by).id))

    view = View(_change(arguments, action))
    patient = party.find(view.campaign, arguments.patient)
    if patient.carer:
        _print(f"{sickroom.tended(view, patient)}.", sickroom.what_care_adds(view, patient, patient.carer))


def journey(arguments: Namespace) -> None:
    by_miles = arguments.miles is not None
    if by_miles == (arguments.to is not None) or (arguments.via if by_miles else arguments.hampered):
        raise UserError(tr("Give either --miles, perhaps with --hampered, or --to, perhaps with --via."))
    hours = numbers.parse(arguments.hours, "--hours", 0, 24, above=True)
    percent_off = numbers.parse(arguments.reduce, "--reduce", 0, 100)
    numbers.within(arguments.wait, "--wait", 0, limits.DAYS)

    def action(tx: Transaction) -> None:
        group = groups.find(tx.campaign, arguments.group)
        by = group.transport
        if arguments.by is not None:
            by = 0 if arguments.by.lower() == "foot" else house_rules.find_transport(tx.campaign, arguments.by).id
        planning.end_journey(tx, group.id)
        route_fields.set_origin(tx, group.id, arguments.origin or "")
        if by_miles:
            miles = MILES.read(arguments.miles, "--miles")
            leg = Leg("", miles, "hampered" if arguments.hampered else "standard", by=by)
            planning.set_out(tx, group.id, Journey((leg,)))
        elif not legs.position(tx.group(group.id)):
            raise UserError(tr("Give --from: it is not known where this group is."))
        else:
            route_fields.plan(tx, group.id, arguments.to, arguments.via, by or None)
        planning.adjust(tx, group.id, hours=hours, percent_off=percent_off)
        planning.rest_first(tx, group.id, arguments.wait)

    try:
        campaign = _change(arguments, action)
    except MilesNeeded as error:
        advice = tr("Use: place FILE '{place}' --miles N --from '{origin}'", place=error.place, origin=error.origin)
        raise UserError(f"{error} {advice}") from None
    group = groups.find(campaign, arguments.group)
    walked = journeys.walked(campaign, planning.under_way(group)) if arguments.by else ""
    lines = [
        *summary.journey_lines(campaign, group),
        walked,
        *meetings_ahead.ahead(View(campaign), group, fortune=False),
    ]
    _print(*lines, sickroom.spreading_note(View(campaign)))


def place(arguments: Namespace) -> None:
    miles = MILES.read(arguments.miles, "--miles")

    def action(tx: Transaction) -> None:
        origin = gazetteer.resolve(tx, arguments.origin)
        if arguments.toward is None:
            leg_editing.add_joined(tx, arguments.name, origin, miles)
        else:
            toward = gazetteer.resolve(tx, arguments.toward)
            standing.add(tx, arguments.name, standing.shortest_road(tx.campaign.gazetteer, origin, toward), miles)

    campaign = _change(arguments, action)
    distance = campaign.units.long(miles, 2)
    print(
        tr(
            "{place} is {distance} from {origin}, by road.",
            place=arguments.name,
            distance=distance,
            origin=arguments.origin,
        )
    )


def event(arguments: Namespace) -> None:
    if arguments.at and not arguments.deadline:
        raise UserError(tr("Give --at only with --deadline. For an event in a place, use --when 'at PLACE'."))

    def action(tx: Transaction) -> None:
        prepared = Event(0, arguments.name, deadline=arguments.deadline, private=not arguments.shared)
        when.put_event(tx, groups.find(tx.campaign, arguments.group).id, prepared, arguments.when, arguments.at)

    campaign = _change(arguments, action)
    added = campaign.events[-1]
    print(labelled(added.name, event_times.describe(campaign, groups.find(campaign, arguments.group), added)))


def plot(arguments: Namespace) -> None:
    from tracker.importing import event_columns, event_sheet, reading, spreadsheet

    sheet, said = spreadsheet.from_file(arguments.sheet, None, event_columns.FIELDS), list[str]()

    def action(tx: Transaction) -> None:
        found = event_sheet.read(sheet, tx.campaign, reading.AS_FOUND)
        event_sheet.bring_in(tx, found, arguments.update)
        said.extend((*found.remarks, *event_sheet.summary(found, arguments.update)))

    _change(arguments, action)
    _print(*said)


def _latest(campaign: Campaign, event: Event) -> scenes.Scene:
    past = [each for each in scenes.played(campaign) if each.event.id == event.id] if event.repeat != "once" else []
    return past[-1] if past else scenes.of(campaign, event)


def scene(arguments: Namespace) -> None:
    """Of a repeating event, it is the latest occurrence that is told or hidden, and the next that is put off."""
    telling = arguments.tell is not None or arguments.hide

    def action(tx: Transaction) -> None:
        event = scenes.find(tx.campaign, arguments.name)
        if arguments.postpone is not None:
            scenes.postpone(tx, event.id, arguments.postpone)
        elif arguments.drop:
            scenes.drop(tx, event.id)
        elif arguments.undrop:
            scenes.undrop(tx, event.id)
        elif arguments.hide:
            scenes.hide(tx, event.id, _latest(tx.campaign, event).day)
        else:
            scenes.tell(tx, event.id, arguments.tell, _latest(tx.campaign, event).day)

    campaign = _change(arguments, action)
    found = (_latest if telling else scenes.of)(campaign, scenes.find(campaign, arguments.name))
    _print(scene_words.standing(campaign, found), scene_words.told(found) if telling else "")


def group(arguments: Namespace) -> None:
    def action(tx: Transaction) -> None:
        members = [party.find(tx.campaign, name).id for name in arguments.names]
        at = gazetteer.resolve(tx, arguments.at) if arguments.at else 0
        if found := stock.find(tx.campaign.groups, arguments.group):
            group_id = found.id
            if at:
                planning.locate(tx, group_id, at)
            if arguments.secret:
                groups.set_secret(tx, group_id, True)
            groups.move(tx, group_id, members, anywhere=bool(at))
        elif members:
            group_id = groups.split(tx, arguments.group, members, arguments.secret, at)
        else:
            group_id = groups.add_unnamed(tx, arguments.group, at, secret=arguments.secret)
        if arguments.movement is not None:
            groups.set_pace(tx, group_id, arguments.movement, tx.group(group_id).transport)

    campaign = _change(arguments, action)
    made = groups.find(campaign, arguments.group)
    print(
        situation.whereabouts(campaign, made) or tr("It is not known where the group “{group}” is.", group=made.label)
    )


def advance(arguments: Namespace) -> None:
    def action(tx: Transaction) -> None:
        days = arguments.days if arguments.to is None else typed_dates.days_until(tx.campaign, arguments.to)
        clock.advance(tx, days, arguments.rest)

    campaign = _change(arguments, action)
    print(situation.it_is_now(campaign, campaign.groups[0]))


def fall(arguments: Namespace) -> None:
    def action(tx: Transaction) -> None:
        yards = read_yards(arguments.yards, tx.campaign.units.yards_heading)
        falls.resolve(tx, party.find(tx.campaign, arguments.name).id, falls.Drop(yards, arguments.jump))

    _change(arguments, action)


def insanity(arguments: Namespace) -> None:
    _change(arguments, lambda tx: gain_insanity(tx, party.find(tx.campaign, arguments.name).id, arguments.points))


def status(arguments: Namespace) -> None:
    campaign = campaign_file.read(arguments.file)
    if arguments.json:
        print(json.dumps(summary.data(campaign), indent=2))
    else:
        _print(*summary.lines(campaign), sickroom.spreading_note(View(campaign)))


def export(arguments: Namespace) -> None:
    from tracker.exporting import export as files

    campaign = campaign_file.read(arguments.file)
    if os.path.lexists(arguments.out) and not arguments.force:
        raise UserError(
            tr("{file} exists already. Choose another name, or give --force to replace it.", file=arguments.out)
        )
    (files.write_events if arguments.events else files.write)(campaign, arguments.out, players=not arguments.gm)
    wrote = tr("Wrote {file}, with secrets.") if arguments.gm else tr("Wrote {file}, for the players.")
    print(wrote.format(file=arguments.out))
