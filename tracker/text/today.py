"""The present day in words: whose a scene is, and what the rest of the day holds if the plans do not change."""

from collections.abc import Iterator
from fractions import Fraction
from operator import itemgetter

from tracker.language import tr, tr_context, tr_count
from tracker.model.campaign import Campaign
from tracker.model.group import Group
from tracker.rules.story import encounters, scenes
from tracker.rules.story.scenes import Scene, SceneState
from tracker.rules.travel import forecast, legs, marching, meetings
from tracker.text import encounter_words, situation
from tracker.text.calendar import dates
from tracker.text.travel import meetings_ahead, road_marks

_MOST_SCENES = 8
_STATES: dict[SceneState, str] = {
    "waiting": tr_context("a scene is", "Waiting"),
    "due": tr_context("a scene is", "Due now"),
    "happened": tr_context("a scene has", "Happened"),
    "dropped": tr_context("a scene is", "Dropped"),
}


def scene_caption(campaign: Campaign, scene: Scene, number: int, total: int) -> str:
    """`Now, 1 of 2 · The party · near Hopsten`. A dated scene is everyone's."""
    group = next((group for group in campaign.groups if group.id == scene.group), None)
    labels = (
        tr("Now, {number} of {total}", number=number, total=total) if total > 1 else tr_context("a scene is", "Now"),
        tr("encounter") if scene.event.encounter else "",
        tr("deadline") if scene.event.deadline else "",
        group.label if group else tr_context("whose a scene is", "Everyone"),
        situation.brief_position(campaign, legs.position(group)) if group else "",
    )
    return " · ".join(filter(None, labels))


def standing(scene: Scene) -> str:
    """`Waiting · 3 Nachexen`."""
    return " · ".join(filter(None, (_STATES[scene.state], "" if scene.day is None else dates.short(scene.day))))


def still_to_come(campaign: Campaign, group: Group) -> list[str]:
    """The scenes and meetings of all groups, and the place where this group's day ends."""
    met = (meeting for meeting in meetings.coming(campaign) if meeting.day == campaign.day)
    every = scenes.later_today(campaign)
    later, left_out = every[:_MOST_SCENES], len(every) - _MOST_SCENES
    rolled = encounters.today(campaign)[:_MOST_SCENES]
    by_day = [
        *(_scene_ahead(campaign, scene) for scene in later if not scene.event.evening),
        *((Fraction(each.hour), encounter_words.later_today(campaign, each)) for each in rolled if each.hour),
        *((meeting.hour, meetings_ahead.who_meets(campaign, meeting)) for meeting in met),
    ]
    return [
        *(line for _, line in sorted(by_day, key=itemgetter(0))),
        *_end_of_day(campaign, group),
        *(tr("This evening: {event}", event=scene.event.label) for scene in later if scene.event.evening),
        *(encounter_words.later_today(campaign, each) for each in rolled if not each.hour),
        *([tr_count("(+{count} more)", "(+{count} more)", left_out)] if left_out > 0 else []),
    ]


def _scene_ahead(campaign: Campaign, scene: Scene) -> tuple[Fraction, str]:
    """The hour at which it comes, and its line."""
    group = next((group for group in campaign.groups if group.id == scene.group), None)
    journey, point = group and group.journey, scene.event.point
    miles = legs.miles_to(journey, point) if journey and point else None
    if not group or not journey or miles is None:
        return campaign.hour, scene.event.label
    march = marching.march_today(campaign, group, journey, marching.hours_today(journey, group.today))
    hour = march.hour_at(miles) if march.runs and journey.done < miles <= march.done else campaign.hour
    line = tr("In {distance}: {event}", distance=campaign.units.long(miles - journey.done), event=scene.event.label)
    return hour, " · ".join((line, group.label)) if len(campaign.open_groups) > 1 else line


def _end_of_day(campaign: Campaign, group: Group) -> Iterator[str]:
    journey, plan, units = group.journey, forecast.itinerary(campaign, group), campaign.units
    stretch = plan.on(0) if plan else None
    if not journey or not stretch or not stretch.miles:
        return
    end, distance = stretch.done_before + stretch.miles, units.long(stretch.miles)
    if end < legs.length(journey):
        spot = situation.brief_position(campaign, legs.position_after(journey, end)) or road_marks.milestone(units, end)
        # Translators: the spot is a place, or such as "near Hopsten".
        yield tr("In {distance}: nightfall ({spot})", distance=distance, spot=spot)
    elif goal := situation.destination(campaign, journey):
        yield tr("In {distance}: arrival in {place}", distance=distance, place=goal)
    else:
        yield tr("In {distance}: the journey’s end", distance=distance)
