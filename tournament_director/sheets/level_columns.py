"""What each column of a structure means: by its title, or else by the numbers in it."""

import re
from itertools import pairwise, permutations

from . import amounts
from .level_words import BREAK, LEVEL_LABEL
from .table import TITLE_ROWS, TOTAL, Roles, Row, Sheet, column_name

LABEL, SMALL, BIG, BLINDS, MINUTES = "label", "small", "big", "blinds", "minutes"
ANTE, ANTE_EACH, BREAK_AFTER = "ante", "ante_each", "break_after"
UNCLEAR = "unclear"  # numbers that could mean several things

_TIME = "time"  # a length, or the hour at which the level starts
_TITLES = {
    LABEL: "(blind)?(levels?|stufe)(n[or])?|lvl?|round|runde|n[or]",
    SMALL: "sb|small(blinds?)?|smblind|kleiner?(blind)?|littleblind|blind1",
    BIG: "bb|big(blinds?)?|gro(ss|b)er?(blind)?|blind2",
    BLINDS: "blinds?(antes?)?|sbbb(ante)?|small(blind)?big(blinds?)?",
    ANTE: "(bb|bigblind|button)?antes?(bb)?|bba",
    ANTE_EACH: "antes?(each|perplayer|prospieler|jespieler)",
    MINUTES: "(level|blind|runden|round|spiel)?(duration|length|dauer|lange|laenge|mins?|minutes?|minuten)"
    "(in)?(mins?|minutes|minuten)?|(level|blind|runden|spiel)(time|zeit)|(time|zeit)(in)?min(utes|uten)?",
    BREAK_AFTER: "(breaks?|pausen?)(after|danach|length|dauer|minutes|min)?",
    _TIME: "time|zeit",
}
_MOST_COLUMNS = 6  # of numbers, in a structure without titles
_LONGEST_LEVEL = 120


def find_titles(sheet: Sheet) -> Row | None:
    found = [row for row in sheet.rows[:TITLE_ROWS] if {SMALL, BIG, BLINDS} & set(_titled(row).values())]
    return max(found, key=lambda row: len(_titled(row)), default=None)


def _titled(row: Row) -> dict[int, str]:
    if any(amounts.chips(cell) is not None or amounts.blinds(cell) for cell in row.cells[:_MOST_COLUMNS]):
        return {}
    titles = list(enumerate(row.titles))
    return {at: role for at, title in titles for role, known in _TITLES.items() if re.fullmatch(known, title)}


def guess_roles(sheet: Sheet, titles: Row | None) -> Roles:
    rows = [
        row
        for row in sheet.rows
        if (not titles or row.number > titles.number)
        and re.search(r"\d", row.text)
        and not (BREAK.search(row.text) or TOTAL.fullmatch(row.filled[0].lower()))
    ]
    if titles and len(titles.filled) > 1:
        roles = _by_title(titles, rows)
    else:
        roles = _by_content([row for row in rows if _has_numbers(row)], sheet.width)
    ante_titles = [titles.cell(column).lower() for column in roles if titles and roles[column] == ANTE]
    if _antes_are_small(rows, roles) and not any(re.search("bb|blind|button", title) for title in ante_titles):
        return {column: ANTE_EACH if role == ANTE else role for column, role in roles.items()}
    return roles


def _by_title(titles: Row, rows: list[Row]) -> Roles:
    roles = _titled(titles)
    for column in [column for column, role in roles.items() if role == _TIME]:
        if MINUTES in roles.values() or _is_time_of_day([row.cell(column) for row in rows]):
            del roles[column]
        else:
            roles[column] = MINUTES
    for column in [column for column, role in roles.items() if role == BLINDS]:
        beside = column + 1
        if {SMALL, BIG} <= set(roles.values()):
            del roles[column]
        elif not titles.cell(beside) and sum(bool(amounts.chips(row.cell(beside))) for row in rows) > len(rows) / 2:
            roles |= {column: SMALL, beside: BIG}  # one title, merged over both
    labels = [column for column, role in roles.items() if role == LABEL]
    return {column: role for column, role in roles.items() if column not in labels[1:]}


def _is_time_of_day(cells: list[str]) -> bool:
    """Tell whether a column holds times of day, which rise from row to row but for midnight. Lengths repeat."""
    found = (re.match(r"(\d{1,2}):(\d\d)", cell) for cell in cells)
    times = [(int(time[1]), int(time[2])) for time in found if time]
    rising = _mostly([before < after for before, after in pairwise(times)]) and len(set(times)) == len(times)
    return rising or any(re.search(r"(uhr|[ap]m)$", cell.lower()) for cell in cells)


def _has_numbers(row: Row) -> bool:
    cells = row.filled[: 4 * _MOST_COLUMNS]
    return any(map(amounts.blinds, cells)) or sum(amounts.chips(cell) is not None for cell in cells) > 1


def _by_content(rows: list[Row], width: int) -> Roles:
    columns = {column: [row.cell(column) for row in rows] for column in range(width)}
    roles: dict[int, str] = {}
    numbers: dict[int, list[int]] = {}
    for column, cells in columns.items():
        written = [cell for cell in cells if not amounts.is_nothing(cell)]
        if _mostly([bool(amounts.blinds(cell)) for cell in cells]):
            roles[column] = BLINDS
        elif _mostly([not cell.isdigit() and "M" not in cell[-1] and bool(amounts.minutes(cell)) for cell in written]):
            if not _is_time_of_day(written):
                roles[column] = MINUTES
        elif _mostly([not cell.isdigit() and bool(LEVEL_LABEL.fullmatch(cell)) for cell in written]):
            roles[column] = LABEL
        elif _mostly([amounts.chips(cell) is not None for cell in written]):
            numbers[column] = [amounts.chips(cell) or 0 for cell in cells]
    if len(numbers) > _MOST_COLUMNS:
        return {}
    if BLINDS not in roles.values():
        roles |= _find_blinds(numbers)
    bigs = [_big(row, roles) for row in rows]
    if not any(bigs):
        return {}
    for column in sorted(numbers.keys() - roles.keys()):
        role = _beside_blinds(numbers[column], bigs, leading=column < min(roles))
        roles[column] = UNCLEAR if role in roles.values() else role
    return roles


def _mostly(answers: list[bool]) -> bool:
    return sum(answers) > len(answers) / 2


def _find_blinds(numbers: dict[int, list[int]]) -> dict[int, str]:
    """Find the two columns of which one is most often twice the other. Neighbours come first: an ante can be either."""
    fits = {}
    for small, big in permutations(numbers, 2):
        pairs = list(zip(numbers[small], numbers[big], strict=True))
        if _mostly([0 < low <= high <= 3 * low for low, high in pairs]):
            doubled = [high == 2 * low for low, high in pairs]
            fits[small, big] = (_mostly(doubled), big == small + 1, sum(doubled))
    return dict(zip(max(fits, key=fits.__getitem__), (SMALL, BIG), strict=True)) if fits else {}


def _big(row: Row, roles: Roles) -> int:
    for column, role in roles.items():
        if role == BIG:
            return amounts.chips(row.cell(column)) or 0
        if role == BLINDS:
            return (amounts.blinds(row.cell(column)) or (0, 0))[1]
    return 0


def _beside_blinds(values: list[int], bigs: list[int], *, leading: bool) -> str:
    if leading and values[0] <= 1 and all(0 < after - before <= 2 for before, after in pairwise(values)):
        return LABEL
    given = [value for value in values if value]
    steady = len(set(given)) <= max(1, len(given) / 2)
    may_be_ante = all(value <= big for value, big in zip(values, bigs, strict=True)) and given == sorted(given)
    may_be_minutes = bool(given) and values[0] > 0 and max(given) <= _LONGEST_LEVEL
    if may_be_minutes and values != bigs and (steady or not may_be_ante):
        return MINUTES
    return ANTE if may_be_ante and (not may_be_minutes or values == bigs) else UNCLEAR


def _antes_are_small(rows: list[Row], roles: Roles) -> bool:
    """Tell whether the antes are mostly a fraction of the big blind, as they are when everybody pays one."""
    columns = [column for column, role in roles.items() if role == ANTE]
    antes = [(ante, row) for row in rows for column in columns if (ante := amounts.chips(row.cell(column)))]
    return _mostly([is_small_ante(ante, _big(row, roles)) for ante, row in antes])


def is_small_ante(ante: int, big: int) -> bool:
    return 0 < 3 * ante <= big


def named(roles: Roles, *wanted: str) -> list[str]:
    """List the letters of the columns that have one of these meanings."""
    return [column_name(column) for column in sorted(roles) if roles[column] in wanted]
