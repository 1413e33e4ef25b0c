import pytest
from msgspec.structs import replace

from tests.support.looking import case, story, values
from tests.support.playing import act, arrived, bound, campaign_of, infected, person, place
from tracker.model.base import UserError
from tracker.model.definitions import Disease
from tracker.model.events import Event
from tracker.model.places import Point
from tracker.rules import clock, house_rules, secrets, weather
from tracker.rules.characters import groups, party, skill_tests
from tracker.rules.health import disease
from tracker.rules.story import events, notes
from tracker.rules.travel import planning
from tracker.text.health import characters


def seen(campaign):
    return secrets.for_players(campaign).campaign


def rotten(nights=7):
    """A week of secret Neiglish Rot: one failed test, then a mutation."""
    start = infected(campaign_of(person(T=35)), 1, "Neiglish Rot", secret=True, days=nights)
    return act(start, clock.advance, 7, rolls=[100, *[1] * 6, 42])


def test_an_illness_stays_secret_after_it_ends_until_it_is_revealed():
    campaign = rotten()
    assert (story(seen(campaign)), seen(campaign).character(1).modifiers) == (["Gerta joins the campaign."], ())
    told = story(seen(act(campaign, secrets.reveal, 1)))
    assert told[1:3] == ["Gerta catches Neiglish Rot.", "Gerta fails a test of Toughness against Neiglish Rot."]
    assert told[-1] == "The truth about Gerta is out: Neiglish Rot."


def test_a_mutation_can_be_revealed_alone_and_without_its_die():
    view = secrets.for_players(act(rotten(30), secrets.reveal, 2))
    assert characters.conditions(view, view.campaign.character(1)) == ["Mutation"]
    assert values(view.campaign)["T"] == 35
    assert not any(word in " ".join(story(view.campaign)) for word in ("42", "Neiglish"))


def test_players_see_a_death_but_not_its_cause():
    campaign = act(rotten(30), clock.advance, 9, rolls=[100] * 9)
    assert story(seen(campaign))[1:] == ["Gerta dies."]


def test_a_secret_exposure_that_comes_to_nothing_leaves_no_trace():
    start = campaign_of(person())
    campaign = act(start, disease.expose, 1, 5, secret=True, rolls=[1])
    assert (campaign.secrets, seen(campaign)) == ((), seen(start))


def test_players_see_no_dice_targets_corrections_notes_or_coming_weather():
    start = campaign_of(person(notes="A cultist"))
    campaign = act(act(start, skill_tests.call_for, 1, "T", rolls=[99]), party.correct_wounds, 1, 4)
    campaign = act(act(campaign, notes.write, "For me"), notes.write, "For all", for_players=True)
    known = seen(act(campaign, weather.set_weather, start.day, start.day + 5, 5))
    assert story(known, start) == ["Gerta fails a test of Toughness.", "For all"]
    assert (known.character(1).notes, weather.on(known, start.day + 1)) == ("", None)
    assert weather.on(known, start.day).name == "Snow"


@pytest.mark.parametrize(
    ("allowed", "label", "entry"),
    [(False, "Kruts", "Gerta catches Kruts."), (True, "Kruts · 5 days", "Gerta catches Kruts, for 5 days.")],
)
def test_players_see_the_days_left_only_if_the_gm_allows(allowed, label, entry):
    campaign = act(infected(campaign_of(person()), 1, "Kruts"), house_rules.configure, players_see_days_left=allowed)
    view = secrets.for_players(campaign)
    assert (characters.illness(view, case(view.campaign)), story(view.campaign)[-1]) == (label, entry)


def test_an_open_illness_can_be_made_secret():
    start = act(campaign_of(person()), house_rules.put_disease, Disease(0, "Ague", "1d10"))
    assert seen(act(infected(start, 1, "Ague"), secrets.conceal, 1, 1)) == seen(start)
    with pytest.raises(UserError, match="no longer has that"):
        act(start, secrets.conceal, 1, 0)


def test_a_group_of_none_but_hidden_characters_is_hidden_too():
    apart = act(campaign_of(person(), person("Otto")), groups.split, "Spies", [2])
    assert [group.name for group in secrets.for_players(apart).campaign.groups] == ["The party", "Spies"]
    seen = secrets.for_players(act(apart, party.edit, 2, secret=True)).campaign
    assert [group.name for group in seen.groups] == ["The party"]
    assert "split" not in {entry.kind for entry in seen.journal}


def recap(campaign):
    return " ".join(story(seen(campaign)))


def with_fired_event(kind, secret):
    """An event called Ambush that has happened."""
    campaign = bound(campaign_of(person()), "Bögenhafen", "Altdorf")
    day, point = {
        "dated": (campaign.day + 1, None),
        "on the road": (None, Point(place("Altdorf"))),
        "deadline": (campaign.day + 40, Point(place("Altdorf"))),
    }[kind]
    return arrived(
        act(
            campaign,
            events.put_event,
            Event(0, "Ambush", day, deadline=kind == "deadline", private=secret, point=point),
        )
    )


def edited(campaign, **changes):
    return act(campaign, events.put_event, replace(campaign.events[0], **changes))


@pytest.mark.parametrize("secret", [False, True])
@pytest.mark.parametrize("kind", ["dated", "on the road", "deadline"])
def test_the_recap_follows_an_events_share_tick_after_it_has_fired_and_after_it_is_removed(kind, secret):
    fired = with_fired_event(kind, secret)
    changed = edited(fired, private=not secret)
    for campaign, told in ((fired, not secret), (changed, secret), (edited(changed, private=secret), not secret)):
        assert ("Ambush" in recap(campaign)) == told
        replaced = act(act(campaign, events.remove_event, 1), events.put_event, Event(0, "Fair", 1, private=told))
        assert ("Ambush" in recap(replaced)) == told


def test_an_event_that_is_renamed_and_shared_keeps_its_private_name_back():
    told = recap(edited(with_fired_event("dated", True), name="A tree falls", private=False))
    assert ("Ambush" in told, "A tree falls" in told) == (False, True)


def test_a_hidden_npc_neither_eats_nor_takes_the_partys_rations():
    alone = act(bound(campaign_of(person(), person("Pip")), "Bögenhafen", "Altdorf"), planning.set_rations, 4)
    followed = act(alone, party.add, person("Otto", secret=True, travels="riding", mount=1))
    assert recap(act(followed, clock.advance, 3)) == recap(act(alone, clock.advance, 3))
    assert [group.rations for group in act(followed, groups.split, "Spies", [3]).groups] == [4, None]
    assert seen(act(followed, groups.split, "Both", [1, 2])).groups == act(alone, groups.split, "Both", [1, 2]).groups
