"""The GM's own picture under the map."""

import os
from functools import lru_cache
from pathlib import Path, PureWindowsPath
from stat import S_ISREG

from PySide6.QtCore import QDir, QRectF, Qt
from PySide6.QtGui import QImage, QImageReader

from tracker.language import tr
from tracker.model import limits, numbers
from tracker.model.base import UserError
from tracker.model.places import MapPicture
from tracker.storage import folders
from tracker.text import figures

_PATTERNS = {"PNG": "*.png", "JPEG": "*.jpg *.jpeg", "WebP": "*.webp", "BMP": "*.bmp", "GIF": "*.gif"}  # not shown
_DEEPEST = 6


def _formats() -> dict[bytes, str]:
    """Qt's name and ours for each format that can be read here. Some need a plugin, which may not load."""
    supported = {bytes(name.data()) for name in QImageReader.supportedImageFormats()}
    return {code: name for name in _PATTERNS if (code := name.lower().encode()) in supported}


def kinds() -> str:
    """The file chooser's filter."""
    return tr("Pictures ({patterns})", patterns=" ".join(_PATTERNS[name] for name in _formats().values()))


class Picture:
    def __init__(self, image: QImage) -> None:
        self.width, self.height = image.width(), image.height()
        self._halves = [image]

    def area(self, picture: MapPicture) -> QRectF:
        size = picture.miles_per_pixel
        return QRectF(picture.east, -picture.north, self.width * size, self.height * size)

    def at_width(self, pixels: float) -> QImage:
        """The smallest copy at least so wide. A painter shrinks smoothly only as far as half size."""
        halves, smooth = self._halves, Qt.TransformationMode.SmoothTransformation
        while halves[-1].width() >= 2 * pixels and min(halves[-1].width(), halves[-1].height()) > 1:
            halves.append(halves[-1].scaled(halves[-1].size() * 0.5, Qt.AspectRatioMode.IgnoreAspectRatio, smooth))
        return next((half for half in reversed(halves) if half.width() >= pixels), halves[0])


def load(path: str) -> Picture:
    """The picture in this file, decoded once for as long as the file stays the same."""
    name = Path(path).name[:60]
    try:
        status = Path(path).stat()
    except (OSError, ValueError):
        raise UserError(tr("The picture “{name}” is no longer where it was.", name=name)) from None
    if status.st_size > limits.IMAGE_BYTES:
        most = limits.IMAGE_BYTES // 10**6
        raise UserError(tr("“{name}” is too large: a picture may have {most} MB at most.", name=name, most=most))
    if not S_ISREG(status.st_mode):
        raise UserError(tr("“{name}” is not a file.", name=name))
    found = _decode(path, name, status.st_size, status.st_mtime_ns)
    if isinstance(found, str):
        raise UserError(found)
    return found


@lru_cache(maxsize=1)
def _decode(path: str, name: str, *version: int) -> Picture | str:
    """The picture or what is wrong with it, so that a failure is remembered too."""
    reader = QImageReader(path)
    reader.setAutoTransform(True)
    reader.setDecideFormatFromContent(True)
    formats = _formats()
    if reader.format().data() not in formats or not (size := reader.size()).isValid():
        names = figures.listed(formats.values(), last="or")
        return tr("“{name}” cannot be read as a {formats} picture.", name=name, formats=names)
    if size.width() * size.height() > limits.IMAGE_PIXELS:
        return tr(
            "“{name}” has {width} × {height} pixels, and a picture may have {most} million at most.",
            name=name,
            width=numbers.grouped(size.width()),
            height=numbers.grouped(size.height()),
            most=limits.IMAGE_PIXELS // 10**6,
        )
    image = reader.read()
    if image.isNull():
        return tr("“{name}” cannot be read: {reason}.", name=name, reason=reader.errorString())
    image.convertTo(QImage.Format.Format_ARGB32_Premultiplied)
    return Picture(image)


def locate(path: str) -> str:
    """Where the picture is now. If it has gone from its place, it may have moved along with the campaign's folder."""
    if os.path.lexists(path):
        return path
    # The path may have been written on another system, and this class splits at either kind of slash.
    written = PureWindowsPath(path)
    parts = written.parts[bool(written.anchor) :][-_DEEPEST:]
    tails = [parts[start:] for start in range(len(parts))]
    for folder in map(Path, QDir.searchPaths(folders.CAMPAIGN_FOLDER)):
        inside = [folder.joinpath(*tail) for tail in tails]
        alongside = [folder.parent.joinpath(*tail) for tail in tails[:-1]]
        for candidate in sorted(inside + alongside, key=lambda found: -len(found.parts)):
            if os.path.lexists(candidate):
                return str(candidate)
    return path


def under(picture: MapPicture | None) -> tuple[Picture | None, str]:
    """A map's picture, or else why it cannot be shown."""
    try:
        return load(locate(picture.path)) if picture else None, ""
    except UserError as error:
        return None, str(error)
