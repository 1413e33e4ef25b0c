"""The parser of both programs' arguments, with argparse's own words taken from our catalogue."""

import argparse
from typing import NoReturn

from tracker import VERSION
from tracker.language import tr, tr_context


def _words() -> dict[str, str]:
    """Each message of argparse that our options can bring about. It fills in the parts itself, with `%`."""
    return {
        "usage: ": tr_context("heading of a command’s help", "usage:") + " ",
        "positional arguments": tr_context("heading of a command’s help", "positional arguments"),
        "options": tr_context("heading of a command’s help", "options"),
        "show this help message and exit": tr("show this help message and exit"),
        "argument %(argument_name)s: %(message)s": tr(
            "argument {name}: {problem}", name="%(argument_name)s", problem="%(message)s"
        ),
        "the following arguments are required: %s": tr("the following arguments are required: {names}", names="%s"),
        "one of the arguments %s is required": tr("one of the arguments {names} is required", names="%s"),
        "unrecognized arguments: %s": tr("unrecognized arguments: {names}", names="%s"),
        "not allowed with argument %s": tr("not allowed with argument {name}", name="%s"),
        "ignored explicit argument %r": tr("ignored explicit argument {value}", value="%r"),
        "expected one argument": tr("expected one argument"),
        "ambiguous option: %(option)s could match %(matches)s": tr(
            "ambiguous option: {name} could match {names}", name="%(option)s", names="%(matches)s"
        ),
        "invalid %(type)s value: %(value)r": tr("invalid {type} value: {value}", type="%(type)s", value="%(value)r"),
        "invalid choice: %(value)r (choose from %(choices)s)": tr(
            "invalid choice: {value} (choose from {choices})", value="%(value)r", choices="%(choices)s"
        ),
    }


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        advised = tr("{problem} (see --help)", problem=message)
        self.exit(2, f"{self.prog}: {advised}\n")


def parser(program: str, description: str) -> argparse.ArgumentParser:
    words = _words()
    # argparse passes its messages through this name. Python ships no catalogue for them, and would choose its language
    # from the environment alone.
    vars(argparse)["_"] = lambda message: words.get(message, message)
    made = _Parser(prog=program, description=description)
    made.add_argument("--version", action="version", version=VERSION, help=tr("show the version and exit"))
    return made
