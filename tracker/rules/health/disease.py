"""Catching, suffering, treating and getting over a disease."""

from collections.abc import Sequence
from typing import Unpack

from msgspec.structs import replace

from tracker.language import tr, tr_count
from tracker.model import limits, numbers, phrases
from tracker.model.base import UserError, by_id, with_item, without_item
from tracker.model.campaign import Campaign
from tracker.model.changes import IllnessChanges
from tracker.model.character import Character, Healer, Illness
from tracker.model.definitions import Disease
from tracker.model.effects import Changes, Effects
from tracker.model.journal import Kind, Why
from tracker.rules import secrets
from tracker.rules.characters import profile
from tracker.rules.dice import RollPurpose
from tracker.rules.health import death, modifiers
from tracker.rules.health.healing import heal_test
from tracker.rules.transaction import Transaction

TREATMENT_WAIT = 3


def definition(campaign: Campaign | Transaction, illness: Illness) -> Disease:
    return by_id(campaign.rules.diseases, illness.disease)


def has(character: Character, disease: int) -> bool:
    return any(illness.disease == disease for illness in character.illnesses)


def has_in_secret(campaign: Campaign, who: int, disease: int) -> bool:
    return any(held.disease == disease and campaign.is_secret(held.id) for held in campaign.character(who).illnesses)


def susceptible(campaign: Campaign, chosen: Sequence[int], disease: int) -> Sequence[int]:
    """Those of the chosen who lack the disease. If all have it, returns all, so that infecting them is refused."""
    return [who for who in chosen if not has(campaign.character(who), disease)] or chosen


def _for(why: Why, disease: Disease) -> RollPurpose:
    return RollPurpose(why, disease.id, disease.name)


def _put(tx: Transaction, who: int, illness: Illness) -> None:
    tx.change(who, illnesses=with_item(tx.character(who).illnesses, illness))


def _catchable(tx: Transaction, who: int, disease_id: int) -> Disease:
    character, disease = tx.living(who), by_id(tx.rules.diseases, disease_id)
    if has(character, disease_id):
        raise UserError(tr("{who} already has {disease}.", who=character.name, disease=disease.label))
    return disease


def _new_illness_id(tx: Transaction, who: int, disease: Disease, secret: bool, onset: int | None) -> int:
    numbers.within(onset or 0, tr("The days before symptoms"), 0, limits.DAYS)
    return tx.new_condition(who, disease.name, secret=secret)


def _catch(
    tx: Transaction, who: int, disease: Disease, illness_id: int, days: int, onset: int | None, spreads: bool
) -> None:
    if onset is None:
        onset = max(0, tx.total(who, disease.incubation, _for("incubation", disease), illness_id))
    days = min(max(1, days), limits.DAYS)
    _put(tx, who, Illness(illness_id, disease.id, days, onset, spreads=spreads))
    tx.log("infected", who, disease.name, amount=days, cause=illness_id)


def _listed_length(tx: Transaction, who: int, disease: Disease, illness_id: int) -> int:
    return tx.total(who, disease.days, _for("days", disease), illness_id)


def infect(
    tx: Transaction,
    who: int,
    disease_id: int,
    days: int | None = None,
    secret: bool = False,
    *,
    onset: int | None = None,
    spreads: bool = False,
) -> None:
    """Give a disease outright, with no tests. `onset` takes the place of its incubation."""
    disease = _catchable(tx, who, disease_id)
    if days is not None:
        numbers.within(days, tr("An illness’s days"), 1, limits.DAYS)
    illness_id = _new_illness_id(tx, who, disease, secret, onset)
    _catch(tx, who, disease, illness_id, days or _listed_length(tx, who, disease, illness_id), onset, spreads)


def expose(
    tx: Transaction,
    who: int,
    disease_id: int,
    difficulty: int = 0,
    secret: bool = False,
    *,
    onset: int | None = None,
    spreads: bool = False,
) -> None:
    disease = _catchable(tx, who, disease_id)
    illness_id = _new_illness_id(tx, who, disease, secret, onset)
    target = profile.disease_target(tx.rules, tx.character(who), difficulty)
    first = len(tx.entries)
    if tx.test(who, target, _for("resist", disease), illness_id, disease=True).passed:
        tx.log("resisted", who, disease.name, cause=illness_id)
        if secret:
            secrets.discard_secret(tx, illness_id, first)
        return
    passed, degrees = tx.test(who, target, _for("length", disease), illness_id, disease=True)
    days = _listed_length(tx, who, disease, illness_id) + (-degrees if passed else degrees)
    _catch(tx, who, disease, illness_id, days, onset, spreads)


def daily_tests(tx: Transaction, who: int) -> list[Illness]:
    """The night's draining tests, each with its death check. Returns the illnesses that Fate ended."""
    escaped = []
    for illness in tx.character(who).illnesses:
        disease = definition(tx, illness)
        if not disease.drain or illness.incubation:
            continue
        target = profile.disease_target(tx.rules, tx.character(who))
        if not tx.test(who, target, _for("nightly", disease), illness.id, disease=True).passed:
            _put(tx, who, replace(illness, drained=illness.drained + disease.drain))
            tx.log("drained", who, disease.name, amount=disease.drain, cause=illness.id)
        if profile.vitality(tx.rules, tx.character(who)) > 0:
            continue
        if death.dies(tx, who, disease.name):
            break
        # The illness ends as it stood before the fatal test, or a drain kept for good would still be fatal.
        lift(tx, who, illness)
        escaped.append(illness)
    return escaped


def lift(tx: Transaction, who: int, illness: Illness, how: Kind = "recovered") -> None:
    disease = definition(tx, illness)
    tx.change(who, illnesses=without_item(tx.character(who).illnesses, illness.id))
    tx.log(how, who, disease.name, cause=illness.id)
    if illness.drained and tx.settings.drain_is_permanent:
        loss = Effects(Changes(Main=-min(illness.drained, limits.SCORE)))
        modifiers.give(tx, who, phrases.make("wasted", disease.name), loss, "scar", illness=illness.id)


def survivors_test(tx: Transaction, who: int, illness: Illness) -> None:
    disease = definition(tx, illness)
    character = tx.character(who)
    if not disease.scar or illness.incubation or not character.alive:
        return
    target = profile.disease_target(tx.rules, character)
    passed = tx.test(who, target, RollPurpose("scar", disease.id, disease.scar.name), illness.id, disease=True).passed
    if not passed and not any(held.name == disease.scar.name for held in character.modifiers):
        modifiers.give(tx, who, disease.scar.name, disease.scar.effects, "scar", illness=illness.id)


def cure(tx: Transaction, who: int, illness_id: int, how: Kind = "cured") -> None:
    """End an illness now. Whether one that resists cure gives way is the GM's call, so it is not refused."""
    illness = by_id(tx.living(who).illnesses, illness_id)
    lift(tx, who, illness, how)
    survivors_test(tx, who, illness)


def heal_shortens(campaign: Campaign, illness: Illness) -> bool:
    return campaign.settings.heal_shortens_resistant or not definition(campaign, illness).resists_cure


def why_not_treatable(campaign: Campaign, illness: Illness) -> str:
    disease = definition(campaign, illness)
    if not heal_shortens(campaign, illness):
        return tr("Heal cannot shorten {disease}.", disease=disease.label)
    if illness.incubation:
        return tr("There are no signs of {disease} yet.", disease=disease.label)
    if wait := illness.treatment_wait:
        return tr_count(
            "The next Heal test for {disease} is allowed in {count} day.",
            "The next Heal test for {disease} is allowed in {count} days.",
            wait,
            disease=disease.label,
        )
    return ""


def treat(tx: Transaction, who: int, illness_id: int, healer: Healer, difficulty: int = 0) -> None:
    patient = tx.living(who)
    illness = by_id(patient.illnesses, illness_id)
    if reason := why_not_treatable(tx.campaign, illness):
        raise UserError(reason)
    name = definition(tx, illness).name
    passed = heal_test(
        tx, healer, difficulty, RollPurpose("treat_illness", f"{who} {illness.disease}", name, (who,)), illness_id
    )
    _put(tx, who, replace(illness, days_left=illness.days_left - passed, treatment_wait=TREATMENT_WAIT))
    if passed:
        tx.log("treated", who, name, cause=illness_id, people=(healer.who,) if healer.who else ())
        if illness.days_left == 1:
            cure(tx, who, illness_id, "recovered")


_CORRECTIONS: dict[str, Why] = {
    "days_left": "days_left",
    "nights": "nights",
    "drained": "drained",
    "incubation": "incubation_left",
    "treatment_wait": "treatment_wait",
}


def correct(tx: Transaction, /, who: int, illness_id: int, **changes: Unpack[IllnessChanges]) -> None:
    illness = by_id(tx.character(who).illnesses, illness_id)
    corrected = replace(illness, **changes)
    _put(tx, who, corrected)
    character = tx.character(who)
    if character.alive and changes.get("drained", 0) > illness.drained and profile.vitality(tx.rules, character) <= 0:
        raise UserError(
            tr(
                "That would leave {who} no Toughness. For a death, use Party > This Character > Dies.",
                who=character.name,
            )
        )
    for field, why in _CORRECTIONS.items():
        if (old := getattr(illness, field)) != (new := getattr(corrected, field)):
            tx.correct(why, who, definition(tx, illness).name, (old, new))


def strike_out(tx: Transaction, who: int, illness_id: int) -> None:
    """Take away an illness given by mistake: no recovery, no test, no lasting loss."""
    character = tx.character(who)
    tx.change(who, illnesses=without_item(character.illnesses, illness_id))
    tx.retract("struck_out", who, definition(tx, by_id(character.illnesses, illness_id)).name, illness_id)
