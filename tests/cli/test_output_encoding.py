"""The bundle's Python ignores its environment, as `python -E` does."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tracker.paths import DATA


@pytest.mark.parametrize(
    ("asked", "encoding"), [("cp1250", "cp1250"), ("utf-8", "utf-8"), ("cp852:strict", "cp852"), ("nonsense", "utf-8")]
)
def test_redirected_output_has_the_encoding_that_was_asked_for(tmp_path, asked, encoding):
    command = [sys.executable, "-E", "-c", "from tracker.cli import main; raise SystemExit(main())"]
    output = subprocess.check_output(
        [*command, "new", tmp_path / "Michał.json", "--party", DATA / "party.csv"],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONIOENCODING": asked},
    )
    assert "Michał".encode(encoding) in output
