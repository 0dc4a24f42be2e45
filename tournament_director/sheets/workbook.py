"""The sheets of an xlsx or ods file."""

import zipfile
from datetime import timedelta
from io import BytesIO

from tournament_director.base.refusal import Refusal
from tournament_director.tournament.model.names import tidy

from .table import Row, Sheet, check_bytes, not_a_sheet
from .workbook_size import check_extent


def read_workbook(data: bytes) -> list[Sheet]:
    try:
        return _sheets(_checked(data))
    except (Refusal, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # a panic in calamine is no Exception
        raise not_a_sheet() from error


def _checked(data: bytes) -> BytesIO:
    """Check a workbook's size and pack it anew, so calamine sees only what was measured, whatever the file states."""
    with zipfile.ZipFile(BytesIO(data)) as archive:
        check_bytes(sum(part.file_size for part in archive.infolist()))
        parts = {part.filename: archive.open(part).read(part.file_size) for part in archive.infolist()}
    if any(name.lower().endswith("workbook.bin") for name in parts):
        raise not_a_sheet()
    check_extent(parts)
    packed = BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    packed.seek(0)
    return packed


def _sheets(file: BytesIO) -> list[Sheet]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    sheets = []
    with CalamineWorkbook.from_filelike(file) as book:
        for index, about in enumerate(book.sheets_metadata):
            if about.typ == SheetTypeEnum.WorkSheet:
                values = book.get_sheet_by_index(index).to_python(skip_empty_area=False)
                texts = (tuple(map(_text, row)) for row in values)
                rows = (
                    Row(number, cells, " ".join(filter(None, cells)))
                    for number, cells in enumerate(texts, 1)
                    if any(cells)
                )
                sheets.append(Sheet(tuple(rows), tidy(about.name), about.visible != SheetVisibleEnum.Visible))
    return sheets


def _text(value: object) -> str:
    if isinstance(value, str):
        return value and tidy(value)
    if isinstance(value, float):
        # A fourth decimal keeps 1.125 from being read as a thousand.
        return f"{value:.4f}".removesuffix(".0000")
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    return str(value)
