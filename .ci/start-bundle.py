"""Unpacks the archive in dist/ and starts both of its programs. Needs only Python, on any of the three systems."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

DIST = Path(__file__).resolve().parent.parent / "dist"
INSIDE = "WFRP Tracker.app/Contents/MacOS" if sys.platform == "darwin" else "."


def start_window(programs: Path, home: Path) -> None:
    window = subprocess.Popen([programs / "wfrp-tracker", "--demo"])
    try:
        # The first backup is made once the window is showing.
        deadline = time.monotonic() + 120
        while not any(home.glob("backups/*/*.json")):
            if window.poll() is not None or time.monotonic() > deadline:
                sys.exit("The window did not open the demo.")
            time.sleep(0.5)
        time.sleep(3)
        if window.poll() is not None:
            sys.exit(f"The window ended by itself, with status {window.returncode}.")
    finally:
        window.terminate()
        window.wait()


def main(home: Path) -> None:
    os.environ["WFRP_TRACKER_HOME"] = str(home)
    shutil.unpack_archive(max(DIST.glob("wfrp-tracker-*"), key=os.path.getmtime), home)
    programs = home / "wfrp-tracker" / INSIDE
    start_window(programs, home)
    (campaign,) = home.glob("campaigns/*.json")
    for verb, *rest in (["advance"], ["export", str(home / "chronicle.pdf")]):
        subprocess.run([str(programs / "wfrp-campaign"), verb, str(campaign), *rest], check=True)
    subprocess.run([sys.executable, Path(__file__).with_name("check-contents.py"), programs], check=True)
    for log in home.glob("logs/errors.log"):
        sys.exit(log.read_text("utf-8"))
    print("Both programs work.")


if __name__ == "__main__":
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        main(Path(scratch))
