"""What the ticker's lanes hold. Days count from today, and a cell is worked out only if it is on screen."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, islice
from typing import NamedTuple

from tracker.language import tr, tr_context, tr_count
from tracker.model import limits, numbers
from tracker.model.campaign import Campaign
from tracker.model.character import Character, Illness, Modifier
from tracker.model.effects import SHORT_NAMES
from tracker.model.group import Group
from tracker.rules import weather
from tracker.rules.characters import profile
from tracker.rules.health import disease, modifiers, odds, timers
from tracker.rules.secrets import View
from tracker.rules.story import announcements, encounters, leave_by, schedule
from tracker.rules.story.encounters import Encounter
from tracker.rules.story.schedule import Series
from tracker.rules.travel import forecast, meetings
from tracker.rules.travel.forecast import Stretch
from tracker.rules.travel.meetings import Meeting
from tracker.text import encounter_words, figures, situation
from tracker.text.calendar import dates, diary, event_times, leaving, prepared
from tracker.text.health import characters, condition_words
from tracker.text.travel import halts, journeys, meetings_ahead
from tracker.ui.widgets.pen import Explanation

_MOST_EVENT_LANES = 4
_MOST_DEPARTURES = 2
_MOST_NAMED = 20
_ENDLESS = range(2 * limits.FORECAST_DAYS)
# A chance to be alive that is below more of these has a deeper shade.
_RISKS = 1, 0.75, 0.25
_STAY = tr_context("in a day's small cell: the group stays at a stop", "stay")
_REST = tr_context("in a day's small cell: the group rests", "rest")
_DUE = tr_context("in a day's small cell: an event is due", "due")
_DONE = tr_context("in a day's small cell: an event has happened", "done")
_LEAVE = tr_context("in a day's small cell: the last day to set out", "go")
_EVENING = tr_context("in a day's small cell: in the evening", "eve")
_HOUR = tr_context("in a day's small cell: after so many hours on the way", "{hours} h")
_DROPPED = "×"
_FINISHES = tr_context("after the last day of a character’s task", "finishes")
_MET = tr_context("deadline", "met")


class DayCell(NamedTuple):
    explain: Explanation
    text: str = ""
    mutates: bool = False
    faint: bool = False
    stops: bool = False
    meets: bool = False
    # A shorter text to draw. Screen readers still get `text`.
    brief: str = ""
    # From 0, for a night that is safe, to 3. None where there are no odds.
    risk: int | None = None
    past: bool = False
    encounter: Encounter | None = None


class Lane(NamedTuple):
    title: str
    explain: Explanation
    ink: str
    days: range
    cell: Callable[[int], DayCell | None]
    # The words drawn after the lane's last day, such as the destination.
    after: Explanation = ""
    who: int = 0
    has_odds: bool = False
    mutates: bool = False
    group: int = 0
    has_stops: bool = False
    has_meetings: bool = False
    is_weather: bool = False
    has_estimates: bool = False
    # Such as `3 days left`.
    left: str = ""
    # The cell of a day before today.
    past_cell: Callable[[int], DayCell | None] | None = None

    def on(self, day: int) -> DayCell | None:
        if day >= 0:
            return self.cell(day) if day in self.days else None
        cell = self.past_cell(day) if self.past_cell else None
        return cell._replace(past=True, faint=True) if cell else None


def lanes(view: View, shown: range, past: diary.PastDays) -> list[Lane]:
    campaign = view.campaign
    met = meetings.coming(campaign)
    found = [lane for group in campaign.groups for lane in _road(campaign, group, met, past)]
    found += (*_weather(campaign, shown), *_departures(campaign), *_events(campaign, shown))
    found += (lane for group in campaign.groups for lane in _encounters(campaign, group, shown))
    for character in campaign.living:
        found += (_illness(view, character, illness) for illness in character.illnesses)
        found += (_timed(campaign, character, held) for held in character.modifiers if held.days_left)
    return found


def _timed(campaign: Campaign, character: Character, held: Modifier) -> Lane:
    title, days = condition_words.title(campaign, character, held), range(held.days_left or 0)
    explain = partial(_ending, campaign, title, days.stop)
    return Lane(
        title,
        explain,
        "good" if held.is_task else "muted",
        days,
        lambda _: DayCell(explain),
        _FINISHES if held.is_task else tr_context("after the last day of a modifier", "ends"),
        character.id,
        left=_days_left(days.stop),
    )


def _days_left(days: int) -> str:
    return tr_count("{count} day left", "{count} days left", days)


def _ending(campaign: Campaign, title: str, days: int) -> str:
    date = situation.near_date(campaign, campaign.day + days)
    over = tr_count(
        "Over in {count} day, by the morning of {date}",
        "Over in {count} days, by the morning of {date}",
        days,
        date=date,
    )
    return f"{title}\n{over}"


def _road(campaign: Campaign, group: Group, met: list[Meeting], past: diary.PastDays) -> Iterator[Lane]:
    journey, plan = group.journey, forecast.itinerary(campaign, group)
    if not journey or not plan:
        return
    stops, units = halts.stops(campaign, group), campaign.units
    own = [meeting for meeting in met if group.id in (meeting.group, meeting.other)]

    def explain(stretch: Stretch, day: int, reasons: list[str], meeting: list[Meeting]) -> str:
        meets = (meetings_ahead.meeting(campaign, each) for each in meeting)
        return "\n".join((journeys.day_on_the_road(campaign, group, stretch.only(day)), *reasons, *meets))

    def cell(day: int) -> DayCell | None:
        stretch = plan.around(day)
        if not stretch:
            return None
        miles = stretch.miles if day else stretch.miles + group.today.miles
        reached, staying = [s.text for s in stops if s.day == day], [s.text for s in stops if day in s.staying]
        meeting = [each for each in own if each.day == campaign.day + day]
        text = units.number(miles) if stretch.pace or miles else _STAY if staying else _REST
        explanation = partial(explain, stretch, day, reached + staying, meeting)
        return DayCell(explanation, text, faint=not miles, stops=bool(reached), meets=bool(meeting))

    def past_cell(day: int) -> DayCell | None:
        entries = [e for e in past.get(day, ()) if e.group == group.id and e.kind in ("travel", "rest")]
        miles = sum(entry.miles for entry in entries)
        text = units.number(miles) if miles else _REST
        return DayCell(lambda: "\n".join(diary.happened(campaign, entries).sentences), text) if entries else None

    days = range(limits.FORECAST_DAYS if plan.nights is None else plan.nights + 1)
    if len(campaign.groups) == 1:
        title = units.pick(tr("Miles that day"), tr("Kilometres that day"))
    else:
        title = " · ".join((group.label, tr_context("group", "secret"))) if group.secret else group.label
    yield Lane(
        title,
        partial(journeys.arrival, campaign, group),
        "road",
        days,
        cell,
        situation.destination(campaign, journey) or tr_context("after the last day of a journey", "arrives"),
        group=group.id,
        has_stops=any(stop.day is not None for stop in stops),
        has_meetings=bool(own),
        past_cell=past_cell,
    )


def _weather(campaign: Campaign, shown: range) -> Iterator[Lane]:
    """The weather has a lane only if it is rolled, or if it slows travel on one of the days shown."""
    sky = weather.sky(campaign)
    found = {day: sky.on(campaign.day + day) for day in shown}

    def explain(day: int) -> str:
        date, kind = campaign.day + day, situation.weather(campaign, campaign.day + day)
        if not kind:
            line = tr("{date}: no weather is set")
        else:
            line = tr("{date}: {weather}") if sky.is_set(date) else tr("{date}: {weather}, as rolled")
        return line.format(date=situation.near_date(campaign, date), weather=kind)

    def cell(day: int) -> DayCell:
        kind = found.get(day)
        return DayCell(partial(explain, day), kind.label if kind else "", faint=not (kind and kind.percent_off))

    if sky.rolled_since is not None or any(kind and kind.percent_off for kind in found.values()):
        hint = tr("Click a day to set its weather.")
        yield Lane(tr("Weather"), hint, "muted", _ENDLESS, cell, is_weather=True, past_cell=cell)


def _departures(campaign: Campaign) -> Iterator[Lane]:
    """A lane that runs to the last day on which to set out for a deadline."""
    for last in leave_by.coming(campaign)[:_MOST_DEPARTURES]:
        explain, days = leaving.describe(campaign, last), range(last.day - campaign.day + 1)
        note = tr_context("the last day to set out", "by {date}", date=dates.short(last.day))
        cell = partial(_departure_cell, explain, days[-1])
        yield Lane(leaving.title(campaign, last), explain, "warn", days, cell, left=note)


def _departure_cell(explain: str, last: int, day: int) -> DayCell:
    return DayCell(explain, _LEAVE) if day == last else DayCell(explain, faint=True)


def _events(campaign: Campaign, shown: range) -> Iterator[Lane]:
    """A lane for each event of the days shown, as a cell is too small for a name. Any excess shares the last lane.

    A plot takes one lane. The events of past days are left to the diary.
    """
    window = range(campaign.day + max(0, shown.start), campaign.day + shown.stop)
    rest, plotted = schedule.apart_from_plots(campaign, schedule.within(campaign, window))
    total = len(plotted) + sum(len(series.events) for series in rest)
    for _ in range(total if total <= _MOST_EVENT_LANES else _MOST_EVENT_LANES - 1):
        if plotted and (not rest or min(plotted[0][0].days) <= min(rest[0].days)):
            steps = plotted.pop(0)
            yield _event_lane(campaign, " → ".join(step.events[0].name for step in steps[:_MOST_NAMED]), steps, True)
        else:
            days, (event, *others) = rest[0]
            rest[:1] = [Series(days, others)] if others else []
            yield _event_lane(campaign, event.label, [Series(days, [event])])
    if rest := [*rest, *chain.from_iterable(plotted)]:
        more = sum(len(series.events) for series in rest)
        yield _event_lane(
            campaign, tr_count("{number} more event", "{number} more events", more, number=numbers.grouped(more)), rest
        )


def _event_names(campaign: Campaign, own: list[Series]) -> str:
    named = list(islice((event for series in own for event in series.events), _MOST_NAMED))
    lines = [
        f"{e.label} · {event_times.describe(campaign, campaign.groups[0], e)}"
        if e.day is None or e.evening
        else e.label
        for e in named
    ]
    more = sum(len(series.events) for series in own) - len(named)
    return "\n".join([*lines, prepared.and_more(more)] if more else lines)


def _event_lane(campaign: Campaign, title: str, own: list[Series], is_plot: bool = False) -> Lane:
    first = own[0].events[0]
    alone = len(own) == len(own[0].events) == 1

    def cell(day: int) -> DayCell | None:
        date = campaign.day + day
        due = [series for series in own if date in series.days]
        if not due:
            return None
        if is_plot and not alone and len(due) == 1:
            # Translators: the number is a step's place in a plot. This must fit in a very small cell.
            text = tr("step {number}", number=own.index(due[0]) + 1)
        elif not alone:
            text = tr_count("{count} due", "{count} due", sum(len(series.events) for series in due))
        elif first.day is None:
            text = _DUE if first.done is None or announcements.is_due(campaign, first) else _DONE
        else:
            text = _MET if prepared.settled(campaign, first, date) == "met" else _DUE
        return DayCell(partial(_event_names, campaign, due), text)

    return Lane(title, partial(_event_names, campaign, own), "odd", _ENDLESS, cell)


def _encounters(campaign: Campaign, group: Group, shown: range) -> Iterator[Lane]:
    """A group has a lane only if an encounter lies ahead of it on one of the days shown."""
    window = range(campaign.day + shown.start, campaign.day + shown.stop)
    cells = {}
    for each in encounters.ahead(campaign, group, window):
        text = _DROPPED if each.dropped else _HOUR.format(hours=each.hour) if each.hour else _EVENING
        explain = partial(encounter_words.describe, campaign, each)
        cells[each.day - campaign.day] = DayCell(explain, text, faint=each.dropped, encounter=each)
    if cells:
        title = " · ".join((tr("Encounters"), group.label)) if len(campaign.open_groups) > 1 else tr("Encounters")
        hint = tr("Click one to drop it, roll it again or make it an event of your own.")
        yield Lane(title, hint, "odd", _ENDLESS, cells.get)


def _illness(view: View, character: Character, illness: Illness) -> Lane:
    campaign = view.campaign
    definition, ill = disease.definition(campaign, illness), timers.days(illness)
    title, ink = f"{character.name} · {definition.label}", characters.disease_ink(definition)
    if campaign.is_secret(illness.id):
        title = " · ".join((title, tr_context("illness", "secret")))
    if not view.timers:
        return Lane(title, title, ink, range(1), lambda _: DayCell(title), tr("for how long?"), character.id)
    explain = partial(_ending, campaign, title, ill.stop)
    curve = odds.survival(campaign, character) if definition.drain and view.gm else None
    mutates = definition.mutates and modifiers.can_mutate(character)
    mutations = timers.mutation_days(illness, campaign.settings.week) if mutates else []

    def explain_night(day: int) -> str:
        lines = [explain(), tr("A mutation is rolled this night.") if day in mutations else ""]
        return "\n".join(filter(None, [*lines, characters.odds_after(campaign, character, day + 1) if curve else ""]))

    def cell(day: int) -> DayCell:
        if day < ill.start:
            return DayCell("\n".join((title, tr("Not showing yet."))), faint=True)
        found = DayCell(partial(explain_night, day), mutates=day in mutations)
        if not curve:
            return found
        chance = curve.after(day + 1)
        risk = None if chance is None else sum(chance < limit for limit in _RISKS)
        return found._replace(text=figures.percent(chance), brief=figures.percent(chance, brief=True), risk=risk)

    after = partial(_outcome, view, character, illness)
    lane = Lane(title, explain, ink, range(ill.stop), cell, after, character.id, bool(curve), bool(mutations))
    return lane._replace(has_estimates=bool(curve and curve.estimated), left=_days_left(len(ill)))


def _outcome(view: View, character: Character, illness: Illness) -> str:
    """Another of the character's illnesses may kill first, so the odds count here even if this one is harmless."""
    campaign, nights = view.campaign, timers.days(illness).stop
    at_risk = view.gm and odds.draining(campaign.rules, character)
    chance = odds.survival(campaign, character).after(nights) if at_risk else 1
    if chance == 0:
        return tr("does not survive")
    if chance != 1:
        return tr("over, if alive")
    effects = disease.definition(campaign, illness).effects
    if profile.affects(effects, "M"):
        movement = profile.figure(campaign.rules, timers.after(character, nights), "M").value
        # Translators: the characteristic is Movement, abbreviated.
        return tr("back to {characteristic} {value}", characteristic=SHORT_NAMES["M"], value=movement)
    return tr_context("after the last day of an illness", "recovers")
