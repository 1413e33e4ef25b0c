"""The campaign at a glance, as text and as data for scripts.

The data is the same in every language and unit. It holds English names, codes and miles, and never a message.
"""

from collections.abc import Iterable
from fractions import Fraction
from itertools import islice

from tracker.language import tr, tr_context
from tracker.model import amounts, phrases
from tracker.model.campaign import Campaign
from tracker.model.character import Character
from tracker.model.effects import MAIN, SHORT_NAMES
from tracker.model.group import Group
from tracker.rules.characters import profile
from tracker.rules.health import disease, insanity, odds
from tracker.rules.map import places, spots
from tracker.rules.secrets import View
from tracker.rules.story import event_days, leave_by, road_events, scenes
from tracker.rules.travel import camps, forecast, legs, log, meetings
from tracker.text import figures, situation
from tracker.text.calendar import dates, event_times
from tracker.text.health import characters
from tracker.text.travel import journeys, meetings_ahead, road_marks

_SHOWN = (*MAIN, "SB", "TB", "M")
_MOST_NIGHTS = 400
JsonObject = dict[str, object]


def _number(exact: Fraction | float) -> float:
    return int(exact) if exact == int(exact) else float(exact)


def _date(campaign: Campaign, day: int | None) -> str | None:
    return None if day is None else dates.write(day, campaign.settings.weekday_shift)


def _character(campaign: Campaign, character: Character) -> JsonObject:
    values = profile.current(campaign.rules, character)
    return {
        "name": character.name,
        "alive": character.alive,
        "wounds": profile.wounds(campaign.rules, character)[0],
        "fate": character.fate,
        "fortune": character.fortune,
        "mutations": sum(modifier.kind == "mutation" for modifier in character.modifiers),
        "conditions": [
            phrases.english(held.name)
            for held in character.modifiers
            if held.kind in ("modifier", "disorder") and not insanity.is_to_be_looked_up(held)
        ],
        "insanity": character.insanity,
        "disorders": len(insanity.disorders(character)),
        "experience": character.experience,
        "profile": {stat: values[stat] for stat in _SHOWN},
        "diseases": [
            {"name": disease.definition(campaign, illness).name, "days_left": illness.days_left}
            for illness in character.illnesses
        ],
    }


def _night(campaign: Campaign, group: Group, night: int, miles: Fraction) -> JsonObject:
    spot = spots.at(campaign.gazetteer, legs.position_at(group, miles))
    near = spot.name if spot and spot.relation in ("at", "near") else None
    return {"date": _date(campaign, campaign.day + night - 1), "mile": _number(miles), "near": near}


def _journey(campaign: Campaign, group: Group, people: Iterable[Character]) -> JsonObject | None:
    journey, nights = group.journey, forecast.nights_to_go(campaign, group)
    if not journey:
        return None
    found: JsonObject = {
        "miles_done": _number(journey.done),
        "miles_left": _number(legs.length(journey) - journey.done),
        "nights": [_night(campaign, group, *night) for night in islice(camps.nights(campaign, group), _MOST_NIGHTS)],
    }
    if nights is None:
        return found | dict.fromkeys(("days_left", "arrives", "alive_on_arrival"))
    return found | {
        "days_left": nights + 1,
        "arrives": _date(campaign, campaign.day + nights),
        "alive_on_arrival": {c.name: odds.survival(campaign, c, fortune=False).after(nights) for c in people},
    }


def _group(campaign: Campaign, group: Group) -> JsonObject:
    travels = log.of(campaign, group)
    return {
        "name": phrases.english(group.name),
        "members": [character.name for character in campaign.characters if character.group == group.id],
        "secret": group.secret,
        "place": places.name_at(campaign.gazetteer, legs.position(group)) or None,
        "rations": group.rations,
        "journey": _journey(campaign, group, campaign.members(group)),
        "travelled": {"days": travels.travel_days, "miles": _number(travels.miles)},
        "visits": [
            {"place": v.name, "arrived": _date(campaign, v.arrived), "left": _date(campaign, v.left)}
            for v in travels.visits
        ],
    }


def data(campaign: Campaign) -> JsonObject:
    order = {group.id: (index, phrases.english(group.name)) for index, group in enumerate(campaign.groups)}
    last_mornings = leave_by.by_event(campaign, campaign.groups[0])
    return {
        "date": _date(campaign, campaign.day),
        "hour": _number(campaign.hour),
        "characters": [_character(campaign, character) for character in campaign.characters],
        "journey": _journey(campaign, campaign.groups[0], campaign.living),
        "groups": [_group(campaign, group) for group in campaign.groups],
        "events": [
            {
                "name": scene.event.name,
                "state": scene.state,
                "date": None if scene.state == "dropped" else _date(campaign, scene.day),
                "evening": scene.event.evening,
                "leave_by": _date(campaign, last_mornings.get(scene.event.id)),
            }
            for scene in scenes.of_all(campaign)
        ],
        "meetings": [
            {
                "groups": [name for _, name in sorted((order[meeting.group], order[meeting.other]))],
                "date": _date(campaign, meeting.day),
                "hour": _number(meeting.hour),
            }
            for meeting in meetings.coming(campaign)
        ],
    }


def journey_lines(campaign: Campaign, group: Group) -> list[str]:
    journey, nights = group.journey, forecast.nights_to_go(campaign, group)
    if not journey:
        return []
    goal = situation.destination(campaign, journey)
    done, arrives = journeys.progress(journey, campaign.units), journeys.arrival(campaign, group)
    # Translators: the progress and the arrival are each a whole statement, without its full stop.
    summary = tr("Journey to {place}: {progress}. {arrival}.") if goal else tr("Journey: {progress}. {arrival}.")
    lines = [summary.format(place=goal, progress=done, arrival=arrives)]
    lines += journeys.estimates(campaign, journey)
    lines += filter(
        None, [journeys.pace(campaign, group), road_marks.tonight(campaign, group), *journeys.warnings(campaign, group)]
    )
    for character in odds.endangered(campaign) if nights is not None else ():
        if character.group == group.id:
            chance = figures.percent(odds.survival(campaign, character, fortune=False).after(nights or 0))
            lines.append(tr("{who} alive on arrival, without Fortune: {chance}", who=character.name, chance=chance))
    return lines


def _character_lines(campaign: Campaign, character: Character) -> list[str]:
    values = profile.current(campaign.rules, character)
    wounds = "/".join(map(str, profile.wounds(campaign.rules, character)))
    title = tr("{who} (Wounds {wounds}, Fate {fate})") if character.alive else tr("{who} (dead)")
    stats = "  ".join(f"{SHORT_NAMES[stat]} {values[stat]}" for stat in _SHOWN)
    return [
        figures.labelled(title.format(who=character.name, wounds=wounds, fate=character.fate), stats),
        *(f"  {condition}" for condition in characters.conditions(View(campaign), character)),
        *([f"  {characters.insanity_points(character)}"] if character.insanity else []),
    ]


def lines(campaign: Campaign) -> list[str]:
    first = campaign.groups[0]
    now = (situation.date(campaign), situation.time_of_day(campaign, first), situation.place(campaign, first))
    found = [figures.labelled(campaign.name, " · ".join(filter(None, now)))]
    for group in campaign.groups:
        if len(campaign.groups) > 1:
            facts = group.label, tr_context("group", "secret") if group.secret else "", situation.place(campaign, group)
            found.append(f"== {' · '.join(filter(None, facts))}")
        found += (line for c in campaign.characters if c.group == group.id for line in _character_lines(campaign, c))
        found += journey_lines(campaign, group)
        if (travels := log.of(campaign, group)).travel_days:
            days, distance = amounts.days(travels.travel_days), campaign.units.long(travels.miles)
            found.append(tr("Travelled in all: {days}, {distance}.", days=days, distance=distance))
    found += (
        figures.labelled(event.label, event_times.describe(campaign, first, event))
        for event in (*road_events.waiting(campaign)[:20], *(event for _, event in event_days.coming(campaign)[:20]))
    )
    return found + meetings_ahead.ahead(View(campaign), most=10, fortune=False)
