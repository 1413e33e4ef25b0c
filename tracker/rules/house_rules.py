"""Changing the campaign's settings and rule definitions."""

from typing import TypeVar, Unpack

from msgspec.structs import replace

from tracker.language import tr
from tracker.model import ids, limits, stock
from tracker.model.base import UserError, by_id, by_name, fold, with_item, without_item
from tracker.model.campaign import Campaign
from tracker.model.changes import RulesChanges, SettingsChanges
from tracker.model.character import Character
from tracker.model.definitions import (
    Condition,
    Disease,
    EncounterRow,
    MutationRow,
    Rules,
    SkillRule,
    Transport,
    Weather,
)
from tracker.rules.characters import skills
from tracker.rules.health import disease
from tracker.rules.transaction import Transaction
from tracker.rules.travel import legs

Definition = TypeVar("Definition", Disease, Condition, Transport, Weather)

TOO_MANY_ENCOUNTERS = tr("The encounter table has a limit of {limit} rows.", limit=limits.DEFINITIONS)
_NAME_NEEDED = {
    "disease": tr("The disease needs a name."),
    "condition": tr("The condition needs a name."),
    "transport": tr("The transport needs a name."),
    "weather": tr("The weather needs a name."),
}
_NAME_TAKEN = {
    "disease": tr("The name {name} is taken by another disease."),
    "condition": tr("The name {name} is taken by another condition."),
    "transport": tr("The name {name} is taken by another transport."),
    "weather": tr("The name {name} is taken by another weather."),
}


def _set(tx: Transaction, /, **changes: Unpack[RulesChanges]) -> None:
    tx.set(rules=replace(tx.rules, **changes))


def rename(tx: Transaction, name: str) -> None:
    if not name.strip():
        raise UserError(tr("A campaign needs a name."))
    tx.set(name=name.strip())


def configure(tx: Transaction, /, **changes: Unpack[SettingsChanges]) -> None:
    tx.set(settings=replace(tx.settings, **changes))


def find_disease(campaign: Campaign, name: str) -> Disease:
    if found := stock.find(campaign.rules.diseases, name):
        return found
    names = ", ".join(known.label for known in campaign.rules.diseases[:30])
    raise UserError(tr("There is no disease called “{name}”. The campaign has {names}.", name=name, names=names))


def find_transport(campaign: Campaign, name: str) -> Transport:
    """By its name, or by a word that only one name has, such as `boat`."""
    known = campaign.rules.transports
    partly = [each for each in known if fold(name) in fold(f"{each.name} {each.label}").split()]
    if found := stock.find(known, name) or (partly[0] if len(partly) == 1 else None):
        return found
    names = ", ".join(transport.label for transport in known[:30])
    raise UserError(tr("There is no transport called “{name}”. The campaign has {names}.", name=name, names=names))


def sufferers(campaign: Campaign, disease_id: int) -> list[Character]:
    return [character for character in campaign.cast if disease.has(character, disease_id)]


def _placed(
    tx: Transaction, items: tuple[Definition, ...], item: Definition, what: ids.IdKind
) -> tuple[Definition, ...]:
    """The items with this one added, if its id is 0, or in place of its old self."""
    if not item.id and len(items) >= limits.DEFINITIONS:
        raise UserError(tr("The limit is {limit}.", limit=limits.DEFINITIONS))
    before = next((old.name for old in items if old.id == item.id), "")
    item = replace(item, id=item.id or tx.new_id(what), name=stock.stored(item.name.strip(), before))
    if not item.name:
        raise UserError(_NAME_NEEDED[what])
    if other := stock.namesake(without_item(items, item.id), item.name):
        raise UserError(_NAME_TAKEN[what].format(name=other.label))
    return with_item(items, item)


def put_disease(tx: Transaction, definition: Disease) -> None:
    _set(tx, diseases=_placed(tx, tx.rules.diseases, definition, "disease"))


def remove_disease(tx: Transaction, disease_id: int) -> None:
    campaign = tx.campaign
    if ill := sufferers(campaign, disease_id):
        raise UserError(
            tr(
                "{who} has {disease}. Cure it first.",
                who=ill[0].name,
                disease=by_id(tx.rules.diseases, disease_id).label,
            )
        )

    def rid(characters: tuple[Character, ...]) -> tuple[Character, ...]:
        return tuple(replace(c, illnesses=tuple(i for i in c.illnesses if i.disease != disease_id)) for c in characters)

    events = tuple(replace(event, disease=0) if event.disease == disease_id else event for event in campaign.events)
    tx.set(removed=rid(campaign.removed), last_seen=rid(campaign.last_seen), events=events)
    rows = (replace(row, disease=0, difficulty=0) if row.disease == disease_id else row for row in tx.rules.encounters)
    _set(tx, diseases=without_item(tx.rules.diseases, disease_id), encounters=tuple(rows))


def put_condition(tx: Transaction, condition: Condition) -> None:
    _set(tx, conditions=_placed(tx, tx.rules.conditions, condition, "condition"))


def remove_condition(tx: Transaction, condition_id: int) -> None:
    """Whoever has it keeps their copy."""
    _set(tx, conditions=without_item(tx.rules.conditions, condition_id))


def lacking_conditions(rules: Rules, shipped: Rules) -> list[Condition]:
    return [each for each in shipped.conditions if not stock.namesake(rules.conditions, each.name)]


def public_conditions(rules: Rules) -> list[Condition]:
    """Those that may be offered while secrets are hidden: the starter ones, and none that the GM has named."""
    return [each for each in rules.conditions if each.name in stock.WORDING]


def never_had_starter_conditions(campaign: Campaign) -> bool:
    """True of an older campaign. A GM who has removed conditions may have removed these on purpose."""
    return not campaign.retired_ids.condition and not public_conditions(campaign.rules)


def add_lacking_conditions(tx: Transaction, shipped: Rules) -> None:
    """Give an older campaign the conditions that new ones have. Its own stay as they are."""
    if not (added := lacking_conditions(tx.rules, shipped)):
        raise UserError(tr("The campaign has every starter condition already."))
    for condition in added:
        put_condition(tx, replace(condition, id=0))


def set_mutations(tx: Transaction, rows: tuple[MutationRow, ...]) -> None:
    _set(tx, mutations=tuple(sorted(rows, key=lambda row: row.low)))


def set_encounters(tx: Transaction, rows: tuple[EncounterRow, ...]) -> None:
    if len(rows) > limits.DEFINITIONS:
        raise UserError(TOO_MANY_ENCOUNTERS)
    _set(tx, encounters=rows)


def adapted_encounters(source: Rules, own: Rules) -> tuple[EncounterRow, ...]:
    """The encounters of other rules, each offering the campaign's disease of the same name, if it has one."""
    ids = {each.id: found.id for each in source.diseases if (found := by_name(own.diseases, each.name))}
    return tuple(
        replace(row, disease=ids[row.disease]) if row.disease in ids else replace(row, disease=0, difficulty=0)
        for row in source.encounters
    )


def add_starter_encounters(tx: Transaction, shipped: Rules) -> None:
    """Give an older campaign the rows that new ones have. Its own rows stay as they are."""
    names = {fold(row.name) for row in tx.rules.encounters}
    added = (row for row in adapted_encounters(shipped, tx.rules) if fold(row.name) not in names)
    set_encounters(tx, (*tx.rules.encounters, *added))


def put_skill(tx: Transaction, skill: SkillRule) -> None:
    others = [rule for rule in tx.rules.skills if fold(rule.name) != fold(skill.name)]
    _set(tx, skills=tuple(sorted([*others, skill], key=lambda rule: fold(rule.name))))


def add_lacking_skills(tx: Transaction, shipped: Rules) -> None:
    """Give an older campaign the skills that new ones have. Its own rules stay as they are."""
    added = skills.lacking(tx.rules, shipped)
    if not added:
        raise UserError(tr("The campaign has every skill already."))
    _set(tx, skills=tuple(sorted([*tx.rules.skills, *added], key=lambda rule: fold(rule.name))))


def put_transport(tx: Transaction, transport: Transport) -> None:
    if not transport.ridden:
        dismount(tx, transport.id)
    _set(tx, transports=_placed(tx, tx.rules.transports, transport, "transport"))


def dismount(tx: Transaction, transport: int) -> None:
    def afoot(characters: tuple[Character, ...]) -> tuple[Character, ...]:
        return tuple(
            replace(c, travels="foot", mount=0) if c.travels == "riding" and c.mount == transport else c
            for c in characters
        )

    tx.set(
        characters=afoot(tx.campaign.characters),
        persons=afoot(tx.campaign.persons),
        removed=afoot(tx.campaign.removed),
        last_seen=afoot(tx.campaign.last_seen),
    )


def remove_transport(tx: Transaction, transport: int) -> None:
    """Whoever used it goes on foot."""
    dismount(tx, transport)
    groups = (replace(g, transport=0) if g.transport == transport else g for g in tx.campaign.groups)
    tx.set(groups=legs.rewritten(groups, lambda leg: replace(leg, by=0) if leg.by == transport else leg))
    _set(tx, transports=without_item(tx.rules.transports, transport))


def put_weather(tx: Transaction, weather: Weather) -> None:
    _set(tx, weather=_placed(tx, tx.rules.weather, weather, "weather"))


def remove_weather(tx: Transaction, weather: int) -> None:
    tx.set(weather_periods=tuple(period for period in tx.campaign.weather_periods if period.weather != weather))
    _set(tx, weather=without_item(tx.rules.weather, weather))
