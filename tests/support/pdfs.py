"""Reading a PDF back, with the same reader on every system."""

import re
import shutil
import subprocess
from functools import cache

from pypdfium2 import PdfDocument, raw


@cache
def _has_poppler():
    """Git for Windows brings xpdf's program of the same name, which does not work in the same way."""
    program = shutil.which("pdftotext")
    return program and b"Poppler" in subprocess.run([program, "-v"], capture_output=True).stderr


def _from_the_top(page):
    """PDFium gives lines in the order in which they were drawn."""
    letters = "".join(chr(raw.FPDFText_GetUnicode(page, number)) for number in range(page.count_chars()))
    lines = sorted(re.finditer(r"\S[^\r\n]*", letters), key=lambda line: -page.get_charbox(line.start(), True)[1])
    return "\n".join(line[0] for line in lines)


def pages(data):
    """The text of each page."""
    if _has_poppler():
        # Poppler complains of faults in a file that PDFium mends in silence.
        assert not subprocess.run(["pdftotext", "-", "-"], input=data, capture_output=True, check=True).stderr
    with PdfDocument(data) as document:
        return [_from_the_top(page.get_textpage()) for page in document]
