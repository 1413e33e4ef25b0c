"""The journal: years of entries, shared between states in chunks so that a day never copies it."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, takewhile
from operator import eq, is_
from typing import Annotated, Any, Literal, TypeVar, TypeVarTuple

from msgspec import Meta, Struct

from tracker.model.effects import MainStat
from tracker.model.limits import Day, Id, Name, Text

Kind = Literal[
    "note", "game_night", "event", "correction", "rerolled", "joined", "removed",
    "test", "die", "fortune", "fate",
    "infected", "resisted", "sickened", "drained", "treated", "recovered", "cured", "revealed",
    "mutation", "scar", "modifier", "expired", "death",
    "wounds", "healed", "critical", "fall", "jump", "leap",
    "insanity", "disorder", "fortune_spent", "experience",
    "set_out", "travel", "rest", "passed", "reached", "left", "arrival", "abandoned", "hungry", "deadline_met",
    "split", "merged", "meeting",
    "care", "spread", "apart",
    # These two are only for an advance's report, and never reach the journal.
    "stopped", "warning",
]  # fmt: skip
Why = Literal[
    "",
    # What a test or a die is for.
    "resist", "length", "nightly", "scar", "treat_illness", "treat_wounds", "reminder",
    "leap", "jump", "landing", "grip", "incubation", "days", "mutation", "fall", "heal", "overnight", "draught",
    "insanity", "disorder",
    # That a character's player missed the game night.
    "away",
    # What was corrected or rolled again.
    "date", "days_left", "nights", "drained", "incubation_left", "treatment_wait", "struck_out", "revived",
    "modifier_changed", "modifier_renamed", "modifier_removed", "wounds", "located", "placed", "miles", "restored",
    "imported", "night", "step",
    # What a correction did to an event.
    "event_moved", "passed_over", "repeats_passed_over", "spot_passed_over", "postponed", "dropped", "undropped",
    "evening",
    # A note that was a lead, and a character who left the groups to stay at a place.
    "lead", "stays",
    # That a modifier is a task, lasts until morning or until treated, or has had its daily test.
    "task", "until_morning", "until_treated", "daily",
    # How a group travelled, and how it came upon another.
    "foot", "own_means", "carrying", "transport", "overtakes", "meets", "finds",
    # The kind of link by which a place was reached, unless it was a road.
    "trail", "river", "sea",
    # Who gives care, and whether that or keeping apart has ended.
    "companion", "hired", "ended",
    # Why an advance stopped in time, besides a mutation.
    "sickened", "infected", "deadly_night", "last_rations",
]  # fmt: skip

# How a spot lies to the place that it is named after.
Relation = Literal["at", "near", "past", "short"]
EntryAmount = Annotated[int, Meta(ge=-(10**8), le=10**8)]
Measure = Annotated[float, Meta(ge=0, le=10**8)]
CHUNK = 256
Derived = TypeVar("Derived")
Arguments = TypeVarTuple("Arguments")


class Entry(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """One fact, worded only when shown. `subject` and `about` are names as they then were, and `text` is the GM's.

    Players are not told of an entry that is `private`, or while its `cause` (an illness or modifier), its `group` or
    its `other_group` is secret. `stat` is the characteristic tested, `people` are the others whom it concerns, and
    `numbers` are its further figures, such as a correction's old and new value. `id` is a note's or an event's.

    A meeting's spot has that `relation` to the place in `subject`, and its region in `about`. `towns` are the wayside
    towns that a march passed, which have no entries of their own. `aftermath` marks what a fight left behind.
    """

    day: Day
    kind: Kind
    who: Id = 0
    subject: Text = ""
    text: Text = ""
    roll: EntryAmount | None = None
    target: EntryAmount | None = None
    passed: bool | None = None
    amount: EntryAmount = 0
    miles: Measure = 0.0
    cause: Id = 0
    private: bool = False
    why: Why = ""
    about: Text = ""
    stat: MainStat | None = None
    people: tuple[Id, ...] = ()
    numbers: Annotated[tuple[Measure, ...], Meta(max_length=2)] = ()
    group: Id = 0
    other_group: Id = 0
    place: Id = 0
    id: Id = 0
    relation: Relation | None = None
    towns: tuple[Name, ...] = ()
    aftermath: bool = False


class Chunk:
    """A run of entries that never changes, so whatever is worked out from it is worked out once."""

    __slots__ = ("_derived", "entries")

    def __init__(self, entries: tuple[Entry, ...]) -> None:
        self.entries = entries
        self._derived: dict[object, tuple[tuple[object, ...], Any]] = {}

    def derive(self, function: Callable[[tuple[Entry, ...], *Arguments], Derived], *arguments: *Arguments) -> Derived:
        """`function(entries, *arguments)`, remembered for each function's latest arguments."""
        known = self._derived.get(function)
        if known is None or known[0] != arguments:
            known = self._derived[function] = (arguments, function(self.entries, *arguments))
        result: Derived = known[1]
        return result


class Journal:
    """Entries in the order written, which back-dated notes and corrected dates make differ from date order."""

    __slots__ = ("_length", "chunks")

    def __init__(self, chunks: tuple[Chunk, ...] = (), length: int | None = None) -> None:
        self.chunks = chunks
        self._length = sum(len(chunk.entries) for chunk in chunks) if length is None else length

    def extended(self, entries: Iterable[Entry]) -> "Journal":
        added = tuple(entries)
        if not added:
            return self
        full, tail = self.chunks, added
        if full and len(full[-1].entries) < CHUNK:
            full, tail = full[:-1], full[-1].entries + added
        fresh = tuple(Chunk(tail[start : start + CHUNK]) for start in range(0, len(tail), CHUNK))
        return Journal(full + fresh, self._length + len(added))

    def rewritten(self, index: int, *entries: Entry) -> "Journal":
        """The journal with these entries, or none, in place of the one at the index."""
        number, at = self._locate(index)
        old = self.chunks[number].entries
        chunk = Chunk(old[:at] + entries + old[at + 1 :])
        return Journal((*self.chunks[:number], chunk, *self.chunks[number + 1 :]))

    def _locate(self, index: int) -> tuple[int, int]:
        start = self._length
        for number in reversed(range(len(self.chunks))):
            start -= len(self.chunks[number].entries)
            if start <= index < self._length:
                return number, index - start
        raise IndexError(index)

    def __getitem__(self, index: int) -> Entry:
        number, at = self._locate(index)
        return self.chunks[number].entries[at]

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[Entry]:
        return chain.from_iterable(chunk.entries for chunk in self.chunks)

    def __reversed__(self) -> Iterator[Entry]:
        return chain.from_iterable(reversed(chunk.entries) for chunk in reversed(self.chunks))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Journal) or self._length != other._length:
            return False
        shared = sum(1 for _ in takewhile(bool, map(is_, self.chunks, other.chunks)))
        return all(map(eq, Journal(self.chunks[shared:], 0), Journal(other.chunks[shared:], 0)))

    def __hash__(self) -> int:
        return self._length

    def __repr__(self) -> str:
        return f"Journal({self._length} entries)"  # not shown
