"""Any test the GM calls for, with the situational modifiers that might apply."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from tracker.model import stock
from tracker.model.base import by_id, fold
from tracker.model.campaign import Campaign
from tracker.model.character import Character
from tracker.model.effects import MAIN, Situation
from tracker.rules.characters import profile, skills
from tracker.rules.characters.profile import Target
from tracker.rules.dice import RollPurpose
from tracker.rules.transaction import Transaction


class SituationOffer(NamedTuple):
    """A situational modifier, and the characters it comes from."""

    source: str
    situation: Situation
    bearers: tuple[int, ...]

    def reaches(self, who: int) -> bool:
        """Whether it can apply to this character at all: their own, or someone's near enough."""
        return who in self.bearers or self.situation.radius > 0


def _label_order(name: str) -> str:
    return fold(stock.shown(name))


def tests(campaign: Campaign, chosen: Iterable[int]) -> list[str]:
    """The characteristics, then all that one of the chosen is trained in, then the other basic skills."""
    trained = sorted((skill.name for who in chosen for skill in skills.held(campaign.character(who))), key=_label_order)
    basic = sorted((rule.name for rule in campaign.rules.skills if not rule.advanced), key=_label_order)
    return [*MAIN, *{fold(name): name for name in (*trained, *basic) if name not in MAIN}.values()]


@lru_cache(maxsize=2)
def _in_situations(campaign: Campaign) -> list[Character]:
    return [character for character in campaign.living if profile.situation_sources(campaign.rules, character)]


def offers(campaign: Campaign, test: str) -> list[SituationOffer]:
    """One offer for each kind of situation: two patients in a room smell no worse than one."""
    bearers: dict[tuple[str, Situation], list[int]] = {}
    for character in _in_situations(campaign):
        for source, situation in profile.situations(campaign.rules, character, test):
            bearers.setdefault((source.name, situation), []).append(character.id)
    return [SituationOffer(name, situation, tuple(who)) for (name, situation), who in bearers.items()]


def target(campaign: Campaign, who: int, test: str, difficulty: int, applied: Iterable[SituationOffer] = ()) -> Target:
    base = profile.target(campaign.rules, campaign.character(who), test, difficulty)
    return base.plus(*((offer.source, offer.situation.amount) for offer in applied))


def call_for(
    tx: Transaction,
    who: int,
    test: str,
    difficulty: int = 0,
    applied: Iterable[SituationOffer] = (),
    secret: bool = False,
) -> None:
    """A secret test has dice of its own, so that it changes no roll that the players see."""
    tx.living(who)
    purpose = RollPurpose(code=f"secret {fold(test)}" if secret else fold(test), private=secret)  # not shown
    tx.test(who, target(tx.campaign, who, test, difficulty, applied), purpose)


def heed_reminder(tx: Transaction, who: int, source_id: int, test: str) -> None:
    character = tx.living(who)
    name = by_id(profile.sources(tx.rules, character), source_id).stored_name
    tx.test(who, profile.target(tx.rules, character, test), RollPurpose("reminder", test, name), source_id)
