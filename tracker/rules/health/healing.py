"""Wounds: losing them, and getting them back by time or by a Heal test."""

from typing import NamedTuple

from tracker.model import limits, numbers
from tracker.model.base import UserError
from tracker.model.campaign import Campaign
from tracker.model.character import Character
from tracker.model.journal import Why
from tracker.rules import profile
from tracker.rules.dice import Purpose
from tracker.rules.profile import Figure, Target
from tracker.rules.transaction import Transaction

HEAL = "Heal"
HEAVILY_WOUNDED = 3


class Healer(NamedTuple):
    """A character, or with `who` 0 a hired physician of the given skill."""

    who: int = 0
    skill: int = 0


def set_wounds(tx: Transaction, who: int, wounds: int) -> int:
    """Set current Wounds, kept between 0 and the most. Returns the change."""
    now, most = profile.wounds(tx.rules, tx.character(who))
    wounds = min(max(wounds, 0), most)
    if wounds != now:
        tx.change(who, wounds_lost=most - wounds, nights_unhealed=0)
    return wounds - now


def damage(tx: Transaction, who: int, amount: int, why: Why = "", text: str = "") -> None:
    numbers.within(amount, "Wounds lost", 0, limits.SCORE)
    now, _ = profile.wounds(tx.rules, tx.living(who))
    tx.log("wounds", who, why=why, text=text, amount=set_wounds(tx, who, now - amount))
    if amount > now:
        tx.log("critical", who, amount=amount - now)


def heal(tx: Transaction, who: int, amount: int, why: Why = "") -> None:
    numbers.within(amount, "Wounds regained", 0, limits.SCORE)
    now, _ = profile.wounds(tx.rules, tx.living(who))
    if gained := set_wounds(tx, who, now + amount):
        tx.log("healed", who, why=why, amount=gained)


def heal_overnight(tx: Transaction, who: int) -> None:
    character = tx.character(who)
    if not character.wounds_lost:
        return
    nights = character.nights_unhealed + 1
    if profile.wounds(tx.rules, character)[0] > HEAVILY_WOUNDED or nights >= tx.settings.week:
        heal(tx, who, 1, "overnight")
    else:
        tx.change(who, nights_unhealed=nights)


def healers(campaign: Campaign) -> list[Character]:
    return [character for character in campaign.living if profile.can_try(campaign.rules, character, HEAL)]


def heal_target(campaign: Campaign, healer: Healer, difficulty: int) -> Target:
    if healer.who:
        return profile.target(campaign.rules, campaign.character(healer.who), HEAL, difficulty)
    hired = Target(HEAL, healer.skill, Figure("skill", healer.skill, healer.skill, (), ""))
    return hired.plus(profile.difficulty_term(difficulty))


def heal_test(tx: Transaction, healer: Healer, difficulty: int, purpose: Purpose, cause: int = 0) -> bool:
    if healer.who:
        tx.living(healer.who)
    return tx.test(healer.who, heal_target(tx.campaign, healer, difficulty), purpose, cause).passed


def why_not_tend(patient: Character) -> str:
    if not patient.wounds_lost:
        return f"{patient.name} is unhurt."
    if patient.wounds_treated:
        return f"{patient.name}’s Wounds were treated today; the next Heal test is allowed tomorrow."
    return ""


def tend(tx: Transaction, who: int, healer: Healer, difficulty: int = 0) -> None:
    """A Heal test for Wounds."""
    patient = tx.living(who)
    if reason := why_not_tend(patient):
        raise UserError(reason)
    tx.change(who, wounds_treated=True)
    if heal_test(tx, healer, difficulty, Purpose("treat_wounds", who, people=(who,))):
        lightly = profile.wounds(tx.rules, patient)[0] > HEAVILY_WOUNDED
        heal(tx, who, tx.die(healer.who, 10, Purpose("heal", who, people=(who,))) if lightly else 1, "heal")
