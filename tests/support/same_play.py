"""Plays through all that the tracker names by itself, and prints the campaign's file and `status --json`."""

import json
from datetime import datetime
from fractions import Fraction

from tests.support.playing import Charmed, act, bound, campaign_of, infected, person, place
from tracker import starter
from tracker.importing import party_sheet
from tracker.model import stock
from tracker.model.character import Healer
from tracker.paths import DATA
from tracker.rules import clock, house_rules, weather
from tracker.rules.actions import transact
from tracker.rules.characters import party, roster, skill_tests
from tracker.rules.health import care, disease, falls, healing, modifiers
from tracker.rules.history import restoring
from tracker.rules.map import gazetteer
from tracker.rules.travel import planning
from tracker.storage import codec
from tracker.text import status


def played():
    campaign = campaign_of(*party_sheet.load(DATA / "party.csv", starter.rules()), person("Otto", T=90))
    campaign = act(act(campaign, house_rules.configure, drain_is_permanent=True), starter.add_missing_links)
    campaign = act(campaign, weather.set_weather, campaign.day, campaign.day + 3, 2)
    campaign = infected(infected(campaign, 5, "Green Pox"), 2, "Kruts", secret=True)
    campaign = act(bound(campaign, "Altdorf", "Nuln"), planning.change_means, 4)
    campaign = act(act(campaign, care.assign, [5], Healer(skill=50)), healing.damage, 5, 3)
    campaign = act(campaign, clock.next_day, rolls=[99, 99, 99])
    campaign = act(campaign, disease.cure, 5, campaign.character(5).illnesses[0].id, rolls=[99])
    campaign = act(act(campaign, skill_tests.call_for, 1, "Perception"), skill_tests.call_for, 1, "T")
    campaign = act(act(campaign, falls.resolve, 1, falls.Drop(Fraction(3), True)), modifiers.mutate, 5)
    campaign = act(campaign, modifiers.correct, 5, campaign.character(5).modifiers[-1].id, name="Horns")
    # As an editor saves the names that it shows.
    retyped = "\n".join(stock.stored(stock.shown(code)) for code in stock.WORDING if len(code) < 25)
    campaign = act(campaign, party.edit, 5, notes=retyped)
    campaign = act(campaign, roster.leave_behind, [4])
    campaign = act(campaign, gazetteer.place_named, "Untergard", place("Nuln"), Fraction(2))
    campaign = act(campaign, restoring.restore, campaign, datetime(2027, 1, 2, 20, 15), True)
    return transact(campaign, lambda tx: clock.advance(tx, 20), Charmed()).campaign


if __name__ == "__main__":
    print(codec.encode(played()).decode(), json.dumps(status.data(played())))
