"""The names and notes that the tracker itself gives to diseases, transports, skills and the like.

A campaign stores the code, and shows the wording of the present language. Text that is not a code is the GM's own, and
is shown as it is. A code never changes. Each is the English that formats 1 and 2 stored, so that older campaigns,
rules packs and scripts need no upgrade.
"""

import re
from collections.abc import Callable, Iterable

from tracker.language import tr_context
from tracker.model import phrases
from tracker.model.base import Data, Named, NamedItem, fold_typed, numbered

WORDING = {
    "Bloody Flux": tr_context("disease", "Bloody Flux"),
    "Galloping Trots": tr_context("disease", "Galloping Trots"),
    "Green Pox": tr_context("disease", "Green Pox"),
    "Kruts": tr_context("disease", "Kruts"),
    "Neiglish Rot": tr_context("disease", "Neiglish Rot"),
    "Scurvy Madness": tr_context("disease", "Scurvy Madness"),
    "Stenchfoot Fever": tr_context("disease", "Stenchfoot Fever"),
    "Weevil Cough": tr_context("disease", "Weevil Cough"),
    "New disease": tr_context("disease", "New disease"),
    "Green Pox scars": tr_context("scar", "Green Pox scars"),
    "looks matter": tr_context("when a modifier applies", "looks matter"),
    "against poison": tr_context("when a modifier applies", "against poison"),
    "by smell": tr_context("when a modifier applies", "by smell"),
    "each round of combat, or half an action is lost": tr_context(
        "what a test is for", "each round of combat, or half an action is lost"
    ),
    "to do anything but rest, or the GM takes control": tr_context(
        "what a test is for", "to do anything but rest, or the GM takes control"
    ),
    "Picked up near grain or hay with mites in it.": tr_context(
        "note on a disease", "Picked up near grain or hay with mites in it."
    ),
    "Disabled leg": tr_context("condition", "Disabled leg"),
    "Broken ribs": tr_context("condition", "Broken ribs"),
    "Scalp wound": tr_context("condition", "Scalp wound"),
    "Lost leg": tr_context("condition", "Lost leg"),
    "False leg": tr_context("condition", "False leg"),
    "Plate armour": tr_context("condition", "Plate armour"),
    "Tipsy": tr_context("condition", "Tipsy"),
    "Drunk": tr_context("condition", "Drunk"),
    "Very drunk": tr_context("condition", "Very drunk"),
    "Knives of Memory": tr_context("condition", "Knives of Memory"),
    "Terrible Thirstings": tr_context("condition", "Terrible Thirstings"),
    "Mandrake Man": tr_context("condition", "Mandrake Man"),
    "New condition": tr_context("condition", "New condition"),
    "Degrees of drink": tr_context("conditions that replace one another", "Degrees of drink"),
    "on one’s feet": tr_context("when a modifier applies", "on one’s feet"),
    "only with no supply": tr_context("when a modifier applies", "only with no supply"),
    "Pony": tr_context("transport", "Pony"),
    "Horse": tr_context("transport", "Horse"),
    "Cart": tr_context("transport", "Cart"),
    "Coach": tr_context("transport", "Coach"),
    "River boat": tr_context("transport", "River boat"),
    "Ship": tr_context("transport", "Ship"),
    "New transport": tr_context("transport", "New transport"),
    "Clear": tr_context("weather", "Clear"),
    "Drizzle": tr_context("weather", "Drizzle"),
    "Heavy rain": tr_context("weather", "Heavy rain"),
    "Fog": tr_context("weather", "Fog"),
    "Snow": tr_context("weather", "Snow"),
    "Blizzard": tr_context("weather", "Blizzard"),
    "New weather": tr_context("weather", "New weather"),
    "The party": tr_context("group", "The party"),
    "Left behind": tr_context("group", "Left behind"),
    "New group": tr_context("group", "New group"),
    "Human": tr_context("race", "Human"),
    "Dwarf": tr_context("race", "Dwarf"),
    "Elf": tr_context("race", "Elf"),
    "Halfling": tr_context("race", "Halfling"),
    "Luck": tr_context("talent", "Luck"),
    "Resistance to Chaos": tr_context("talent", "Resistance to Chaos"),
    "Resistance to Disease": tr_context("talent", "Resistance to Disease"),
    "Resistance to Poison": tr_context("talent", "Resistance to Poison"),
    "Strong-minded": tr_context("talent", "Strong-minded"),
    "Surgery": tr_context("talent", "Surgery"),
    "Academic Knowledge": tr_context("skill", "Academic Knowledge"),
    "Animal Care": tr_context("skill", "Animal Care"),
    "Animal Training": tr_context("skill", "Animal Training"),
    "Blather": tr_context("skill", "Blather"),
    "Channelling": tr_context("skill", "Channelling"),
    "Charm": tr_context("skill", "Charm"),
    "Charm Animal": tr_context("skill", "Charm Animal"),
    "Command": tr_context("skill", "Command"),
    "Common Knowledge": tr_context("skill", "Common Knowledge"),
    "Concealment": tr_context("skill", "Concealment"),
    "Consume Alcohol": tr_context("skill", "Consume Alcohol"),
    "Disguise": tr_context("skill", "Disguise"),
    "Dodge Blow": tr_context("skill", "Dodge Blow"),
    "Drive": tr_context("skill", "Drive"),
    "Evaluate": tr_context("skill", "Evaluate"),
    "Follow Trail": tr_context("skill", "Follow Trail"),
    "Gamble": tr_context("skill", "Gamble"),
    "Gossip": tr_context("skill", "Gossip"),
    "Haggle": tr_context("skill", "Haggle"),
    "Heal": tr_context("skill", "Heal"),
    "Hypnotism": tr_context("skill", "Hypnotism"),
    "Intimidate": tr_context("skill", "Intimidate"),
    "Lip Reading": tr_context("skill", "Lip Reading"),
    "Magical Sense": tr_context("skill", "Magical Sense"),
    "Navigation": tr_context("skill", "Navigation"),
    "Outdoor Survival": tr_context("skill", "Outdoor Survival"),
    "Perception": tr_context("skill", "Perception"),
    "Performer": tr_context("skill", "Performer"),
    "Pick Lock": tr_context("skill", "Pick Lock"),
    "Prepare Poison": tr_context("skill", "Prepare Poison"),
    "Read/Write": tr_context("skill", "Read/Write"),
    "Ride": tr_context("skill", "Ride"),
    "Row": tr_context("skill", "Row"),
    "Sail": tr_context("skill", "Sail"),
    "Scale Sheer Surface": tr_context("skill", "Scale Sheer Surface"),
    "Search": tr_context("skill", "Search"),
    "Secret Language": tr_context("skill", "Secret Language"),
    "Secret Signs": tr_context("skill", "Secret Signs"),
    "Set Trap": tr_context("skill", "Set Trap"),
    "Shadowing": tr_context("skill", "Shadowing"),
    "Silent Move": tr_context("skill", "Silent Move"),
    "Sleight of Hand": tr_context("skill", "Sleight of Hand"),
    "Speak Arcane Language": tr_context("skill", "Speak Arcane Language"),
    "Speak Language": tr_context("skill", "Speak Language"),
    "Swim": tr_context("skill", "Swim"),
    "Torture": tr_context("skill", "Torture"),
    "Trade (Apothecary)": tr_context("skill", "Trade (Apothecary)"),
    "Trade (Armourer)": tr_context("skill", "Trade (Armourer)"),
    "Trade (Artist)": tr_context("skill", "Trade (Artist)"),
    "Trade (Bowyer)": tr_context("skill", "Trade (Bowyer)"),
    "Trade (Brewer)": tr_context("skill", "Trade (Brewer)"),
    "Trade (Calligrapher)": tr_context("skill", "Trade (Calligrapher)"),
    "Trade (Candlemaker)": tr_context("skill", "Trade (Candlemaker)"),
    "Trade (Carpenter)": tr_context("skill", "Trade (Carpenter)"),
    "Trade (Cartographer)": tr_context("skill", "Trade (Cartographer)"),
    "Trade (Cook)": tr_context("skill", "Trade (Cook)"),
    "Trade (Cooper)": tr_context("skill", "Trade (Cooper)"),
    "Trade (Embalmer)": tr_context("skill", "Trade (Embalmer)"),
    "Trade (Farmer)": tr_context("skill", "Trade (Farmer)"),
    "Trade (Gem Cutter)": tr_context("skill", "Trade (Gem Cutter)"),
    "Trade (Goldsmith)": tr_context("skill", "Trade (Goldsmith)"),
    "Trade (Gunsmith)": tr_context("skill", "Trade (Gunsmith)"),
    "Trade (Herbalist)": tr_context("skill", "Trade (Herbalist)"),
    "Trade (Merchant)": tr_context("skill", "Trade (Merchant)"),
    "Trade (Miller)": tr_context("skill", "Trade (Miller)"),
    "Trade (Miner)": tr_context("skill", "Trade (Miner)"),
    "Trade (Prospector)": tr_context("skill", "Trade (Prospector)"),
    "Trade (Shipwright)": tr_context("skill", "Trade (Shipwright)"),
    "Trade (Shoemaker)": tr_context("skill", "Trade (Shoemaker)"),
    "Trade (Smith)": tr_context("skill", "Trade (Smith)"),
    "Trade (Stoneworker)": tr_context("skill", "Trade (Stoneworker)"),
    "Trade (Tailor)": tr_context("skill", "Trade (Tailor)"),
    "Trade (Tanner)": tr_context("skill", "Trade (Tanner)"),
    "Trade (Weaponsmith)": tr_context("skill", "Trade (Weaponsmith)"),
    "Ventriloquism": tr_context("skill", "Ventriloquism"),
    "Trade": tr_context("skill", "Trade"),
    "Performer (Acrobat)": tr_context("skill", "Performer (Acrobat)"),
}
_CODES = {wording: code for code, wording in WORDING.items()}
# A name may go on with a number, as `Left behind 2` does, or with kinds, as `Performer (Acrobat, Juggler)` does.
_ENDING = re.compile(r" [0-9]+$| ?\(")
# One kind within the brackets.
KIND = re.compile(r"[^(),;\s][^(),;]*")


def converted(name: str, look_up: Callable[[str], str | None]) -> str:
    """The name that `look_up` gives for the whole, or else for the stem and for each kind."""
    if (whole := look_up(name)) or not (ending := _ENDING.search(name)):
        return whole or name
    stem, rest = name[: ending.start()], name[ending.start() :]

    def kind(match: re.Match[str]) -> str:
        return (look_up(f"{stem} ({match[0]})") or "").partition("(")[2].removesuffix(")") or match[0]

    return (look_up(stem) or stem) + KIND.sub(kind, rest)


def shown(stored: str) -> str:
    return phrases.shown(stored, shown) if stored.startswith("{") else converted(stored, WORDING.get)


def stored(typed: str, before: str = "") -> str:
    """What to save for a name that the GM has typed. If it reads as the name did `before`, that one is kept."""
    return before if typed in (before, shown(before)) else converted(typed, _CODES.get)


def find(items: Iterable[NamedItem], typed: str) -> NamedItem | None:
    """The item that is shown by this name, or else the one with this name in English.

    Letter case and accents are forgiven. Of two that are shown alike the GM's own wins, as it has no other name.
    """
    ordered, wanted = sorted(items, key=lambda item: item.name in WORDING), fold_typed(typed)
    spellings = (shown, str, phrases.english)
    return next((item for spelt in spellings for item in ordered if fold_typed(spelt(item.name)) == wanted), None)


def namesake(items: Iterable[NamedItem], name: str) -> NamedItem | None:
    """The item that a new one with this stored name would clash with, in the present language or in English."""
    items = tuple(items)
    return find(items, shown(name)) or find(items, phrases.english(name))


def free_name(items: Iterable[Named], name: str) -> str:
    """The stored name, numbered if it has a namesake among the items."""
    items = tuple(items)
    return next(candidate for candidate in numbered(name) if not namesake(items, candidate))


class Labelled(Data, frozen=True):
    """Something whose `name` may be a code."""

    @property
    def label(self) -> str:
        """The name as a person reads it."""
        return shown(self.name)  # type: ignore[attr-defined]
