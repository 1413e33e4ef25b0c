"""The campaign at a glance, as text and as data for scripts."""

from fractions import Fraction
from typing import Any

from tracker.model.campaign import Campaign
from tracker.model.character import Character
from tracker.model.effects import MAIN
from tracker.rules import profile
from tracker.rules.health import disease, odds
from tracker.rules.secrets import View
from tracker.rules.travel import forecast, marching
from tracker.text import characters, figures, journeys, situation

_SHOWN = (*MAIN, "SB", "TB", "M")


def _number(miles: Fraction) -> float:
    return int(miles) if miles.denominator == 1 else float(miles)


def _character(campaign: Campaign, character: Character) -> dict[str, Any]:
    values = profile.current(campaign.rules, character)
    return {
        "name": character.name,
        "alive": character.alive,
        "wounds": profile.wounds(campaign.rules, character)[0],
        "fate": character.fate,
        "fortune": character.fortune,
        "mutations": sum(modifier.kind == "mutation" for modifier in character.modifiers),
        "profile": {stat: values[stat] for stat in _SHOWN},
        "diseases": [
            {"name": disease.definition(campaign, case).name, "days_left": case.days_left}
            for case in character.illnesses
        ],
    }


def data(campaign: Campaign) -> dict[str, Any]:
    journey, nights, trip = campaign.journey, forecast.nights_to_go(campaign), None
    if journey:
        trip = {
            "miles_done": _number(journey.done),
            "miles_left": _number(marching.length(journey) - journey.done),
            **dict.fromkeys(("days_left", "arrives", "alive_on_arrival")),
        }
        if nights is not None:
            trip |= {
                "days_left": nights + 1,
                "arrives": situation.date(campaign, campaign.day + nights),
                "alive_on_arrival": {
                    c.name: odds.survival(campaign, c, fortune=False).after(nights) for c in campaign.living
                },
            }
    party = [_character(campaign, character) for character in campaign.characters]
    return {"date": situation.date(campaign), "characters": party, "journey": trip}


def journey_lines(campaign: Campaign) -> list[str]:
    journey, nights = campaign.journey, forecast.nights_to_go(campaign)
    if not journey:
        return []
    goal = marching.destination(campaign, journey)
    lines = [f"Journey{f' to {goal}' if goal else ''}: {journeys.progress(journey)}. {journeys.arrival(campaign)}."]
    lines += filter(None, [journeys.pace(campaign), *journeys.warnings(campaign)])
    if nights is not None:
        for character in odds.endangered(campaign):
            chance = figures.percent(odds.survival(campaign, character, fortune=False).after(nights))
            lines.append(f"{character.name} alive on arrival, without Fortune: {chance}")
    return lines


def lines(campaign: Campaign) -> list[str]:
    now = (situation.date(campaign), situation.time_of_day(campaign), situation.place(campaign))
    found = [f"{campaign.name}: {' · '.join(filter(None, now))}"]
    for character in campaign.characters:
        values = profile.current(campaign.rules, character)
        wounds = "/".join(map(str, profile.wounds(campaign.rules, character)))
        state = f"Wounds {wounds}, Fate {character.fate}" if character.alive else "dead"
        found.append(f"{character.name} ({state}): {'  '.join(f'{stat} {values[stat]}' for stat in _SHOWN)}")
        found += (f"  {condition}" for condition in characters.conditions(View(campaign), character))
    return found + journey_lines(campaign)
