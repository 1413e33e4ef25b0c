"""The map's colours, in the window's two palettes and for paper."""

from functools import cache
from typing import Literal, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPen

from tracker.palettes import DARK, LIGHT

Palette = Literal["dark", "light", "paper"]

# Beside the window's own colours. `halo` surrounds names and symbols, and the tints tell provinces apart.
_DARK = {
    "land": "#2b2923", "halo": "#29261f", "water": "#18232b", "shallows": "#1e2d37", "coast": "#587182",
    "border": "#8a7b5c", "province": "#bfae85", "minor": "#cfc6ae",
    "highway": "#b79f72", "stream": "#5589ae", "water_name": "#86aecb",
    "forest": "#566f45", "forest_fill": "#303f2b", "forest_wash": "#283b28", "forest_name": "#9bb886",
    "rock": "#7d735f", "rock_fill": "#38342b", "rock_wash": "#443e35", "rock_name": "#b5a88e", "marsh": "#4f7570",
    "tint0": "#393123", "tint1": "#2e3125", "tint2": "#362c26", "tint3": "#302e2a", "tint4": "#353323",
}  # fmt: skip
_LIGHT = {
    "land": "#f1e9d2", "halo": "#f6f0dd", "water": "#c5d9de", "shallows": "#d5e5e6", "coast": "#6f909c",
    "border": "#a0865c", "province": "#77603a", "minor": "#484132",
    "highway": "#96683a", "stream": "#659dc4", "water_name": "#33627f",
    "forest": "#7f9a63", "forest_fill": "#c5d5a3", "forest_wash": "#c3d5a3", "forest_name": "#43632d",
    "rock": "#988769", "rock_fill": "#f3ecd9", "rock_wash": "#d5c8ac", "rock_name": "#6a5a3e", "marsh": "#6f9c98",
    "tint0": "#f5e6c0", "tint1": "#e7ebcd", "tint2": "#f4e2cd", "tint3": "#ebe5d3", "tint4": "#f2eec9",
}  # fmt: skip
# Paler, to spare ink, with lines that survive a printer without colour.
_PAPER = {
    "card": "#ffffff", "text": "#1d1a15", "line": "#5f5848", "land": "#fffdf7", "halo": "#ffffff", "water": "#dfecf1",
    "shallows": "#edf5f7", "highway": "#7c5227", "forest_fill": "#dde9c8", "forest_wash": "#d9e8c4",
    "rock_fill": "#fffdf7", "rock_wash": "#e9e1cf",
    "tint0": "#fdf4dc", "tint1": "#f3f7e4", "tint2": "#fdefe5", "tint3": "#f6f2e8", "tint4": "#fcfae2",
}  # fmt: skip
TINTS = 5
_PALETTES: dict[Palette, dict[str, str]] = {
    "dark": DARK | _DARK,
    "light": LIGHT | _LIGHT,
    "paper": LIGHT | _LIGHT | _PAPER,
}


@cache
def _colours(palette: Palette) -> dict[str, QColor]:
    return {name: QColor(value) for name, value in _PALETTES[palette].items()}


class Style(NamedTuple):
    """`size` enlarges names, symbols and lines. `ratio` is the screen's own pixels to each of the map's."""

    palette: Palette
    size: float = 1
    ratio: float = 1

    @property
    def on_paper(self) -> bool:
        """Paper gets outlines and real text, where the screen gets copies of small pictures."""
        return self.palette == "paper"

    def colour(self, ink: str) -> QColor:
        return _colours(self.palette)[ink]

    def pen(self, ink: str, width: float, scale: float = 1, dashes: tuple[float, ...] = ()) -> QPen:
        """`width` is in pixels, for a painter that draws `scale` pixels to its unit."""
        pen = QPen(self.colour(ink), width * self.size / scale, c=Qt.PenCapStyle.FlatCap, j=Qt.PenJoinStyle.BevelJoin)
        if dashes:
            pen.setDashPattern(dashes)
        return pen
