"""Standing care: a healer who makes every allowed Heal test for a patient at dusk, until told to stop."""

from collections.abc import Sequence
from typing import Literal

from tracker.language import tr
from tracker.model import limits, numbers
from tracker.model.base import UserError
from tracker.model.campaign import Campaign
from tracker.model.character import Character, Healer, Illness
from tracker.model.journal import Why
from tracker.rules.actions import transact
from tracker.rules.characters import profile
from tracker.rules.health import disease, healing, secret_care
from tracker.rules.transaction import Transaction

CareObstacle = Literal["self", "gone", "dead", "elsewhere", "untrained"]
USUAL_HIRE = Healer(skill=50)
_REFUSALS: dict[CareObstacle, str] = {
    "self": tr("{patient} needs somebody else: nobody tends themselves."),
    "gone": tr("That healer is no longer in the campaign."),
    "dead": tr("{healer} is dead."),
    "elsewhere": tr("{healer} is not in the same group as {patient}."),
    "untrained": tr("{healer} does not have the Heal skill."),
}


def companion(campaign: Campaign, healer: Healer) -> Character | None:
    return next((character for character in campaign.characters if character.id == healer.who), None)


def obstacle(campaign: Campaign, patient: Character, healer: Healer) -> CareObstacle | None:
    """What keeps this healer from tending the patient. Care that has been set pauses while there is something."""
    if not healer.who:
        return None
    if healer.who == patient.id:
        return "self"
    if not (found := companion(campaign, healer)):
        return "gone"
    if not found.alive:
        return "dead"
    if found.group != patient.group:
        return "elsewhere"
    return None if profile.can_try(campaign.rules, found, profile.HEAL) else "untrained"


def active(campaign: Campaign, patient: Character) -> Healer | None:
    """Who will tend the patient this evening."""
    return patient.carer if patient.carer and not obstacle(campaign, patient, patient.carer) else None


def offered(campaign: Campaign, group_id: int, patient: int = 0) -> list[Character]:
    """The group's healers, the best first, without the patient."""
    return [each for each in healing.healers(campaign) if each.group == group_id and each.id != patient]


def first_choice(companions: Sequence[Character]) -> Healer:
    return Healer(companions[0].id) if companions else USUAL_HIRE


def likeliest(campaign: Campaign, patient: Character) -> Healer:
    """The patient's healer, or else the one who would be offered first."""
    return active(campaign, patient) or first_choice(offered(campaign, patient.group, patient.id))


def is_patient(character: Character) -> bool:
    return character.alive and (bool(character.illnesses) or healing.is_hurt(character))


def untended(campaign: Campaign, group_id: int) -> list[Character]:
    """The group's patients who have no care, though a companion could give it."""
    patients = filter(is_patient, campaign.members(campaign.group(group_id)))
    return [each for each in patients if not active(campaign, each) and offered(campaign, group_id, each.id)]


def shortened(campaign: Campaign, patient: Character) -> list[Illness]:
    """The illnesses that standing care can shorten, now or once they show, oldest first."""
    return [i for i in patient.illnesses if disease.heal_shortens(campaign, i) and not campaign.is_secret(i.id)]


def treated(campaign: Campaign, patient: Character) -> list[Illness]:
    """The illnesses that standing care is shortening now."""
    return [illness for illness in shortened(campaign, patient) if not illness.incubation]


def is_helping(campaign: Campaign, patient: Character) -> bool:
    """Whether the patient has a healer, and something that the healer can treat now."""
    return bool(active(campaign, patient) and (healing.is_hurt(patient) or treated(campaign, patient)))


def _log(tx: Transaction, patient: Character, why: Why, healer: Healer) -> None:
    """The players are told if they know of something to tend, or else when the patient's secret is revealed."""
    explained = secret_care.care_is_explained(tx.campaign, patient)
    ailments = patient.illnesses + patient.untreated
    cause = ailments[0].id if ailments and not explained else 0
    people, skill = (healer.who,) if healer.who else (), healer.skill if why == "hired" else 0
    tx.log("care", patient.id, why=why, people=people, amount=skill, cause=cause, private=not (explained or cause))


def assign(tx: Transaction, patients: Sequence[int], healer: Healer) -> None:
    if not patients:
        raise UserError(tr("Choose who is to be tended."))
    if not healer.who:
        numbers.within(healer.skill, tr("A hired healer’s Heal"), 1, limits.SCORE)
    healer = Healer(healer.who) if healer.who else healer
    for patient in map(tx.living, patients):
        if found := obstacle(tx.campaign, patient, healer):
            named = companion(tx.campaign, healer)
            raise UserError(_REFUSALS[found].format(patient=patient.name, healer=named and named.name))
        if patient.carer == healer:
            continue
        tx.change(patient.id, carer=healer)
        _log(tx, patient, "companion" if healer.who else "hired", healer)


def assign_all(tx: Transaction, patients: Sequence[int], healer: Healer) -> None:
    """A healer who is among the patients is tended by the next best, if there is one."""
    if healer.who not in patients:
        assign(tx, patients, healer)
        return
    rest, own = [who for who in patients if who != healer.who], tx.living(healer.who)
    # The GM may be acting in front of the players, so nobody hidden is chosen unasked.
    others = [each for each in offered(tx.campaign, own.group, own.id) if not each.secret]
    if rest or not others:
        assign(tx, rest or patients, healer)
    if others and not active(tx.campaign, own):
        assign(tx, [own.id], Healer(others[0].id))


def if_assigned(campaign: Campaign, patients: Sequence[int], healer: Healer) -> Campaign:
    """The campaign as `assign_all` would leave it, or as it is if that would be refused."""
    try:
        return transact(campaign, lambda tx: assign_all(tx, patients, healer)).campaign
    except UserError:
        return campaign


def stop(tx: Transaction, patients: Sequence[int]) -> None:
    tended = [(patient, patient.carer) for patient in map(tx.character, patients) if patient.carer]
    if not tended:
        one = len(patients) == 1
        raise UserError(
            tr("Nobody is tending {who}.", who=tx.character(patients[0]).name) if one else tr("Nobody is being tended.")
        )
    for patient, carer in tended:
        tx.change(patient.id, carer=None)
        _log(tx, patient, "ended", carer)


def at_dusk(tx: Transaction) -> None:
    for patient in tx.campaign.living:
        if not is_patient(patient) or not (healer := active(tx.campaign, patient)):
            continue
        for illness in shortened(tx.campaign, patient):
            if not disease.why_not_treatable(tx.campaign, illness):
                disease.treat(tx, patient.id, illness.id, healer)
        if not healing.why_not_tend(tx.character(patient.id)):
            healing.tend(tx, patient.id, healer)
