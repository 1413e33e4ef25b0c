"""People at places, and leads."""

import pytest

from tests.support.looking import story
from tests.support.playing import act, bound, campaign_of, first, infected, person, place
from tracker.importing import party_sheet, spreadsheet
from tracker.model.base import UserError
from tracker.rules import clock, house_rules, secrets
from tracker.rules.characters import groups, party
from tracker.rules.history import going_back, restoring
from tracker.rules.map import gazetteer, places, wayside
from tracker.rules.story import leads, people
from tracker.rules.travel import forecast, planning
from tracker.storage import codec, last_played
from tracker.text.journal import lost_preparation, recap_sentences
from tracker.text.names import Names

ALTDORF, NULN = place("Altdorf"), place("Nuln")
TOWN = act(campaign_of(person(), person("Pip")), planning.locate, ALTDORF)
OTTO = act(TOWN, people.add_sheet, ALTDORF, person("Otto", M=1, T=100, notes="A cultist"))


def known(campaign):
    return secrets.for_players(campaign).campaign


def test_a_person_is_in_no_group_but_their_illness_runs_unseen():
    ill = infected(act(OTTO, people.share, 3), 3, "Kruts", days=3, spreads=True)
    with pytest.raises(UserError, match="Otto has"):
        act(ill, house_rules.remove_disease, ill.character(3).illnesses[0].disease)
    with_otto, without = (bound(act(c, planning.set_rations, 20), "Altdorf", "Nuln") for c in (ill, TOWN))
    assert forecast.arrival(*first(with_otto)) == forecast.arrival(*first(without))
    with_otto, without = act(with_otto, clock.advance, 4), act(without, clock.advance, 4)
    assert (with_otto.characters, with_otto.groups) == (without.characters, without.groups)
    assert not with_otto.character(3).illnesses and any("Otto recovers" in line for line in story(with_otto))
    assert story(known(with_otto)) == story(known(without))
    assert codec.decode(codec.encode(with_otto)) == with_otto


def test_players_see_only_the_name_and_place_of_a_shared_person():
    assert known(OTTO).persons == ()
    (seen,) = known(act(OTTO, people.share, 3)).persons
    assert (seen.name, seen.place, seen.notes, seen.sheet.T) == ("Otto", ALTDORF, "", 30)


def test_a_person_joins_a_group_that_is_there_and_a_character_stays_behind():
    with pytest.raises(UserError, match="not in the same place"):
        act(act(OTTO, people.edit, 3, place=NULN), people.join, 3)
    assert len(known(act(OTTO, people.join, 3)).characters) == 2
    changed = act(act(act(OTTO, people.share, 3), people.join, 3), people.leave, 2)
    assert [[c.name for c in each] for each in (changed.characters, known(changed).persons)] == [
        ["Gerta", "Otto"],
        ["Pip"],
    ]
    assert story(known(changed))[-1].endswith("Pip stays in Altdorf.")
    back = act(changed, going_back.go_back, going_back.Past(OTTO, OTTO))
    assert (back.characters, back.persons) == (OTTO.characters, OTTO.persons)


def test_someone_left_by_a_secret_group_is_still_just_away_until_shared():
    away = act(act(TOWN, clock.rest), groups.split, "Spies", [2], True, NULN)
    left = act(away, people.leave, 2)
    assert (known(left).cast, story(known(left))) == (known(away).cast, story(known(away)))
    assert [c.place for c in known(act(left, people.share, 2)).cast] == [None, NULN]


def test_joining_a_secret_group_gives_a_stranger_no_card_and_keeps_a_former_companions_past():
    rivals = act(act(act(OTTO, clock.rest), people.share, 3), groups.add_unnamed, "Rivals", ALTDORF)
    assert known(act(rivals, people.join, 3, group=2)).characters == known(rivals).characters
    left = infected(act(rivals, people.leave, 2), 2, "Kruts")
    joined = known(act(left, people.join, 2, group=2))
    assert (joined.character(2).group, joined.character(2).illnesses, story(joined)) == (0, (), story(known(left)))


def test_a_person_who_comes_along_is_said_to_join_the_group():
    joined = known(act(act(OTTO, people.share, 3), people.join, 3))
    assert story(joined)[-1].endswith("Otto joins the party.")
    assert recap_sentences.story(list(joined.journal)[-1:], Names(joined)) == ["Otto joined the party."]


def test_a_removed_person_can_be_brought_back():
    assert act(act(OTTO, party.remove, 3), party.bring_back, 3).persons == OTTO.persons


@pytest.mark.parametrize(("role", "players", "persons"), [("player", 3, 0), ("companion", 2, 0), ("person", 2, 1)])
def test_an_imported_character_takes_the_role_that_is_chosen(role, players, persons):
    reading = party_sheet.read(
        spreadsheet.from_text("Name,WS,BS,S,T,Ag,Int,WP,Fel\nOtto,41,30,30,45,30,30,30,30"), TOWN
    )
    after = act(TOWN, party_sheet.bring_in, reading, role=role, place=NULN)
    assert (sum(c.player for c in after.cast), len(people.at(after, NULN)), after.character(3).sheet.WS) == (
        players,
        persons,
        41,
    )


def test_a_lead_is_ticked_off_into_the_journal_and_reopens():
    start = act(TOWN, leads.add, "Ask the miller", ALTDORF)
    (lead,) = leads.at(start, ALTDORF)
    done = act(act(start, clock.rest), leads.tick, lead.id)
    assert done.leads == () and story(done)[-1].endswith("Followed up: Ask the miller")
    assert "miller" not in str(story(known(done))) and known(start).leads == ()
    assert "miller" in str(story(known(act(act(start, leads.edit, lead.id, private=False), leads.tick, lead.id))))
    for back in (
        act(done, going_back.go_back, going_back.Past(start, start)),
        act(done, restoring.restore, start, last_played.now(), True),
    ):
        assert (back.leads, leads.ticked(back)) == ((lead,), [])


def test_people_and_leads_outlast_their_place_and_going_back_and_are_listed_before_a_restore():
    campaign = act(act(act(TOWN, clock.rest), people.add, NULN, "Otto"), leads.add, "The gunsmith", NULN)
    back = act(campaign, going_back.go_back, going_back.Past(TOWN, TOWN))
    assert (back.persons, back.leads) == (campaign.persons, campaign.leads)
    gone = act(campaign, gazetteer.remove_place, NULN)
    assert (len(people.at(gone, 0)), len(leads.at(gone, 0))) == (1, 1)
    assert list(lost_preparation.losses(campaign, TOWN)) == ["People at places: Otto.", "Leads: “The gunsmith”."]


def test_moving_a_person_or_a_lead_to_a_wayside_inn_makes_it_join():
    inn, campaign = wayside.fixed_id("The Forest Hearth"), act(OTTO, leads.add, "A goblin")
    with_person = act(campaign, people.edit, 3, place=inn)
    with_lead = act(campaign, leads.edit, campaign.leads[0].id, place=inn)
    assert (len(people.at(with_person, inn)), len(leads.at(with_lead, inn))) == (1, 1)
    assert inn in places.by_id(with_person.gazetteer) and inn in places.by_id(with_lead.gazetteer)
