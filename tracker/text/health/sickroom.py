"""Care, wounds and spreading, as the cards, the dialogs and the command line say them."""

from collections.abc import Iterable, Sequence

from tracker.model.campaign import Campaign
from tracker.model.character import Character, Healer, Illness
from tracker.model.definitions import Disease, Rules
from tracker.model.numbers import count
from tracker.rules.health import care, disease, healing, odds, secret_care, spreading
from tracker.rules.secrets import View
from tracker.text.figures import listed, percent, shortened
from tracker.text.situation import near_date

CARE_RULE = (
    f"At dusk the healer makes one Heal test for each illness, every {disease.TREATMENT_WAIT} days, and one for "
    "Wounds. Secret illnesses are left alone."
)
CARE_SUPPOSES = "The odds count that a companion who heals may weaken, recover or die, but no Fortune on Heal tests."
STOP_IN_TIME = (
    "Also stops after a mutation, first symptoms or a new case, before the food runs out, and before a night on which "
    "a player’s character could first die."
)
ALWAYS_SPREADS = "Every case of this disease spreads. Change that under Rules > Diseases."
SPREADING_LEFT_OUT = "Odds and dates leave out the spread of illness."

_CARE: dict[care.CareObstacle | None, str] = {
    None: "Tended by {healer} (Heal {skill})",
    "dead": "Not tended: {healer} is dead",
    "elsewhere": "Care paused: {healer} is elsewhere",
    "untrained": "Care paused: {healer} cannot use Heal",
}
_NOTHING_TO_TREAT = "Tended by {healer} (Heal {skill}), with nothing that care can treat now"
_SEVERITIES: dict[healing.Severity, str] = {"unhurt": "", "light": "Lightly wounded", "heavy": "Heavily wounded"}


def wounded(rules: Rules, character: Character) -> str:
    """Nothing for the unhurt or the dead."""
    return _SEVERITIES[healing.severity(rules, character)] if character.alive else ""


def tended(view: View, patient: Character) -> str:
    """How a patient's care stands, or nothing if they have none."""
    campaign = view.campaign
    healer = (patient if view.gm else secret_care.for_players(campaign, patient)).carer
    if not healer or not patient.alive:
        return ""
    obstacle, companion = care.obstacle(campaign, patient, healer), care.companion(campaign, healer)
    if healer.who and not companion:
        return "Care paused: the healer has left"
    skill = 0 if obstacle else healing.heal_target(campaign, healer).value
    idle = not obstacle and care.is_patient(patient) and not care.is_helping(campaign, patient)
    words = _NOTHING_TO_TREAT if idle else _CARE[obstacle]
    return words.format(healer=companion.name if companion else "a hired healer", skill=skill)


def healer_choices(campaign: Campaign, group_id: int, patient: int = 0) -> list[tuple[str, Healer]]:
    """`Lorien (Heal 58)`, for each companion who could give care, the best first."""
    return labelled(campaign, care.offered(campaign, group_id, patient))


def labelled(campaign: Campaign, companions: Iterable[Character]) -> list[tuple[str, Healer]]:
    healers = ((each.name, Healer(each.id)) for each in companions)
    return [(f"{name} (Heal {healing.heal_target(campaign, healer).value})", healer) for name, healer in healers]


def care_chip(view: View, patient: Character) -> str:
    """`tended`, short enough for a card, and naming what is treated unless that is everything."""
    if not care.is_patient(patient) or not tended(view, patient):
        return ""
    if not (healer := care.active(view.campaign, patient)):
        return "care paused"
    if not care.is_helping(view.campaign, patient):
        return "care awaits symptoms" if care.shortened(view.campaign, patient) else "care cannot help"
    companion = care.companion(view.campaign, healer)
    name = shortened(companion.name, 14) if companion else ""
    treated = [disease.definition(view.campaign, illness).name for illness in care.treated(view.campaign, patient)]
    if len(treated) == len(patient.illnesses):
        return f"{name} tends" if companion else "hired care"
    what = listed([*treated, "Wounds"] if patient.wounds_lost else treated)
    return f"{name} tends only {what}" if companion else f"hired care for only {what}"


def care_offer(campaign: Campaign, healer: Healer, patients: Sequence[Character]) -> str:
    name = shortened(campaign.character(healer.who).name, 18)
    others = [patient for patient in patients if patient.id != healer.who]
    if len(others) < len(patients):
        return f"Begin standing care for {count(len(patients), 'patient')}, led by {name}"
    if len(others) == 1:
        return f"{name} tends {shortened(others[0].name, 18)} from now on"
    return f"{name} tends the {len(others)} patients from now on"


def care_preview(view: View, patient: Character, healer: Healer) -> str:
    """One line on what choosing this healer would mean."""
    campaign, name = view.campaign, patient.name
    if healer.who == patient.id:
        others = [each for each in care.offered(campaign, patient.group, patient.id) if not each.secret]
        if others:
            return f"{name} is tended by another healer, as nobody tends themselves."
        return f"{name} goes without: nobody tends themselves."
    if adds := what_care_adds(view, patient, healer):
        return adds
    if care.shortened(campaign, patient):
        return f"{name}: each pass takes a day off an illness."
    if patient.wounds_lost:
        return f"{name} gets a Heal test each day. {what_a_pass_restores(campaign, patient, healer)}"
    return f"{name} has nothing that care can help just now."


def care_legend(campaign: Campaign, patient: Character) -> str:
    """The chart's line for the choice that has not been made."""
    if care.active(campaign, patient):
        return "dotted: without care"
    healer = care.likeliest(campaign, patient)
    if companion := care.companion(campaign, healer):
        return f"dotted: if {shortened(companion.name, 18)} tends"
    return f"dotted: with a hired Heal of {healer.skill}"


def tests_left(patient: Character) -> str:
    allowed = patient.heal_tests_owed + (not patient.wounds_treated)
    return f"{count(allowed, 'Heal test')} left today: one for each wounding, and one a day from the next day."


def what_care_adds(view: View, patient: Character, healer: Healer) -> str:
    """For the GM, and a patient who could die."""
    campaign = view.campaign
    if not view.gm or not odds.draining(campaign.rules, patient):
        return ""
    alone, helped = (odds.tended_by(campaign, patient, each) for each in (None, healer))
    without, with_care = percent(alone.after(alone.last)), percent(helped.after(alone.last))
    if not care.shortened(campaign, patient):
        return f"{patient.name}’s chance to survive stays {without}: care cannot shorten a secret or resistant illness."
    return f"{patient.name}’s chance to survive: {without} without care, {with_care} with it."


def what_a_pass_restores(campaign: Campaign, patient: Character, healer: Healer, poultice: bool = False) -> str:
    fixed = healing.restored(campaign, patient, healer, poultice)
    return f"A pass restores {count(fixed, 'Wound')}." if fixed else "A pass restores 1d10 Wounds."


def spreading_rule(definition: Disease) -> str:
    nights = count(definition.spread_every, "night")
    return f"After every {nights} of symptoms the rest of the group is exposed, unless the patient is kept apart."


def next_exposure(view: View, patient: Character, illness: Illness) -> str:
    """For the GM, and an illness that spreads."""
    campaign = view.campaign
    if not view.gm or not patient.alive or not spreading.spreads(campaign, illness):
        return ""
    if spreading.is_apart(patient):
        return f"{patient.name} is kept apart, so nobody is exposed."
    nights = spreading.nights_to_exposure(campaign, illness)
    if nights is None:
        return "It will end before it exposes anyone else."
    if nights == 1:
        return "The group is exposed tonight."
    return f"The group is next exposed on the night of {near_date(campaign, campaign.day + nights - 1)}."


def spreading_note(view: View) -> str:
    """What to add to odds and dates while an illness is spreading."""
    return SPREADING_LEFT_OUT if view.gm and spreading.sources(view.campaign) else ""
