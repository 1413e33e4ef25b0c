"""Outbreaks: an illness that exposes the rest of its group, unless the patient is kept apart."""

from msgspec.structs import replace

from tracker.language import tr
from tracker.model.base import UserError, with_item
from tracker.model.campaign import Campaign
from tracker.model.character import Character, Illness
from tracker.rules.health import disease
from tracker.rules.transaction import Transaction

Spreader = tuple[Character, Illness]


def spreads(campaign: Campaign, illness: Illness) -> bool:
    return illness.spreads or disease.definition(campaign, illness).spreads


def is_apart(character: Character) -> bool:
    """Being kept apart is stored on the illnesses, so that it ends with them."""
    return any(illness.apart for illness in character.illnesses)


def sources(campaign: Campaign) -> list[Spreader]:
    """The illnesses that will expose others, in party order."""
    return [(c, i) for c in campaign.living for i in c.illnesses if spreads(campaign, i) and not is_apart(c)]


def nights_to_exposure(campaign: Campaign, illness: Illness) -> int | None:
    """After how many nights, tonight being 1, it next exposes the group. None if it ends first."""
    every = disease.definition(campaign, illness).spread_every
    ill = every - illness.nights % every
    return illness.incubation + ill if ill <= illness.days_left else None


def due_tonight(campaign: Campaign) -> list[Spreader]:
    """Asked before the night, so that an illness's last night counts."""
    return [(patient, illness) for patient, illness in sources(campaign) if nights_to_exposure(campaign, illness) == 1]


def _join(tx: Transaction, who: int, outbreak: int) -> None:
    if outbreak not in (had := tx.character(who).outbreaks):
        tx.change(who, outbreaks=(*had, outbreak))


def spread(tx: Transaction, source: Spreader) -> None:
    patient, illness = source
    definition, outbreak = disease.definition(tx, illness), illness.outbreak or illness.id
    _join(tx, patient.id, outbreak)
    company = tx.campaign.people(tx.group(patient.group))
    exposed = tuple(c.id for c in company if outbreak not in c.outbreaks and not disease.has(c, definition.id))
    if exposed:
        # Only this entry names the patient, so revealing a caught illness does not give away its source.
        tx.log("spread", patient.id, definition.name, cause=illness.id, people=exposed)
    secret = patient.secret or tx.campaign.is_secret(illness.id)
    for who in exposed:
        disease.expose(tx, who, definition.id, definition.spread_difficulty, secret, spreads=illness.spreads)
        if disease.has(caught := tx.character(who), definition.id):
            tx.change(who, illnesses=with_item(caught.illnesses, replace(caught.illnesses[-1], outbreak=outbreak)))
            _join(tx, who, outbreak)


def keep_apart(tx: Transaction, who: int, apart: bool = True) -> None:
    patient = tx.living(who)
    if not patient.illnesses:
        raise UserError(tr("{who} is not ill.", who=patient.name))
    if any(illness.apart != apart for illness in patient.illnesses):
        tx.change(who, illnesses=tuple(replace(illness, apart=apart) for illness in patient.illnesses))
        # The entry is as secret as the most open of the illnesses.
        cause = min((illness.id for illness in patient.illnesses), key=tx.campaign.is_secret)
        tx.log("apart", who, why="" if apart else "ended", cause=cause)
