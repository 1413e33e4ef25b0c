"""The start is quick only while it leaves alone whatever the first frame does not show."""

import json
import subprocess
import sys

from tests.support.playing import act, campaign_of, person, place
from tracker.model.journey import Position
from tracker.rules.travel import planning
from tracker.storage import codec

STARTED = """
import json, os, sys
read = set()
sys.addaudithook(lambda event, details: event == "open" and read.add(os.path.basename(str(details[0]))))
from tracker.ui.shell.app import start
window = start(sys.argv[1:])
window.grab()
print(json.dumps([bool(window.workspace), list(sys.modules), list(read)]), flush=True)
os._exit(0)
"""
# Each stands for the modules inside it too.
LIBRARIES = ["asyncio", "difflib", "networkx", "sqlite3", "PySide6.QtNetwork", "PySide6.QtPrintSupport"]
OUR_MODULES = [
    "cli",
    "exporting",
    "importing",
    "input.typed_conditions",
    "input.typed_dates",
    "input.typed_effects",
    "input.search",
    "input.when",
    "mapping",
    "starter",
    "storage.migrations.version_1",
    "storage.migrations.version_2",
    "text.journal.chronicle",
    "text.travel.way_meetings",
    "ui.calendar",
    "ui.character",
    "ui.exporting",
    "ui.files.restore",
    "ui.files.welcome",
    "ui.help",
    "ui.house_rules",
    "ui.importing",
    "ui.journal.panel",
    "ui.map",
    "ui.now.characters",
    "ui.now.scene_card",
    "ui.players",
    "ui.rolling",
    "ui.search",
]
DATA_FILES = {"landmarks.csv", "outline.json", "party.csv", "rules.json"}


def test_the_first_frame_imports_and_reads_only_what_it_shows(tmp_path):
    campaign = act(campaign_of(person()), planning.locate, place("Altdorf"))
    path = tmp_path / "campaign.json"
    path.write_bytes(codec.encode(act(campaign, planning.head_for, Position(place("Middenheim")))))
    printed = subprocess.run([sys.executable, "-c", STARTED, path], capture_output=True, check=True).stdout
    opened, imported, read = json.loads(printed)
    assert opened
    assert {"tracker.ui.travel.ways", path.name} <= {*imported, *read}
    unwanted = tuple(f"{name}." for name in (*LIBRARIES, *(f"tracker.{name}" for name in OUR_MODULES)))
    assert [name for name in imported if f"{name}.".startswith(unwanted)] == []
    assert DATA_FILES.isdisjoint(read)
