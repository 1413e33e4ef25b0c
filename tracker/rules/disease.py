"""Catching, suffering, treating and getting over a disease."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from tracker.model import limits, numbers
from tracker.model.base import Mistake, by_id, with_item, without_item
from tracker.model.campaign import Campaign
from tracker.model.character import Character, Infection
from tracker.model.definitions import Disease
from tracker.model.effects import Changes, Effects
from tracker.model.journal import Entry, Kind
from tracker.rules import modifiers, profile, secrets
from tracker.rules.healing import Healer, heal_test
from tracker.rules.table import Table

TREATMENT_WAIT = 3
# Starts the reason given for a nightly test. Saved journals and the dice's keys hold it, so it cannot change.
NIGHTLY = "against "


def definition(campaign: Campaign | Table, infection: Infection) -> Disease:
    return by_id(campaign.rules.diseases, infection.disease)


def has(character: Character, disease: int) -> bool:
    return any(infection.disease == disease for infection in character.infections)


def has_in_secret(campaign: Campaign, who: int, disease: int) -> bool:
    return any(case.disease == disease and campaign.is_secret(case.id) for case in campaign.character(who).infections)


def susceptible(campaign: Campaign, group: Sequence[int], disease: int) -> Sequence[int]:
    """Whom of a group a disease is given to. If all have it, they stay in, so that giving it says why not."""
    return [who for who in group if not has(campaign.character(who), disease)] or group


def _put(table: Table, who: int, infection: Infection) -> None:
    table.change(who, infections=with_item(table.character(who).infections, infection))


def _catchable(table: Table, who: int, disease_id: int) -> Disease:
    character, disease = table.living(who), by_id(table.rules.diseases, disease_id)
    if has(character, disease_id):
        raise Mistake(f"{character.name} already has {disease.name}.")
    return disease


def _catch(table: Table, who: int, disease: Disease, case: int, days: int) -> None:
    incubation = max(0, table.total(who, disease.incubation, f"days before {disease.name} shows", case))
    days = min(max(1, days), limits.DAYS)
    _put(table, who, Infection(case, disease.id, days, incubation))
    table.log("infected", who, disease.name, amount=days, cause=case)


def _listed_length(table: Table, who: int, disease: Disease, case: int) -> int:
    return table.total(who, disease.days, f"days of {disease.name}", case)


def infect(table: Table, who: int, disease_id: int, days: int | None = None, secret: bool = False) -> None:
    """Give a disease outright, with no tests."""
    disease = _catchable(table, who, disease_id)
    if days is not None:
        numbers.within(days, "An illness's days", 1, limits.DAYS)
    case = table.new_id(who, disease.name, secret=secret)
    _catch(table, who, disease, case, days or _listed_length(table, who, disease, case))


def expose(table: Table, who: int, disease_id: int, difficulty: int = 0, secret: bool = False) -> None:
    disease = _catchable(table, who, disease_id)
    case = table.new_id(who, disease.name, secret=secret)
    target = profile.disease_target(table.rules, table.character(who), difficulty)
    first = len(table.entries)
    if table.test(who, target, f"to resist {disease.name}", case, disease=True).passed:
        table.log("resisted", who, disease.name, cause=case)
        if secret:
            secrets.bury(table, case, first)
        return
    passed, degrees = table.test(who, target, f"for the length of {disease.name}", case, disease=True)
    _catch(table, who, disease, case, _listed_length(table, who, disease, case) + (-degrees if passed else degrees))


def daily_tests(table: Table, who: int) -> list[Infection]:
    """The night's draining tests, each with its death check. Returns the illnesses that Fate ended."""
    escaped = []
    for infection in table.character(who).infections:
        disease = definition(table, infection)
        if not disease.drain or infection.incubation:
            continue
        target = profile.disease_target(table.rules, table.character(who))
        if not table.test(who, target, NIGHTLY + disease.name, infection.id, disease=True).passed:
            _put(table, who, replace(infection, drained=infection.drained + disease.drain))
            table.log("drained", who, disease.name, amount=disease.drain, cause=infection.id)
        if profile.vitality(table.rules, table.character(who)) > 0:
            continue
        if dies(table, who, disease.name):
            break
        # The illness ends as it stood before the fatal test, or a drain kept for good would still be fatal.
        lift(table, who, infection)
        escaped.append(infection)
    return escaped


def fought(entry: Entry) -> str:
    """The disease that this entry is a nightly test against, if it is one."""
    return entry.text.removeprefix(NIGHTLY) if entry.kind == "test" and entry.text.startswith(NIGHTLY) else ""


def dies(table: Table, who: int, cause: str = "") -> bool:
    """Kill the character, unless a Fate Point is spent."""
    character = table.living(who)
    if character.fate and table.choose(who, "Fate", cause):
        spared = table.change(who, fate=character.fate - 1)
        table.change(who, fortune=min(spared.fortune, profile.daily_fortune(spared)))
        table.log("fate", who, cause, amount=spared.fate)
        return False
    table.change(who, alive=False)
    table.log("death", who, cause, amount=character.fate)
    return True


def lift(table: Table, who: int, infection: Infection, how: Kind = "recovered") -> None:
    disease = definition(table, infection)
    table.change(who, infections=without_item(table.character(who).infections, infection.id))
    table.log(how, who, disease.name, cause=infection.id)
    if infection.drained and table.settings.drain_is_permanent:
        loss = Effects(Changes(Main=-min(infection.drained, limits.SCORE)))
        modifiers.give(table, who, f"Wasted by {disease.name}", loss, "scar", illness=infection.id)


def survivors_test(table: Table, who: int, infection: Infection) -> None:
    disease = definition(table, infection)
    character = table.character(who)
    if not disease.scar or infection.incubation or not character.alive:
        return
    target = profile.disease_target(table.rules, character)
    passed = table.test(who, target, f"to avoid {disease.scar.name}", infection.id, disease=True).passed
    if not passed and not any(held.name == disease.scar.name for held in character.modifiers):
        modifiers.give(table, who, disease.scar.name, disease.scar.effects, "scar", illness=infection.id)


def cure(table: Table, who: int, case: int, how: Kind = "cured") -> None:
    """End an illness now. Whether one that resists cure gives way is the GM's call, so it is not refused."""
    infection = by_id(table.living(who).infections, case)
    lift(table, who, infection, how)
    survivors_test(table, who, infection)


def why_not_treatable(campaign: Campaign, infection: Infection) -> str:
    disease = definition(campaign, infection)
    if disease.resists_cure and not campaign.settings.heal_shortens_resistant:
        return f"Heal cannot shorten {disease.name}."
    if infection.incubation:
        return f"{disease.name} has not shown itself yet."
    if wait := infection.treatment_wait:
        return f"The next Heal test for {disease.name} is allowed in {numbers.count(wait, 'day')}."
    return ""


def treat(table: Table, who: int, case: int, healer: Healer, difficulty: int = 0) -> None:
    patient = table.living(who)
    infection = by_id(patient.infections, case)
    if reason := why_not_treatable(table.campaign, infection):
        raise Mistake(reason)
    name = definition(table, infection).name
    passed = heal_test(table, healer, difficulty, f"to treat {patient.name}’s {name}", case)
    _put(table, who, replace(infection, days_left=infection.days_left - passed, treatment_wait=TREATMENT_WAIT))
    if passed:
        table.log("treated", who, name, cause=case)
        if infection.days_left == 1:
            cure(table, who, case, "recovered")


_CORRECTABLE = {
    "days_left": "days left",
    "nights": "nights so far",
    "drained": "points drained",
    "incubation": "days of incubation left",
    "treatment_wait": "days until the next Heal test",
}


def correct(table: Table, who: int, case: int, **changes: Any) -> None:
    infection = by_id(table.character(who).infections, case)
    _put(table, who, replace(infection, **changes))
    character = table.character(who)
    if (
        character.alive
        and changes.get("drained", 0) > infection.drained
        and profile.vitality(table.rules, character) <= 0
    ):
        raise Mistake(f"That would leave {character.name} no Toughness. For a death, use Party > Dies.")
    for field, value in changes.items():
        if value != (old := getattr(infection, field)):
            table.correct(f"{definition(table, infection).name}, {_CORRECTABLE[field]}: {old} → {value}", who)


def strike_out(table: Table, who: int, case: int) -> None:
    """Take away an illness given by mistake: no recovery, no test, no lasting loss."""
    character = table.character(who)
    table.change(who, infections=without_item(character.infections, case))
    table.retract(f"{definition(table, by_id(character.infections, case)).name} struck out", who, case)


def revive(table: Table, who: int) -> None:
    """Undo a death, giving back just enough drained points to live."""
    character = table.change(who, alive=True)
    table.retract("alive after all", who)
    for infection in reversed(character.infections):
        shortfall = 1 - profile.vitality(table.rules, table.character(who))
        if shortfall > 0 and infection.drained:
            step = definition(table, infection).drain or 1
            correct(table, who, infection.id, drained=max(0, infection.drained + shortfall // -step * step))
