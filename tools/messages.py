"""Extracts the catalogue's template, and updates and compiles each language: `python packaging/run.py messages`."""

from contextlib import redirect_stderr
from io import BytesIO, StringIO

from babel.messages import Catalog, extract, mofile, pofile

from tests.support.locations import ROOT
from tracker import language

TEMPLATE = language.LOCALE / f"{language.DOMAIN}.pot"
# Which arguments of each function are messages, and which is the context.
KEYWORDS = {"tr": (1,), "tr_context": ((1, "c"), 2), "tr_count": (1, 2)}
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
    return catalogue


def messages(catalogue):
    """All that a translator relies on, without what differs between releases of Babel."""
    return [(each.context, each.id, each.locations, " ".join(each.auto_comments)) for each in catalogue if each.id]


def read(path):
    with path.open("rb") as file:
        return pofile.read_po(file)


def compiled(catalogue):
    data = BytesIO()
    mofile.write_mo(data, catalogue)
    return data.getvalue()


def main():
    template = extracted()
    with TEMPLATE.open("wb") as file:
        pofile.write_po(file, template, width=120, omit_header=True)
    for path in language.LOCALE.glob(f"*/LC_MESSAGES/{language.DOMAIN}.po"):
        catalogue = read(path)
        catalogue.update(template, update_creation_date=False)
        with path.open("wb") as file:
            pofile.write_po(file, catalogue, width=120, ignore_obsolete=True)
        path.with_suffix(".mo").write_bytes(compiled(catalogue))
    print(f"The catalogue has {len(template):,} messages.")


if __name__ == "__main__":
    main()
