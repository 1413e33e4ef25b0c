"""One search over everything that a campaign holds, and over the window's commands.

It reads only the view that it is given, so in the players' view it finds only what they know.
"""

import re
from collections.abc import Iterator, Sequence
from heapq import nsmallest
from itertools import chain, islice
from typing import NamedTuple

from tracker.language import tr, tr_context
from tracker.model import phrases
from tracker.model.character import Character
from tracker.model.events import Event, Lead
from tracker.model.group import Group
from tracker.model.journal import Entry
from tracker.model.places import Place
from tracker.rules.map import place_index, places
from tracker.rules.map.place_index import Listed
from tracker.rules.secrets import View
from tracker.text import figures, situation
from tracker.text.calendar import dates, event_times
from tracker.text.health import characters
from tracker.text.journal import entries
from tracker.text.journal.journal_filter import JournalFilter, searchable
from tracker.text.names import Names

MOST = 40
# The index could fill the list by itself.
_MOST_FROM_INDEX = 8
_WORDS_BEFORE, _EXCERPT = 4, 160

# How well something matches, best first.
_WHOLE_NAME, _START_OF_NAME, _STARTS_OF_WORDS, _IN_NAME, _IN_TEXT = range(5)


class MenuCommand(NamedTuple):
    """`path` names the menus that it is in. `why_not` is empty unless it is disabled.

    One that is not fixed is worded from the campaign, and may name what it acts on.
    """

    name: str
    path: str = ""
    hint: str = ""
    shortcut: str = ""
    why_not: str = ""
    ticked: bool = False
    is_fixed: bool = True


Thing = MenuCommand | Character | Group | Place | Listed | Event | Lead | Entry


class Found(NamedTuple):
    """A line of the results. `aside` is a date, a place or a shortcut."""

    thing: Thing
    kind: str
    title: str
    detail: str = ""
    aside: str = ""


class _Candidate(NamedTuple):
    """`name` and `everything` are ready to be searched. `notes` is what the GM wrote about it, as typed."""

    thing: Thing
    name: str
    everything: str
    notes: str = ""


def _candidate(thing: Thing, name: str, *facts: str, notes: str = "") -> _Candidate:
    return _Candidate(thing, searchable(name), searchable(" ".join((name, *facts, notes))), notes)


def _person(view: View, person: Character) -> _Candidate:
    place = places.name_of(view.campaign.gazetteer, person.place or 0)
    facts = (characters.description(person), *characters.conditions(view, person)) if person.has_sheet else ()
    return _candidate(person, person.name, place, *facts, notes=person.notes)


def _command(command: MenuCommand) -> _Candidate:
    """Looking up "Green Pox" must not put "Reveal Green Pox" first, so such a command's name is its first word."""
    name = command.name.removesuffix("…")
    return _candidate(command, name if command.is_fixed else name.partition(" ")[0], name, command.path, command.hint)


def _event(event: Event) -> _Candidate:
    return _candidate(event, event.label, notes=" ".join((event.notes, *(each.line for each in event.occurrences))))


def _one_line(text: str) -> str:
    return figures.shortened(" ".join(text.split()), _EXCERPT)


class _Query:
    def __init__(self, text: str) -> None:
        self.words = searchable(text).split()
        self.whole = " ".join(self.words)
        self._word_starts = [re.compile(rf"(?<!\w){re.escape(word)}").search for word in self.words]

    def is_in(self, text: str) -> bool:
        return all(map(text.__contains__, self.words))

    def match(self, name: str) -> int:
        """How well the name matches, for something that has all the words somewhere."""
        if name.startswith(self.whole):
            return _WHOLE_NAME if name == self.whole else _START_OF_NAME
        if not self.is_in(name):
            return _IN_TEXT
        return _STARTS_OF_WORDS if all(starts(name) for starts in self._word_starts) else _IN_NAME

    def excerpt(self, text: str) -> str:
        """One line of the text, from just before the first word that matches. Empty if none does."""
        words = text.split()
        hits = (n for n, word in enumerate(words) if any(map(searchable(word).__contains__, self.words)))
        if (first := next(hits, None)) is None:
            return ""
        start = first - _WORDS_BEFORE if first > 2 * _WORDS_BEFORE else 0
        return _one_line(" ".join(["…", *words[start:]]) if start else text)


def _notes(chunk: tuple[Entry, ...]) -> list[tuple[Entry, str]]:
    """The GM's own words, the latest first."""
    return [(entry, searchable(entry.text)) for entry in reversed(chunk) if entry.kind == "note"]


class Search:
    """Made once for a campaign as it stands, and asked again at each key."""

    def __init__(self, view: View, group: Group, commands: Sequence[MenuCommand] = ()) -> None:
        """Events are dated by the journey of `group`."""
        self._view, self._group, self._names = view, group, Names(view.campaign)
        campaign = view.campaign
        # Among equal matches, the earlier comes first.
        self._candidates = [
            *(_person(view, character) for character in campaign.cast),
            *(_candidate(each, each.label) for each in campaign.groups if len(campaign.groups) > 1),
            *(_command(command) for command in commands),
            *(_candidate(lead, lead.text, places.name_of(campaign.gazetteer, lead.place)) for lead in campaign.leads),
            *(_event(event) for event in campaign.prepared),
            *(_candidate(p, p.name, phrases.shown(p.region), notes=p.notes) for p in campaign.gazetteer.places),
        ]

    def find(self, text: str) -> Iterator[Found | None]:
        """What has all the words, in any order: by name first, then in the GM's notes, then in the journal.

        A None follows each chunk of the journal, so that the caller can pause in a long one.
        """
        query, count = _Query(text), 0
        for found in self._matches(query) if query.words else ():
            yield found
            if (count := count + bool(found)) == MOST:
                return

    def _matches(self, query: _Query) -> Iterator[Found | None]:
        ranked = [(query.match(each.name), each) for each in self._candidates if query.is_in(each.everything)]
        best = nsmallest(MOST, ranked, key=lambda pair: pair[0])
        by_name, by_text, by_hint = list[Found](), list[Found](), list[Found]()
        for match, each in best:
            # A command that only mentions the words, as a leg's do its place, comes after the things themselves.
            weaker = by_hint if match == _IN_TEXT and isinstance(each.thing, MenuCommand) else by_text
            (by_name if match <= _STARTS_OF_WORDS else weaker).append(self._describe(each, query))
        named_exactly, listed = self._from_index(query)
        return chain(by_name, named_exactly, by_text, self._notes(query), listed, by_hint, self._other_entries(query))

    def _describe(self, candidate: _Candidate, query: _Query) -> Found:
        thing, campaign = candidate.thing, self._view.campaign
        quoted = "" if query.is_in(candidate.name) else query.excerpt(candidate.notes)
        match thing:
            case MenuCommand():
                path = " · ".join((thing.path, tr_context("menu item", "ticked"))) if thing.ticked else thing.path
                return Found(thing, tr("Command"), thing.name, thing.why_not or path, thing.shortcut)
            case Character(place=int(place)):
                detail = quoted or _one_line(thing.notes)
                return Found(thing, tr("Person"), thing.name, detail, places.name_of(campaign.gazetteer, place))
            case Lead():
                text = query.excerpt(thing.text) or _one_line(thing.text)
                return Found(
                    thing,
                    tr_context("a rumour or a clue", "Lead"),
                    text,
                    "",
                    places.name_of(campaign.gazetteer, thing.place),
                )
            case Character():
                return Found(thing, tr("Character"), thing.name, quoted or characters.description(thing))
            case Group():
                return Found(thing, tr_context("noun", "Group"), thing.label, situation.place(campaign, thing))
            case Event():
                kind = tr("Deadline") if thing.deadline else tr("Event")
                return Found(thing, kind, thing.name, quoted or event_times.describe(campaign, self._group, thing))
            case Place():
                return Found(thing, tr_context("noun", "Place"), thing.name, quoted or phrases.shown(thing.region))
        raise TypeError(thing)

    def _from_index(self, query: _Query) -> tuple[list[Found], list[Found]]:
        """Places that the campaign lacks: the one of exactly that name, and others. The players know of none."""
        if not self._view.gm:
            return [], []
        index, gazetteer = place_index.by_name(), self._view.campaign.gazetteer
        names = [name for name in index if query.whole in name]
        names.sort(key=lambda name: (not name.startswith(query.whole), name))
        lacking = (index[name] for name in names if not places.has_name(gazetteer, name))
        found = [_listed(each) for each in islice(lacking, _MOST_FROM_INDEX)]
        exact = [each for each in found if searchable(each.title) == query.whole]
        return exact, [each for each in found if each not in exact]

    def _notes(self, query: _Query) -> Iterator[Found | None]:
        for chunk in reversed(self._view.campaign.journal.chunks):
            for note, text in chunk.derive(_notes):
                if query.is_in(text):
                    yield Found(note, tr_context("noun", "Note"), query.excerpt(note.text), "", dates.plain(note.day))
            yield None

    def _other_entries(self, query: _Query) -> Iterator[Found | None]:
        """The latest first."""
        wanted = JournalFilter(query.whole)
        for chunk in reversed(self._view.campaign.journal.chunks):
            for entry in reversed(wanted.select(chunk, self._names)):
                if entry.kind != "note":
                    text = query.excerpt(entries.word(entry, self._names))
                    yield Found(entry, tr("Journal"), text, "", dates.plain(entry.day))
            yield None


def _listed(place: Listed) -> Found:
    detail = " · ".join(filter(None, (place.region, tr("from the index"))))
    return Found(place, tr_context("noun", "Place"), place.name, detail)
