"""What the GM can do in one click about the events and meetings that the clock has stopped at."""

from collections.abc import Callable, Iterator
from functools import partial
from operator import attrgetter
from typing import NamedTuple

from tracker.model.base import by_id
from tracker.model.campaign import Campaign
from tracker.model.events import Event
from tracker.model.journal import Entry
from tracker.model.numbers import signed
from tracker.rules import events, groups
from tracker.rules.health import disease
from tracker.rules.transaction import Transaction
from tracker.text.figures import listed, shortened
from tracker.text.names import GroupName
from tracker.ui.commands import day_commands
from tracker.ui.controller import Call, Controller

_IS_SECRET = attrgetter("secret")


class Offer(NamedTuple):
    text: str
    hint: str
    take: Callable[[], object]


def _expose(tx: Transaction, event: Event, people: list[int]) -> None:
    for who in people:
        disease.expose(tx, who, event.disease, event.difficulty, secret=event.secret)


class Halt(NamedTuple):
    """The events and meetings that the clock last stopped at, and the ids of the events already exposed to."""

    entries: list[Entry]
    exposed: set[int]


def present_halt(controller: Controller) -> Halt:
    """It lasts, whatever else is done, until the clock moves on. It has only what may be shown just now."""
    campaign, exposed = controller.document.campaign, set[int]()
    for step in reversed(controller.document.done):
        match step.attempt.action:
            case Call(action, (Event() as event, _)) if action is _expose:
                exposed.add(event.id)
        found = [e for e in step.outcome.entries if e.kind in ("event", "meeting") and e.day == campaign.day]
        if found or (step.before.day, step.before.hour) != (campaign.day, campaign.hour):
            return Halt(list(controller.visible(campaign, found)) if found else [], exposed)
    return Halt([], exposed)


def offers(controller: Controller, halt: Halt) -> Iterator[list[Offer]]:
    """A row for each event or meeting about which something can still be done."""
    campaign = controller.campaign
    catching = {event.id: event for event in campaign.events if event.disease} if halt.entries else {}
    for entry in halt.entries:
        if entry.kind == "meeting":
            row = _about_meeting(controller, entry)
        elif (event := catching.get(entry.id)) and event.id not in halt.exposed and _is_today(campaign, event):
            row = _about_event(controller, event, entry.group)
        else:
            row = []
        if row:
            yield row


def _is_today(campaign: Campaign, event: Event) -> bool:
    """The event that fired may have been moved since, or removed and its id given to another."""
    return event.done == campaign.day or events.falls_on(event, campaign.day, campaign.seed)


def _about_event(controller: Controller, event: Event, group_id: int) -> list[Offer]:
    """A dated event is no one group's, so it goes to the chosen group."""
    campaign = controller.campaign
    wanted = (group_id, controller.group.id, campaign.groups[0].id)
    group = next(group for each in wanted for group in campaign.open_groups if group.id == each)
    people = [person for person in campaign.people(group) if not disease.has(person, event.disease)]
    if not people:
        return []
    name, who = by_id(campaign.rules.diseases, event.disease).name, listed([person.name for person in people], 8)
    hint = f"{event.name}: a test against {name}, at {signed(event.difficulty)}, for {who}."
    return [
        Offer(
            f"Expose to {shortened(name, 26)}",
            f"{hint} The players are not told." if event.secret else hint,
            controller.handler("Expose", _expose, event, [person.id for person in people]),
        )
    ]


def _about_meeting(controller: Controller, entry: Entry) -> list[Offer]:
    # The open group, or else the older, keeps its name and its journey.
    met = sorted((g for g in controller.campaign.groups if g.id in (entry.group, entry.other_group)), key=_IS_SECRET)
    if len(met) < 2 or not groups.together(*met):
        return []
    kept, other = GroupName(met[0].name), GroupName(met[1].name)
    found = [
        Offer(
            "Join the groups",
            f"{other} {other.verb('joins', 'join')} {kept.within}, whose name and journey are kept.",
            controller.handler("Join groups", groups.join, met[0].id, met[1].id),
        ),
        Offer(
            "Go on", "Each group goes its own way for the rest of the day.", partial(day_commands.next_day, controller)
        ),
    ]
    if secret := next(filter(_IS_SECRET, met), None):
        reveal = controller.handler("Reveal group", groups.set_secret, secret.id, False)
        found.append(Offer("Reveal", f"Tell the players of {GroupName(secret.name).within}.", reveal))
    return found
