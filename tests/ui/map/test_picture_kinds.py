"""The picture chooser offers what Qt can read on this computer, and nothing else."""

import re

import pytest
from PySide6.QtCore import QByteArray
from PySide6.QtGui import QImageReader

from tracker.ui.binding import dialog


def lay(user, monkeypatch, path):
    """Returns the endings that the chooser offered."""
    offered = []
    monkeypatch.setattr(dialog, "choose_file", lambda parent, title, start, kinds: offered.append(kinds) or path)
    user.tab("Map")
    user.menu("Picture", "Lay a picture")
    return re.findall(r"\*\.(\w+)", offered[0])


def test_every_kind_on_offer_can_be_read(demo, monkeypatch):
    endings = lay(demo, monkeypatch, None)
    assert {"png", "jpg", "jpeg", "bmp", "gif"} <= set(endings)
    assert all(QByteArray(ending.encode()) in QImageReader.supportedImageFormats() for ending in endings)


@pytest.mark.parametrize(
    ("formats", "endings", "named"),
    [
        ("bmp png svg webp", ["png", "webp", "bmp"], "a PNG, WebP or BMP picture"),
        ("jpeg jpg png", ["png", "jpg", "jpeg"], "a PNG or JPEG picture"),
    ],
)
def test_a_format_without_its_plugin_is_neither_offered_nor_named(demo, monkeypatch, tmp_path, formats, endings, named):
    monkeypatch.setattr(QImageReader, "supportedImageFormats", lambda: [*map(QByteArray, formats.encode().split())])
    (tmp_path / "map.webp").write_text("no picture")
    assert lay(demo, monkeypatch, tmp_path / "map.webp") == endings
    assert named in demo.window.toast.text()
