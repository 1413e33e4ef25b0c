"""Builds the self-contained app for this system, and an archive of it, in dist/."""

import json
import platform
import shutil
import subprocess
import sys
from pathlib import Path

import notices
from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

from tracker import VERSION

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
MADE, DIST = ROOT / "build" / "bundle", ROOT / "dist"
ICONS = {"win32": ("app.ico", 256), "darwin": ("app.icns", 512)}


def draw_icon() -> None:
    name, size = ICONS.get(sys.platform, ("app.png", 256))
    reader = QImageReader(str(ROOT / "resources" / "icons" / "app.svg"))
    reader.setScaledSize(QSize(size, size))
    if not reader.read().save(str(MADE / name)):
        sys.exit(f"Could not draw {name}.")


def gather_notices(app: Path) -> None:
    try:
        notices.gather(json.loads((MADE / "contents.json").read_text("utf-8")), app / "licences")
    except notices.MissingNotices as error:
        print("These are in the app without a notice:", *error.args, sep="\n  ", file=sys.stderr)
        sys.exit("The app in dist/ is for your own use only, and no archive was made. See packaging/notices.py.")


def main() -> None:
    shutil.rmtree(MADE, ignore_errors=True)
    MADE.mkdir(parents=True)
    draw_icon()
    places = ["--workpath", str(MADE), "--distpath", str(DIST), str(HERE / "wfrp-tracker.spec")]
    subprocess.run([sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level", "WARN", *places], check=True)
    app = DIST / "wfrp-tracker"
    if sys.platform == "darwin":
        # The folder that people download holds the app bundle, not the loose files that it was made from.
        shutil.rmtree(app)
        app.mkdir()
        shutil.move(DIST / "WFRP Tracker.app", app)
    (app / "VERSION.txt").write_text(f"{VERSION}\n")
    if sys.platform == "linux":
        shutil.copy(MADE / "app.png", app / "wfrp-tracker.png")
        shutil.copytree(HERE / "linux", app, dirs_exist_ok=True)
    gather_notices(app)
    name = f"wfrp-tracker-{VERSION}-{platform.system().lower()}-{platform.machine().lower()}"
    archive = shutil.make_archive(str(DIST / name), "zip" if sys.platform == "win32" else "gztar", DIST, app.name)
    print(Path(archive).relative_to(ROOT))


if __name__ == "__main__":
    main()
