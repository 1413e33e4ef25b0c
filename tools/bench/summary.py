"""The table of docs/performance.md: the figures that a GM would feel, picked from all that were measured."""

from tools.bench.parts import LIMITS

# Each line's wording, the part and the row that it comes from, and the campaigns of which it shows the slowest.
_LINES = (
    ("Start, in multiples of an empty window's start", "start", "Start, × empty", ["usual"]),
    ("Next day on the road", "window", "Next day", ["usual", "aged"]),
    ("Next day in a town", "window", "Next day, in a town", ["usual", "aged"]),
    ("Arriving in a town with three people and three leads", "window", "Arriving in a town with people", ["usual"]),
    ("A key in the planner", "window", "A key in the planner", ["usual", "aged"]),
    ("Changing tab", "window", "Changing tab", ["usual", "aged"]),
    ("Panning the map", "window", "Panning the map, filling the window", ["usual"]),
    ("A zoom step on the map", "window", "A zoom step, filling the window", ["usual"]),
    ("The slowest key of a first search", "window", "The slowest key of a first Find Anything", ["usual"]),
    ("Opening a dialog", "window", "Opening a dialog", ["usual", "aged"]),
    (
        "Next day, with six groups, 80 characters, both windows or a long plot",
        "window",
        "Next day",
        ["6 groups", "80 characters", "both windows", "200 chained events"],
    ),
    ("Next day, with six groups, 80 characters and both windows", "window", "Next day", ["all three"]),
    ("Next day, at the limits", "window", "Next day", LIMITS),
    ("A tab's very first opening", "window", "A tab's very first opening", ["usual", "aged"]),
)


def show(results):
    """`results` holds each part's figures by column and row. A line is left out unless all of it was measured."""
    print("\n| Work | Measured | Target |\n|---|--:|--:|")
    for wording, part, row, campaigns in _LINES:
        figures = [results.get(part, {}).get(campaign, {}).get(row) for campaign in campaigns]
        if all(figures):
            slowest = max(figures, key=lambda figure: figure.value)
            verdict = " (missed)" if slowest.missed else ""
            print(f"| {wording} | {slowest} {slowest.unit}{verdict} | {slowest.target} {slowest.unit} |")
