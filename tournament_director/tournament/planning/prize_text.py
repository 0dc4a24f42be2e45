"""A club's payout structure as text: a line for each size of field, or a spreadsheet's block with a column for each."""

import re
from collections.abc import Iterable, Sequence
from decimal import Decimal

from tournament_director.base.refusal import Refusal

from ..model.prize_plan import WHOLE, Band, PrizePlan, valid_plan
from ..prizes.curve import bands_of

_COUNT = r"\d{1,3}[.,]\d{3}(?!\d)|\d{1,6}(?!\d)"
_FIELD = re.compile(rf"\s*({_COUNT})(?:\s*[-–]\s*(?:{_COUNT})|\s*\+)?\s*[:;,]?(.*)")
_SHARE = re.compile(r"(?:([1-9]\d{0,4})[x×*])?(\d{1,3}(?:[.,]\d{1,2}0*)?)")
_PLACES = re.compile(r"(\d{1,5})[a-z.]*(?:\s*[-–]\s*(\d{1,5})[a-z.]*)?")


def read_bands(text: str) -> tuple[Band, ...]:
    lines = [(number, line) for number, line in enumerate(text.splitlines(), 1) if line.strip()]
    if _in_columns([line for _, line in lines]):
        bands = _from_columns(lines)
    else:
        bands = [_from_line(number, line) for number, line in lines]
    return valid_plan(PrizePlan(kind="table", bands=tuple(bands))).bands


def written(bands: Iterable[Band], point: str = ".") -> str:
    return "\n".join(f"{band.entries}: {written_shares(band.shares, point)}" for band in bands)


def written_shares(shares: Sequence[int], point: str = ".") -> str:
    return "  ".join(
        (f"{len(band)}×" if len(band) > 1 else "") + _percent(shares[band.start], point) for band in bands_of(shares)
    )


def _percent(share: int, point: str = ".") -> str:
    return str(Decimal(share) / 100).replace(".", point)


def _in_columns(lines: Sequence[str]) -> bool:
    """Tell whether the lines are a block with the sizes along its top, after a corner cell without a number."""
    if len(lines) < 2 or "\t" not in lines[0] or re.search(r"\d", lines[0].split("\t")[0]):
        return False
    return bool(_PLACES.fullmatch(lines[1].split("\t")[0].strip()))


def _from_columns(lines: Sequence[tuple[int, str]]) -> list[Band]:
    (top, heading), *rows = lines
    sizes = [_field(top, cell)[0] for cell in heading.rstrip().split("\t")[1:]]
    columns: list[list[int]] = [[] for _ in sizes]
    place = 1
    for number, line in rows:
        places, *cells = (cell.strip() for cell in line.rstrip().split("\t"))
        found = _PLACES.fullmatch(places)
        if not found or int(found[1]) != place or int(found[2] or place) < place or len(cells) > len(sizes):
            raise Refusal(
                "bad_prizes",
                "Line {line} has to begin with place {place}, and hold at most one percentage for each size of field.",
                line=number,
                place=place,
            )
        count = int(found[2] or place) - place + 1
        for column, cell in zip(columns, cells, strict=False):
            column += [share for share in _shares(number, cell.strip("-–")) if share] * count
        place += count
    return [_band(size, column) for size, column in zip(sizes, columns, strict=True)]


def _field(number: int, text: str) -> tuple[int, str]:
    if not (found := _FIELD.fullmatch(text)):
        raise Refusal("bad_prizes", "Line {line} needs a number of entries first, as in “8: 50 30 20”.", line=number)
    return int(re.sub("[.,]", "", found[1])), found[2]


def _from_line(number: int, line: str) -> Band:
    entries, rest = _field(number, line)
    # A comma may part the places or begin the decimals. The sum tells which.
    parted = re.findall(r"[^\s,%]+", rest)
    if all(re.fullmatch(r"\d{1,3}(\.\d\d?)?", each) for each in parted) and sum(map(Decimal, parted)) == 100:
        rest = " ".join(parted)
    return _band(entries, [share for share in _shares(number, rest) if share])


def _shares(number: int, text: str) -> list[int]:
    shares: list[int] = []
    for word in re.sub(r"[%;/]|,(?!\d)", " ", re.sub(r" ?([x×*]) ?", r"\1", text)).split():
        if not (found := _SHARE.fullmatch(word)) or len(shares) > WHOLE:
            raise Refusal(
                "bad_prizes",
                "Line {line}: “{text}” is not a percentage with at most two decimals.",
                line=number,
                text=word[:20],
            )
        shares += [int(Decimal(found[2].replace(",", ".")) * 100)] * int(found[1] or 1)
    return shares


def _band(entries: int, shares: Sequence[int]) -> Band:
    if sum(shares) != WHOLE:
        raise Refusal(
            "bad_prizes",
            "The percentages from {entries} entries add up to {total}. Make them 100.",
            entries=entries,
            total=_percent(sum(shares)),
        )
    return Band(entries, tuple(shares))
