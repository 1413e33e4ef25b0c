"""Short ways to read a campaign in a test."""

from tracker.rules.characters import profile
from tracker.text.journal import entries
from tracker.text.names import Names


def values(campaign, who=1):
    return profile.current(campaign.rules, campaign.character(who))


def wounds(campaign, who=1):
    return profile.wounds(campaign.rules, campaign.character(who))[0]


def case(campaign, who=1):
    """The illness that the character caught last."""
    return campaign.character(who).illnesses[-1]


def logged(campaign, kind):
    return [entry for entry in campaign.journal if entry.kind == kind]


def story(campaign, since=None):
    """The journal in words, leaving out what an earlier campaign had already."""
    told = [entries.word(entry, Names(campaign)) for entry in campaign.journal]
    return told[len(since.journal) :] if since else told
