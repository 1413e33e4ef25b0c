"""The colours that the window and the map share."""

# Every ink reads at 4.5:1 or better on window, card, field and chosen, and on its own wash.
DARK = {
    "window": "#1b1a17", "card": "#25231f", "field": "#2b2924", "line": "#3b382f", "edge": "#575244",
    "chosen": "#383020", "text": "#ebe4d2", "muted": "#a9a18d", "accent": "#dba643",
    "accent_fill": "#dba643", "on_accent": "#1b1a17",
    "bad": "#f29484", "bad_wash": "#4f302a", "warn": "#e6b95f", "warn_wash": "#4b3e22",
    "good": "#9cc57f", "good_wash": "#36422c", "road": "#9cc1de", "road_wash": "#323f48",
    "odd": "#cba9e3", "odd_wash": "#43344d", "muted_wash": "#35322b",
}  # fmt: skip
LIGHT = {
    "window": "#f4efe3", "card": "#fcf9f1", "field": "#fffefa", "line": "#dbd3bf", "edge": "#b3a98f",
    "chosen": "#f3e3ba", "text": "#29251d", "muted": "#635b49", "accent": "#805508",
    "accent_fill": "#dba643", "on_accent": "#1b1a17",
    "bad": "#a02c1c", "bad_wash": "#f5d5cd", "warn": "#755006", "warn_wash": "#f2dfae",
    "good": "#35631b", "good_wash": "#d8e8c6", "road": "#22567d", "road_wash": "#d2e2ee",
    "odd": "#683a8a", "odd_wash": "#e7d8f1", "muted_wash": "#e7e0ce",
}  # fmt: skip
