"""The quick reference, worded from the rule data and settings in use."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from tracker.language import tr, tr_context
from tracker.model import amounts, numbers, stock
from tracker.model.definitions import Rules, Settings, Transport, TransportKind, Weather
from tracker.model.distances import Units
from tracker.model.effects import FULL_NAMES, SHORT_NAMES
from tracker.model.journey import USUAL_HOURS
from tracker.model.numbers import show, signed
from tracker.rules import calendar
from tracker.rules.characters import profile
from tracker.rules.health import disease, falls, insanity
from tracker.rules.travel import movement
from tracker.text import rule_words, rulings
from tracker.text.calendar import dates
from tracker.text.health import condition_words, effects

KINDS: dict[TransportKind, str] = {
    "mount": tr_context("kind of transport", "Mount"),
    "flyer": tr_context("kind of transport", "Flying mount"),
    "vehicle": tr_context("kind of transport", "Vehicle"),
    "boat": tr_context("kind of transport", "Boat"),
    "ship": tr_context("kind of transport", "Ship"),
}
# The id of drizzle, the only weather for which the rulebook gives a figure.
_DRIZZLE = 2
ESTIMATED_SPEEDS = tr("The starting speeds are our estimates, not the book’s.")
ESTIMATED_WEATHER = tr("Only drizzle’s 10% is the book’s; the other starting figures are our estimates.")


class Section(NamedTuple):
    """Plain text throughout. The first of the `rows` holds the headings."""

    title: str
    text: str
    rows: Sequence[Sequence[str]] = ()


def today_is(day: int, shift: int) -> str:
    """A festival has no weekday, so on one this names tomorrow's."""
    if (index := calendar.weekday(day, shift)) is None:
        return tr("Tomorrow is {weekday}", weekday=dates.WEEKDAYS[calendar.weekday(day + 1, shift) or 0])
    return tr("Today is {weekday}", weekday=dates.WEEKDAYS[index])


def speed_unit(transport: Transport, units: Units) -> str:
    return FULL_NAMES["M"] if transport.ridden else units.pick(tr("miles an hour"), tr("kilometres an hour"))


def speed_source(transport: Transport, shipped: Rules) -> str:
    figures = {(each.id, each.kind, each.speed) for each in shipped.transports}
    return tr("our estimate") if (transport.id, transport.kind, transport.speed) in figures else tr("your figure")


def weather_source(weather: Weather, shipped: Rules) -> str:
    original = next(
        (each for each in shipped.weather if (each.id, each.percent_off) == (weather.id, weather.percent_off)), None
    )
    return tr("your figure") if not original else tr("the book’s") if original.id == _DRIZZLE else tr("our estimate")


def _per_day(units: Units) -> str:
    return units.pick(tr("Miles a day"), tr("Kilometres a day"))


def _rates(units: Units) -> list[list[str]]:
    scores = range(1, movement.FASTEST + 1)

    def per_minute(hampered: bool) -> list[str]:
        return [str(movement.yards_a_minute(m, hampered)) for m in scores]

    def covered(hours: Fraction | int, hampered: bool, places: int = 2) -> list[str]:
        return [units.number(movement.miles_an_hour(m, hampered) * hours, places) for m in scores]

    return [
        [SHORT_NAMES["M"], *map(str, scores)],
        [units.pick(tr("Yards a minute"), tr("Metres a minute")), *per_minute(False)],
        [units.pick(tr("Yards a minute, hampered"), tr("Metres a minute, hampered")), *per_minute(True)],
        [units.pick(tr("Miles an hour"), tr("Kilometres an hour")), *covered(1, False)],
        [units.pick(tr("Miles an hour, hampered"), tr("Kilometres an hour, hampered")), *covered(1, True)],
        [_per_day(units), *covered(USUAL_HOURS, False, places=0)],
    ]


def _movement(units: Units) -> list[Section]:
    hours = range(int(USUAL_HOURS), 18)
    effective = (show(movement.effective_hours(Fraction(hour))) for hour in hours)
    scales = units.pick(
        tr("Yards are for a town or valley, miles for the way between them."),
        tr("Metres are for a town or valley, kilometres for the way between them."),
    )
    pace = tr(
        "Woods, marsh, hills, caution and marching in formation hamper. The lowest current M sets the pace, and M "
        "above {fastest} gains nothing.",
        fastest=movement.FASTEST,
    )
    return [
        Section(tr_context("speeds of travel", "Rates"), f"{scales} {pace}", _rates(units)),
        Section(
            tr("Pushing on"),
            tr(
                "A usual day is {hours}. Each further hour is a tenth slower than the last.",
                hours=amounts.hours(USUAL_HOURS),
            ),
            [[tr("Hours"), *map(str, hours)], [tr_context("hours at the full rate", "Worth"), *effective]],
        ),
    ]


def _falling(units: Units) -> list[Section]:
    drops = [str(falls.STEP * step) for step in range(1, len(falls.DAMAGE))]
    acrobat = tr("{skill} may stand in.", skill=stock.shown(falls.ACROBAT))
    jump = tr(
        "An Agility test for each {distance} or part of them. The first failure turns the rest of the drop into a "
        "fall.",
        distance=units.yards(falls.STEP),
    )
    leap = units.pick(
        tr(
            "After a run-up of {shortest} to 2 × M yards, a Strength test: M + SB yards, less one for each degree of "
            "failure, and at least 1. Half that from standing."
        ),
        tr(
            "After a run-up of {shortest} to 2 × M metres, a Strength test: M + SB metres, less one for each degree of "
            "failure, and at least 1. Half that from standing."
        ),
    ).format(shortest=falls.SHORTEST_RUN_UP)
    return [
        Section(
            tr_context("heading: a fall from a height", "Fall"),
            tr(
                "Wounds lost are 1d10 + Damage − TB, and armour is no help. On a 10, fail Agility and add another d10. "
                "The character lands prone, and tests Agility to keep hold of things."
            ),
            [
                [units.pick(tr("Yards, up to"), tr("Metres, up to")), *drops, tr_context("any greater height", "more")],
                [tr("Damage"), *map(str, falls.DAMAGE)],
            ],
        ),
        Section(tr("Jump down"), f"{jump} {acrobat}"),
        Section(tr("Leap across"), f"{leap} {acrobat}"),
    ]


def _diseases(rules: Rules, units: Units) -> list[Section]:
    rows = [(each.label, rule_words.length(each), "\n".join(effects.disease(each, units))) for each in rules.diseases]
    return [
        Section(
            "",
            tr(
                "A failed Toughness test catches a disease. Each degree on a second test takes a day off if passed, or "
                "adds one if failed. A passed Heal test, allowed every {days}, takes a day off.",
                days=amounts.days(disease.TREATMENT_WAIT),
            ),
            [(tr("Disease"), tr_context("how long a disease goes on", "Lasts"), tr("What it does")), *rows],
        ),
        Section(tr("Difficulty"), "", [list(profile.DIFFICULTIES), [signed(n) for n in profile.DIFFICULTIES.values()]]),
    ]


def _conditions(rules: Rules, units: Units) -> list[Section]:
    """The GM's own conditions are left out, as the reference stays open while secrets are hidden."""
    starters = (each for each in rules.conditions if each.name in stock.WORDING)
    rows = [(each.label, condition_words.lasts(each), condition_words.what_it_does(each, units)) for each in starters]
    lengths = tr(
        "A passed Heal test for Wounds, or a healing draught, ends every condition that lasts until treated. A timed "
        "condition that changes no number is a task, and its end stops an advance. Your own conditions are not listed."
    )
    points = tr(
        "Insanity Points for a Critical Hit: {critical}. A gain that leaves someone with {threshold} or more "
        "({strong} with Strong-minded) calls for one Will Power test. Failing gives a disorder, and lowers the points "
        "by {removed}.",
        critical=insanity.FOR_A_CRITICAL_HIT,
        threshold=insanity.THRESHOLD,
        strong=insanity.STRONG_MINDED_THRESHOLD,
        removed=insanity.REMOVED_BY_A_DISORDER,
    )
    headings = tr("Condition"), tr_context("how long a condition goes on", "Lasts"), tr("What it does")
    return [Section(tr("Insanity"), points), Section(tr("Conditions"), lengths, [headings, *rows] if rows else ())]


def _mutations(rules: Rules, units: Units) -> list[Section]:
    if not rules.mutations:
        text = tr(
            "This campaign’s table is empty, and the book’s is not included. Fill it in under Rules, Mutation Table."
        )
        return [Section("", text)]
    rows = [
        (rule_words.span(row.low, row.high), row.name, effects.write(row.effects, units)) for row in rules.mutations
    ]
    covered = rule_words.coverage([(range(row.low, row.high + 1), row.name) for row in rules.mutations])
    text = " ".join((tr("This campaign’s own table."), rule_words.gaps(covered)))
    return [Section("", text, [(tr("d100"), tr("Mutation"), tr("Effects")), *rows])]


def _speed(transport: Transport, units: Units) -> str:
    if transport.ridden:
        return tr("Movement: {number}", number=show(transport.speed))
    label = units.pick(tr("Miles an hour: {number}"), tr("Kilometres an hour: {number}"))
    return label.format(number=units.number(transport.speed, 2))


def _road(rules: Rules, shipped: Rules, units: Units) -> list[Section]:
    transports = [
        (
            each.label,
            KINDS[each.kind],
            _speed(each, units),
            units.number(movement.transport_rate(each, False) * USUAL_HOURS, 2),
            tr("yes") if each.available else tr("no"),
            speed_source(each, shipped),
        )
        for each in rules.transports
    ]
    weather = [(each.label, numbers.percent(each.percent_off), weather_source(each, shipped)) for each in rules.weather]
    cut = units.pick(tr("Off the day’s miles"), tr("Off the day’s kilometres"))
    headings = (
        tr("Name"),
        tr("Kind"),
        tr("Speed"),
        _per_day(units),
        tr("Available"),
        tr_context("where a figure comes from", "Source"),
    )
    return [
        Section(tr("Mounts and transport"), ESTIMATED_SPEEDS, [headings, *transports]),
        Section(
            tr("Weather"),
            ESTIMATED_WEATHER,
            [(tr("Weather"), cut, tr_context("where a figure comes from", "Source")), *weather],
        ),
    ]


def _rulings(settings: Settings, units: Units) -> list[Section]:
    return [
        Section(
            tr("Settings"),
            tr("Change these under Rules, Campaign Settings."),
            [(tr("Topic"), tr("In this campaign")), *rulings.chosen(settings, units)],
        ),
        Section(
            tr("Rulings"),
            tr("Our answers where the book is silent or was not to hand."),
            [(tr("Topic"), tr("Ruling")), *rulings.fixed(units)],
        ),
        Section(
            tr_context("rules not confirmed in the book", "Unchecked"),
            tr("We believe the book says so, but have not confirmed it."),
            [(tr("Topic"), tr("Rule")), *rulings.UNCHECKED],
        ),
    ]


def pages(rules: Rules, settings: Settings, shipped: Rules) -> dict[str, list[Section]]:
    """The pages by title. `shipped` is what a new campaign starts with, to tell our figures from the GM's."""
    units = Units(metric=settings.units == "km")
    return {
        tr_context("page of the quick reference", "Movement"): _movement(units),
        tr("Falling"): _falling(units),
        tr("Diseases"): _diseases(rules, units),
        tr("Conditions and Insanity"): _conditions(rules, units),
        tr("Mutations"): _mutations(rules, units),
        tr("Transport and weather"): _road(rules, shipped, units),
        tr("Our rulings"): _rulings(settings, units),
    }
