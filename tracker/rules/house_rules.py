"""Changing the campaign's settings and rule definitions."""

from typing import Any

from msgspec.structs import replace

from tracker.model import limits
from tracker.model.base import Mistake, by_id, by_name, fold, free_id, with_item, without_item
from tracker.model.campaign import Campaign
from tracker.model.character import Character
from tracker.model.definitions import Disease, MutationRow, SkillRule, Transport, Weather
from tracker.rules import disease
from tracker.rules.table import Table


def _set(table: Table, **changes: Any) -> None:
    table.set(rules=replace(table.rules, **changes))


def rename(table: Table, name: str) -> None:
    if not name.strip():
        raise Mistake("A campaign needs a name.")
    table.set(name=name.strip())


def configure(table: Table, **changes: Any) -> None:
    table.set(settings=replace(table.settings, **changes))


def find_disease(campaign: Campaign, name: str) -> Disease:
    if found := by_name(campaign.rules.diseases, name):
        return found
    names = ", ".join(known.name for known in campaign.rules.diseases[:30])
    raise Mistake(f"There is no disease called “{name}”. The campaign has {names}.")


def sufferers(campaign: Campaign, disease_id: int) -> list[Character]:
    return [character for character in campaign.characters if disease.has(character, disease_id)]


def _placed(items: tuple[Any, ...], item: Any, what: str) -> tuple[Any, ...]:
    """The items with this one added, if its id is 0, or in place of its old self."""
    if not item.id and len(items) >= limits.DEFINITIONS:
        raise Mistake(f"The limit is {limits.DEFINITIONS}.")
    item = replace(item, id=item.id or free_id(items), name=item.name.strip())
    if not item.name:
        raise Mistake(f"The {what} needs a name.")
    if (other := by_name(items, item.name)) and other.id != item.id:
        raise Mistake(f"The name {other.name} is taken by another {what}.")
    return with_item(items, item)


def put_disease(table: Table, definition: Disease) -> None:
    _set(table, diseases=_placed(table.rules.diseases, definition, "disease"))


def remove_disease(table: Table, disease_id: int) -> None:
    campaign = table.campaign
    if ill := sufferers(campaign, disease_id):
        raise Mistake(f"{ill[0].name} has {by_id(table.rules.diseases, disease_id).name}. Cure it first.")
    removed = tuple(
        replace(gone, infections=tuple(case for case in gone.infections if case.disease != disease_id))
        for gone in campaign.removed
    )
    table.set(removed=removed)
    _set(table, diseases=without_item(table.rules.diseases, disease_id))


def set_mutations(table: Table, rows: tuple[MutationRow, ...]) -> None:
    _set(table, mutations=tuple(sorted(rows, key=lambda row: row.low)))


def put_skill(table: Table, skill: SkillRule) -> None:
    others = [rule for rule in table.rules.skills if fold(rule.name) != fold(skill.name)]
    _set(table, skills=tuple(sorted([*others, skill], key=lambda rule: fold(rule.name))))


def put_transport(table: Table, transport: Transport) -> None:
    if not transport.ridden:
        _dismount(table, transport.id)
    _set(table, transports=_placed(table.rules.transports, transport, "transport"))


def _dismount(table: Table, transport: int) -> None:
    def afoot(group: tuple[Character, ...]) -> tuple[Character, ...]:
        return tuple(
            replace(c, travels="foot", mount=0) if c.travels == "riding" and c.mount == transport else c for c in group
        )

    table.set(characters=afoot(table.campaign.characters), removed=afoot(table.campaign.removed))


def remove_transport(table: Table, transport: int) -> None:
    """Whoever used it goes on foot."""
    _dismount(table, transport)
    if journey := table.campaign.journey:
        legs = tuple(replace(leg, by=0) if leg.by == transport else leg for leg in journey.legs)
        table.set(journey=replace(journey, legs=legs))
    _set(table, transports=without_item(table.rules.transports, transport))


def put_weather(table: Table, weather: Weather) -> None:
    _set(table, weather=_placed(table.rules.weather, weather, "weather"))


def remove_weather(table: Table, weather: int) -> None:
    table.set(spells=tuple(spell for spell in table.campaign.spells if spell.weather != weather))
    _set(table, weather=without_item(table.rules.weather, weather))
