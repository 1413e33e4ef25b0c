from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from tests import strategies
from tests.rules.looking import case, story, values, wounds
from tests.support import act, campaign_of, first, infected, person
from tracker.model.base import UserError
from tracker.model.definitions import Disease
from tracker.model.events import Event
from tracker.rules import clock, events, groups, house_rules, notes, party, secrets, skill_tests, weather
from tracker.rules.health import disease, falls, healing
from tracker.rules.rolling import Attempt, Question
from tracker.rules.travel import forecast
from tracker.text import characters, journeys, report, status


def seen(campaign):
    return secrets.for_players(campaign).campaign


def shown(campaign):
    view = secrets.for_players(campaign)
    known = view.campaign
    return {
        "journal": story(known),
        "report": report.summarise(known, list(known.journal), 2),
        "characters": status.data(known),
        "conditions": [characters.conditions(view, character) for character in known.characters],
        "itinerary": (
            forecast.itinerary(*first(known)),
            journeys.pace(*first(known)),
            journeys.warnings(*first(known)),
        ),
        "events": known.events,
    }


def plain_to_see(campaign):
    """What a secret may rightly change: the outcomes of open tests, Wounds, miles and deaths."""
    facts = [
        (e.kind, e.who, e.passed, e.amount, e.miles)
        for e in campaign.journal
        if e.kind in ("test", "leap", "wounds", "healed", "critical", "travel", "death")
        and not (e.private or campaign.is_secret(e.cause))
    ]
    return facts, campaign.groups[0].today, [wounds(campaign, character.id) for character in campaign.characters]


def automatically(campaign, action):
    """With the tracker's dice and Fortune, and no Fate."""
    attempt = Attempt(campaign, action, rest_automatic=True)
    while True:
        try:
            return attempt.replay().campaign
        except Question as question:
            attempt = attempt.answered(question.ask.key, False)


@settings(max_examples=60)
@given(strategies.campaigns(), strategies.diseases, st.sampled_from([disease.infect, disease.expose]), st.data())
def test_secrets_change_nothing_for_players_until_something_visible_differs(without, blight, catch, data):
    without = act(without, house_rules.put_disease, replace(blight, name="Blight"))
    hiding = automatically(without, lambda tx: catch(tx, 1, 10, secret=True))
    hiding = act(hiding, events.put_event, Event(0, "Ambush", hiding.day + 1, deadline=True, secret=True))
    hiding = act(hiding, notes.write, "The miller did it")
    steps = st.sampled_from([clock.next_day, clock.rest, healing.damage, falls.resolve])
    for action in data.draw(st.lists(steps, min_size=4, max_size=9)):
        assert shown(hiding) == shown(without)
        move = data.draw(strategies.moves(without, action))
        for step in (move, lambda tx: skill_tests.call_for(tx, 1, "WP")):
            with suppress(UserError):
                without, hiding = automatically(without, step), automatically(hiding, step)
        if plain_to_see(hiding) != plain_to_see(without):
            return
    assert shown(hiding) == shown(without)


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
    seen = secrets.for_players(act(apart, party.edit, 2, hidden=True)).campaign
    assert [group.name for group in seen.groups] == ["The party"]
    assert "split" not in {entry.kind for entry in seen.journal}
