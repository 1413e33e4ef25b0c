"""Care, wounds and spreading, as the cards, the dialogs and the command line say them."""

from collections.abc import Iterable, Sequence

from tracker.language import tr, tr_count
from tracker.model.campaign import Campaign
from tracker.model.character import Character, Healer, Illness
from tracker.model.definitions import Disease, Rules
from tracker.model.effects import FULL_NAMES
from tracker.rules.characters import profile
from tracker.rules.health import care, disease, healing, odds, secret_care, spreading
from tracker.rules.secrets import View
from tracker.text.figures import listed, percent, shortened
from tracker.text.situation import near_date

CARE_RULE = tr_count(
    "At dusk the healer makes one Heal test for each illness, every {count} day, and one for Wounds. "
    "Secret illnesses are left alone.",
    "At dusk the healer makes one Heal test for each illness, every {count} days, and one for Wounds. "
    "Secret illnesses are left alone.",
    disease.TREATMENT_WAIT,
)
CARE_SUPPOSES = tr(
    "The odds count that a companion who heals may weaken, recover or die, but no Fortune on Heal tests."
)
STOP_IN_TIME = tr(
    "Also stops after a mutation, first symptoms or a new case, before the food runs out, and before a night on which "
    "a player’s character could first die."
)
ALWAYS_SPREADS = tr("Every case of this disease spreads. Change that under Rules > House Rules > Diseases.")
SPREADING_LEFT_OUT = tr("Odds and dates leave out the spread of illness.")

_CARE: dict[care.CareObstacle | None, str] = {
    None: tr("Tended by {healer} (Heal {skill})"),
    "dead": tr("Not tended: {healer} is dead"),
    "elsewhere": tr("Care paused: {healer} is elsewhere"),
    "untrained": tr("Care paused: {healer} cannot use Heal"),
}
_NOTHING_TO_TREAT = tr("Tended by {healer} (Heal {skill}), with nothing that care can treat now")
_HIRED = tr("Tended by a hired healer (Heal {skill})")
_HIRED_WITH_NOTHING_TO_TREAT = tr("Tended by a hired healer (Heal {skill}), with nothing that care can treat now")
_SEVERITIES: dict[healing.Severity, str] = {
    "unhurt": "",
    "light": tr("Lightly wounded"),
    "heavy": tr("Heavily wounded"),
}


def wounded(rules: Rules, character: Character) -> str:
    """Nothing for the unhurt or the dead."""
    return _SEVERITIES[healing.severity(rules, character)] if character.alive else ""


def untreated(patient: Character) -> list[str]:
    """The names of the conditions that last until treated."""
    return [profile.modifier_name(held) for held in patient.untreated]


def tended(view: View, patient: Character) -> str:
    """How a patient's care stands, or nothing if they have none."""
    campaign = view.campaign
    healer = (patient if view.gm else secret_care.for_players(campaign, patient)).carer
    if not healer or not patient.alive:
        return ""
    obstacle, companion = care.obstacle(campaign, patient, healer), care.companion(campaign, healer)
    if healer.who and not companion:
        return tr("Care paused: the healer has left")
    skill = 0 if obstacle else healing.heal_target(campaign, healer).value
    idle = not obstacle and care.is_patient(patient) and not care.is_helping(campaign, patient)
    if not companion:
        return (_HIRED_WITH_NOTHING_TO_TREAT if idle else _HIRED).format(skill=skill)
    return (_NOTHING_TO_TREAT if idle else _CARE[obstacle]).format(healer=companion.name, skill=skill)


def about_healer(campaign: Campaign, healer: Healer, message: str) -> str:
    """Fill in a message's `{healer}` and `{skill}` for a companion who heals."""
    return message.format(healer=campaign.character(healer.who).name, skill=healing.heal_target(campaign, healer).value)


def healer_choices(campaign: Campaign, group_id: int, patient: int = 0) -> list[tuple[str, Healer]]:
    """`Lorien (Heal 58)`, for each companion who could give care, the best first."""
    return labelled(campaign, care.offered(campaign, group_id, patient))


def labelled(campaign: Campaign, companions: Iterable[Character]) -> list[tuple[str, Healer]]:
    healers = (Healer(each.id) for each in companions)
    return [(about_healer(campaign, healer, tr("{healer} (Heal {skill})")), healer) for healer in healers]


def care_chip(view: View, patient: Character) -> str:
    """`tended`, short enough for a card, and naming what is treated unless that is everything."""
    if not care.is_patient(patient) or not tended(view, patient):
        return ""
    if not (healer := care.active(view.campaign, patient)):
        return tr("care paused")
    if not care.is_helping(view.campaign, patient):
        return tr("care awaits symptoms") if care.shortened(view.campaign, patient) else tr("care cannot help")
    companion = care.companion(view.campaign, healer)
    name = shortened(companion.name, 14) if companion else ""
    treated = [disease.definition(view.campaign, illness).label for illness in care.treated(view.campaign, patient)]
    if len(treated) == len(patient.illnesses):
        return tr("{healer} tends", healer=name) if companion else tr("hired care")
    ailments = listed([*treated, *([FULL_NAMES["W"]] if patient.wounds_lost else []), *untreated(patient)])
    chip = tr("{healer} tends only {ailments}") if companion else tr("hired care for only {ailments}")
    return chip.format(healer=name, ailments=ailments)


def care_offer(campaign: Campaign, healer: Healer, patients: Sequence[Character]) -> str:
    name = shortened(campaign.character(healer.who).name, 18)
    others = [patient for patient in patients if patient.id != healer.who]
    if len(others) < len(patients):
        return tr_count(
            "Begin standing care for {count} patient, led by {healer}",
            "Begin standing care for {count} patients, led by {healer}",
            len(patients),
            healer=name,
        )
    if len(others) == 1:
        return tr("{healer} tends {patient} from now on", healer=name, patient=shortened(others[0].name, 18))
    return tr_count(
        "{healer} tends the {count} patient from now on",
        "{healer} tends the {count} patients from now on",
        len(others),
        healer=name,
    )


def care_preview(view: View, patient: Character, healer: Healer) -> str:
    """One line on what choosing this healer would mean."""
    campaign, name = view.campaign, patient.name
    if healer.who == patient.id:
        others = [each for each in care.offered(campaign, patient.group, patient.id) if not each.secret]
        if others:
            return tr("{who} is tended by another healer, as nobody tends themselves.", who=name)
        return tr("{who} goes without: nobody tends themselves.", who=name)
    if adds := what_care_adds(view, patient, healer):
        return adds
    if care.shortened(campaign, patient):
        return tr("{who}: each pass takes a day off an illness.", who=name)
    if healing.is_hurt(patient):
        return " ".join(
            (tr("{who} gets a Heal test each day.", who=name), what_a_pass_restores(campaign, patient, healer))
        )
    return tr("{who} has nothing that care can help just now.", who=name)


def care_legend(campaign: Campaign, patient: Character) -> str:
    """The legend of the chart's dotted curve: without care for a tended patient, and with care for any other."""
    if care.active(campaign, patient):
        return tr("dotted: without care")
    healer = care.likeliest(campaign, patient)
    if companion := care.companion(campaign, healer):
        return tr("dotted: if {healer} tends", healer=shortened(companion.name, 18))
    return tr("dotted: with a hired Heal of {skill}", skill=healer.skill)


def tests_left(patient: Character) -> str:
    allowed = patient.heal_tests_owed + (not patient.wounds_treated)
    return tr_count(
        "{count} Heal test left today: one for each wounding, and one a day from the next day.",
        "{count} Heal tests left today: one for each wounding, and one a day from the next day.",
        allowed,
    )


def what_care_adds(view: View, patient: Character, healer: Healer) -> str:
    """The chance to survive with and without care. Empty for the players, or if the patient cannot die."""
    campaign = view.campaign
    if not view.gm or not odds.draining(campaign.rules, patient):
        return ""
    alone, helped = (odds.tended_by(campaign, patient, each) for each in (None, healer))
    without, with_care = percent(alone.after(alone.last)), percent(helped.after(alone.last))
    if not care.shortened(campaign, patient):
        return tr(
            "Chance that {who} survives: {chance}. Care cannot shorten a secret or resistant illness.",
            who=patient.name,
            chance=without,
        )
    return tr(
        "Chance that {who} survives: {without} without care, {with_care} with it.",
        who=patient.name,
        without=without,
        with_care=with_care,
    )


def what_a_pass_restores(campaign: Campaign, patient: Character, healer: Healer, poultice: bool = False) -> str:
    fixed = healing.restored(campaign, patient, healer, poultice)
    restores = tr("A pass restores 1d10 Wounds.")
    if fixed:
        restores = tr_count("A pass restores {count} Wound.", "A pass restores {count} Wounds.", fixed)
    if not patient.untreated:
        return restores
    ends = tr("A pass ends {conditions}.", conditions=listed(untreated(patient)))
    return " ".join((restores, ends)) if patient.wounds_lost else ends


def spreading_rule(definition: Disease) -> str:
    return tr_count(
        "After every {count} night of symptoms the rest of the group is exposed, unless the patient is kept apart.",
        "After every {count} nights of symptoms the rest of the group is exposed, unless the patient is kept apart.",
        definition.spread_every,
    )


def next_exposure(view: View, patient: Character, illness: Illness) -> str:
    """When the group is next exposed. Empty for the players, or if the illness does not spread."""
    campaign = view.campaign
    if not view.gm or not patient.alive or not spreading.spreads(campaign, illness):
        return ""
    if spreading.is_apart(patient):
        return tr("{who} is kept apart, so nobody is exposed.", who=patient.name)
    nights = spreading.nights_to_exposure(campaign, illness)
    if nights is None:
        return tr("It will end before it exposes anyone else.")
    if nights == 1:
        return tr("The group is exposed tonight.")
    return tr("The group is next exposed on the night of {date}.", date=near_date(campaign, campaign.day + nights - 1))


def spreading_note(view: View) -> str:
    """What to add to odds and dates while an illness is spreading."""
    return SPREADING_LEFT_OUT if view.gm and spreading.sources(view.campaign) else ""
