"""Wounds: losing them, and getting them back by time or by a Heal test."""

from typing import Literal

from tracker.language import tr, tr_context
from tracker.model import limits, numbers, stock
from tracker.model.base import UserError, without_item
from tracker.model.campaign import Campaign
from tracker.model.character import Character, Healer
from tracker.model.definitions import Rules
from tracker.model.journal import Why
from tracker.rules.characters import profile
from tracker.rules.characters.profile import HEAL, Figure, Target
from tracker.rules.dice import RollPurpose
from tracker.rules.health import insanity, secret_care
from tracker.rules.transaction import Transaction

HEAVILY_WOUNDED = 3
DRAUGHT = 4

Severity = Literal["unhurt", "light", "heavy"]


def severity(rules: Rules, character: Character) -> Severity:
    if not character.wounds_lost:
        return "unhurt"
    return "light" if profile.wounds(rules, character)[0] > HEAVILY_WOUNDED else "heavy"


def is_hurt(character: Character) -> bool:
    """Whether a Heal test for Wounds has anything to mend."""
    return bool(character.wounds_lost or character.untreated)


def allow_heal_test(tx: Transaction, who: int, secret: bool = False) -> None:
    """Call this before each new injury. A secret one adds no test where the players could count it."""
    character = tx.character(who)
    if not secret_care.is_seen_hurt(tx.campaign, character):
        # The daily tests begin tomorrow.
        tx.change(who, heal_tests_owed=1, wounds_treated=True)
    elif not secret:
        tx.change(who, heal_tests_owed=character.heal_tests_owed + 1)


def _end_untreated(tx: Transaction, who: int, why: Why) -> None:
    for held in tx.character(who).untreated:
        tx.change(who, modifiers=without_item(tx.character(who).modifiers, held.id))
        tx.log("expired", who, held.name, why=why, cause=held.id)


def set_wounds(tx: Transaction, who: int, wounds: int) -> int:
    """Set current Wounds, kept between 0 and the most. Returns the change. Each loss allows one more Heal test."""
    character = tx.character(who)
    now, most = profile.wounds(tx.rules, character)
    wounds = min(max(wounds, 0), most)
    if wounds < now:
        allow_heal_test(tx, who)
    if wounds != now:
        tx.change(who, wounds_lost=most - wounds, nights_unhealed=0)
    return wounds - now


def lose_wounds(tx: Transaction, who: int, amount: int, why: Why = "", text: str = "") -> bool:
    """Returns whether it was a Critical Hit. The caller gives the Insanity for that."""
    numbers.within(amount, tr("Wounds lost"), 0, limits.SCORE)
    now, _ = profile.wounds(tx.rules, tx.living(who))
    tx.log("wounds", who, why=why, text=text, amount=set_wounds(tx, who, now - amount))
    if amount > now:
        tx.log("critical", who, amount=amount - now)
    return amount > now


def damage(tx: Transaction, who: int, amount: int, why: Why = "", text: str = "") -> None:
    if lose_wounds(tx, who, amount, why, text):
        insanity.gain(tx, who, insanity.FOR_A_CRITICAL_HIT)


def heal(tx: Transaction, who: int, amount: int, why: Why = "", healer: int = 0) -> None:
    numbers.within(amount, tr("Wounds regained"), 0, limits.SCORE)
    now, _ = profile.wounds(tx.rules, tx.living(who))
    if gained := set_wounds(tx, who, now + amount):
        tx.log("healed", who, why=why, amount=gained, people=(healer,) if healer else ())


def heal_overnight(tx: Transaction, who: int) -> None:
    character = tx.character(who)
    if not character.wounds_lost:
        return
    nights = character.nights_unhealed + 1
    if severity(tx.rules, character) == "light" or nights >= tx.settings.week:
        heal(tx, who, 1, "overnight")
    else:
        tx.change(who, nights_unhealed=nights)


def healers(campaign: Campaign) -> list[Character]:
    """Those who can try Heal, the best first."""
    able = (character for character in campaign.living if profile.can_try(campaign.rules, character, HEAL))
    return sorted(able, key=lambda character: -profile.target(campaign.rules, character, HEAL).value)


def hired_target(healer: Healer) -> Target:
    figure = Figure(tr_context("of a hired healer", "skill"), healer.skill, healer.skill, (), "")
    target = Target(stock.shown(HEAL), healer.skill, figure, skill=HEAL)
    return target.plus(profile.SURGERY_BONUS) if healer.surgery else target


def heal_target(campaign: Campaign, healer: Healer, difficulty: int = 0) -> Target:
    if healer.who:
        return profile.target(campaign.rules, campaign.character(healer.who), HEAL, difficulty)
    return hired_target(healer).plus(profile.difficulty_term(difficulty))


def heal_test(tx: Transaction, healer: Healer, difficulty: int, purpose: RollPurpose, cause: int = 0) -> bool:
    if healer.who:
        tx.living(healer.who)
    return tx.test(healer.who, heal_target(tx.campaign, healer, difficulty), purpose, cause).passed


def why_not_tend(patient: Character) -> str:
    if not is_hurt(patient):
        return tr("{who} is unhurt.", who=patient.name)
    if patient.wounds_treated and not patient.heal_tests_owed:
        return tr("{who} was treated today; the next Heal test for Wounds is allowed tomorrow.", who=patient.name)
    return ""


def restored(campaign: Campaign, patient: Character, healer: Healer, poultice: bool = False) -> int | None:
    """The Wounds that a passed Heal test gives back, or None for 1d10."""
    if poultice or severity(campaign.rules, patient) != "heavy":
        return None
    surgeon = profile.has_talent(campaign.character(healer.who), profile.SURGERY) if healer.who else healer.surgery
    return 2 if surgeon else 1


def tend(tx: Transaction, who: int, healer: Healer, difficulty: int = 0, poultice: bool = False) -> None:
    """A Heal test for Wounds. A pass also ends every condition that lasts until treated."""
    patient = tx.living(who)
    if reason := why_not_tend(patient):
        raise UserError(reason)
    if patient.heal_tests_owed:
        tx.change(who, heal_tests_owed=patient.heal_tests_owed - 1)
    else:
        tx.change(who, wounds_treated=True)
    cause = 0 if secret_care.is_seen_hurt(tx.campaign, patient) else patient.untreated[0].id
    if not heal_test(tx, healer, difficulty, RollPurpose("treat_wounds", who, people=(who,)), cause):
        return
    if patient.wounds_lost:
        fixed = restored(tx.campaign, patient, healer, poultice)
        heal(tx, who, fixed or tx.die(healer.who, 10, RollPurpose("heal", who, people=(who,))), "heal", healer.who)
    _end_untreated(tx, who, "heal")


def why_no_draught(rules: Rules, patient: Character) -> str:
    if patient.untreated:
        return ""
    return {
        "unhurt": tr("{who} is unhurt.", who=patient.name),
        "light": "",
        "heavy": tr(
            "{who} is heavily wounded, and a healing draught helps only the lightly wounded.", who=patient.name
        ),
    }[severity(rules, patient)]


def drink_draught(tx: Transaction, who: int) -> None:
    if reason := why_no_draught(tx.rules, tx.living(who)):
        raise UserError(reason)
    if severity(tx.rules, tx.character(who)) == "light":
        heal(tx, who, DRAUGHT, "draught")
    _end_untreated(tx, who, "draught")
