"""Two campaigns are played side by side. One gains and loses secrets, and the players cannot tell them apart."""

from collections import Counter
from fractions import Fraction

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.support import strategies
from tests.support.looking import story, wounds
from tests.support.playing import act, first
from tracker.model.base import UserError
from tracker.model.definitions import EncounterRow
from tracker.model.effects import Effects
from tracker.model.events import Event
from tracker.model.journey import Position
from tracker.rules import clock, house_rules, secrets
from tracker.rules.characters import groups, party, roster, skill_tests
from tracker.rules.health import disease, falls, healing, modifiers
from tracker.rules.rolling import Attempt, Question
from tracker.rules.story import encounters, events, leads, notes, people, scenes
from tracker.rules.travel import forecast, leg_editing, planning
from tracker.text import situation, status, today
from tracker.text.health import characters
from tracker.text.journal import chronicle, report
from tracker.text.travel import journeys, road_marks

BLIGHT = 10


def shown(campaign):
    """Ids are left out, since a secret uses one up and nobody is shown them."""
    view = secrets.for_players(campaign)
    known = view.campaign
    return {
        "journal": story(known),
        "recap": list(chronicle.tell(view, chronicle.Scope())),
        "report": [(line.text, line.ink) for line in report.summarise(known, list(known.journal), 2)],
        "characters": status.data(known),
        "conditions": [characters.conditions(view, character) for character in known.characters],
        "itinerary": (
            forecast.itinerary(*first(known)),
            journeys.pace(*first(known)),
            journeys.warnings(*first(known)),
        ),
        "events": [replace(event, id=0) for event in known.events],
        "scenes": [(s.event.name, s.line, s.state) for s in (*scenes.due(known), *scenes.later_today(known))],
        "button": situation.next_step(known),
        "people": [replace(each, id=0) for each in known.persons],
        "leads": [replace(lead, id=0) for lead in known.leads],
        "groups": known.every_group,
        "rules": known.rules,
        "ahead": [road_marks.marks(*first(known)), today.still_to_come(*first(known)), known.encounter_days],
        "map": known.gazetteer,
    }


def plain_to_see(campaign, characters, open_groups):
    """What a secret may rightly change: the outcomes of open tests, Wounds, miles, deaths and when the clock halts."""
    facts = [
        (e.kind, e.who, e.passed, e.amount, e.miles)
        for e in campaign.journal
        if e.kind in ("test", "leap", "wounds", "healed", "critical", "travel", "death")
        and not (e.private or campaign.is_secret(e.cause))
        and (e.who in characters or (not e.who and e.group in open_groups))
    ]
    todays = [campaign.group(group).today for group in open_groups]
    return facts, campaign.day, campaign.hour, todays, [wounds(campaign, who) for who in characters]


def automatically(campaign, action):
    """With the tracker's dice and Fortune, and no Fate. An action that is refused changes nothing."""
    attempt = Attempt(campaign, action, rest_automatic=True)
    while True:
        try:
            return attempt.replay().campaign
        except Question as question:
            attempt = attempt.answered(question.ask.key, False)
        except UserError:
            return campaign


class Twins:
    def __init__(self, campaign, draw):
        self.without = self.hiding = campaign
        self.draw, self._names = draw, Counter()

    def name(self, stem):
        self._names[stem] += 1
        return f"{stem} {self._names[stem]}"

    def secretly(self, action, *arguments, **keywords):
        self.hiding = automatically(self.hiding, lambda tx: action(tx, *arguments, **keywords))

    def play(self, action):
        """In both. If a secret has an effect that anyone would see, it is made harmless and the action is redone."""
        without, hiding = automatically(self.without, action), automatically(self.hiding, action)
        among = [c.id for c in without.characters], [group.id for group in without.open_groups]
        if plain_to_see(hiding, *among) != plain_to_see(without, *among):
            self._make_harmless()
            without, hiding = automatically(self.without, action), automatically(self.hiding, action)
        self.without, self.hiding = without, hiding

    def _make_harmless(self):
        for character in self.hiding.characters:
            if character.secret:
                self.secretly(party.remove, character.id)
                continue
            for illness in self._own(character, "illnesses"):
                self.secretly(disease.strike_out, character.id, illness.id)
            for held in self._own(character, "modifiers"):
                self.secretly(modifiers.correct, character.id, held.id, effects=Effects())

    def _own(self, character, field):
        """The conditions that only the campaign with secrets has."""
        common = {replace(held, id=0) for held in getattr(self.without.character(character.id), field)}
        return [held for held in getattr(character, field) if replace(held, id=0) not in common]

    def pass_time(self):
        action = self.draw(st.sampled_from([clock.next_day, clock.next_day, clock.rest, healing.damage, falls.resolve]))
        move = self.draw(strategies.moves(self.without, action))
        self.play(move)
        self.play(lambda tx: skill_tests.call_for(tx, 1, "WP"))

    def hidden_npc(self):
        """The id of one, who is added in the open and hidden afterwards if there is none."""
        if not any(character.secret for character in self.hiding.characters):
            self.secretly(party.add, self.draw(strategies.characters(st.just(self.name("Spy")))))
            self.secretly(party.edit, self.hiding.characters[-1].id, secret=True, player=False)
        return next(character.id for character in self.hiding.characters if character.secret)


def secret_illness(twins):
    twins.secretly(twins.draw(st.sampled_from([disease.infect, disease.expose])), 1, BLIGHT, secret=True)


def illness_made_secret(twins):
    before = twins.hiding.character(1).illnesses
    twins.secretly(disease.infect, 1, BLIGHT)
    for illness in twins.hiding.character(1).illnesses[len(before) :]:
        for step in ((secrets.conceal, 1), (secrets.reveal,), (secrets.conceal, 1)):
            twins.secretly(*step, illness.id)


def private_writing(twins):
    twins.secretly(events.put_event, Event(0, "Ambush", twins.hiding.day + 1, deadline=True))
    twins.secretly(notes.write, "The miller did it")
    twins.secretly(party.edit, 1, notes="A cultist")
    twins.secretly(leg_editing.edit_leg, 1, 0, name="Where the bandits wait")


def event_made_private(twins):
    twins.secretly(events.put_event, Event(0, twins.name("Omen"), twins.hiding.day + 1, private=False))
    twins.play(clock.rest)
    twins.secretly(events.put_event, replace(twins.hiding.events[-1], private=True))
    if twins.draw(st.booleans()):
        twins.secretly(events.remove_event, twins.hiding.events[-1].id)


def event_shared_late(twins):
    event = Event(0, twins.name("Fair"), twins.hiding.day + 1, private=False)
    twins.without = act(twins.without, events.put_event, event)
    twins.secretly(events.put_event, replace(event, name="The cult meets", private=True))
    twins.play(clock.rest)
    twins.secretly(events.put_event, replace(event, id=twins.hiding.events[-1].id))


def private_scene(twins):
    """It is told and withdrawn again, and then postponed or dropped, or else it has happened."""
    twins.secretly(events.put_event, Event(0, twins.name("Murder"), twins.hiding.day))
    event = twins.hiding.events[-1].id
    twins.secretly(scenes.tell, event, "A body is found")
    twins.secretly(
        *twins.draw(strategies.one((scenes.postpone, event, 99), (scenes.drop, event), (scenes.hide, event)))
    )


def scene_told_in_a_line(twins):
    """The players cannot tell what the event was called."""
    line, day = twins.name("A scream"), twins.hiding.day
    twins.without = act(twins.without, events.put_event, Event(0, "Noise", day))
    twins.without = act(twins.without, scenes.tell, twins.without.events[-1].id, line)
    twins.secretly(events.put_event, Event(0, "The cult strikes", day, notes="Otto did it"))
    twins.secretly(scenes.tell, twins.hiding.events[-1].id, line)


def encounters_ahead(twins):
    """They are on and changed by the GM, and off again before the clock moves, as a halt is plain to see."""
    twins.secretly(house_rules.set_encounters, (EncounterRow("Cultists", disease=BLIGHT), EncounterRow("A spy")))
    twins.secretly(house_rules.configure, encounters=True, encounter_chance=1)
    day = twins.hiding.day
    twins.secretly(encounters.roll_again, 1, day)
    twins.secretly(encounters.set_dropped, 1, day + 1, True)
    assert len(list(encounters.ahead(*first(twins.hiding), range(day, day + 3)))) == 3
    assert shown(twins.hiding) == shown(twins.without)
    twins.secretly(house_rules.configure, encounters=False)


def encounter_rolled(twins):
    twins.secretly(house_rules.set_encounters, (EncounterRow("Cultists", notes="Otto leads them"),))
    twins.secretly(encounters.roll_now, 1)
    assert twins.hiding.events[-1].encounter


def person_at_a_place(twins):
    """One is private. The other is shared, with a sheet, notes and an illness that the players do not see."""
    place, name = strategies.NEIGHBOURS[0], twins.name("Miller")
    twins.secretly(people.add, place, "The cult’s master")
    twins.without = act(twins.without, people.add, place, name)
    twins.without = act(twins.without, people.share, twins.without.persons[-1].id)
    twins.secretly(people.add_sheet, place, replace(twins.draw(strategies.characters(st.just(name))), notes="Lies"))
    twins.secretly(people.share, twins.hiding.persons[-1].id)
    twins.secretly(disease.infect, twins.hiding.persons[-1].id, BLIGHT)


def private_leads(twins):
    for text in ("The cellar", "The ledger"):
        twins.secretly(leads.add, text, strategies.NEIGHBOURS[0])
    twins.secretly(leads.tick, twins.hiding.leads[-1].id)


def hidden_companion(twins):
    twins.secretly(disease.infect, twins.hidden_npc(), BLIGHT)


def lone_trip(twins):
    who = twins.hidden_npc()
    twins.secretly(groups.split, twins.name("Spies"), [who], False, twins.draw(st.sampled_from(strategies.NEIGHBOURS)))
    twins.secretly(leg_editing.add_joined, twins.name("Lair"), strategies.NEIGHBOURS[0], Fraction(10))
    lair = twins.hiding.gazetteer.places[-1].id
    twins.secretly(planning.head_for, twins.hiding.character(who).group, Position(lair))


def hidden_npc_goes(twins):
    who = twins.hidden_npc()
    twins.secretly(*twins.draw(strategies.one((party.remove, who), (roster.return_to_party, [who]))))


SECRETS = [
    secret_illness,
    illness_made_secret,
    private_writing,
    event_made_private,
    event_shared_late,
    private_scene,
    scene_told_in_a_line,
    encounters_ahead,
    encounter_rolled,
    person_at_a_place,
    private_leads,
    hidden_companion,
    lone_trip,
    hidden_npc_goes,
]


@settings(max_examples=60)
@given(
    strategies.campaigns(), strategies.diseases, st.lists(st.sampled_from(SECRETS), min_size=4, max_size=7), st.data()
)
def test_secrets_change_nothing_that_players_see(campaign, blight, steps, data):
    twins = Twins(act(campaign, house_rules.put_disease, replace(blight, name="Blight")), data.draw)
    for step in steps:
        step(twins)
        assert shown(twins.hiding) == shown(twins.without)
        twins.pass_time()
        assert shown(twins.hiding) == shown(twins.without)
