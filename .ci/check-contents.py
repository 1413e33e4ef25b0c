"""Checks that an installed tracker has its manual, its map data and its catalogues, and that it uses them.

python .ci/check-contents.py PROGRAMS      PROGRAMS is the folder that holds wfrp-campaign
"""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parent.parent
# What only a developer or a translator needs.
SOURCES = ("*.py", "*.pyc", "*.po", "*.pot", "*.schema.json", ".*")


def compare_files(programs: Path) -> None:
    # A bundle has them under its programs' folder. A virtual environment and a Mac app have them beside it.
    folders = (found.parent for top in (programs, programs.parent) for found in top.rglob("tracker/resources"))
    installed = next(folders)
    for file in (*ROOT.glob("docs/**/*"), *ROOT.glob("resources/**/*")):
        if file.is_file() and not any(map(file.match, SOURCES)):
            copy = installed / file.relative_to(ROOT)
            if not copy.is_file() or copy.read_bytes() != file.read_bytes():
                sys.exit(f"{file.relative_to(ROOT)} is missing from {installed}, or differs there.")


def travel(programs: Path, home: Path, language: str) -> str:
    """Plans a journey by way of a village that only the map data knows, and returns the answer."""
    settings = {"WFRP_TRACKER_HOME": str(home), "LANGUAGE": language, "PYTHONIOENCODING": "utf-8"}
    for command in (
        ["new", "road.json", "--seed", "1", "--party", str(ROOT / "resources" / "data" / "party.csv")],
        ["journey", "road.json", "--from", "Altdorf", "--to", "Bögenhafen", "--via", "Blutroch"],
    ):
        answer = subprocess.check_output(
            [programs / "wfrp-campaign", *command], cwd=home, env=os.environ | settings, encoding="utf-8"
        )
    if "The Wagon and Mule" not in answer:
        sys.exit(f"The first night is not near the inn on that road:\n{answer}")
    return answer


def main(programs: Path) -> None:
    compare_files(programs)
    answers: dict[str, str] = {}
    for language in ("en", *sorted(found.parent.name for found in ROOT.glob("resources/locale/*/LC_MESSAGES"))):
        with TemporaryDirectory() as home:
            answer = travel(programs, Path(home), language)
        if answer in answers:
            sys.exit(f"Asked for {language}, wfrp-campaign answers in {answers[answer]}.")
        answers[answer] = language
    print(f"The manual and the data are whole, and a journey was planned in {', '.join(answers.values())}.")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
