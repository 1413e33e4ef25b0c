"""The real hours on the road: every group marches on one clock until something halts it."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise, permutations
from typing import Literal, NamedTuple

from msgspec.structs import replace

from tracker.language import tr
from tracker.model import numbers
from tracker.model.base import UserError, by_id
from tracker.model.campaign import Campaign
from tracker.model.events import Event
from tracker.model.group import Group
from tracker.model.journal import Kind, Why
from tracker.model.journey import Journey, Position
from tracker.model.places import LinkKind
from tracker.rules import weather
from tracker.rules.map import gazetteer, places, spots, wayside
from tracker.rules.story import due_events, encounters, road_events
from tracker.rules.story.encounters import Encounter
from tracker.rules.transaction import Transaction
from tracker.rules.travel import following, legs, marching, meetings, trails
from tracker.rules.travel.marching import March, Run
from tracker.rules.travel.meetings import Meeting
from tracker.rules.travel.movement import ALL_DAY

Halt = Literal["arrival", "stop", "event", "meeting"]


class MarchOutcome(NamedTuple):
    """What halted the clock, if anything did, and whether a secret group came to a stop of its own."""

    halt: Halt | None = None
    secret_stop: bool = False


def _events_passed(campaign: Campaign, journey: Journey, march: March) -> list[tuple[Fraction, Event]]:
    ahead = [*road_events.on_route(campaign, journey), *due_events.due_on_arrival(campaign, journey)]
    return sorted((pair for pair in ahead if pair[0] <= march.done), key=lambda pair: pair[0])


def _stops_made(journey: Journey, march: March) -> Iterator[Run]:
    ends = legs.milestones(journey.legs)
    return (run for run in march.runs if journey.legs[run.leg].stop and journey.done < run.done == ends[run.leg])


def _halts(campaign: Campaign, journey: Journey, march: March) -> Iterator[tuple[Fraction, Halt, Position]]:
    if march.end:
        yield march.hour, "arrival" if march.end == "arrival" else "stop", legs.position_after(journey, march.done)
    for run in _stops_made(journey, march):
        yield march.hour_at(run.done), "stop", legs.position_after(journey, run.done)
    for miles in [miles for miles, event in _events_passed(campaign, journey, march) if event.halts][:1]:
        yield march.hour_at(miles), "event", legs.position_after(journey, miles)


def travel(tx: Transaction, hours: Fraction | None = None) -> MarchOutcome:
    """Travel some hours, or until the open groups' evening."""
    campaign = tx.campaign
    moving = [group for group in campaign.open_groups if not marching.why_not_travel(campaign, group)]
    if not moving:
        raise UserError(marching.why_not_travel(campaign, campaign.groups[0]))
    until = max(marching.hours_today(group.journey, group.today) for group in moving if group.journey)
    if hours is not None:
        numbers.within(hours, tr("Hours"), 0, 24, above=True)
        until = min(until, campaign.hour + hours)
    progress = march_all(tx, until)
    if not progress.halt:
        tx.set(hour=until)
    return progress


class _Step(NamedTuple):
    """The marches that the groups would make if nothing halted them, and the first halt."""

    marches: dict[Group, tuple[Journey, March]]
    met: list[Meeting]
    encountered: list[Encounter]
    hour: Fraction
    halt: Halt | None = None
    where: Position | None = None
    group: Group | None = None


def _step(campaign: Campaign, until: Fraction, resting: bool) -> _Step:
    moving = {
        group: group.journey
        for group in campaign.groups
        if group.journey and (group.secret or not resting) and not marching.why_not_travel(campaign, group)
    }
    marches = {
        group: (journey, marching.march_today(campaign, group, journey, until)) for group, journey in moving.items()
    }
    met = meetings.today(campaign, {group.id: march for group, (_, march) in marches.items()})
    halts: list[tuple[Fraction, Halt, Position | None, Group | None]] = [
        (*halt, group) for group, made in marches.items() if not group.secret for halt in _halts(campaign, *made)
    ]
    halts += ((meeting.hour, "meeting", meeting.where, None) for meeting in met)
    encountered = [] if resting else [each for each in encounters.today(campaign) if each.hour and each.hour <= until]
    halts += ((Fraction(each.hour or 0), "event", None, None) for each in encountered)
    return _Step(marches, met, encountered, *min(halts, key=lambda found: found[0], default=(until, None, None, None)))


def next_halt(campaign: Campaign) -> tuple[Halt | None, Position | None, Group | None]:
    """What will halt the clock today, if anything will, where, and for which group. A meeting has none."""
    step = _step(campaign, ALL_DAY, False)
    return step.halt, step.where, step.group


def march_all(tx: Transaction, until: Fraction = ALL_DAY, resting: bool = False) -> MarchOutcome:
    """Move every group that can move, up to the first halt. With `resting`, only secret groups do."""
    following.fit_all(tx, resting)
    encounters.note_whereabouts(tx, resting)
    campaign = tx.campaign
    marches, met, encountered, hour, halt, *_ = _step(campaign, until, resting)
    secret_stop, made = False, []
    for group, (journey, whole) in marches.items():
        march = whole if whole.hour <= hour else marching.march_today(campaign, group, journey, hour)
        secret_stop |= group.secret and bool(march.end or any(_stops_made(journey, march)))
        _follow(tx, group, journey, march)
        made.append((group, journey, march))
    # Events come after every group's miles, because a scene is due only until more miles are written.
    for group, journey, march in made:
        for _, event in [] if group.secret else _events_passed(tx.campaign, journey, march):
            due_events.fire(tx, event, group.id)
    for encounter in encountered:
        if encounter.hour == hour:
            encounters.fire(tx, encounter)
    for meeting in met:
        if meeting.hour == hour:
            _end_pursuit(tx, meeting)
            _log_meeting(tx, meeting)
    if halt:
        tx.set(hour=hour)
    return MarchOutcome(halt, secret_stop)


def _end_pursuit(tx: Transaction, meeting: Meeting) -> None:
    """A follower that is standing still when the other group comes by has no further to go."""
    for group_id, other_id in permutations((meeting.group, meeting.other)):
        group = tx.group(group_id)
        if (
            group.journey
            and group.journey.to_group == other_id
            and group.journey.done >= trails.last_stop(group.journey)
        ):
            tx.change_group(group_id, journey=None, position=legs.position(group))
            if group.journey.began is not None:
                _log_at(tx, "arrival", group, meeting.where.place)


def _log_at(tx: Transaction, kind: Kind, group: Group, place: int, by: LinkKind = "road", amount: int = 0) -> None:
    name = places.name_of(tx.campaign.gazetteer, place)
    tx.log(kind, 0, name, group=group.id, place=place, amount=amount, why="" if by == "road" else by)
    _note_presence(tx, group, place)


def _note_presence(tx: Transaction, group: Group, place: int) -> None:
    if place and not group.secret:
        gazetteer.make_known(tx, place)
        due_events.meet_deadlines(tx, group.id, place)


def _stands_on_a_link(campaign: Campaign, place: int) -> bool:
    """Passing such a place meets a deadline, but is no visit and no line in the journal."""
    return bool(place and places.by_id(campaign.gazetteer)[place].on)


def _means(tx: Transaction, group: Group, journey: Journey, run: Run) -> tuple[Why, str]:
    if by := journey.legs[run.leg].by:
        return "transport", by_id(tx.rules.transports, by).name
    # How a hidden companion travels would give them away.
    members = tx.campaign.members(group)
    told = [character for character in members if not character.secret] or members
    if any(character.id in run.pace.carried for character in told):
        return "carrying", ""
    rides = any({character.id for character in told}.issuperset(pair) for pair in run.pace.rides)
    return "foot" if {character.travels for character in told} == {"foot"} and not rides else "own_means", ""


def _follow(tx: Transaction, group: Group, journey: Journey, march: March) -> None:
    """Move a group as it marched, and write down what it passed."""
    campaign, miles = tx.campaign, march.done - journey.done
    if miles:
        _log_departure(tx, group, journey)
        _log_runs(tx, group, journey, march)
        for reached, place in () if group.secret else wayside.places_reached(campaign.gazetteer, journey.legs):
            if _stands_on_a_link(campaign, place) and journey.done < reached <= march.done:
                due_events.meet_deadlines(tx, group.id, place)
    elif march.hour and not campaign.hour and march.runs[0].pace.obstacle != "nobody":
        _log_miles(tx, group, miles, _means(tx, group, journey, march.runs[0]))
    today = replace(group.today, stopped=bool(march.end), miles=group.today.miles + miles)
    if march.end == "arrival":
        end = legs.end_of(group, journey)
        tx.change_group(group.id, journey=None, position=end, today=today)
        _log_at(tx, "arrival", group, end.place, journey.legs[-1].ground.kind)
    else:
        stay = journey.legs[march.runs[-1].leg].stay if march.end else 0
        began = campaign.day if miles and journey.began is None else journey.began
        tx.change_group(group.id, journey=replace(journey, done=march.done, began=began, rest_days=stay), today=today)


def _log_departure(tx: Transaction, group: Group, journey: Journey) -> None:
    known, start = tx.campaign.gazetteer, legs.position(group) or Position()
    if journey.began is None:
        origin, end = places.name_at(known, start), legs.destination(journey)
        goal = "" if wayside.is_hidden(known, end.place) else places.name_at(known, end)
        left = float(legs.length(journey) - journey.done)
        if trails.is_secret(tx.campaign, group):
            goal, left = "", 0
        tx.log("set_out", 0, goal, about=origin, miles=left, group=group.id, place=start.place)
        _note_presence(tx, group, start.place)
    elif start.place:
        halted = all(leg.stop for leg in legs.split(journey)[0][-1:])
        if halted or not _stands_on_a_link(tx.campaign, start.place):
            _log_at(tx, "left", group, start.place)


def _log_runs(tx: Transaction, group: Group, journey: Journey, march: March) -> None:
    """The miles up to each place, stop or change of means, and then the place or stop."""
    ends, done = legs.milestones(journey.legs), journey.done
    runs = [run for run in march.runs[:1] if run.rate] + [b for a, b in pairwise(march.runs) if b.done > a.done]
    for run, after in zip(runs, [*runs[1:], None], strict=True):
        leg, means = journey.legs[run.leg], _means(tx, group, journey, run)
        visited = leg.to_place and (run.leg == len(ends) - 1 or not _stands_on_a_link(tx.campaign, leg.to_place))
        landmark = bool(visited or leg.stop) and run.done == ends[run.leg]
        if landmark or not after or means != _means(tx, group, journey, after):
            towns = spots.towns_passed(tx.campaign.gazetteer, journey.legs, done, run.done)
            _log_miles(tx, group, run.done - done, means, towns)
            done = run.done
        # A new link to a place that the players know would show on their map.
        if (
            landmark
            and leg.to_place
            and (not group.secret or places.by_id(tx.campaign.gazetteer)[leg.to_place].private)
        ):
            gazetteer.remember_way(tx, journey, run.leg)
        if landmark and run.leg < len(ends) - 1:
            if not after:
                _log_at(tx, "reached", group, leg.to_place, leg.ground.kind, leg.stay)
            elif leg.to_place:
                _log_at(tx, "passed", group, leg.to_place, leg.ground.kind)


def _log_miles(
    tx: Transaction, group: Group, miles: Fraction, means: tuple[Why, str], towns: tuple[str, ...] = ()
) -> None:
    sky, (why, about) = weather.on(tx.campaign, tx.campaign.day), means
    tx.log("travel", 0, sky.name if sky else "", miles=float(miles), why=why, about=about, group=group.id, towns=towns)


def _log_meeting(tx: Transaction, meeting: Meeting) -> None:
    relation, name, miles, region = spots.known_to_players(tx.campaign, meeting.where) or spots.Spot("at", "")
    tx.log(
        "meeting",
        0,
        name,
        why=meeting.how,
        relation=relation,
        miles=float(miles),
        about=region,
        group=meeting.group,
        other_group=meeting.other,
    )
