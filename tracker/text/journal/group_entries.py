"""The journal's entries about groups that meet, split and join, as sentences."""

from tracker.language import tr, tr_count
from tracker.model.group import THE_PARTY
from tracker.model.journal import Entry
from tracker.text import figures
from tracker.text.names import Names
from tracker.text.travel import spot_words

# By how and where they met: the party meeting a group, now and in the past, then the reverse, then two other groups.
_MEETINGS = {
    ("meets", "road"): (
        tr("The party meets {other} on the road."),
        tr("The party met {other} on the road."),
        tr("{group} met the party on the road."),
        tr("{group} met {other} on the road."),
    ),
    ("meets", "at"): (
        tr("The party meets {other} in {place}."),
        tr("The party met {other} in {place}."),
        tr("{group} met the party in {place}."),
        tr("{group} met {other} in {place}."),
    ),
    ("meets", "near"): (
        tr("The party meets {other} near {place}."),
        tr("The party met {other} near {place}."),
        tr("{group} met the party near {place}."),
        tr("{group} met {other} near {place}."),
    ),
    ("meets", "past"): (
        tr("The party meets {other} {distance} past {place}."),
        tr("The party met {other} {distance} past {place}."),
        tr("{group} met the party {distance} past {place}."),
        tr("{group} met {other} {distance} past {place}."),
    ),
    ("meets", "short"): (
        tr("The party meets {other} {distance} short of {place}."),
        tr("The party met {other} {distance} short of {place}."),
        tr("{group} met the party {distance} short of {place}."),
        tr("{group} met {other} {distance} short of {place}."),
    ),
    ("overtakes", "road"): (
        tr("The party overtakes {other} on the road."),
        tr("The party overtook {other} on the road."),
        tr("{group} overtook the party on the road."),
        tr("{group} overtook {other} on the road."),
    ),
    ("overtakes", "at"): (
        tr("The party overtakes {other} in {place}."),
        tr("The party overtook {other} in {place}."),
        tr("{group} overtook the party in {place}."),
        tr("{group} overtook {other} in {place}."),
    ),
    ("overtakes", "near"): (
        tr("The party overtakes {other} near {place}."),
        tr("The party overtook {other} near {place}."),
        tr("{group} overtook the party near {place}."),
        tr("{group} overtook {other} near {place}."),
    ),
    ("overtakes", "past"): (
        tr("The party overtakes {other} {distance} past {place}."),
        tr("The party overtook {other} {distance} past {place}."),
        tr("{group} overtook the party {distance} past {place}."),
        tr("{group} overtook {other} {distance} past {place}."),
    ),
    ("overtakes", "short"): (
        tr("The party overtakes {other} {distance} short of {place}."),
        tr("The party overtook {other} {distance} short of {place}."),
        tr("{group} overtook the party {distance} short of {place}."),
        tr("{group} overtook {other} {distance} short of {place}."),
    ),
    ("finds", "road"): (
        tr("The party comes upon {other} on the road."),
        tr("The party came upon {other} on the road."),
        tr("{group} came upon the party on the road."),
        tr("{group} came upon {other} on the road."),
    ),
    ("finds", "at"): (
        tr("The party comes upon {other} in {place}."),
        tr("The party came upon {other} in {place}."),
        tr("{group} came upon the party in {place}."),
        tr("{group} came upon {other} in {place}."),
    ),
    ("finds", "near"): (
        tr("The party comes upon {other} near {place}."),
        tr("The party came upon {other} near {place}."),
        tr("{group} came upon the party near {place}."),
        tr("{group} came upon {other} near {place}."),
    ),
    ("finds", "past"): (
        tr("The party comes upon {other} {distance} past {place}."),
        tr("The party came upon {other} {distance} past {place}."),
        tr("{group} came upon the party {distance} past {place}."),
        tr("{group} came upon {other} {distance} past {place}."),
    ),
    ("finds", "short"): (
        tr("The party comes upon {other} {distance} short of {place}."),
        tr("The party came upon {other} {distance} short of {place}."),
        tr("{group} came upon the party {distance} short of {place}."),
        tr("{group} came upon {other} {distance} short of {place}."),
    ),
}
_JOINS = (
    tr("The party joins {other}."),
    tr("The party joined {other}."),
    tr("{group} joined the party."),
    tr("{group} joined {other}."),
)


def _about_two(group: str, other: str, sentences: tuple[str, ...], past: bool, **parts: object) -> str:
    """Like `names.about_group`, where either of two groups may be the party. Only the first is not in the past."""
    party = THE_PARTY.label
    by_party, by_party_in_the_past, with_party, between_others = sentences
    if group == party:
        sentence = by_party_in_the_past if past else by_party
    else:
        sentence = with_party if other == party else between_others
    return sentence.format(group=group, other=other, **parts)


def _meeting(entry: Entry, group: str, other: str, names: Names, past: bool) -> str:
    # An older campaign's entry has no relation, and gives the miles to the place ahead.
    where = "road" if not entry.subject else entry.relation or ("short" if entry.miles else "at")
    sentences = _MEETINGS.get((entry.why, where), _MEETINGS["meets", where])
    place = spot_words.in_region(entry.subject, entry.about)
    return _about_two(group, other, sentences, past, place=place, distance=names.units.long(entry.miles))


def _split(people: str, count: int, old: str, new: str) -> str:
    """A group that is named after its members is not named again."""
    parts = {"people": people, "old": old, "new": new}
    if old == THE_PARTY.label and people == new:
        return tr_count("{people} leaves the party.", "{people} leave the party.", count, **parts)
    if old == THE_PARTY.label:
        return tr_count(
            "{people} leaves the party, forming “{new}”.", "{people} leave the party, forming “{new}”.", count, **parts
        )
    if people == new:
        return tr_count("{people} leaves “{old}”.", "{people} leave “{old}”.", count, **parts)
    return tr_count(
        "{people} leaves “{old}”, forming “{new}”.", "{people} leave “{old}”, forming “{new}”.", count, **parts
    )


def _moved(people: str, count: int, old: str, new: str) -> str:
    parts = {"people": people, "old": old, "new": new}
    if new == THE_PARTY.label and people == old:
        return tr_count("{people} joins the party.", "{people} join the party.", count, **parts)
    if new == THE_PARTY.label:
        return tr_count(
            "{people} leaves “{old}” and joins the party.", "{people} leave “{old}” and join the party.", count, **parts
        )
    if old == THE_PARTY.label:
        return tr_count(
            "{people} leaves the party and joins “{new}”.", "{people} leave the party and join “{new}”.", count, **parts
        )
    if people == old:
        return tr_count("{people} joins “{new}”.", "{people} join “{new}”.", count, **parts)
    return tr_count(
        "{people} leaves “{old}” and joins “{new}”.", "{people} leave “{old}” and join “{new}”.", count, **parts
    )


def _parted(people: str, count: int, old: str, new: str) -> str:
    parts = {"people": people, "old": old, "new": new}
    if old == THE_PARTY.label and people == new:
        return tr_count("{people} left the party.", "{people} left the party.", count, **parts)
    if old == THE_PARTY.label:
        return tr_count(
            "{people} left the party, forming “{new}”.", "{people} left the party, forming “{new}”.", count, **parts
        )
    if people == new:
        return tr_count("{people} left “{old}”.", "{people} left “{old}”.", count, **parts)
    return tr_count(
        "{people} left “{old}”, forming “{new}”.", "{people} left “{old}”, forming “{new}”.", count, **parts
    )


def joined(people: str, count: int, new: str) -> str:
    if new == THE_PARTY.label:
        return tr_count("{people} joined the party.", "{people} joined the party.", count, people=people)
    return tr_count("{people} joined “{new}”.", "{people} joined “{new}”.", count, people=people, new=new)


def word(entry: Entry, names: Names, *, past: bool = False) -> str:
    """The recap tells everything in the `past`."""
    group, other = names.group_label(entry.group), names.group_label(entry.other_group)
    if entry.kind == "meeting":
        return _meeting(entry, group, other, names, past)
    if not entry.people:
        return _about_two(other, group, _JOINS, past)
    people, count = figures.listed(map(names.person, entry.people), 8), len(entry.people)
    if entry.kind == "split":
        return (_parted if past else _split)(people, count, other, group)
    return joined(people, count, group) if past else _moved(people, count, other, group)
