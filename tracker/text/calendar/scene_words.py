"""A scene in words: how it stands, and what the players are told of it."""

from tracker.language import tr, tr_context
from tracker.model.campaign import Campaign
from tracker.rules.story.scenes import Scene, SceneState
from tracker.text import situation

_STATES: dict[SceneState, str] = {
    "waiting": tr_context("scene", "waiting"),
    "due": tr_context("scene", "due now"),
    "happened": tr_context("scene", "happened"),
    "dropped": tr_context("scene", "dropped"),
}


def standing(campaign: Campaign, scene: Scene) -> str:
    """`Ambush · waiting · Festag, 4 Nachexen`."""
    date = "" if scene.day is None else situation.near_date(campaign, scene.day)
    return " · ".join(filter(None, (scene.event.label, _STATES[scene.state], date)))


def told(scene: Scene) -> str:
    if not scene.told:
        return tr("The players are not told of it.")
    line = scene.line if scene.event.line_told(scene.day if scene.event.own_day else None) else scene.event.label
    if scene.state in ("due", "happened"):
        return tr("The players are told: “{line}”", line=line)
    return tr("When it is due, the players will be told: “{line}”", line=line)
