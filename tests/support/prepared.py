"""A party on the road, and what the GM has prepared for it."""

from PySide6.QtCore import Qt

from tests.support.playing import act, campaign_of, person, place, stops
from tracker.input import when
from tracker.model.events import Event
from tracker.model.journey import Position
from tracker.rules.characters import groups
from tracker.rules.routing.rerouting import Stop
from tracker.rules.travel import planning


def on_the_road(*others, nights=0):
    """At 20 miles a day from Altdorf by Delberz, at mile 200, to Middenheim."""
    campaign = campaign_of(person("Gerta", M=3), *others, date="1 Nachexen 2522")
    campaign = act(campaign, planning.locate, place("Altdorf"))
    return act(campaign, planning.route, [Stop(Position(place("Delberz")), nights=nights), *stops(place("Middenheim"))])


def prepared(campaign, name, due, goal="", **fields):
    return act(campaign, when.put_event, Event(0, name, **fields), due, goal)


def with_rider(campaign, secret=True, name="The rider", start="Delberz", goal="Altdorf"):
    campaign = act(campaign, groups.add_unnamed, name, place(start), 8, secret=secret)
    return act(campaign, planning.route, stops(place(goal)), group=campaign.groups[-1].id)


def shows(user, name):
    try:
        return bool(user.find(name))
    except LookupError:
        return False


def into_three_groups(user):
    """In the demo, two ride ahead and an assassin follows, two days on."""
    user.select("Pip")
    user.select("Lorien", Qt.ControlModifier)
    user.menu("More actions", "Rides: Horse")
    user.click("Split off")
    user.type("Altdorf")
    user.press("Return")
    user.menu("Party", "Add a Rival")
    user.type("Assassin")
    user.fill("Going to", "Altdorf")
    user.fill("Days before leaving", "1", finish=True)
    user.select("Gerta")
    user.press("F5")
    user.press("F5")
