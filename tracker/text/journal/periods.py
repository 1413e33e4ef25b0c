"""The journal, cut wherever the date was put back, so that it can be told in the order in which it happened."""

from tracker.model.journal import Entry, Journal


def of(journal: Journal) -> list[Journal]:
    """The periods in which the date only goes forward. A note may have any date, so it joins the period nearest to it.

    It goes by the entries' dates, because the players' journal does not have the corrections.
    """
    spans: list[range] = []
    numbered: list[tuple[int, Entry]] = []
    for entry in journal:
        if entry.kind != "note":
            goes_on = spans and entry.day >= spans[-1][-1]
            spans.append(range(spans.pop().start if goes_on else entry.day, entry.day + 1))
        numbered.append((max(0, len(spans) - 1), entry))
    if len(spans) < 2:
        return [journal]
    periods: list[list[Entry]] = [[] for _ in spans]
    for number, entry in numbered:
        periods[_nearest(spans, entry.day, number) if entry.kind == "note" else number].append(entry)
    return [Journal().extended(entries) for entries in periods]


def _nearest(spans: list[range], day: int, written_in: int) -> int:
    def distance(number: int) -> tuple[int, int]:
        return max(0, spans[number].start - day, day - spans[number][-1]), abs(number - written_in)

    return min(range(len(spans)), key=distance)
