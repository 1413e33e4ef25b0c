# PyInstaller's recipe, for all three systems. packaging/bundle.py prepares build/bundle/ and runs it.
import json
import re
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules

sys.path.append(SPECPATH)
from notices import unlisted_modules

from tracker import VERSION, language

HERE = Path(SPECPATH)
ROOT = HERE.parent
MADE = ROOT / "build" / "bundle"

analysis = Analysis(
    [str(HERE / "launch.py")],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / folder), f"tracker/{folder}") for folder in ("resources", "docs")],
    hiddenimports=["PySide6.QtSvg", *collect_submodules("chardet")],
    excludes=["tkinter", "PySide6.QtNetwork", "PySide6.QtQml", "tracker.resources", "tracker.docs", *unlisted_modules()],
)
# Plugins for things the tracker never does, each of which would bring large libraries with it.
UNUSED = ("libqgtk3", "libgtk-", "libgdk", "libatk", "libatspi", "libcairo", "libpango", "libepoxy", "libpixman")
UNUSED += ("virtualkeyboard", "Qt6Quick", "Qt6Qml", "Qt6Pdf")
# Software OpenGL, which widgets do not use, and the C library, which is part of Windows 10.
UNUSED += ("opengl32sw", "api-ms-win-", "ucrtbase")
# Qt's own dialogs and buttons, in our languages. A region may follow the language's code.
QT_WORDS = re.compile(rf"qtbase_({'|'.join(code.partition('_')[0] for code in language.available())})[._]")


def is_used(path):
    if path.parent.name == "translations":
        return bool(QT_WORDS.match(path.name))
    return not any(word in path.as_posix() for word in UNUSED)


def used(items):
    return [item for item in items if is_used(Path(item[0]))]


analysis.binaries, analysis.datas = used(analysis.binaries), used(analysis.datas)
# bundle.py finds the notice of each of these. A link and a namespace package have no file of their own.
contents = [*analysis.scripts, *analysis.pure, *analysis.binaries, *analysis.datas]
files = [(source, kind) for _, source, kind in contents if kind != "SYMLINK" and source not in (None, "-")]
(MADE / "contents.json").write_text(json.dumps(files), "utf-8")

options = {"exclude_binaries": True, "upx": False}
if sys.platform == "win32":
    from PyInstaller.utils.win32 import versioninfo as v

    numbers = (*map(int, VERSION.split(".")), 0)
    texts = [v.StringStruct("ProductName", "WFRP Tracker"), v.StringStruct("ProductVersion", VERSION)]
    options["icon"] = str(MADE / "app.ico")
    options["version"] = v.VSVersionInfo(
        ffi=v.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[
            v.StringFileInfo([v.StringTable("040904B0", texts)]),
            v.VarFileInfo([v.VarStruct("Translation", [1033, 1200])]),
        ],
    )

archive = PYZ(analysis.pure)
window = EXE(archive, analysis.scripts, name="wfrp-tracker", console=False, **options)
command = EXE(archive, analysis.scripts, name="wfrp-campaign", console=True, **options)
folder = COLLECT(window, command, analysis.binaries, analysis.datas, name="wfrp-tracker", upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="WFRP Tracker.app",
        icon=str(MADE / "app.icns"),
        bundle_identifier="wfrp-tracker",
        version=VERSION,
        info_plist={
            "CFBundleExecutable": "wfrp-tracker",
            # Without this, the system's own file chooser stays in English.
            "CFBundleLocalizations": [code.replace("_", "-") for code in language.available()],
            "LSBackgroundOnly": False,
            "NSHighResolutionCapable": True,
        },
    )
