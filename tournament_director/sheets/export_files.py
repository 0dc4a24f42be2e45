"""Tables as the bytes of a CSV file or a workbook. Text stays text, and numbers are numbers."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Sequence
from datetime import date, datetime
from decimal import Decimal
from itertools import count
from typing import NamedTuple

from .export_tables import Cell, Table

# The words that a spreadsheet accepts in a number, a date or a time.
_IN_NUMBERS = re.compile(
    "e|t|[ap]m?|chf|eur|jan(uary?)?|feb(ruary?)?|mar(ch)?|märz?|mrz|apr(il)?|ma[iy]|jun[ei]?|jul[iy]?|aug(ust)?"
    "|sep(t|tember)?|o[ck]t(ober)?|nov(ember)?|de[cz](ember)?"
)
_WIDEST_COLUMN = 48


class Dialect(NamedTuple):
    separator: str
    decimal: str


COMMAS, SEMICOLONS, SWISS = Dialect(",", "."), Dialect(";", ","), Dialect(";", ".")


def would_be_misread(text: str) -> bool:
    """Tell whether a spreadsheet would take a text for a formula, an error, a truth value, a number, date or time."""
    plain = unicodedata.normalize("NFKC", text).lower()
    if plain.startswith(("=", "+", "-", "@", "#")) or plain in ("true", "false", "wahr", "falsch"):
        return True
    return any(map(str.isdigit, plain)) and all(map(_IN_NUMBERS.fullmatch, re.findall(r"[^\W\d]+", plain)))


def _written(cell: Cell, dialect: Dialect) -> str:
    if isinstance(cell, str):
        return f"'{cell}" if would_be_misread(cell) else cell
    if isinstance(cell, Decimal):
        return f"{cell:f}".replace(".", dialect.decimal)
    if isinstance(cell, datetime):
        return f"{cell:%Y-%m-%d %H:%M:%S}"
    return "" if cell is None else str(cell)


def as_csv(table: Table, dialect: Dialect) -> bytes:
    """Write a table as CSV in UTF-8. Without the byte order mark, Excel would garble every umlaut."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=dialect.separator)
    writer.writerow(table.header)
    writer.writerows([_written(cell, dialect) for cell in row] for row in table.rows)
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(tables: Sequence[Table], progress: Callable[[int, int], object] = lambda done, total: None) -> bytes:
    """Write tables as the sheets of a workbook. `progress` hears of each row written."""
    import xlsxwriter  # only an export pays for this import

    file, done, total = io.BytesIO(), count(1), sum(len(table.rows) for table in tables)
    with xlsxwriter.Workbook(file, {"in_memory": True, "remove_timezone": True}) as book:
        heading = book.add_format({"bold": True, "bottom": 1})
        # The text format keeps a name text even when its cell is edited.
        text, time = book.add_format({"num_format": "@"}), book.add_format({"num_format": "yyyy-mm-dd hh:mm"})
        day = book.add_format({"num_format": "yyyy-mm-dd"})
        money = [book.add_format({"num_format": f"#,##0.{'0' * decimals}".rstrip(".")}) for decimals in range(5)]
        for table in tables:
            sheet = book.add_worksheet(table.title)
            sheet.write_row(0, 0, table.header, heading)
            for down, row in enumerate(table.rows, 1):
                progress(next(done), total)
                for across, cell in enumerate(row):
                    if isinstance(cell, str) and cell.startswith("<r>") and cell.endswith("</r>"):
                        # XlsxWriter would pass this on as the markup of a rich string.
                        sheet.write_rich_string(down, across, cell[:1], cell[1:2], cell[2:], text)
                    elif isinstance(cell, str):
                        sheet.write_string(down, across, cell, text)
                    elif isinstance(cell, datetime):
                        sheet.write_datetime(down, across, cell, time)
                    elif isinstance(cell, date):
                        sheet.write_datetime(down, across, cell, day)
                    elif isinstance(cell, Decimal):
                        sheet.write_number(down, across, cell, money[-int(cell.as_tuple().exponent)])
                    elif cell is not None:
                        sheet.write_number(down, across, cell)
            for across, cells in enumerate(zip(table.header, *table.rows, strict=True)):
                widest = max(len(str(cell)) if not isinstance(cell, datetime) else 16 for cell in cells)
                sheet.set_column(across, across, min(widest + 4, _WIDEST_COLUMN))
            sheet.freeze_panes(1, 0)
            sheet.autofilter(0, 0, len(table.rows), len(table.header) - 1)
    return file.getvalue()
