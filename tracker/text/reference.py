"""The quick reference, worded from the rule data and settings in use."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from tracker.model.definitions import Rules, Settings, Transport, TransportKind, Weather
from tracker.model.distances import Units
from tracker.model.journey import USUAL_HOURS
from tracker.model.numbers import show, signed
from tracker.rules import calendar
from tracker.rules.characters import profile
from tracker.rules.health import disease, falls, healing
from tracker.rules.travel import movement
from tracker.text import rule_words
from tracker.text.calendar import dates
from tracker.text.health import effects, sickroom

KINDS: dict[TransportKind, str] = {
    "mount": "Mount",
    "flyer": "Flying mount",
    "vehicle": "Vehicle",
    "boat": "Boat",
    "ship": "Ship",
}
# The id of the one kind of weather whose figure is the book's.
_DRIZZLE = 2
ESTIMATED_SPEEDS = "The starting speeds are our estimates, not the book’s."
ESTIMATED_WEATHER = "Only drizzle’s 10% is the book’s; the other starting figures are our estimates."

_RULINGS = (
    ("The day", "Travel comes first, then the night’s tests, timers and healing, then morning. Arriving stops the "
     "clock before nightfall."),
    ("Current values", "Add every bonus and penalty, stop at 0, then halve and round up. SB and TB follow current S "
     "and T."),
    ("Fortune", "One reroll for each failed test, and never for a damage die."),
    ("Fate", "Spent against a disease, it ends that disease as a recovery."),
    ("Exposure", "Both Toughness tests use the profile from before the disease. An illness lasts at least a day."),
    ("Incubation", "Until it is over, an illness does nothing, cannot be treated and uses up none of its days."),
    ("Several diseases", "Their penalties add up. Nobody has the same one twice at a time."),
    ("Death by draining", "Drained points and lasting changes to Toughness count. Temporary penalties and halving "
     "only lower the target."),
    ("Treatment", f"Each illness has its own {disease.TREATMENT_WAIT}-day wait between Heal tests. Taking off the "
     "last day ends it at once."),
    ("Wounds", "One Heal test for each loss of Wounds, and one a day from the next day. A pass restores 1d10, or with "
     f"{healing.HEAVILY_WOUNDED} or fewer left just 1 (2 with Surgery, 1d10 with a poultice). A draught gives the "
     f"lightly wounded {healing.DRAUGHT}."),
    ("Standing care", f"{sickroom.CARE_RULE} Nobody tends themselves."),
    ("Spreading", "Off unless ticked. After every few nights of symptoms the rest of the group is exposed, unless the "
     "patient is kept apart. Nobody catches one outbreak twice."),
    ("Reminders", "Tests such as Scurvy Madness’s are offered, never rolled unasked."),
    ("Party pace", "Each group goes at its own. M 0 halts a party on foot; carrying someone hampers "
     "it."),
    ("Delays", "Percentages off add up, to 100 at most."),
    ("Long days", "Only the extra hours are slower, and nobody tires."),
    ("Legs", "Hours left at the end of a leg go to the next, at its own rate."),
    ("Halts", "The clock pauses at a stop, an event on the road or a meeting. That costs no time."),
    ("Estimates", "A place with no measured link is joined by a straight line, rounded to 5 miles."),
    ("Standing leap", "Half a running leap, rounded up."),
)  # fmt: skip
_UNCHECKED = (
    ("Tests", "No roll passes or fails by itself, not even 01 or 00."),
    ("Critical Hits", "Damage beyond the last Wound is the Critical Hit’s value."),
)


class Section(NamedTuple):
    """Plain text throughout. The first of the `rows` holds the headings."""

    title: str
    text: str
    rows: Sequence[Sequence[str]] = ()


def today_is(day: int, shift: int) -> str:
    """A festival has no weekday, so the day after it stands in."""
    if (index := calendar.weekday(day, shift)) is None:
        return f"Tomorrow is {dates.with_article(calendar.weekday(day + 1, shift) or 0)}"
    return f"Today is {dates.with_article(index)}"


def speed_unit(transport: Transport) -> str:
    return "Movement" if transport.ridden else "miles an hour"


def speed_source(transport: Transport, shipped: Rules) -> str:
    figures = {(each.id, each.kind, each.speed) for each in shipped.transports}
    return "our estimate" if (transport.id, transport.kind, transport.speed) in figures else "your figure"


def weather_source(weather: Weather, shipped: Rules) -> str:
    original = next(
        (each for each in shipped.weather if (each.id, each.percent_off) == (weather.id, weather.percent_off)), None
    )
    return "your figure" if not original else "the book’s" if original.id == _DRIZZLE else "our estimate"


def _movement() -> list[Section]:
    scores, hours = range(1, movement.FASTEST + 1), range(int(USUAL_HOURS), 18)
    rows = [["M", *map(str, scores)]]
    for going, hampered in (("", False), (", hampered", True)):
        rows.insert(
            1 + hampered, [f"Yards a minute{going}", *(str(movement.yards_a_minute(m, hampered)) for m in scores)]
        )
        rows.append([f"Miles an hour{going}", *(show(movement.miles_an_hour(m, hampered)) for m in scores)])
    rows.append(["Miles a day", *(show(movement.miles_an_hour(m) * USUAL_HOURS) for m in scores)])
    return [
        Section(
            "Rates",
            "Yards are for a town or valley, miles for the way between them. Woods, marsh, hills, caution and marching "
            f"in formation hamper. The lowest current M sets the pace, and M above {movement.FASTEST} gains nothing.",
            rows,
        ),
        Section(
            "Pushing on",
            f"A usual day is {show(USUAL_HOURS)} hours. Each further hour is a tenth slower than the last.",
            [
                ["Hours", *map(str, hours)],
                ["Worth", *(show(movement.effective_hours(Fraction(hour))) for hour in hours)],
            ],
        ),
    ]


def _falling() -> list[Section]:
    drops = [falls.STEP * step for step in range(1, len(falls.DAMAGE))]
    return [
        Section(
            "Fall",
            "Wounds lost are 1d10 + Damage − TB, and armour is no help. On a 10, fail Agility and add another d10. "
            "The character lands prone, and tests Agility to keep hold of things.",
            [["Yards, up to", *map(str, drops), "more"], ["Damage", *map(str, falls.DAMAGE)]],
        ),
        Section(
            "Jump down",
            f"An Agility test for each {falls.STEP} yards or part of them. The first failure turns the rest of the "
            f"drop into a fall. {falls.ACROBAT} may stand in.",
        ),
        Section(
            "Leap across",
            f"After a run-up of {falls.SHORTEST_RUN_UP} to 2 × M yards, a Strength test: M + SB yards, less one for "
            f"each degree of failure, and at least 1. Half that from standing. {falls.ACROBAT} may stand in.",
        ),
    ]


def _diseases(rules: Rules, units: Units) -> list[Section]:
    rows = [(each.name, rule_words.length(each), "\n".join(effects.disease(each, units))) for each in rules.diseases]
    return [
        Section(
            "",
            "A failed Toughness test catches a disease. Each degree on a second test takes a day off if passed, or "
            f"adds one if failed. A passed Heal test, allowed every {disease.TREATMENT_WAIT} days, takes a day off.",
            [("Disease", "Lasts", "What it does"), *rows],
        ),
        Section("Difficulty", "", [list(profile.DIFFICULTIES), [signed(n) for n in profile.DIFFICULTIES.values()]]),
    ]


def _mutations(rules: Rules, units: Units) -> list[Section]:
    if not rules.mutations:
        text = "This campaign’s table is empty, and the book’s is not included. Fill it in under Rules, Mutation Table."
        return [Section("", text)]
    rows = [
        (rule_words.span(row.low, row.high), row.name, effects.write(row.effects, units)) for row in rules.mutations
    ]
    covered = rule_words.coverage([(range(row.low, row.high + 1), row.name) for row in rules.mutations])
    text = f"This campaign’s own table. {rule_words.gaps(covered)}"
    return [Section("", text, [("d100", "Mutation", "Effects"), *rows])]


def _road(rules: Rules, shipped: Rules) -> list[Section]:
    transports = [
        (
            each.name,
            KINDS[each.kind],
            f"{speed_unit(each).capitalize()}: {show(each.speed)}",
            show(movement.transport_rate(each, False) * USUAL_HOURS),
            "yes" if each.available else "no",
            speed_source(each, shipped),
        )
        for each in rules.transports
    ]
    weather = [(each.name, f"{show(each.percent_off)}%", weather_source(each, shipped)) for each in rules.weather]
    headings = ("Name", "Kind", "Speed", "Miles a day", "Available", "Source")
    return [
        Section("Mounts and transport", ESTIMATED_SPEEDS, [headings, *transports]),
        Section("Weather", ESTIMATED_WEATHER, [("Weather", "Off the day’s miles", "Source"), *weather]),
    ]


def _rulings(settings: Settings) -> list[Section]:
    lost, heals, seen = settings.drain_is_permanent, settings.heal_shortens_resistant, settings.players_see_days_left
    chosen = (
        ("A week", f"{settings.week} days, for mutations and slow healing."),
        ("Weekday", f"Counted from {dates.write(calendar.START, settings.weekday_shift)}."),
        ("Drained points", "Are lost for good." if lost else "Come back when the illness ends."),
        (
            "River currents",
            f"Add {show(settings.current)} mph downstream and take it off upstream, but never over half.",
        ),
        ("Resists cure", "Heal can shorten such a disease." if heals else "Heal cannot shorten such a disease."),
        (
            "Players",
            "See the days that an illness has left." if seen else "Do not see the days that an illness has left.",
        ),
    )
    return [
        Section("Settings", "Change these under Rules, Campaign Settings.", [("Topic", "In this campaign"), *chosen]),
        Section(
            "Rulings", "Our answers where the book is silent or was not to hand.", [("Topic", "Ruling"), *_RULINGS]
        ),
        Section(
            "Unchecked", "We believe the book says so, but have not confirmed it.", [("Topic", "Rule"), *_UNCHECKED]
        ),
    ]


def pages(rules: Rules, settings: Settings, shipped: Rules) -> dict[str, list[Section]]:
    """`shipped` is what a new campaign starts with, to tell our figures from the GM's."""
    units = Units(metric=settings.units == "km")
    return {
        "Movement": _movement(),
        "Falling": _falling(),
        "Diseases": _diseases(rules, units),
        "Mutations": _mutations(rules, units),
        "Transport and weather": _road(rules, shipped),
        "Our rulings": _rulings(settings),
    }
