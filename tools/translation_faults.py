"""What can be wrong with the translation of one message."""

import gettext
import re
import string
from collections import Counter
from functools import cache

UNTRANSLATED, FUZZY = "is not translated", "is marked fuzzy"
# argparse reads a percent sign in their messages as the start of a part.
ARGUMENT_FILES = {"tracker/arguments.py", "tracker/cli/parser.py", "tracker/ui/shell/app.py"}
UNITS_CONTEXT = "the units of a new campaign"


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def _parts(text):
    """Each part as it is written, with any conversion or format. A stray brace raises ValueError."""
    return {"".join(filter(None, part)) for _, *part in string.Formatter().parse(text) if part[0] is not None}


def mnemonics(text):
    return [letter.lower() for letter in re.findall(r"&(\S)", text) if letter != "&"]


@cache
def _forms_for_one_alone(expression):
    """Only these may say "a day" and leave out the number. The first form of French also serves 0, so it may not."""
    form_of = gettext.c2py(expression)
    return {form_of(1)} if Counter(map(form_of, range(1000)))[form_of(1)] == 1 else set()


def _of_form(message, text, may_be_singular):
    english = forms(message.id)
    allowed = [_parts(english[-1]), *([_parts(english[0])] if may_be_singular else [])]
    try:
        if _parts(text) not in allowed:
            wanted = " ".join(f"{{{part}}}" for part in sorted(allowed[0]))
            yield f"needs the parts {wanted}" if wanted else "can have no parts"
    except ValueError:
        yield "has a stray brace"
    if len(mnemonics(text)) != len(mnemonics(english[0])):
        yield "needs as many & as the English"
    if "%" in text and any(file in ARGUMENT_FILES for file, _ in message.locations):
        yield "cannot have a percent sign"
    if message.context == UNITS_CONTEXT and text not in ("miles", "km"):
        yield "must be miles or km"


def _of_message(catalogue, message):
    texts = forms(message.string or "")
    if not any(texts):
        yield UNTRANSLATED
    elif message.fuzzy:
        yield FUZZY
    elif not all(texts) or len(texts) != (catalogue.num_plurals if message.pluralizable else 1):
        yield f"needs {catalogue.num_plurals} plural forms"
    else:
        for number, text in enumerate(texts):
            yield from _of_form(message, text, number in _forms_for_one_alone(catalogue.plural_expr))


def found(catalogue):
    """Pairs of a message and what is wrong with it."""
    messages = (message for message in catalogue if message.id)
    return [(message, fault) for message in messages for fault in dict.fromkeys(_of_message(catalogue, message))]
