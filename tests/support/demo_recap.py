"""Prints the demo's status and recap after two days, for tests that read them in another language."""

from tests.support.playing import act
from tracker import starter
from tracker.exporting import chronicle_text
from tracker.rules import clock, secrets
from tracker.text import status
from tracker.text.journal import chronicle

if __name__ == "__main__":
    campaign = act(act(starter.demo(seed=3), clock.next_day), clock.next_day)
    print(*status.lines(campaign), sep="\n")
    print(chronicle_text.plain(chronicle.tell(secrets.view_for(campaign, True), chronicle.Scope())))
