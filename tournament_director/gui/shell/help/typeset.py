"""Sets Markdown in the app's type and colours. Qt reads it, but leaves it cramped and ignores style sheets."""

from collections.abc import Callable, Iterator

from PySide6.QtGui import (
    QFontDatabase,
    QTextBlock,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextFrameFormat,
    QTextLength,
    QTextTable,
)

from ...kit import theme

MARGIN = 24
_BODY_PIXELS = 15
_HEADING_PIXELS = {1: 26, 2: 20}
_LINE_PERCENT = 122
_LONG_CELL = 40


def blocks(document: QTextDocument) -> Iterator[QTextBlock]:
    block = document.begin()
    while block.isValid():
        yield block
        block = block.next()


def selection(document: QTextDocument, start: int, length: int) -> QTextCursor:
    cursor = QTextCursor(document)
    cursor.setPosition(start)
    cursor.setPosition(start + length, QTextCursor.MoveMode.KeepAnchor)
    return cursor


def runs(block: QTextBlock) -> list[tuple[QTextCursor, QTextCharFormat]]:
    """Return each stretch of a paragraph that has one format."""
    return [
        (selection(block.document(), block.position() + run.start, run.length), QTextCharFormat(run.format))
        for run in block.textFormats()
    ]


def typeset(document: QTextDocument, markdown: str, leads_somewhere: Callable[[str], bool]) -> None:
    document.setDefaultFont(theme.font(_BODY_PIXELS, tabular=False))
    features = QTextDocument.MarkdownFeature
    document.setMarkdown(markdown, features.MarkdownDialectGitHub | features.MarkdownNoHTML)
    batch = QTextCursor(document)
    batch.beginEditBlock()
    # In a table's code, Qt keeps the backslash that shields a bar.
    bar = document.find("\\|")
    while not bar.isNull():
        if bar.currentTable():
            bar.insertText("|")
        bar = document.find("\\|", bar)
    page = document.rootFrame().frameFormat()
    page.setMargin(MARGIN)
    document.rootFrame().setFrameFormat(page)
    for block in blocks(document):
        _space(block)
        for cursor, look in runs(block):
            _letter(look, block.blockFormat(), leads_somewhere)
            cursor.setCharFormat(look)
    for frame in document.rootFrame().childFrames():
        if isinstance(frame, QTextTable):
            _rule(frame)
    batch.endEditBlock()


def _space(block: QTextBlock) -> None:
    cursor, look = QTextCursor(block), block.blockFormat()
    if level := look.headingLevel():
        above, below = {1: 0, 2: 28}.get(level, 20), 8
    elif cursor.currentTable() or _is_code(look):
        above, below = 0, 0
    else:
        above, below = (2, 4) if block.textList() else (8, 10)
    look.setTopMargin(above)
    look.setBottomMargin(below)
    look.setNonBreakableLines(False)
    if not any(run.format.isImageFormat() for run in block.textFormats()) and not cursor.currentTable():
        look.setLineHeight(_LINE_PERCENT, QTextBlockFormat.LineHeightTypes.ProportionalHeight.value)
    cursor.setBlockFormat(look)


def _is_code(paragraph: QTextBlockFormat) -> bool:
    return paragraph.hasProperty(QTextFormat.Property.BlockCodeLanguage)


def _letter(look: QTextCharFormat, paragraph: QTextBlockFormat, leads_somewhere: Callable[[str], bool]) -> None:
    if level := paragraph.headingLevel():
        look.clearProperty(QTextFormat.Property.FontSizeAdjustment)
        look.setFont(theme.font(_HEADING_PIXELS.get(level, 16), bold=True, tabular=False))
    elif look.fontFixedPitch() or _is_code(paragraph):
        typed = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        typed.setPixelSize(_BODY_PIXELS - 2)
        look.clearProperty(QTextFormat.Property.FontPointSize)
        look.setFont(typed)
    if look.isAnchor():
        live = leads_somewhere(look.anchorHref())
        look.setAnchor(live)
        look.setFontUnderline(live)
        look.setForeground(theme.colour("accent_text" if live else "text"))
        if not live:
            look.clearProperty(QTextFormat.Property.AnchorHref)


def _rule(table: QTextTable) -> None:
    look = table.format()
    look.setWidth(QTextLength(QTextLength.Type.PercentageLength, 100))
    look.setColumnWidthConstraints(_column_widths(table))
    look.setBorder(0)
    look.setBorderCollapse(True)
    look.setCellSpacing(0)
    look.setCellPadding(7)
    look.setTopMargin(4)
    look.setBottomMargin(10)
    table.setFormat(look)
    for row in range(table.rows()):
        for column in range(table.columns()):
            cell = table.cellAt(row, column)
            edge = cell.format().toTableCellFormat()
            edge.setBottomBorder(1)
            edge.setBottomBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
            edge.setBottomBorderBrush(theme.colour("line" if row else "edge"))
            if not row:
                edge.setBackground(theme.colour("raised"))
            cell.setFormat(edge)


def _column_widths(table: QTextTable) -> list[QTextLength]:
    """Share out a table's width. Left to itself, Qt gives a column of long sentences nearly everything."""
    longest = [
        max(table.cellAt(row, column).firstCursorPosition().block().length() for row in range(table.rows()))
        for column in range(table.columns())
    ]
    shares = [4 + min(length, _LONG_CELL) + max(0, length - _LONG_CELL) ** 0.6 for length in longest]
    if len(shares) == 2 and longest[0] < _LONG_CELL:
        shares = [1, 2]  # so that the tables of a page line up
    return [QTextLength(QTextLength.Type.PercentageLength, 100 * share / sum(shares)) for share in shares]
