"""A varied game night: a town and the road, two groups, a fight, scenes, notes and leads, and some secrets."""

from tests.support.playing import act, arrived, bound, campaign_of, infected, person, place
from tests.support.prepared import prepared, with_rider
from tracker.model.effects import Effects
from tracker.rules import clock, weather
from tracker.rules.characters import groups, skill_tests
from tracker.rules.health import healing, modifiers
from tracker.rules.story import leads, notes, scenes
from tracker.rules.travel import planning

SECRETS = ("cultist", "Neiglish", "Assassin", "poisons", "bribe")


def told(campaign, name, line):
    return act(campaign, scenes.tell, scenes.find(campaign, name).id, line)


def until(campaign, day):
    while campaign.day < day:
        campaign = act(campaign, clock.next_day)
    return campaign


def played():
    party = (person(name, M=4, T=99, W=14, Fel=40, Ag=35) for name in ("Gerta", "Gunther", "Pip", "Lorien"))
    campaign = act(campaign_of(*party, date="1 Nachexen 2522"), planning.locate, place("Altdorf"))
    start = campaign.day
    campaign = act(act(campaign, notes.write, "An earlier night", True), clock.next_day)
    campaign = act(campaign, notes.begin_game_night, "2 January")
    for name, due in [
        ("The baron’s offer", 2),
        ("A cultist poisons the well", 3),
        ("Ambush", 6),
        ("A hanging at the crossroads", 8),
    ]:
        campaign = prepared(campaign, name, f"{due} Nachexen")
    campaign = told(campaign, "The baron’s offer", "Baron von Tasseninck offered 50 crowns to find his missing son.")
    for who, roll in ((1, 5), (3, 5), (2, 95)):
        campaign = act(campaign, skill_tests.call_for, who, "Gossip", rolls=[roll])
    campaign = act(campaign, notes.write, "The baron is a cultist")
    campaign = act(act(campaign, leads.add, "Ask the ferryman about the boy"), leads.add, "Who took the bribe?")
    asked, bribe = (lead.id for lead in campaign.leads)
    campaign = until(campaign, start + 2)
    campaign = act(act(act(campaign, leads.edit, asked, private=False), leads.tick, asked), leads.tick, bribe)
    campaign = act(campaign, notes.write, "The ferryman saw him take the north road, and not alone.", True)
    campaign = with_rider(until(campaign, start + 3), name="Assassin", start="Nuln")
    campaign = until(bound(campaign, "", "Delberz"), start + 5)
    campaign = told(campaign, "Ambush", "Five outlaws sprang from behind an oak. One wore the boy’s cloak.")
    for who, wounds in ((2, 6), (1, 3), (2, 7), (3, 2)):
        campaign = act(campaign, healing.damage, who, wounds)
    campaign = act(campaign, skill_tests.call_for, 4, "Ag", rolls=[99])
    campaign = act(act(campaign, modifiers.give, 2, "Broken arm", Effects()), healing.heal, 2, 4)
    campaign = infected(infected(campaign, 3, "Weevil Cough", days=2), 1, "Neiglish Rot", secret=True)
    campaign = act(until(campaign, start + 6), groups.split, "The scouts", [1, 4])
    scouts = campaign.groups[-1].id
    rain = next(each.id for each in campaign.rules.weather if each.name == "Heavy rain")
    campaign = act(campaign, weather.set_weather, start + 8, start + 8, rain)
    campaign = arrived(bound(campaign, "", "Middenheim", group=scouts))
    return until(
        act(campaign, notes.write, "At the Three Feathers, a room had been paid for in our name.", True),
        campaign.day + 2,
    )
