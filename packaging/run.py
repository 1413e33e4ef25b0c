"""Sets up `.venv` with nothing but Python, then starts the app or one of the project's jobs.

python packaging/run.py [FILE]    the app
python packaging/run.py test      the tests; further arguments go to pytest
python packaging/run.py lint      ruff, mypy and import-linter
python packaging/run.py bench     the benchmark
python packaging/run.py shots     the manual's screenshots
python packaging/run.py messages  the translations' files; a code such as `de` starts a new language
python packaging/run.py bundle    the self-contained app, in dist/
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
HOME = ROOT / ".venv"
TOOLS = HOME / ("Scripts" if sys.platform == "win32" else "bin")
PYTHON = str(TOOLS / ("python.exe" if sys.platform == "win32" else "python"))

# Each job's extra dependencies and its commands.
JOBS = {
    "test": ("test", [[PYTHON, "-m", "pytest", "--numprocesses=auto", "--dist=worksteal"]]),
    "lint": (
        "lint",
        [
            [PYTHON, "-m", "ruff", "check", "."],
            [PYTHON, "-m", "ruff", "format", "--check", "."],
            [PYTHON, "-m", "mypy"],
            [str(TOOLS / "lint-imports")],
        ],
    ),
    "bench": ("test", [[PYTHON, "-m", "tools.bench"]]),
    "shots": ("test", [[PYTHON, "-m", "tools.screenshots"]]),
    "messages": ("test", [[PYTHON, "-m", "tools.messages"]]),
    "bundle": ("bundle", [[PYTHON, "packaging/bundle.py"]]),
}


def runs(code: str) -> bool:
    try:
        return subprocess.run([PYTHON, "-c", code], capture_output=True).returncode == 0
    except OSError:
        return False


def made_by_this_python() -> bool:
    """Then the environment works, which saves starting it only to find that out."""
    config = HOME / "pyvenv.cfg"
    lines = set(config.read_text("utf-8").splitlines()) if config.exists() else set()
    return {f"executable = {Path(sys.executable).resolve()}", f"version = {sys.version.split()[0]}"} <= lines


def make_environment() -> None:
    for stamp in HOME.glob("installed-*"):
        stamp.unlink()
    # Without --clear, links to a Python that has gone would be left in place.
    if subprocess.call([sys.executable, "-m", "venv", *([] if runs("pass") else ["--clear"]), str(HOME)]):
        sys.exit("Could not make a virtual environment. On Debian or Ubuntu, install python3-venv.")


def prepare(extra: str) -> None:
    """Install what is needed, unless that was done for this very pyproject.toml: later starts need no network."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = HOME / f"installed-{extra or 'app'}"
    installed = stamp.exists() and stamp.read_text() == wanted
    # This fails once the Python that made the environment is removed, or replaced by another version.
    usable = (installed and Path(PYTHON).exists() and made_by_this_python()) or runs("import pip")
    if usable and installed:
        return
    # Not the whole path, which may have letters that redirected output cannot take.
    print(f"Setting up {HOME.name}. This happens once.", flush=True)
    if not usable:
        make_environment()
    install = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable"]
    if subprocess.call([*install, f".[{extra}]" if extra else "."], cwd=ROOT):
        sys.exit("Could not install the tracker's libraries. The first start needs a network connection.")
    for done in (stamp, HOME / "installed-app"):
        done.write_text(wanted)


def main(arguments: list[str]) -> int:
    if sys.hexversion < 0x030B0000:
        sys.exit("WFRP Tracker needs Python 3.11 or later.")
    if not arguments or arguments[0] not in JOBS:
        prepare("")
        return subprocess.call([PYTHON, "-m", "tracker", *arguments])
    extra, commands = JOBS[arguments[0]]
    prepare(extra)
    # The jobs find controls by their English names.
    os.environ["LANGUAGE"] = "en"
    return max(abs(subprocess.call([*command, *arguments[1:]], cwd=ROOT)) for command in commands)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
