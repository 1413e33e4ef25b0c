"""What is worked out after each change, while the window is idle.

Each function in `_derived` has a cache, with room for today and tomorrow as both the GM and the players see them.
"""

from tracker.model.base import UserError
from tracker.model.campaign import Campaign
from tracker.rules import clock, secrets
from tracker.rules.characters import profile
from tracker.rules.health import odds
from tracker.rules.rolling import Question
from tracker.rules.story import events, schedule
from tracker.rules.travel import forecast, log, meetings, progress, ways
from tracker.text.travel import road_marks
from tracker.ui.binding.controller import Controller
from tracker.ui.commands import advancing
from tracker.ui.map import overlay
from tracker.ui.shell.idle import Steps

# About as many as the ticker shows.
_NIGHTS_OF_ODDS = 14


def steps(controller: Controller) -> Steps:
    """What Next day will show, as it is the commonest action, and then what hiding the secrets will."""
    today, group_id = controller.document.campaign, controller.group.id
    yield from secrets.chunks_for_players(today)
    known = secrets.for_players(today).campaign
    for journal in (today.journal, known.journal):
        yield from log.reading(journal)
    try:
        tomorrow = controller.document.foresee(controller.attempt(clock.next_day, **advancing.stops(controller)))
    except (Question, UserError):
        pass
    else:
        if not controller.hiding:
            yield from _derived(tomorrow, group_id)
        if advancing.players_watch(controller):
            yield from _derived(secrets.for_players(tomorrow).campaign, group_id)
    yield from _derived(today if controller.hiding else known, group_id)


def _derived(campaign: Campaign, group_id: int) -> Steps:
    for group in campaign.groups:
        yield forecast.itinerary(campaign, group)
    yield meetings.coming(campaign)
    yield progress.next_halt(campaign)
    yield schedule.on_the_road(campaign), events.coming(campaign)
    for character in campaign.characters:
        yield profile.current(campaign.rules, character), profile.wounds(campaign.rules, character)
    for character in odds.endangered(campaign):
        yield odds.survival(campaign, character).after(_NIGHTS_OF_ODDS)
    chosen = next((group for group in campaign.groups if group.id == group_id), campaign.groups[0])
    yield road_marks.marks(campaign, chosen)
    for group in {chosen, campaign.groups[0]}:
        yield overlay.build(campaign, group)
    for way in ways.compare(campaign, chosen):
        yield meetings.first_of(campaign, way.applied(chosen))
