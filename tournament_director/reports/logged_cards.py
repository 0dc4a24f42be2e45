"""The cards of a logged showdown on paper. Suits are paths, since the font has none, and differ without colour."""

from collections.abc import Iterator, Sequence

from .sheet import Sheet

Group = tuple[str, tuple[str, ...]]  # a caption and its cards

_WIDTH, _HEIGHT, _CAPTION, _GAP = 24, 34, 22, 3
_LINE = _CAPTION + _HEIGHT + 8
_ACROSS = 7  # hands in a line; the board takes the room of two
_RED, _BLACK = "0.78 0.1 0.1 rg", "0 g"
_STEM = "0 0 m 15 -50 l -15 -50 l f"


def _disc(x: float, y: float, radius: float = 23) -> str:
    """Return the path of a filled circle. Two curves come near enough to one at this size."""
    left, right, reach = x - radius, x + radius, radius * 4 / 3
    upper = f"{left} {y + reach:.0f} {right} {y + reach:.0f} {right} {y} c"
    return f"{left} {y} m {upper} {right} {y - reach:.0f} {left} {y - reach:.0f} {left} {y} c f"


# In a square from -50 to 50, with y upwards.
_SUITS = {
    "h": f"{_RED} 0 -46 m -78 12 -28 72 0 24 c 28 72 78 12 0 -46 c f",
    "d": f"{_RED} 0 50 m 38 0 l 0 -50 l -38 0 l f",
    "s": f"{_BLACK} 0 50 m -78 -4 -28 -59 0 -15 c 28 -59 78 -4 0 50 c f {_STEM}",
    "c": f"{_BLACK} {_disc(0, 26)} {_disc(-24, -10)} {_disc(24, -10)} {_disc(0, 0, 12)} {_STEM}",
}


def _places(groups: Sequence[Group]) -> Iterator[tuple[int, int]]:
    """Yield the line and column of each group of cards."""
    place = 0
    for _caption, cards in groups:
        yield divmod(place, _ACROSS)
        place += 2 if len(cards) > 2 else 1


def cards_height(groups: Sequence[Group]) -> float:
    return max((line + 1 for line, _column in _places(groups)), default=0) * _LINE


def draw_cards(sheet: Sheet, groups: Sequence[Group]) -> None:
    sheet.make_room(cards_height(groups))
    room = sheet.width / _ACROSS
    for (caption, cards), (line, column) in zip(groups, _places(groups), strict=True):
        left, top = sheet.left + column * room, sheet.y + line * _LINE + _CAPTION
        name = sheet.lettering.fit_box(caption, room - 8, _CAPTION - 2, 8)
        sheet.pdf_page.write(name, left, top - 2 - name.height)
        for index, card in enumerate(cards):
            draw_card(sheet, card, left + index * (_WIDTH + _GAP), top)
    sheet.y += cards_height(groups)


def draw_card(sheet: Sheet, card: str, left: float, top: float) -> None:
    pdf_page, middle = sheet.pdf_page, left + _WIDTH / 2
    pdf_page.box(left, top, _WIDTH, _HEIGHT, 3, 0.6)
    pdf_page.write_centred(sheet.lettering.fit(card[0].replace("T", "10"), _WIDTH, 13, bold=True), middle, top + 10)
    pdf_page.figure(_SUITS[card[1]], middle, top + 24.5, 0.13)
