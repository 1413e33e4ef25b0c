"""Conditions and tasks as the GM reads them."""

from msgspec.structs import replace

from tracker.language import tr, tr_count
from tracker.model import amounts, numbers
from tracker.model.campaign import Campaign
from tracker.model.character import Character, Modifier
from tracker.model.definitions import Condition
from tracker.model.distances import Units
from tracker.model.effects import SHORT_NAMES
from tracker.model.group import Group
from tracker.rules.characters import profile
from tracker.rules.travel import forecast
from tracker.text import figures, situation
from tracker.text.health import characters, effects

# Translators: as in "daily WP test". The GM types it too, so it must have no comma or semicolon.
DAILY_TEST = tr("daily {stat} test")


def days(length: str) -> str:
    """A number or dice of days."""
    length = numbers.show_dice(length)
    return amounts.days(int(length)) if length.isdecimal() else tr("{dice} days", dice=length)


def lasts(condition: Condition) -> str:
    return days(condition.days) if condition.days else effects.UNTIL[condition.until]


def what_it_does(held: Modifier | Condition, units: Units) -> str:
    written = effects.write(held.effects, units) or tr("No effect on the numbers.")
    if not held.daily_test:
        return written
    rule = tr("A test of {stat} each morning. Failing gives this until the next:", stat=SHORT_NAMES[held.daily_test])
    return "\n".join((rule, written))


def title(campaign: Campaign, character: Character, held: Modifier) -> str:
    """`Gerta · Studying at the Guild · secret`."""
    secret = [characters.SECRET] if campaign.is_secret(held.id) else []
    return " · ".join((character.name, profile.modifier_name(held), *secret))


def task(campaign: Campaign, character: Character, held: Modifier) -> str:
    left = tr_count("{count} day left", "{count} days left", held.days_left or 0)
    return " · ".join((title(campaign, character, held), left))


def _arrival_if_treated(campaign: Campaign, group: Group, patients: list[Character], at_dusk: bool) -> int | None:
    def treated(patient: Character) -> Character:
        kept = [held for held in patient.modifiers if held.until != "treated"]
        today = [replace(held, until="morning", days_left=1) for held in patient.untreated if at_dusk]
        return replace(patient, modifiers=(*kept, *today))

    everyone = tuple(treated(each) if each in patients else each for each in campaign.characters)
    return forecast.arrival(replace(campaign, characters=everyone), group)


def gain_from_treatment(campaign: Campaign, group: Group) -> str:
    """What ending the conditions that slow a group would do for its journey. Nothing if it would gain no day."""
    members = campaign.members(group) if group.journey else ()
    patients = [each for each in members if any(profile.affects(held.effects, "M") for held in each.untreated)]
    if not patients:
        return ""
    planned, names = forecast.arrival(campaign, group), figures.listed((each.name for each in patients), 3)
    now, at_dusk = (_arrival_if_treated(campaign, group, patients, later) for later in (False, True))
    if now is None or (planned is not None and now >= planned):
        return ""
    if planned is None:
        return tr(
            "With {names} treated now, the arrival is on {date}.", names=names, date=situation.near_date(campaign, now)
        )
    parts = {"names": names, "days": amounts.days(planned - now)}
    if at_dusk is None or at_dusk >= planned:
        return tr("Treating {names} now would gain {days}.", **parts)
    if at_dusk == now:
        return tr("Treating {names} today would gain {days}.", **parts)
    return tr(
        "Treating {names} would gain {days} now, or {fewer} at dusk.", fewer=amounts.days(planned - at_dusk), **parts
    )
