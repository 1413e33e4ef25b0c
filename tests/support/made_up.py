"""A made-up language: English with every letter of every message turned Cyrillic. Any Latin letter that is still
shown did not come from the catalogue.

A process has one language, so `run` starts another: `python -m tests.support.made_up FOLDER MODULE ARGUMENTS...`.
"""

import os
import re
import runpy
import string
import subprocess
import sys
from pathlib import Path

from tests.support.locations import ROOT
from tracker import language

CODE = "xx"
_LETTERS = "абцдефгчижклмнопщрстувшхыз"
_TURNED = str.maketrans(string.ascii_letters, _LETTERS + _LETTERS.upper())
# Names on the map have accented letters.
_TURNED |= {code: ord("ё") for code in range(0xC0, 0x180) if chr(code).isalpha()}


def marked(message):
    return "".join(part if part[:1] == "{" else part.translate(_TURNED) for part in re.split(r"(\{\w+\})", message))


def install(folder):
    """Translate the template, and compile it as a real language would be."""
    from babel.messages import Catalog

    from tools import messages

    catalogue = Catalog(locale="en", charset="utf-8", fuzzy=False)
    for each in messages.read(messages.TEMPLATE):
        if each.id:
            text = tuple(map(marked, each.id)) if each.pluralizable else marked(each.id)
            catalogue.add(each.id, text, context=each.context)
    path = folder / CODE / "LC_MESSAGES" / f"{language.DOMAIN}.mo"
    path.parent.mkdir(parents=True)
    path.write_bytes(messages.compiled(catalogue))


def run(folder, module, *arguments, code=CODE):
    """What a module prints when it is run in the made-up language, or with `code` in another."""
    command = [sys.executable, "-m", __name__, str(folder), module, *map(str, arguments)]
    environment = os.environ | {"LANGUAGE": code, "PYTHONIOENCODING": "utf-8"}
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, encoding="utf-8", timeout=900)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


if __name__ == "__main__":
    language.LOCALE = Path(sys.argv.pop(1))
    runpy.run_module(sys.argv.pop(1), run_name="__main__")
