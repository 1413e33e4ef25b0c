from PySide6.QtWidgets import QToolTip

from tests.support.playing import act, campaign_of, infected, person
from tests.support.user import spots
from tracker.rules import clock, house_rules
from tracker.rules.health import modifiers


def names(user):
    return [character.name for character in user.campaign.characters]


def test_every_changed_number_explains_itself(start):
    user = start(infected(infected(campaign_of(person(T=35)), 1, "Scurvy Madness"), 1, "Stenchfoot Fever"))
    _, toughness = user.spot("Gerta", "Toughness")
    assert "T 8 = 35 − 20 Stenchfoot Fever, halved by Scurvy Madness" in toughness.explanation
    assert "For death, 35 counts" in toughness.explanation


def test_a_card_shows_the_toughness_that_counts_when_it_reads_zero(start):
    user = start(infected(campaign_of(person(T=15)), 1, "Stenchfoot Fever"))
    assert "T 15 counts for death" in user.find("Gerta").chips


def test_the_keyboard_reaches_each_explanation(demo):
    demo.find("Gerta").setFocus()
    for _ in range(6):
        demo.press("Right")
    assert "T 25 = 35 − 10 Neiglish Rot" in QToolTip.text()


def test_typing_is_live_and_one_step_with_no_trace_of_half_typed_values(demo):
    before = demo.campaign
    demo.tab("Character")
    demo.fill("Days left", "12")
    assert "Neiglish Rot · 12 days · secret" in demo.find("Gerta").chips
    assert len(demo.campaign.journal) == len(before.journal) + 1
    assert "Neiglish Rot, days left: 28 → 12" in demo.reads("Report")
    demo.press("Ctrl+Z")
    assert demo.campaign == before
    assert demo.find("Days left").text() == "28"


def test_a_bad_value_changes_nothing_and_is_explained(demo):
    before = demo.campaign
    demo.tab("Character")
    demo.fill("Toughness", "4x", finish=True)
    assert demo.campaign == before
    assert demo.window.toast.text() == "Toughness must be a number, not “4x”."
    assert demo.find("Toughness").text() == "35"
    demo.fill("Name", "durak", finish=True)
    assert "already a character called Durak" in demo.window.toast.text()


def test_typing_stays_with_its_character_when_the_selection_moves(demo):
    demo.tab("Character")
    demo.fill("Career", "Outlaw")
    demo.press("Ctrl+Down")
    assert demo.find("Career").text() == "Shieldbreaker"
    assert [c.career for c in demo.campaign.characters[:2]] == ["Outlaw", "Shieldbreaker"]


def test_reordering_duplicating_and_removing(demo):
    demo.select("Pip")
    demo.menu("More actions", "Move Up")
    demo.menu("More actions", "Duplicate")
    assert names(demo) == ["Gerta", "Pip", "Durak", "Lorien", "Pip 2"]
    assert demo.find("Pip 2").selected
    demo.select("Gerta")
    demo.menu("More actions", "Remove")
    assert names(demo) == ["Pip", "Durak", "Lorien", "Pip 2"]


def test_a_modifier_slows_the_party_until_it_runs_out(demo):
    demo.select("Lorien")
    demo.tab("Character")
    demo.click("Add modifier…")
    demo.fill("Name", "Heavy armour: Ag −10, M −5")
    demo.fill("Days", "2", finish=True)
    assert demo.find("Lorien").chips[:2] == ["Heavy armour · 2 days", "slowest"]
    assert "Ag 34 = 44 − 10 Heavy armour" in demo.spot("Lorien", "Agility")[1].explanation
    demo.press("F5")
    demo.press("F5")
    assert demo.campaign.groups[0].journey.done == 0
    assert demo.campaign.characters[3].modifiers == ()


def test_a_mutation_is_named_later_and_its_row_remembered(start):
    user = start(act(infected(campaign_of(person(T=90)), 1, "Neiglish Rot"), clock.advance, 7, rolls=[1] * 7 + [42]))
    user.click_spot("Gerta", "to be looked up")
    user.pick("Name this mutation")
    user.type("Third eye")
    user.fill("Effects", "Fel -10")
    user.click("Remember this row")
    (row,) = user.campaign.rules.mutations
    assert (row.low, row.name, row.effects.changes.Fel) == (42, "Third eye", -10)


def test_curing_and_revealing_from_the_card(demo):
    demo.click_spot("Gerta", "Resists cure")
    demo.pick("Cure (it resists")
    assert demo.campaign.characters[0].illnesses == ()
    assert len(demo.campaign.secrets) == 1
    demo.menu("More actions", "Reveal Neiglish Rot")
    assert demo.campaign.secrets == ()


def test_quick_damage_reports_a_critical_hit(demo):
    demo.fill("Wounds to lose or regain", "15")
    demo.click("Lose Wounds")
    assert "Critical Hit of value 3" in demo.reads("Report")
    demo.fill("Wounds to lose or regain", "5")
    demo.click("Regain Wounds")
    assert demo.spot("Gerta", "Wounds left")[1].explanation.startswith("5 Wounds left")


def test_a_death_offers_fate_and_can_be_corrected(demo):
    demo.menu("More actions", "Dies")
    demo.press("N")
    assert "Dead" in demo.find("Gerta").chips
    assert "Gerta is dead." in demo.find("Test…").toolTip()
    demo.menu("More actions", "Did Not Die")
    assert demo.campaign.characters[0].alive


def test_one_key_hides_the_secrets_and_editing_then_keeps_them(demo):
    demo.press("F9")
    assert demo.find("Gerta").chips == ["Healthy", "Fate 2 · Fortune 2"]
    assert demo.find("Durak").chips[0] == "Weevil Cough"
    demo.press("F5")
    everything = [demo.reads("Report"), demo.reads("Arrival")]
    for name in ("Gerta", "Day ticker", "Ways to go"):
        everything += [spot.explanation for spot in spots(demo.find(name))]
    assert not [text for text in everything if "Rot" in text or "Fortune," in text or "%" in text]
    demo.tab("Character")
    demo.fill("Career", "Outlaw")
    demo.press("F9")
    assert demo.find("Gerta").chips[0] == "Neiglish Rot · 27 days · secret"


def test_hiding_secrets_redraws_a_card_even_if_players_see_timers(start):
    campaign = act(campaign_of(person()), house_rules.configure, players_see_days_left=True)
    user = start(act(campaign, modifiers.give, 1, "", kind="mutation"))
    assert user.find("Gerta").chips[0] == "Mutation · to be looked up"
    user.press("F9")
    assert user.find("Gerta").chips[0] == "Mutation"


def test_the_menu_bar_has_the_cards_and_the_planners_actions(demo):
    demo.menu("Party", "Care and Wounds", "Lose a Wound")
    demo.menu("Party", "Reveal", "Reveal Neiglish Rot")
    demo.menu("Party", "Travels", "Rides: Pony")
    demo.menu("Party", "Add a Modifier", "Scar")
    demo.fill("Name", "Limp", finish=True)
    assert demo.find("Gerta").chips[:3] == ["Neiglish Rot · 28 days", "Limp", "Pony"]
    assert demo.campaign.characters[0].wounds_lost == 1
    demo.menu("Travel", "Available Means", "Coach")
    demo.menu("Travel", "Go Another Way", "Coach (3 days)")
    demo.menu("Travel", "Travel Some Hours")
    demo.press("Return")
    assert demo.campaign.groups[0].journey.done == 10
