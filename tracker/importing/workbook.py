"""The visible tabs of an XLSX or ODS file."""

import io
import re
import zipfile
import zlib
from datetime import date
from xml.parsers import expat

from python_calamine import CalamineError, CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum

from tracker.importing.grid import CELLS, TOO_LARGE, Grid, grid_of
from tracker.language import tr
from tracker.model.base import UserError

UNPACKED_BYTES = 50_000_000

_FILLED_CELL = re.compile(rb"""<(?:\w+:)?c\s[^<>]*?\br=["']([A-Z]{1,9})([0-9]{1,9})["'][^<>]*(?<!/)>(?!</)""")


def _xlsx_span(xml: bytes) -> int:
    """The cells from A1 to the furthest one in use."""
    found = _FILLED_CELL.findall(xml)
    width = 0
    for letter in max((column for column, _ in found), key=lambda column: (len(column), column), default=b""):
        width = width * 26 + letter - ord("A") + 1
    return width * max((int(row) for _, row in found), default=0)


def _ods_span(xml: bytes) -> int:
    """The same for all tabs together. ODS gives no addresses, but says how often each row and cell repeats."""
    earlier = row = column = height = width = 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal earlier, row, column, height, width
        if tag == "table:table":
            earlier, row, height, width = earlier + height * width, 0, 0, 0
        elif tag == "table:table-row":
            row, column = row + abs(int(attributes.get("table:number-rows-repeated", 1))), 0
        elif tag in ("table:table-cell", "table:covered-table-cell"):
            column += abs(int(attributes.get("table:number-columns-repeated", 1)))
            if any(name.startswith(("office:", "table:formula")) for name in attributes):
                height, width = row, max(width, column)

    parser = expat.ParserCreate()
    parser.StartElementHandler = start
    parser.Parse(xml, True)
    return earlier + height * width


def _check_size(data: bytes, name: str) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if sum(part.file_size for part in parts) > UNPACKED_BYTES:
            raise UserError(
                tr("{file} unpacks to more than the limit of {size} MB.", file=name, size=UNPACKED_BYTES // 10**6)
            )
        # calamine reserves the whole rectangle, so one stray cell far out would end the program for lack of memory.
        spans = (
            (_ods_span if part.filename == "content.xml" else _xlsx_span)(archive.read(part))
            for part in parts
            if part.filename.endswith(".xml")
        )
        if sum(spans) > CELLS:
            advice = tr("Look in {file} for a stray cell far from the rest.", file=name)
            raise UserError(f"{TOO_LARGE} {advice}")


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.9f}".rstrip("0").rstrip(".")
    if isinstance(value, CellError):
        return value.value
    return value.isoformat() if isinstance(value, date) else str(value)


def _grid(workbook: CalamineWorkbook, name: str) -> Grid:
    tab = workbook.get_sheet_by_name(name, load_merged_cells=False)
    last_row, last_column = tab.end or (0, 0)
    if (last_row + 1) * (last_column + 1) > CELLS:
        return Grid({}, name, TOO_LARGE)
    rows = tab.to_python(skip_empty_area=False, preserve_errors=True)
    return grid_of(([_text(value) for value in row] for row in rows), name)


def tabs(data: bytes, name: str) -> tuple[Grid, ...]:
    try:
        _check_size(data, name)
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as workbook:
            wanted = (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible)
            grids = [_grid(workbook, tab.name) for tab in workbook.sheets_metadata if (tab.typ, tab.visible) == wanted]
    except (CalamineError, expat.error, zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError):
        raise UserError(
            tr("{file} is damaged, has a password, or is not an XLSX or ODS workbook.", file=name)
        ) from None
    return tuple(grid for grid in grids if grid.rows or grid.fault) or (Grid({}),)
