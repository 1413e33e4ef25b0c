"""One action in progress: the changing campaign, the new entries and the dice."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from typing import Literal, NamedTuple, Unpack

from msgspec import Struct
from msgspec.structs import replace

from tracker.language import tr
from tracker.model import ids, limits, numbers, plots
from tracker.model.base import UserError, with_item
from tracker.model.campaign import Campaign, Secret
from tracker.model.changes import CampaignChanges, CharacterChanges, EntryChanges, GroupChanges
from tracker.model.character import Character
from tracker.model.definitions import Rules, Settings
from tracker.model.group import Group
from tracker.model.journal import Entry, Kind, Why
from tracker.model.places import interned
from tracker.rules.characters import secret_groups
from tracker.rules.characters.profile import Target
from tracker.rules.dice import Key, PointChoice, Roll, RollPurpose, degrees, draw


class Undecided(Exception):
    """Nobody is there to say whether Fate is spent. The clock then leaves the night unplayed."""


class Dice:
    """Answers the rules' questions. This one rolls the campaign's dice and spends no points."""

    def roll(self, tx: "Transaction", roll: Roll) -> int:
        return draw(roll.sides, *tx.seed, *roll.key)

    def choose(self, tx: "Transaction", choice: PointChoice) -> bool:
        return False

    def day_passed(self, done: int, planned: int) -> None:
        """Called after each day of an advance. It may raise to cancel the whole action."""


class Result(NamedTuple):
    passed: bool
    degrees: int


class Goal(NamedTuple):
    """What an advance is to reach: the morning of `day`, the arrival of `group`, or the end of every illness.

    It is kept beside the campaign, which must not depend on how its days were grouped into advances.
    """

    kind: Literal["day", "arrival", "well"]
    day: int = 0
    group: int = 0
    resting: bool = False


class Outcome(Struct, frozen=True):
    """`entries` end with any remarks. `mornings` has the campaign as each of the latest days that passed began."""

    campaign: Campaign
    entries: tuple[Entry, ...]
    rolls: tuple[tuple[Roll, int], ...]
    mornings: tuple[Campaign, ...] = ()
    goal: Goal | None = None


class AdvanceState(NamedTuple):
    """The number of the day that is to pass, the days planned (0 until known), and the dangers already reported."""

    day_number: int
    planned: int
    dangers: list[tuple[Why, int, int]]


class Bookmark(NamedTuple):
    """A transaction at the start of a day in an advance, so that a replay need not pass the earlier days again.

    `advance` counts the action's advances, and `state` is how far that one had got.
    """

    advance: int
    state: AdvanceState
    campaign: Campaign
    rolled: dict[str, int]
    mornings: tuple[tuple[Campaign, int], ...]
    entries: Sequence[Entry] = ()
    rolls: Sequence[tuple[Roll, int]] = ()
    remarks: Sequence[Entry] = ()


class Transaction:
    def __init__(self, campaign: Campaign, dice: Dice, bookmark: Bookmark | None = None) -> None:
        self.dice = dice
        self._start = campaign
        self._resume_at, self._advances = bookmark, 0
        # The start of the day that is passing, with the lengths that its three lists had then.
        self._day: tuple[Bookmark, int, int, int] | None = None
        self.entries: list[Entry] = []
        self.rolls: list[tuple[Roll, int]] = []
        # For the report alone. How days were grouped into advances must leave no trace in the campaign.
        self.remarks: list[Entry] = []
        self.goal: Goal | None = None
        self._mornings: deque[tuple[Campaign, int]] = deque(maxlen=limits.MORNINGS)
        self.start_over(campaign)

    def start_over(self, campaign: Campaign) -> None:
        """Carry on from this campaign instead."""
        self._campaign = campaign
        self._rolled = dict(campaign.rolled)
        # Characters are changed in this dict and copied to the campaign only when it is read. Copying at every
        # change would make a night quadratic in their number.
        self._characters = {character.id: character for character in campaign.cast}
        self._stale = False

    @property
    def campaign(self) -> Campaign:
        if self._stale:
            cast = self._characters.values()
            self._campaign = replace(
                self._campaign,
                characters=tuple(each for each in cast if each.place is None),
                persons=tuple(each for each in cast if each.place is not None),
            )
            self._stale = False
        return self._campaign

    @property
    def seed(self) -> tuple[int, int]:
        return self._campaign.seed, self._campaign.date_corrections

    @property
    def rules(self) -> Rules:
        return self._campaign.rules

    @property
    def settings(self) -> Settings:
        return self._campaign.settings

    def set(self, **changes: Unpack[CampaignChanges]) -> None:
        if "gazetteer" in changes:
            changes["gazetteer"] = interned(changes["gazetteer"])
        if "events" in changes:
            changes["events"] = plots.settled(changes["events"])
        self._campaign = replace(self.campaign, **changes)
        if "characters" in changes or "persons" in changes:
            self._characters = {character.id: character for character in self._campaign.cast}
        if "day" in changes:
            self._rolled = {}

    def set_cast(self, cast: Iterable[Character]) -> None:
        """Replace the characters and the people at places together."""
        self._characters = {character.id: character for character in cast}
        self._stale = True

    def character(self, who: int) -> Character:
        if who not in self._characters:
            raise UserError(tr("That character is no longer in the campaign."))
        return self._characters[who]

    def living(self, who: int) -> Character:
        character = self.character(who)
        if not character.alive:
            raise UserError(tr("{who} is dead.", who=character.name))
        return character

    def put(self, character: Character) -> None:
        self._characters[character.id] = character
        self._stale = True

    def change(self, who: int, **changes: Unpack[CharacterChanges]) -> Character:
        character = replace(self.character(who), **changes)
        self.put(character)
        return character

    def group(self, group_id: int) -> Group:
        return self._campaign.group(group_id)

    def change_group(self, group_id: int, **changes: Unpack[GroupChanges]) -> Group:
        group = replace(self.group(group_id), **changes)
        self._campaign = replace(self._campaign, groups=with_item(self._campaign.groups, group))
        return group

    def new_id(self, kind: ids.IdKind) -> int:
        """An id that nothing of this kind has ever had. It counts as given once the thing is in the campaign."""
        return max(ids.last_given(self._start, kind), ids.last_given(self.campaign, kind)) + 1

    def next_id(self) -> int:
        """An id for an illness, a modifier, a lead or a typed leg."""
        self._campaign = replace(self._campaign, last_id=self._campaign.last_id + 1)
        return self._campaign.last_id

    def new_condition(self, who: int, name: str, *, secret: bool = False, illness: int = 0) -> int:
        """An id for an illness or modifier. What a secret illness leaves behind is a secret too."""
        new = self.next_id()
        if secret or self._campaign.is_secret(illness):
            self._campaign = replace(self._campaign, secrets=(*self._campaign.secrets, Secret(new, who, name, illness)))
        return new

    def _secret_group(self, who: int) -> int:
        """The character's group if that is secret, or else 0."""
        character = self._characters.get(who)
        return next((g.id for g in self._campaign.groups if g.secret and character and g.id == character.group), 0)

    def _at_a_place(self, who: int) -> bool:
        return who in self._characters and self._characters[who].place is not None

    def log(self, kind: Kind, who: int = 0, subject: str = "", **facts: Unpack[EntryChanges]) -> None:
        """Write an entry. What befalls the members of a secret group is that group's secret.

        What befalls a person at a place is private, as the players are not there to see it.
        """
        if self._at_a_place(who):
            facts["private"] = True
        for each in (who, *facts.get("people", ())):
            if group := self._secret_group(each):
                facts.setdefault("group", group)
        self.entries.append(Entry(self._campaign.day, kind, who, subject, **facts))

    def correct(self, why: Why, who: int = 0, about: str = "", numbers: tuple[float, ...] = ()) -> None:
        self.log("correction", who, why=why, about=about, numbers=numbers, private=True)

    def retract(self, why: Why, who: int, about: str = "", cause: int = 0) -> None:
        """A correction of something that the players were told, and so one that they are told too."""
        self.log("correction", who, why=why, about=about, cause=cause)

    def _key(self, who: int, purpose: str) -> Key:
        counter = f"{who} {purpose}"
        occurrence = self._rolled.get(counter, 0)
        self._rolled[counter] = occurrence + 1
        return Key(self._campaign.day, who, purpose, occurrence)

    def _roll(self, who: int, sides: int, purpose: RollPurpose, target: Target | None, cause: int) -> tuple[Roll, int]:
        unseen = any(self.character(c).secret or self._secret_group(c) for c in (who, *purpose.people) if c)
        unseen = unseen or purpose.private or self._at_a_place(who)
        key = self._key(who, f"{purpose.why} {purpose.code} d{sides}")
        roll = Roll(key, sides, purpose, target, unseen or self._campaign.is_secret(cause))
        self.rolls.append((roll, self.dice.roll(self, roll)))
        return self.rolls[-1]

    def log_roll(self, kind: Kind, roll: Roll, value: int, cause: int = 0) -> None:
        purpose, target = roll.purpose, roll.target
        self.log(
            kind, roll.key.who, target.skill if target else "",
            roll=value, target=target and target.value, passed=target and value <= target.value,
            stat=target and target.stat, amount=0 if target else roll.sides, cause=cause,
            private=purpose.private or kind == "rerolled",
            why=purpose.why, about=purpose.about, people=purpose.people, numbers=purpose.numbers,
        )  # fmt: skip

    def die(self, who: int, sides: int, purpose: RollPurpose, cause: int = 0) -> int:
        roll, value = self._roll(who, sides, purpose, None, cause)
        self.log_roll("die", roll, value, cause)
        return value

    def total(self, who: int, expression: str, purpose: RollPurpose, cause: int = 0) -> int:
        dice, sides, plus = numbers.parse_dice(expression, tr("The days"))
        return sum(self.die(who, sides, purpose, cause) for _ in range(dice)) + plus

    def spends_fate(self, who: int, cause: str) -> bool:
        return self.dice.choose(self, PointChoice(self._key(who, "fate"), "fate", cause))

    def test(self, who: int, target: Target, purpose: RollPurpose, cause: int = 0, *, disease: bool = False) -> Result:
        """Roll a test, with one Fortune reroll if it fails. `who` is 0 for someone hired."""
        roll, result = self._test(who, target, purpose, cause)
        if (
            not result.passed
            and who
            and not purpose.private
            and could_reroll(target.value, self.character(who).fortune)
        ):
            key = self._key(who, f"fortune {roll.key.purpose}")  # not shown
            if self.dice.choose(self, PointChoice(key, "fortune", about=roll, against_disease=disease)):
                self.change(who, fortune=self.character(who).fortune - 1)
                self.log("fortune", who, cause=cause, people=purpose.people)
                _, result = self._test(who, target, purpose, cause)
        return result

    def _test(self, who: int, target: Target, purpose: RollPurpose, cause: int) -> tuple[Roll, Result]:
        roll, value = self._roll(who, 100, purpose, target, cause)
        self.log_roll("test", roll, value, cause)
        return roll, Result(value <= target.value, degrees(value, target.value))

    def checkpoint(self) -> Callable[[], None]:
        """A function that takes back everything done from here on."""
        campaign, rolled, entries, rolls = self.campaign, dict(self._rolled), len(self.entries), len(self.rolls)

        def go_back() -> None:
            self.start_over(campaign)
            self._rolled = rolled
            del self.entries[entries:], self.rolls[rolls:]

        return go_back

    def begin_advance(self) -> AdvanceState | None:
        """If this advance has a bookmark, goes to it and returns its state."""
        self._advances += 1
        if not (at := self._resume_at) or at.advance != self._advances:
            return None
        self.start_over(at.campaign)
        self._rolled, self._mornings = dict(at.rolled), deque(at.mornings, limits.MORNINGS)
        self.entries[:], self.rolls[:], self.remarks[:] = at.entries, at.rolls, at.remarks
        return at.state

    def begin_day(self, state: AdvanceState) -> None:
        start = Bookmark(self._advances, state, self.campaign, dict(self._rolled), tuple(self._mornings))
        self._day = start, len(self.entries), len(self.rolls), len(self.remarks)

    def bookmark(self) -> Bookmark | None:
        """The start of the day that is passing. Its lists are copied only now, as most days raise no question."""
        if not self._day:
            return None
        start, entries, rolls, remarks = self._day
        return start._replace(entries=self.entries[:entries], rolls=self.rolls[:rolls], remarks=self.remarks[:remarks])

    def keep_morning(self) -> None:
        self._mornings.append((self.campaign, len(self.entries)))

    def finish(self) -> Outcome:
        campaign, splits = secret_groups.make_secret(ids.carried_over(self._start, self.campaign), self.entries)
        self.entries += splits
        rolled = tuple(self._rolled.items())
        journal, written, mornings = campaign.journal, 0, []
        for morning, entries in self._mornings:
            journal, written = journal.extended(self.entries[written:entries]), entries
            mornings.append(replace(morning, rolled=(), journal=journal))
        if self.entries or rolled != campaign.rolled:
            campaign = replace(campaign, rolled=rolled, journal=journal.extended(self.entries[written:]))
        return Outcome(campaign, (*self.entries, *self.remarks), tuple(self.rolls), tuple(mornings), self.goal)


Action = Callable[[Transaction], object]


def could_reroll(target: int, fortune: int) -> bool:
    """A point is never offered or spent on a test that no roll could pass."""
    return fortune > 0 and target > 0
