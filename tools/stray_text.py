"""Finds wording in the source that bypasses the catalogue: `python -m tools.stray_text [FILE or FOLDER]...`.

A string that looks like wording but is never shown, such as a font's name, is let off by `# not shown` on its line.
"""

import ast
import re
import string
import sys
from pathlib import Path

from tests.support.locations import ROOT

# How many of each function's first arguments must be plain strings.
LITERALS = {"tr": 1, "tr_context": 2, "tr_typed": 2, "tr_count": 2}
# These hold the words of files that the tracker reads, or lists of fields.
NEVER_SHOWN = (
    "storage/migrations/journal_1.py",
    "storage/migrations/version_1.py",
    "storage/migrations/wording_2.py",
    "importing/party_words.py",
    "importing/prose_effects.py",
    "importing/gazetteer_words.py",
    "rules/secrets/fields.py",
)
# Errors for programmers, and patterns.
SILENT_CALLS = {"TypeVar", "TypeVarTuple", "ParamSpec", "Meta", "compile", "fullmatch", "sub", "findall", "inherits"}
WORDING = re.compile(
    r"[A-Za-z]{2,}[,.:]? [A-Za-z]{2,}|^[^\w]*&?[A-Z]&?[a-z]{2,}[^\w+]*$| [a-z]{2,}\b|^[a-z]{2,} "
    r"|^[A-Z&][a-z&’]+ [\w&]|^[A-Z][a-z]+&[a-z]"
)


def _name(call):
    return getattr(call.func, "id", None) or getattr(call.func, "attr", None)


def _is_message(node):
    return isinstance(node, ast.Call) and _name(node) in LITERALS


def _faults_of_message(call):
    arguments = call.args[: LITERALS[_name(call)]]
    if not all(isinstance(each, ast.Constant) for each in arguments):
        yield "Babel can extract only a plain string"
        return
    given = {keyword.arg for keyword in call.keywords} | ({"count"} if _name(call) == "tr_count" else set())
    for text in (each.value for each in arguments[_name(call) == "tr_context" :]):
        parts = {part for _, part, _, _ in string.Formatter().parse(text) if part is not None}
        if text != text.strip() or text[0] in ",;:":
            yield f"{text!r} is a fragment"
        if not all(map(str.isidentifier, parts)):
            yield f"{text!r} has a part with no plain name"
        elif given and None not in given and parts - given:
            yield f"{text!r} is not given {sorted(parts - given)}"


def faults(path):
    source = path.read_text("utf-8")
    lines, tree, skipped = source.splitlines(), ast.parse(source), set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            skipped.add(node.value)
        elif isinstance(node, ast.arg | ast.AnnAssign) and node.annotation:
            skipped.update(ast.walk(node.annotation))
        elif isinstance(node, ast.FunctionDef) and node.returns:
            skipped.update(ast.walk(node.returns))
        elif isinstance(node, ast.Subscript) and getattr(node.value, "id", "") == "Literal":
            skipped.update(ast.walk(node))
        elif isinstance(node, ast.Dict) and path.name in ("stock.py", "stock_encounters.py", "arguments.py"):
            skipped.update(node.keys)
        elif isinstance(node, ast.JoinedStr) and any(_is_message(part) for part in ast.walk(node)):
            yield node.lineno, "Babel finds a message inside an f-string only from Python 3.12 on"
        elif _is_message(node):
            skipped.update(node.args[: LITERALS[_name(node)]])
            yield from ((node.lineno, fault) for fault in _faults_of_message(node))
        elif isinstance(node, ast.Call) and _name(node) in SILENT_CALLS:
            skipped.update(part for first in node.args[:1] or node.keywords for part in ast.walk(first))
        elif isinstance(node, ast.Constant) and isinstance(node.value, str) and node not in skipped:
            let_off = any("# not shown" in lines[number - 1] for number in (node.lineno, node.end_lineno))
            if WORDING.search(node.value) and not let_off:
                yield node.lineno, f"{node.value[:60]!r} is not in the catalogue"


def message_calls(path):
    """The plain strings of each call that asks the catalogue for a message."""
    calls = (node for node in ast.walk(ast.parse(path.read_text("utf-8"))) if isinstance(node, ast.Call))
    return {
        tuple(each.value for each in call.args[: LITERALS[_name(call)]]) for call in calls if _name(call) in LITERALS
    }


def found(*places):
    files = (file for place in places for file in (sorted(place.rglob("*.py")) if place.is_dir() else [place]))
    checked = (file for file in files if not file.as_posix().endswith(NEVER_SHOWN))
    return [f"{file}:{line}: {fault}" for file in checked for line, fault in sorted(faults(file))]


if __name__ == "__main__":
    print(*found(*map(Path, sys.argv[1:] or [ROOT / "tracker"])), sep="\n")
