"""What the GM can do in one click about the events and meetings that the clock has stopped at."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations
from operator import attrgetter
from typing import NamedTuple

from tracker.language import tr, tr_context
from tracker.model.base import by_id
from tracker.model.campaign import Campaign
from tracker.model.events import Event
from tracker.model.journal import Entry
from tracker.model.numbers import signed
from tracker.rules.characters import groups
from tracker.rules.health import disease
from tracker.rules.story import events
from tracker.rules.transaction import Transaction
from tracker.text.figures import listed, shortened
from tracker.ui.binding.controller import Call, Controller
from tracker.ui.commands import day_commands

_IS_SECRET = attrgetter("secret")


class Choice(NamedTuple):
    text: str
    take: Callable[[], object]


class Offer(NamedTuple):
    """A button. With several choices it opens a menu of them."""

    text: str
    hint: str
    choices: list[Choice]


def _expose(tx: Transaction, event: Event, people: list[int]) -> None:
    for who in people:
        disease.expose(tx, who, event.disease, event.difficulty, secret=event.private)


class LastHalt(NamedTuple):
    """The events and meetings that the clock last stopped at, and the ids of the events already exposed to."""

    entries: list[Entry]
    exposed: set[int]


def present_halt(controller: Controller) -> LastHalt:
    """The halt lasts until the clock moves on, whatever else the GM does. While hiding, secrets are left out."""
    campaign, exposed = controller.document.campaign, set[int]()
    for step in reversed(controller.document.done):
        match step.attempt.action:
            case Call(action, (Event() as event, _)) if action is _expose:
                exposed.add(event.id)
        found = [e for e in step.outcome.entries if e.kind in ("event", "meeting") and e.day == campaign.day]
        if found or (step.before.day, step.before.hour) != (campaign.day, campaign.hour):
            return LastHalt(list(controller.visible(campaign, found)) if found else [], exposed)
    return LastHalt([], exposed)


def offers(controller: Controller, halt: LastHalt) -> Iterator[list[Offer]]:
    """One row for all the meetings, and one for each event about which something can still be done."""
    campaign = controller.campaign
    if row := _about_meetings(controller, [entry for entry in halt.entries if entry.kind == "meeting"]):
        yield row
    catching = {event.id: event for event in campaign.events if event.disease} if halt.entries else {}
    for entry in halt.entries:
        event = catching.get(entry.id) if entry.kind == "event" else None
        due = event and event.id not in halt.exposed and _is_today(campaign, event)
        if event and due and (row := _about_event(controller, event, entry.group)):
            yield row


def _is_today(campaign: Campaign, event: Event) -> bool:
    """The event that fired may have been moved since."""
    return event.done == campaign.day or events.falls_on(event, campaign.day, campaign.seed)


def _about_event(controller: Controller, event: Event, group_id: int) -> list[Offer]:
    """A dated event belongs to no group, so the offer is for the chosen group."""
    campaign = controller.campaign
    wanted = (group_id, controller.group.id, campaign.groups[0].id)
    group = next(group for each in wanted for group in campaign.open_groups if group.id == each)
    people = [person for person in campaign.people(group) if not disease.has(person, event.disease)]
    if not people:
        return []
    name, who = by_id(campaign.rules.diseases, event.disease).label, listed([person.name for person in people], 8)
    hint = tr(
        "{event}: a test against {disease}, at {difficulty}, for {who}.",
        event=event.name,
        disease=name,
        difficulty=signed(event.difficulty),
        who=who,
    )
    return [
        Offer(
            tr("Expose to {disease}", disease=shortened(name, 26)),
            " ".join((hint, tr("The players are not told."))) if event.private else hint,
            [
                Choice(
                    name,
                    controller.handler(
                        tr_context("expose to a disease", "Expose"), _expose, event, [person.id for person in people]
                    ),
                )
            ],
        )
    ]


def _about_meetings(controller: Controller, meetings: list[Entry]) -> list[Offer]:
    ids = {group_id for entry in meetings for group_id in (entry.group, entry.other_group)}
    # The open group, or else the older, keeps its name and its journey.
    met = sorted((group for group in controller.campaign.groups if group.id in ids), key=_IS_SECRET)
    pairs = [pair for pair in combinations(met, 2) if groups.together(controller.campaign, *pair)]
    if not pairs:
        return []
    joins = [
        Choice(f"{kept.label} + {other.label}", controller.handler(tr("Join groups"), groups.join, kept.id, other.id))
        for kept, other in pairs
    ]
    reveals = [
        Choice(group.label, controller.handler(tr("Reveal group"), groups.set_secret, group.id, False))
        for group in met
        if group.secret
    ]
    go_on = Choice(tr("Go on"), partial(day_commands.next_day, controller))
    found = [
        Offer(
            tr("Join the groups"), tr("The first keeps its name and its journey: {pairs}.", pairs=_either(joins)), joins
        ),
        Offer(tr("Go on"), tr("Each group goes its own way for the rest of the day."), [go_on]),
        Offer(
            tr_context("verb on a button", "Reveal"),
            tr("Show a secret group to the players: {groups}.", groups=_either(reveals)),
            reveals,
        ),
    ]
    return [offer for offer in found if offer.choices]


def _either(choices: list[Choice]) -> str:
    return listed([choice.text for choice in choices], 6, last="or")
