"""Extracts the catalogue's template, and updates and compiles each language: `python packaging/run.py messages`.

A code after that, such as `de`, starts a new language.
"""

import sys
from contextlib import redirect_stderr
from io import BytesIO, StringIO

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, extract, mofile, pofile

from tests.support.locations import ROOT
from tools import translation_faults
from tracker import language
from tracker.rules.map import atlas

TEMPLATE = language.LOCALE / f"{language.DOMAIN}.pot"
# Which arguments of each function are messages, and which is the context.
KEYWORDS = {"tr": (1,), "tr_context": ((1, "c"), 2), "tr_typed": ((1, "c"), 2), "tr_count": (1, 2)}
COMMENT_TAG = "Translators:"


def extracted():
    catalogue = Catalog(domain=language.DOMAIN, project="WFRP Tracker", charset="utf-8")
    for path in sorted((ROOT / "tracker").rglob("*.py"), key=lambda path: path.as_posix()):
        # Babel warns of an f-string even where it only fills a part. A test checks that no message is missed.
        with redirect_stderr(StringIO()):
            found = extract.extract_from_file("python", path, KEYWORDS, [COMMENT_TAG], strip_comment_tags=True)
        for _, message, comments, context in found:
            where = [(path.relative_to(ROOT).as_posix(), None)]
            catalogue.add(message, locations=where, auto_comments=comments, context=context)
    for name in atlas.names():
        catalogue.add(name, locations=[("tracker/rules/map/atlas.py", None)], context=language.MAP_NAME)
    return catalogue


def messages(catalogue):
    """All that a translator relies on, without what differs between releases of Babel."""
    return [(each.context, each.id, each.locations, " ".join(each.auto_comments)) for each in catalogue if each.id]


def read(path):
    with path.open("rb") as file:
        return pofile.read_po(file, abort_invalid=True)


def compiled(catalogue):
    data = BytesIO()
    mofile.write_mo(data, catalogue)
    return data.getvalue()


def file_of(code):
    return language.LOCALE / code / "LC_MESSAGES" / f"{language.DOMAIN}.po"


def codes():
    return sorted(folder.name for folder in language.LOCALE.iterdir() if file_of(folder.name).is_file())


def _write(path, catalogue, **options):
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        pofile.write_po(file, catalogue, width=120, ignore_obsolete=True, **options)


def begin(code):
    """An empty catalogue, with the language's plural rules."""
    try:
        locale = Locale.parse(code.replace("-", "_"))
    except (ValueError, UnknownLocaleError):
        sys.exit(f"{code} is not the code of a language, such as de or pt_BR.")
    if locale.language == language.ENGLISH:
        sys.exit("English is the source's own language, and needs no catalogue.")
    if not (path := file_of(str(locale))).exists():
        header = f"# WFRP Tracker in {locale.english_name}."
        _write(path, Catalog(locale, language.DOMAIN, header, "WFRP Tracker", charset="utf-8", fuzzy=False))
        print(f"Started {path}.")


def update(code, template):
    """Returns whether the file had no mistakes. A message with one is marked fuzzy, and so is shown in English."""
    path = file_of(code)
    try:
        catalogue = read(path)
    except (pofile.PoFileError, ValueError) as error:
        print(f"{code}: {path} cannot be read, and is left as it is: {error}")
        return False
    catalogue.update(template, update_creation_date=False)
    faults = translation_faults.found(catalogue)
    mistakes = [each for each in faults if each[1] not in (translation_faults.UNTRANSLATED, translation_faults.FUZZY)]
    for message, fault in mistakes:
        message.flags.add("fuzzy")
        print(f"{code}: {translation_faults.forms(message.id)[0]!r} {fault}, so it is now marked fuzzy.")
    _write(path, catalogue)
    path.with_suffix(".mo").write_bytes(compiled(read(path)))
    left = len({(message.context, message.id) for message, _ in faults})
    print(f"{code}: {len(catalogue) - left:,} of {len(catalogue):,} messages are translated.")
    return not mistakes


def main(new_codes):
    for code in new_codes:
        begin(code)
    template = extracted()
    _write(TEMPLATE, template, omit_header=True)
    sound = [update(code, template) for code in codes()]
    return 0 if all(sound) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
