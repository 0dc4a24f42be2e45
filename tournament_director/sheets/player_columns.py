"""Finding the names in a sheet: the columns that hold them, and each name without its bullet, number or quotes."""

import re
from collections.abc import Iterable

from .table import TITLE_ROWS, Roles, Row, Sheet

_BULLET = re.compile(r"(?:[-*+>–—]\s+|[-–—](?=\w)|[•·‣◦▪■●○►➤→✓✔✅☐☑\uf0a7\uf0b7]\ufe0f?\s*|\[[ xX]?\]\s*)+")
_NUMBERING = re.compile(r"(?:\(?\d{1,5}(?:\.?\)|[.:](?!\d)|\s*[-–—]\s)|(?:#|Nr\.|No\.)\s?\d{1,5}\b[.:]?)\s*")
BARE_NUMBER = re.compile(r"\d{1,5}\s+")
_MAIL = re.compile(r"(?<![\w.+-])[<(]?[\w.+-]+@[\w-]+(?:\.[\w-]+)+[>)]?")
_QUOTED = re.compile(r"""["“„«»]([^"“”„«»]*)["”“»«]|['‘‚](.*)['’‘]""")
_LETTER = re.compile(r"[^\W\d_]")
_SHEET_ERROR = re.compile(r"#(N/A|NV|[A-Z/0]+[!?])")


def has_letters(cell: str) -> bool:
    return bool(_LETTER.search(cell)) and not _SHEET_ERROR.fullmatch(cell)


def without(start: re.Pattern[str], text: str) -> str:
    found = start.match(text)
    return text[found.end() :] if found else text


def bare(cell: str) -> str:
    """Strip a cell of its bullet, number and enclosing quotes."""
    text = without(_NUMBERING, without(_BULLET, cell.strip())).strip(" ,;")
    quoted = _QUOTED.fullmatch(text)
    return (quoted[1] or quoted[2] or "").strip() if quoted else text


def words_and_rest(cells: Iterable[str]) -> tuple[list[str], list[str]]:
    """Sort cells into those that can be names or their parts, and what else there is."""
    words, rest = [], []
    for cell in cells:
        if cell.isalpha():  # most are, and long lists gain by the short cut
            words.append(cell)
            continue
        if "@" in cell:
            rest += [mail.strip("<>()") for mail in _MAIL.findall(cell)]
            cell = " ".join(_MAIL.sub("", cell).split())
        if text := bare(cell):
            (words if has_letters(text) else rest).append(text)
    return words, rest


NAME, FIRST, LAST = "name", "first", "last"
LISTED = "listed"  # no table: each line is read by its own shape

_WHOSE = "(players?|spieler|teilnehmer|members?|mitglieds?)"
TITLES = {
    FIRST: re.compile(rf"{_WHOSE}?((first|given|fore|vor|ruf)name[ns]?|first)"),
    LAST: re.compile(rf"{_WHOSE}?((last|family|sur|nach|familien|zu)name[ns]?|last)"),
    NAME: re.compile(
        rf"({_WHOSE}|full|your|dein|ihr|voller|vollstandiger|vorundnach|firstandlast)?name[ns]?"
        r"|(nach)?namevorname|vorname(nach)?name|namedes(spielers|teilnehmers)"
        r"|players?|participants?|entrants?|(spieler|teilnehmer)(in|innen|liste)?"
    ),
}
_NICKNAME = re.compile("nick(name)?|spitzname|alias|(user|screen|benutzer)name")
_LONE_TITLE_ROWS = 4  # further down, a lone "Player" is more likely a name than a title
_SAMPLE = 200


def find_titles(sheet: Sheet) -> Row | None:
    """Find the row of column titles. Of several, such as "Players" above "No., Name", take the one that says most."""
    found = [
        row
        for index, row in enumerate(sheet.rows[:TITLE_ROWS])
        if (titled := _titled(row))
        and (index < _LONE_TITLE_ROWS or len(row.filled) > 1)
        and not (len(titled) == 1 and row.filled[-1].isdigit() and row.filled[0].endswith(":"))
    ]
    return max(found, key=lambda row: (len(_titled(row)), sum(map(str.isalpha, row.titles))), default=None)


def _titled(row: Row) -> dict[int, str]:
    titles = row.titles
    roles = {at: role for at, title in enumerate(titles) for role, known in TITLES.items() if known.fullmatch(title)}
    if roles or len(row.filled) < 2:
        return roles
    return {at: NAME for at, title in enumerate(titles) if title != "nick" and _NICKNAME.fullmatch(title)}


def guess_roles(sheet: Sheet, titles: Row | None) -> Roles:
    below = [row for row in sheet.rows[:_SAMPLE] if not titles or row.number > titles.number]
    by_title = _by_title(titles, below) if titles and len(titles.cells) > 1 else {}
    return by_title or _by_content(below, sheet.width) or dict.fromkeys(range(sheet.width), LISTED)


def _by_title(titles: Row, below: list[Row]) -> Roles:
    roles = _titled(titles)
    roles = {column: role for column, role in roles.items() if _words(below, column)} or roles
    parts = {column: role for column, role in roles.items() if role != NAME}
    whole = [column for column in roles if column not in parts]
    if len(set(parts.values())) == 2 or not whole:
        return parts
    if parts:  # beside "Vorname", "Name" is the surname
        return parts | {whole[0]: LAST if FIRST in parts.values() else FIRST}
    # A list that goes on beside itself repeats its title.
    return {column: NAME for column in whole if titles.titles[column] == titles.titles[whole[0]]}


def _words(rows: list[Row], column: int) -> list[str]:
    return words_and_rest(row.cell(column) for row in rows)[0]


def _by_content(rows: list[Row], width: int) -> Roles:
    """Guess the name columns from their cells. A loose list, as people write with a space after a comma, has none."""
    table = [row for row in rows if len(row.cells) > 1 and not (row.separator == "," and ", " in row.text)]
    if len(table) < 2 or len(table) <= len(rows) / 2:
        return {}
    columns = {column: words for column in range(width) if len(words := _words(table, column)) > len(table) / 2}
    full = [column for column, words in columns.items() if sum(" " in word for word in words) > len(words) / 2]
    if len(columns) > 1 and len(full) == len(columns) and table[0].separator != "\t":
        return {}
    first, second, *_others = *columns, None, None
    if first is None:
        return {}
    if second is None or first in full or _is_a_mark(columns[second]):
        return {first: NAME}
    return {full[0]: NAME} if full and _is_a_mark(columns[first]) else {first: FIRST, second: LAST}


def _is_a_mark(words: list[str]) -> bool:
    marks = {"x", "yes", "no", "ja", "nein", "paid", "bezahlt", "offen", "cash", "bar", "card", "true", "false"}
    return {word.lower() for word in words} <= marks
