"""Running an action on a campaign."""

from tracker.model import checks
from tracker.model.campaign import Campaign
from tracker.rules.transaction import Action, Bookmark, Dice, Outcome, Transaction
from tracker.rules.travel import following


def transact(campaign: Campaign, action: Action, dice: Dice | None = None, bookmark: Bookmark | None = None) -> Outcome:
    """The only way to change a campaign. A UserError raises, and the campaign given is never touched."""
    tx = Transaction(campaign, dice or Dice(), bookmark)
    action(tx)
    following.keep_up(tx, campaign)
    outcome = tx.finish()
    checks.check_change(campaign, outcome.campaign, outcome.entries)
    return outcome
