"""The journal as the players would tell it, in chapters.

A day with a scene, a note or the like is a chapter of its own, and the days between run together. Each chapter has
its story first and the mechanics beneath.
"""

from collections.abc import Iterable, Iterator
from itertools import groupby

from tracker.language import tr
from tracker.model.campaign import Campaign
from tracker.model.journal import Entry, Kind
from tracker.text import situation
from tracker.text.calendar.dates import span
from tracker.text.journal import entries, recap_sentences
from tracker.text.journal.passages import Passage, lines, one_line
from tracker.text.journal.recap_sentences import STORY
from tracker.text.journal.road_summary import RoadSummary, ends_a_march
from tracker.text.names import Names


def _worth_telling(journal: Iterable[Entry]) -> Iterator[Entry]:
    """An illness drains and is treated night after night, and each is mentioned only once."""
    mentioned: set[tuple[Kind, int, int]] = set()
    for entry in journal:
        if entry.kind in ("drained", "treated") and entry.cause:
            if (key := (entry.kind, entry.who, entry.cause)) in mentioned:
                continue
            mentioned.add(key)
        if entry.kind == "game_night" or recap_sentences.is_told(entry):
            yield entry


class _Teller:
    """Gathers days into a chapter, and tells it when the next day does not belong in it."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign, self._names = campaign, Names(campaign)
        self._fair = {weather.name for weather in campaign.rules.weather if not weather.percent_off}
        self._roads: dict[int, RoadSummary] = {}
        self._chapter: list[Entry] = []
        # The dates that a heading has covered, and the last of the latest chapter.
        self._headed: set[int] = set()
        self._latest = -1
        self._night: list[Passage] = []

    def begin_night(self, entry: Entry) -> Iterator[Passage]:
        """Its heading waits for the first chapter, so a night with nothing to tell has none."""
        yield from self.finish()
        self._night = [Passage("night", one_line(entries.word(entry, self._names)))]

    def add_day(self, told: list[Entry]) -> Iterator[Passage]:
        eventful = any(entry.aftermath or (entry.kind in STORY and entry.kind != "joined") for entry in told)
        if self._chapter and (eventful or not self._goes_on_to(told[0].day) or self._sets_out_anew(told)):
            yield from self.finish()
        self._chapter += told
        if eventful or any(map(ends_a_march, told)):
            yield from self.finish(eventful=eventful)

    def _goes_on_to(self, day: int) -> bool:
        """A chapter's dates only go forward, and either all or none of them have been under a heading."""
        last = self._chapter[-1].day
        return day > last and len({each in self._headed for each in range(last, day + 1)}) == 1

    def _sets_out_anew(self, told: list[Entry]) -> bool:
        """A journey begins a chapter, unless it is another group's than those that are on the road in this one."""
        leaving = {entry.group for entry in told if entry.kind == "set_out"}
        return bool(leaving) and {entry.group for entry in self._chapter if entry.kind == "travel"} <= leaving

    def finish(self, *, eventful: bool = False) -> Iterator[Passage]:
        chapter, self._chapter = self._chapter, []
        if chapter and (passages := self._passages(chapter, eventful)):
            yield from self._night
            self._night = []
            yield Passage("day", self._heading(chapter[0].day, chapter[-1].day))
            yield from passages

    def _heading(self, first: int, last: int) -> str:
        """A date comes again if a game night began during it, or if the date was put back. It heads one chapter."""
        previous, self._latest = self._latest, last
        if first not in self._headed:
            self._headed.update(range(first, last + 1))
            return span(first, last) if last > first else situation.date(self._campaign, first)
        if last > first:
            return tr("The days that followed")
        return {0: tr("Later that day"), 1: tr("The next day")}.get(first - previous, tr("Some time later"))

    def _passages(self, chapter: list[Entry], eventful: bool) -> list[Passage]:
        """On an eventful day, only departures and arrivals are part of the story, and the miles go beneath it."""
        story, marches, skies = list[str](), list[str](), set[str]()

        def tell_road(group: int) -> None:
            road = self._roads[group]
            if eventful:
                story.append(road.milestones())
            (marches if eventful else story).append(road.tell(skies, rests=not eventful))
            self._roads[group] = RoadSummary(group, self._names, self._fair, road)

        groups: dict[int, None] = {}
        for kind, run in groupby(chapter, lambda entry: "fight" if entry.aftermath else entry.kind):
            if kind in STORY or kind == "fight":
                story += (self._roads[group].milestones() for group in groups)
                alike, names = list(run), self._names
                story += (
                    [recap_sentences.fight(alike, names)] if kind == "fight" else recap_sentences.story(alike, names)
                )
            for entry in run if kind in entries.TRAVEL else ():
                groups[entry.group] = None
                if entry.group not in self._roads:
                    self._roads[entry.group] = RoadSummary(entry.group, self._names, self._fair)
                if self._roads[entry.group].breaks_at(entry):
                    tell_road(entry.group)
                self._roads[entry.group].add(entry)
                if ends_a_march(entry):
                    tell_road(entry.group)
        for group in groups:
            tell_road(group)
        untold = [entry for entry in chapter if not entry.aftermath]
        details = [*recap_sentences.mechanics(untold, self._names), " ".join(marches)]
        return [Passage("story", text) for text in map(lines, story) if text] + [
            Passage("detail", text) for text in map(one_line, details) if text
        ]


def tell(campaign: Campaign, journal: Iterable[Entry]) -> Iterator[Passage]:
    """The entries are in date order, except where the date was put back."""
    teller = _Teller(campaign)
    for (_, is_night), run in groupby(_worth_telling(journal), lambda entry: (entry.day, entry.kind == "game_night")):
        told = list(run)
        yield from teller.begin_night(told[-1]) if is_night else teller.add_day(told)
    yield from teller.finish()
