"""How a character stands: their conditions, their odds, and the inks that show them."""

from tracker.language import tr, tr_context, tr_count
from tracker.model import amounts, stock
from tracker.model.campaign import Campaign
from tracker.model.character import Character, Illness, Modifier
from tracker.model.definitions import Disease
from tracker.rules.characters import profile
from tracker.rules.health import care, disease, insanity, odds, spreading
from tracker.rules.health.healing import HEAVILY_WOUNDED
from tracker.rules.secrets import View
from tracker.text.figures import percent
from tracker.text.health import effects, sickroom
from tracker.text.situation import near_date

ODDS_LEAVE_OUT = tr("The odds leave out spreading, one-off treatment, mutations, scars and Fate.")
_FORTUNE_USES: dict[odds.FortuneUse, str] = {
    "none": tr("without Fortune"),
    "all": tr("with Fortune"),
    "open_illnesses": tr("Fortune on open illnesses"),
    "some_people": tr("Fortune for those who spend it"),
}
_WILL_BE_ROLLED: dict[odds.FortuneUse, str] = {
    "none": tr("Will be rolled: without Fortune."),
    "all": tr("Will be rolled: with Fortune."),
    "open_illnesses": tr("Will be rolled: Fortune on open illnesses."),
    "some_people": tr("Will be rolled: Fortune for those who spend it."),
}
SECRET = tr_context("an illness or modifier that the players do not know of", "secret")


def description(character: Character) -> str:
    race, career = stock.shown(character.race), character.career
    # Translators: as in "Dwarf Shieldbreaker". The race is one word for men and women alike.
    both = tr("{race} {career}", race=race, career=career) if race and career else race or career
    return " · ".join(filter(None, (both, "" if character.player else tr("NPC"))))


def illness(view: View, illness: Illness) -> str:
    """`Neiglish Rot · 28 days · secret`."""
    parts = [disease.definition(view.campaign, illness).label]
    if view.timers:
        waiting = illness.incubation
        parts.append(
            tr_count("shows in {count} day", "shows in {count} days", waiting)
            if waiting
            else amounts.days(illness.days_left)
        )
    if illness.apart:
        parts.append(tr("kept apart"))
    elif view.gm and spreading.spreads(view.campaign, illness):
        parts.append(tr_context("an illness does", "spreads"))
    return " · ".join([*parts, SECRET] if view.campaign.is_secret(illness.id) else parts)


def modifier(view: View, held: Modifier) -> str:
    parts = [profile.modifier_name(held)]
    if view.gm and ((held.kind == "mutation" and not held.name) or insanity.is_to_be_looked_up(held)):
        parts.append(tr("to be looked up"))
    if held.until:
        parts.append(effects.UNTIL[held.until])
    elif held.days_left:
        parts.append(amounts.days(held.days_left))
    if held.daily_test and held.in_force:
        parts.append(tr_context("a daily test", "failed today"))
    return " · ".join([*parts, SECRET] if view.campaign.is_secret(held.id) else parts)


def conditions(view: View, character: Character) -> list[str]:
    found = [illness(view, each) for each in character.illnesses] + [modifier(view, m) for m in character.modifiers]
    tended = sickroom.tended(view, character) if care.is_patient(character) else ""
    return [*found, tended] if tended else found


def fortune_basis(campaign: Campaign, character: Character) -> str:
    """Which odds are shown, which is always the ones that will really be rolled."""
    return _FORTUNE_USES[odds.fortune_use(campaign, character)]


def will_be_rolled(campaign: Campaign, character: Character) -> str:
    return _WILL_BE_ROLLED[odds.fortune_use(campaign, character)]


def both_odds(campaign: Campaign, character: Character, nights: int) -> str:
    plain, lucky = (percent(odds.survival(campaign, character, fortune).after(nights)) for fortune in (False, True))
    return tr("{plain} without Fortune, {lucky} with it.", plain=plain, lucky=lucky)


def odds_after(campaign: Campaign, character: Character, nights: int) -> str:
    """Both chances to live through so many nights, and which of them will really be rolled."""
    title = tr_count(
        "{who} alive after {count} night, on {date}:",
        "{who} alive after {count} nights, on {date}:",
        nights,
        who=character.name,
        date=near_date(campaign, campaign.day + nights),
    )
    chances = both_odds(campaign, character, nights)
    return "\n".join((title, chances, will_be_rolled(campaign, character), odds_caveat(campaign, character)))


def odds_caveat(campaign: Campaign, character: Character) -> str:
    healer = care.active(campaign, character)
    stays = tr("They suppose that what lasts until treated stays.") if character.untreated else ""
    return "\n".join(filter(None, (ODDS_LEAVE_OUT, stays, sickroom.CARE_SUPPOSES if healer and healer.who else "")))


def points(character: Character) -> str:
    return tr("Fate {fate} · Fortune {fortune}", fate=character.fate, fortune=character.fortune)


def insanity_points(character: Character) -> str:
    return tr("Insanity {points}", points=character.insanity)


def insanity_rule(character: Character) -> str:
    return tr(
        "A gain that leaves {who} with {points} or more Insanity Points calls for a Will Power test. "
        "Failing it gives a disorder.",
        who=character.name,
        points=insanity.threshold(character),
    )


def disease_ink(definition: Disease) -> str:
    """Red is kept for what can kill."""
    return "bad" if definition.drain else ("odd", "good", "warn")[definition.id % 3]


def modifier_ink(held: Modifier) -> str:
    if held.until == "treated" or (held.daily_test and held.in_force):
        return "warn"
    return "odd" if held.kind in ("mutation", "disorder") else "muted"


def wounds_ink(character: Character, wounds: int) -> str:
    return "muted" if not character.alive else "bad" if wounds <= HEAVILY_WOUNDED else "good"


def value_ink(alive: bool, value: int, sheet: int) -> str:
    return "muted" if not alive else "text" if value == sheet else "bad" if value < sheet else "good"
