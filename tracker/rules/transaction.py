"""The table that an action is played on. It holds the changing campaign, the new entries and the dice."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from msgspec.structs import replace

from tracker.model import checks, numbers
from tracker.model.base import UserError
from tracker.model.campaign import Campaign, Secret
from tracker.model.character import Character
from tracker.model.definitions import Rules, Settings
from tracker.model.journal import Entry, Kind
from tracker.rules.dice import Key, PointChoice, Roll, degrees, draw
from tracker.rules.profile import Target


class Dice:
    """Answers the rules' questions. This one rolls the campaign's dice and spends no points."""

    def roll(self, tx: "Transaction", roll: Roll) -> int:
        return draw(roll.sides, tx.seed, *roll.key)

    def choose(self, tx: "Transaction", choice: PointChoice) -> bool:
        return False

    def day_passed(self, done: int, planned: int) -> None:
        """Hears of each day of an advance, and may raise to call the whole action off."""


class Result(NamedTuple):
    passed: bool
    degrees: int


class Outcome(NamedTuple):
    campaign: Campaign
    entries: tuple[Entry, ...]
    rolls: tuple[tuple[Roll, int], ...]


class Transaction:
    def __init__(self, campaign: Campaign, dice: Dice) -> None:
        self.dice = dice
        self.seed = campaign.seed
        self.entries: list[Entry] = []
        self.rolls: list[tuple[Roll, int]] = []
        self._campaign = campaign
        self._rolled = dict(campaign.rolled)
        # Characters are changed here and folded back on demand, so a night is linear in their number.
        self._characters = {character.id: character for character in campaign.characters}
        self._stale = False

    @property
    def campaign(self) -> Campaign:
        if self._stale:
            self._campaign = replace(self._campaign, characters=tuple(self._characters.values()))
            self._stale = False
        return self._campaign

    @property
    def rules(self) -> Rules:
        return self._campaign.rules

    @property
    def settings(self) -> Settings:
        return self._campaign.settings

    def set(self, **changes: Any) -> None:
        self._campaign = replace(self.campaign, **changes)
        if "characters" in changes:
            self._characters = {character.id: character for character in changes["characters"]}
        if "day" in changes:
            self._rolled = dict(changes.get("rolled", ()))

    def character(self, who: int) -> Character:
        if who not in self._characters:
            raise UserError("That character is no longer in the campaign.")
        return self._characters[who]

    def living(self, who: int) -> Character:
        character = self.character(who)
        if not character.alive:
            raise UserError(f"{character.name} is dead.")
        return character

    def put(self, character: Character) -> None:
        self._characters[character.id] = character
        self._stale = True

    def change(self, who: int, **changes: Any) -> Character:
        character = replace(self.character(who), **changes)
        self.put(character)
        return character

    def new_id(self, who: int, name: str, *, secret: bool = False, illness: int = 0) -> int:
        """An id for an illness or modifier. What a secret illness leaves behind is a secret too."""
        new, secrets = self._campaign.last_id + 1, self._campaign.secrets
        if secret or self._campaign.is_secret(illness):
            secrets = (*secrets, Secret(new, who, name, illness))
        self._campaign = replace(self._campaign, last_id=new, secrets=secrets)
        return new

    def log(self, kind: Kind, who: int = 0, subject: str = "", **facts: Any) -> None:
        self.entries.append(Entry(self._campaign.day, kind, who, subject, **facts))

    def correct(self, text: str, who: int = 0) -> None:
        self.log("correction", who, text=text, private=True)

    def retract(self, text: str, who: int, cause: int = 0) -> None:
        """A correction of something that the players were told, and so one that they are told too."""
        self.log("correction", who, text=text, cause=cause)

    def _key(self, who: int, purpose: str) -> Key:
        counter = f"{who} {purpose}"
        occurrence = self._rolled.get(counter, 0)
        self._rolled[counter] = occurrence + 1
        return Key(self._campaign.day, who, purpose, occurrence)

    def _roll(self, who: int, sides: int, why: str, target: Target | None, cause: int) -> tuple[Roll, int]:
        purpose = f"{target.name if target else f'd{sides}'}: {why}"
        roll = Roll(self._key(who, purpose), sides, why, target, self._campaign.is_secret(cause))
        self.rolls.append((roll, self.dice.roll(self, roll)))
        return self.rolls[-1]

    def die(self, who: int, sides: int, why: str, cause: int = 0) -> int:
        _, value = self._roll(who, sides, why, None, cause)
        self.log("die", who, f"d{sides}", text=why, roll=value, cause=cause)
        return value

    def total(self, who: int, expression: str, why: str, cause: int = 0) -> int:
        dice, sides, plus = numbers.parse_dice(expression, why)
        return sum(self.die(who, sides, why, cause) for _ in range(dice)) + plus

    def choose(self, who: int, point: Literal["Fortune", "Fate"], why: str, **about: Any) -> bool:
        return self.dice.choose(self, PointChoice(self._key(who, f"{point}: {why}"), point, why, **about))

    def test(self, who: int, target: Target, why: str, cause: int = 0, *, disease: bool = False) -> Result:
        """Roll a test, with one Fortune reroll if it fails. `who` is 0 for someone hired."""
        roll, result = self._test(who, target, why, cause)
        if (
            not result.passed
            and who
            and could_reroll(target.value, self.character(who).fortune)
            and self.choose(who, "Fortune", why, about=roll, against_disease=disease)
        ):
            self.change(who, fortune=self.character(who).fortune - 1)
            self.log("fortune", who, cause=cause)
            _, result = self._test(who, target, why, cause)
        return result

    def _test(self, who: int, target: Target, why: str, cause: int) -> tuple[Roll, Result]:
        roll, value = self._roll(who, 100, why, target, cause)
        passed = value <= target.value
        self.log("test", who, target.name, text=why, roll=value, target=target.value, passed=passed, cause=cause)
        return roll, Result(passed, degrees(value, target.value))

    def finish(self) -> Outcome:
        campaign, rolled = self.campaign, tuple(self._rolled.items())
        if self.entries or rolled != campaign.rolled:
            campaign = replace(campaign, rolled=rolled, journal=campaign.journal.extended(self.entries))
        return Outcome(campaign, tuple(self.entries), tuple(self.rolls))


Action = Callable[[Transaction], object]


def could_reroll(target: int, fortune: int) -> bool:
    """A point is never offered or spent on a test that no roll could pass."""
    return fortune > 0 and target > 0


def transact(campaign: Campaign, action: Action, dice: Dice | None = None) -> Outcome:
    """The only way to change a campaign. A mistake raises, and the campaign given is never touched."""
    tx = Transaction(campaign, dice or Dice())
    action(tx)
    outcome = tx.finish()
    checks.check_change(campaign, outcome.campaign, outcome.entries)
    return outcome
