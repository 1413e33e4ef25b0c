"""The entry point of both bundled programs, which share one folder and tell themselves apart by name."""

import sys
from pathlib import Path

if Path(sys.executable).stem == "wfrp-campaign":
    from tracker.cli import main
else:
    from tracker.ui.shell.app import main

sys.exit(main())
