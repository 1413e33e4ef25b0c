"""What a card says of health and care, whole and shrunken."""

import pytest

from tests.support.playing import act, campaign_of, infected, person
from tracker.model.character import Healer, Skill
from tracker.model.effects import Changes, Effects
from tracker.rules import house_rules
from tracker.rules.characters import groups
from tracker.rules.health import care, death, healing, modifiers
from tracker.ui.roster import character_card
from tracker.ui.widgets.pen import Ruler

LONG_NAME = "Gerta Elisabeth von Hohenstaufen-Liebwitz"


def tended(*more):
    campaign = campaign_of(person(T=45), person("Lorien", Int=58, skills=(Skill("Heal"),)), *more)
    return act(campaign, care.assign, [1], Healer(2))


@pytest.mark.parametrize("effects", [Effects(), Effects(Changes(M=-2))])
def test_someone_with_a_modifier_is_not_called_healthy(start, effects):
    user = start(act(tended(), modifiers.give, 1, "Broken leg", effects))
    assert "Broken leg" in user.reads("Gerta")
    assert "Healthy" not in user.reads("Gerta")
    assert "Healthy" in user.reads("Lorien")


def test_a_secret_modifier_leaves_someone_healthy_to_the_players(start):
    user = start(act(tended(), modifiers.give, 1, "Cursed", Effects(), secret=True))
    user.press("F9")
    assert "Healthy" in user.reads("Gerta")


@pytest.mark.parametrize("player", [False, True])
@pytest.mark.parametrize("name", ["Ulla", LONG_NAME])
@pytest.mark.parametrize("secret", ["illness", "modifier"])
def test_a_shrunken_card_never_cuts_off_the_word_secret(start, player, name, secret):
    campaign = tended(person(name, player=player), *(person(f"Hand {n}") for n in range(5)))
    if secret == "illness":
        campaign = infected(campaign, 3, "Stenchfoot Fever", secret=True, onset=12, spreads=True)
    else:
        campaign = act(campaign, modifiers.give, 3, "The slow curse of the Drakwald hag", Effects(), secret=True)
    card = start(act(campaign, healing.damage, 3, 2)).find(name)
    placed = card._chips[0]
    assert placed.chip.text.startswith(("St", "Th"))
    assert placed.chip.text.endswith(" · secret")
    assert Ruler(card.scale).width(placed.chip.text, character_card.NEAR.chips) <= placed.width - 14


@pytest.mark.parametrize(
    ("illnesses", "wounds", "words"),
    [
        ({"Green Pox": {}}, 0, "Lorien tends"),
        ({}, 2, "Lorien tends"),
        ({"Green Pox": {"secret": True}}, 0, "care cannot help"),
        ({"Neiglish Rot": {}}, 0, "care cannot help"),
        ({"Green Pox": {"onset": 3}}, 0, "care awaits symptoms"),
        ({"Green Pox": {"secret": True}}, 2, "Lorien tends only Wounds"),
        ({"Neiglish Rot": {}, "Kruts": {}}, 2, "Lorien tends only Kruts and Wounds"),
    ],
)
def test_a_card_says_that_someone_tends_only_what_care_treats(start, illnesses, wounds, words):
    campaign = act(tended(), healing.damage, 1, wounds)
    for name, options in illnesses.items():
        campaign = infected(campaign, 1, name, **options)
    user = start(campaign)
    assert [chip for chip in user.find("Gerta").chips if "tends" in chip or "care" in chip] == [words]
    user.tab("Character")
    assert ("nothing that care can treat" in user.labels()) == ("tends" not in words)


@pytest.mark.parametrize("gone", [death.dies, groups.leave_behind])
def test_a_card_says_that_care_is_paused_without_the_healer(start, gone):
    chips = start(act(infected(tended(), 1, "Kruts"), gone, 2)).find("Gerta").chips
    assert [chip for chip in chips if "tends" in chip or "care" in chip] == ["care paused"]


def test_a_card_follows_the_rule_on_what_heal_shortens(start):
    user = start(infected(tended(), 1, "Neiglish Rot"))
    user.window.controller.perform("Rules", house_rules.configure, heal_shortens_resistant=True)
    assert "Lorien tends" in user.find("Gerta").chips
