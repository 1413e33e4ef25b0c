"""Running Qt without a display."""

import atexit
import os
import shutil
import sys
from pathlib import Path
from tempfile import mkdtemp

# The second has the first's measurements, and stands in for it under Wine.
FAMILIES = ("Arial", "Liberation Sans")


def _windows_fonts():
    """The file of each installed font, by its name."""
    import winreg

    with winreg.OpenKey(winreg.HKEY_LOCAL_MACHINE, r"SOFTWARE\Microsoft\Windows NT\CurrentVersion\Fonts") as key:
        listed = [winreg.EnumValue(key, number) for number in range(winreg.QueryInfoKey(key)[1])]
    return {name.removesuffix(" (TrueType)"): Path(os.environ["WINDIR"], "Fonts", file) for name, file, _ in listed}


def use():
    if os.environ.setdefault("QT_QPA_PLATFORM", "offscreen") != "offscreen" or sys.platform != "win32":
        return
    # There, offscreen Qt knows only the fonts in one folder, and takes the first of them for any family that it lacks.
    fonts, folder = _windows_fonts(), mkdtemp()
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    family = next(family for family in FAMILIES if family in fonts)
    for name in (family, f"{family} Bold", f"{family} Italic"):
        shutil.copy(fonts[name], folder)
    os.environ["QT_QPA_FONTDIR"] = folder
