"""The frozen sample of format 2. Every later release must read these values from it."""

from fractions import Fraction as F
from hashlib import sha256

import pytest

from tests.support.mutating import SAMPLE_2
from tracker.input import typed_dates
from tracker.model.campaign import Secret
from tracker.model.character import Character, Healer, Illness, Modifier, Profile, Skill
from tracker.model.definitions import Disease, MutationRow, Rules, Scar, Settings, SkillRule, Transport, Weather
from tracker.model.effects import Changes, Effects, Reminder, Situation
from tracker.model.events import Event, WeatherPeriod
from tracker.model.group import Group, Today
from tracker.model.journal import Entry
from tracker.model.journey import Journey, Leg, Position
from tracker.model.places import Gazetteer, Ground, Link, MapPicture, Place, Point
from tracker.storage import codec
from tracker.storage.campaign_file import read

TODAY = typed_dates.parse("31 Jahrdrung 2522")
RIVER = Ground(a=1, b=2, kind="river")


@pytest.fixture(scope="module")
def campaign():
    return read(SAMPLE_2)


def test_the_file_has_not_changed():
    # Git may check it out with Windows' line endings.
    digest = sha256(SAMPLE_2.read_bytes().replace(b"\r", b"")).hexdigest()
    assert digest[:16] == "f62c3e549fb06565", "A change of format needs a new version and a new sample"


def test_it_is_the_same_after_saving(campaign):
    assert codec.decode(codec.encode(campaign)) == campaign


def test_the_clock_and_settings(campaign):
    assert (campaign.name, campaign.seed, campaign.day, campaign.hour) == ("<b>Hans</b> & Söhne 🎲", 42, TODAY, F(5, 2))
    assert (campaign.rolled, campaign.date_corrections, campaign.last_id) == ((("1 nightly 1 d100", 1),), 1, 5)
    assert campaign.settings == Settings(
        dice="players", week=8, weekday_shift=3, current=F(1),
        drain_is_permanent=True, heal_shortens_resistant=True, players_see_days_left=True,
    )  # fmt: skip


def test_the_characters(campaign):
    gerta, durak, otto, bess = campaign.characters
    ague = Illness(1, disease=1, days_left=9, nights=4, drained=5, treatment_wait=2, spreads=True, apart=True)
    assert gerta == Character(
        1, "Gerta", race="Halfling", career="Rat Catcher", notes="Owes 5 gc.\nשלום", player=False, known=True,
        sheet=Profile(WS=31, BS=32, S=33, T=34, Ag=35, Int=36, WP=37, Fel=38, A=2, W=12, M=4, Mag=1),
        wounds_lost=3, nights_unhealed=2, wounds_treated=True, heal_tests_owed=1,
        insanity=1, fate=2, fortune=1, spends_fortune=False,
        skills=(Skill("Heal", mastery=10),), talents=("Luck",), travels="riding", mount=1, flying=6,
        illnesses=(ague,),
        modifiers=(
            Modifier(2, "Extra eye", kind="mutation", effects=Effects(description="On the forehead."), roll=17),
            Modifier(3, "Heavy armour", effects=Effects(Changes(Ag=-10)), days_left=3),
        ),
        carer=Healer(skill=55, surgery=True), outbreaks=(1,),
    )  # fmt: skip
    caught = (Illness(4, disease=1, days_left=12, incubation=2, outbreak=1),)
    known = {"known": True, "illnesses": caught, "carer": Healer(who=1), "outbreaks": (1,)}
    assert durak == Character(2, "Durak", group=2, travels="riding", steed=5, **known)
    assert campaign.last_seen == (Character(2, "Durak", **known),)
    assert otto == Character(3, "Otto", secret=True, known=True, alive=False)
    assert bess == Character(5, "Bess", player=False, group=2, animal=True)
    assert campaign.removed == (Character(4, "Pip", known=True),)
    assert campaign.secrets == (Secret(1, who=1, name="Marsh Ague"), Secret(2, who=1, name="Extra eye", illness=1))


def test_keys_that_are_left_out_keep_their_meaning(campaign):
    pip, ambush, altdorf = campaign.removed[0], campaign.events[1], campaign.gazetteer.places[1]
    assert (pip.race, pip.player, pip.alive, pip.secret, pip.spends_fortune) == ("Human", True, True, False, True)
    assert (pip.group, pip.travels, pip.animal, pip.fate, pip.wounds_lost) == (1, "foot", False, 0, 0)
    assert pip.sheet == Profile(WS=30, BS=30, S=30, T=30, Ag=30, Int=30, WP=30, Fel=30, A=1, W=10, M=4, Mag=0)
    assert (ambush.repeat, ambush.days, ambush.deadline, campaign.events[0].private) == ("once", 1, False, True)
    assert (altdorf.private, campaign.groups[0].secret, campaign.journal[0].private) == (False, False, False)


def test_the_groups(campaign):
    party, left_behind = campaign.groups
    ferry = Leg(
        "The ferry", F(100, 3), going="river", percent_off=F(10), by=2, start=1, end=2,
        ground=RIVER, first=F(1, 6), last=F(1), current=1, stop=True, stay=2,
    )  # fmt: skip
    woods = Leg("", F(25, 2), going="hampered", start=2, end=3, ground=Ground(typed=5))
    assert party == Group(
        1,
        "The party",
        position=Position(leg=Leg("", F(40), going="river", start=1, end=2, ground=RIVER), gone=F(20, 3)),
        journey=Journey(
            (ferry, woods), done=F(7), hours=F(9), percent_off=F(5), rest_days=1, began=TODAY, carry=(1,), to_group=2
        ),
        today=Today(hours=F(10), percent_off=F(25, 2), stopped=True, miles=F(7)),
        rations=30,
    )
    assert left_behind == Group(2, "Left behind", position=Position(place=2), secret=True, movement=3, transport=2)
    assert campaign.former_groups == (Group(3, "Scouts"),)


def test_the_events_and_weather(campaign):
    rent, ambush = campaign.events
    assert rent == Event(
        1, "Rent", day=TODAY + 5, repeat="days", every=10, deadline=True, days=2, point=Point(place=2), done=TODAY - 5
    )
    midway = Point(ground=RIVER, share=F(1, 2))
    assert ambush == Event(2, "Ambush", private=False, point=midway, notes="Six goblins.", disease=1, difficulty=-10)
    assert campaign.weather_periods == (WeatherPeriod(first=TODAY, last=TODAY + 2, weather=1),)
    assert campaign.weather_rolled_since == TODAY


def test_the_rules(campaign):
    effects = Effects(
        changes=Changes(Main=-1, WS=1, BS=2, S=3, T=4, Ag=5, Int=6, WP=7, Fel=8, A=1, W=2, M=-1, Mag=1),
        halves=("Ag",),
        situations=(Situation(test="Perception", when="by smell", amount=-10, radius=4),),
        reminders=(Reminder(test="WP", text="to keep going"),),
    )
    ague = Disease(
        1, "Marsh Ague", days="2d10+2", incubation="1d4", effects=effects, drain=5, mutates=True, resists_cure=True,
        scar=Scar("Pockmarks", Effects(Changes(Fel=-5))), notes="From the fens.",
        spreads=True, spread_every=2, spread_difficulty=10,
    )  # fmt: skip
    assert campaign.rules == Rules(
        diseases=(ague,),
        mutations=(MutationRow(low=1, high=50, name="Extra eye", effects=Effects(Changes(Fel=-1))),),
        skills=(SkillRule("Heal", "Int", advanced=True), SkillRule("Performer", "Fel", advanced=True, has_kinds=True)),
        transports=(Transport(1, "Pony", "mount", F(6)), Transport(2, "Barge", "boat", F(7, 2), available=True)),
        weather=(Weather(1, "Rain", percent_off=F(10), chances=(1, 2, 3, 4)),),
    )


def test_the_gazetteer(campaign):
    assert campaign.gazetteer == Gazetteer(
        places=(
            Place(1, "Bögenhafen", east=-12.5, north=4, region="Reikland", notes="The Schaffenfest."),
            Place(2, "Altdorf"),
            Place(3, "The woods", east=12.5, private=True),
        ),
        links=(Link(1, 2, "river", F(40), downstream=2), Link(1, 2, "trail", F(35), hampered=True, estimate=True)),
        credit="Our own map",
        picture=MapPicture("map.png", east=-100, north=80, miles_per_pixel=0.5, scaled=True, shared=True),
    )


def test_the_journal(campaign):
    yesterday, ague = TODAY - 1, "Marsh Ague"
    assert list(campaign.journal) == [
        Entry(yesterday, "joined", who=1),
        Entry(yesterday, "removed", who=4),
        Entry(yesterday, "test", who=1, roll=71, target=34, passed=False, cause=1, why="nightly", about=ague, stat="T"),
        Entry(yesterday, "drained", who=1, subject=ague, amount=5, cause=1),
        Entry(TODAY, "travel", miles=7, group=1),
        Entry(TODAY, "note", text="The ferryman lies: ask Otto.", private=True, id=2665226450231087),
        Entry(TODAY, "split", people=(2, 5), group=2, other_group=1),
        Entry(TODAY, "correction", who=1, private=True, why="wounds", numbers=(12, 9)),
        Entry(TODAY, "left", subject="Bögenhafen", group=1, place=1),
        Entry(TODAY, "care", who=1, amount=55, why="hired"),
        Entry(TODAY, "spread", who=1, subject=ague, cause=1, people=(2,)),
    ]
