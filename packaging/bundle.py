"""Builds the self-contained app for this system, and an archive of it, in dist/."""

import ast
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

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


def libraries(name: str) -> Iterator[metadata.Distribution]:
    """Everything that a distribution needs at run time, on this system."""
    for requirement in metadata.requires(name) or ():
        if "extra ==" not in requirement:
            needed = re.split(r"[^\w.-]", requirement)[0]
            for found in metadata.distributions(name=needed):
                yield found
                yield from libraries(needed)


def system_notices() -> Iterator[Path]:
    """On Debian and Ubuntu, the copyright files of the system libraries that were bundled."""
    if not shutil.which("dpkg-query"):
        return
    collected = ast.literal_eval((MADE / "wfrp-tracker" / "COLLECT-00.toc").read_text("utf-8"))[0]
    names = {
        Path(source).name
        for _, source, kind in collected
        if kind == "BINARY" and source.startswith(("/lib", "/usr/lib"))
    }
    owners = subprocess.run(
        ["dpkg-query", "-S", *(f"*/{name}" for name in names)], capture_output=True, text=True
    ).stdout
    for package in sorted({line.split(":")[0] for line in owners.splitlines()}):
        yield from Path("/usr/share/doc", package).glob("copyright")


def gather_licences(folder: Path) -> None:
    shutil.copytree(HERE / "licences", folder)
    index = [f"Python {platform.python_version()}: PSF-2.0"]
    for notice in (*Path(sysconfig.get_path("stdlib")).glob("LICENSE.txt"), *Path(sys.base_prefix).glob("LICENSE.txt")):
        shutil.copy(notice, folder / "Python.txt")
    for library in {
        found.name: found for found in (*libraries("wfrp-tracker"), metadata.distribution("pyinstaller"))
    }.values():
        facts = library.metadata
        licence = (facts.get_all("License-Expression") or facts.get_all("License") or ["see its file"])[0]
        index.append(f"{library.name} {library.version}: {licence.splitlines()[0]}")
        for file in library.files or ():
            if ".dist-info" in file.parts[0] and re.match("LICEN|COPYING|NOTICE", file.name, re.IGNORECASE):
                shutil.copy(str(file.locate()), folder / f"{library.name}-{file.name}")
    for shipped in ("fonts/OFL.txt", "icons/LICENSE-lucide.txt", "data/CREDITS.md"):
        shutil.copy(ROOT / "resources" / shipped, folder)
    for notice in system_notices():
        shutil.copy(notice, folder / f"{notice.parent.name}.txt")
    (folder / "LIBRARIES.txt").write_text("\n".join(index) + "\n", "utf-8")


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
    gather_licences(app / "licences")
    (app / "VERSION.txt").write_text(f"{VERSION}\n")
    if sys.platform == "linux":
        shutil.copy(MADE / "app.png", app / "wfrp-tracker.png")
        shutil.copytree(HERE / "linux", app, dirs_exist_ok=True)
    name = f"wfrp-tracker-{VERSION}-{platform.system().lower()}-{platform.machine().lower()}"
    archive = shutil.make_archive(str(DIST / name), "zip" if sys.platform == "win32" else "gztar", DIST, app.name)
    print(Path(archive).relative_to(ROOT))


if __name__ == "__main__":
    main()
