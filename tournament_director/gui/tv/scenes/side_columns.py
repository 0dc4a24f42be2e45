"""The columns beside the clock: the figures of the field, and the prizes."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil

from tournament_director.base.i18n import formats, pgettext
from tournament_director.tournament.model import limits
from tournament_director.tournament.model.flights import Flight
from tournament_director.tournament.prizes.curve import bands_of
from tournament_director.tournament.prizes.payout_structure import current_prizes
from tournament_director.tournament.prizes.winnings import has_goods, prize_bands
from tournament_director.views.flights import going_through, pool_caption, stop_share
from tournament_director.wording.prizes import prize_parts

from ..marks import LEAST, Mark, Text, width_of, wrapped
from ..stage import CORNER, MARGIN, Moment, Stage

SIDE_WIDTH = 380
_LINE, _NAMED_LINE = 62, 52


def figures(moment: Moment, stage: Stage) -> Iterator[Mark]:
    for place, (caption, value) in enumerate(_figures(moment)):
        top = 185 + place * 156
        yield Text(caption, MARGIN, stage.y(top), SIDE_WIDTH, stage.size(LEAST), "muted", "left")
        yield Text(value, MARGIN, stage.y(top) + 66, SIDE_WIDTH, stage.size(68), align="left", bold=True)


def _figures(moment: Moment) -> Iterator[tuple[str, str]]:
    state, face = moment.state, moment.face
    if state.phase == "registering":
        yield pgettext("TV", "Players"), formats.number(face.remaining)
        yield pgettext("TV", "Starting stack"), formats.number(state.terms.stack)
    else:
        yield pgettext("TV", "Players"), f"{formats.number(face.remaining)} / {formats.number(face.entries)}"
        yield pgettext("TV", "Average"), formats.number(face.average)
    if face.outlook.until:
        yield face.outlook.until, formats.countdown(face.seconds_until)
    if face.pool:
        yield pool_caption(state) if state.terms.flight else pgettext("TV", "Prize pool"), moment.money(face.pool)


def prizes(moment: Moment, stage: Stage) -> Iterator[Mark]:
    if flight := moment.state.terms.flight:
        yield from _day_two(moment, stage, flight)
        return
    caption, amounts = pgettext("TV", "Prizes"), current_prizes(moment.state)
    if (after_deal := moment.face.left_after_deal) is not None:
        caption, amounts = pgettext("TV", "To play for"), (after_deal,)
    elif has_goods(moment.state):
        yield from _named_prizes(moment, stage, caption)
        return
    bands, right, size = _bands(amounts), stage.width - MARGIN, stage.size(52)
    if not bands:
        return
    top = CORNER + 45 if moment.url else stage.y(185)
    places_width = max(width_of(places, LEAST) for places, _amount in (bands[0], *bands[-2:])) + 20
    highest = moment.money(bands[0][1])
    # Where places and amount do not fit side by side, each takes a line.
    stacked = places_width + width_of(highest, LEAST, True) > SIDE_WIDTH
    step = _LINE * (1 + stacked)
    pages = ceil(len(bands) / int((stage.y(750) - top) // step))
    # Even pages, so that the lowest prize does not stand alone as if it were the only one.
    rows, page = moment.page_of(bands, ceil(len(bands) / pages), moment.began)
    needed = max(places_width + width_of(highest, size, True) + 20, width_of(caption, LEAST) + 140 * bool(page))
    left = right - min(SIDE_WIDTH, needed)
    yield Text(caption, left, top, 250 if page else SIDE_WIDTH, LEAST, "muted", "left")
    if page:
        yield Text(page, right, top, 125, LEAST, "muted", "right")
    for line, (places, amount) in enumerate(rows):
        y, taken = top + _LINE + line * step, 0 if stacked else width_of(places, LEAST) + 20
        yield Text(places, left, y, SIDE_WIDTH, LEAST, "muted", "left")
        yield Text(moment.money(amount), right, y + 54 * stacked, right - left - taken, size, align="right", bold=True)


def _day_two(moment: Moment, stage: Stage, flight: Flight) -> Iterator[Mark]:
    """Show, in place of the prizes, how many go through from a flight."""
    top, right = CORNER + 45 if moment.url else stage.y(185), stage.width - MARGIN
    count = going_through(moment.state, moment.clock)
    share = pgettext("TV", "{share} of entries").format(share=stop_share(flight))
    yield Text(pgettext("TV", "Through to day 2"), right, top, SIDE_WIDTH, LEAST, "muted", "right")
    yield Text(count, right, top + 66, SIDE_WIDTH, stage.size(68), align="right", bold=True)
    yield Text(share, right, top + 132, SIDE_WIDTH, LEAST, "muted", "right")


def _named_prizes(moment: Moment, stage: Stage, caption: str) -> Iterator[Mark]:
    """List prizes that need words: the places on a line, and each part of their prize on lines below."""
    top, left = CORNER + 45 if moment.url else stage.y(185), stage.width - MARGIN - SIDE_WIDTH
    room = max(int((stage.y(750) - top) // _NAMED_LINE) - 1, 2)
    pages: list[list[tuple[str, bool]]] = []
    for band in prize_bands(moment.state):
        places = f"{band.places.start}\N{EN DASH}{band.places[-1]}" if len(band.places) > 1 else band.places.start
        lines = [line for part in prize_parts(moment.state, band.each) for line in wrapped(part, SIDE_WIDTH, LEAST)]
        for first in range(0, len(lines), room - 1):
            block = [(pgettext("TV", "Place {places}").format(places=places), False)]
            block += [(line, True) for line in lines[first : first + room - 1]]
            if not pages or len(pages[-1]) + len(block) > room:
                pages.append([])
            pages[-1] += block
    if not pages:
        return
    (shown,), page = moment.page_of(pages, 1, moment.began)
    yield Text(caption, left, top, 250 if page else SIDE_WIDTH, LEAST, "muted", "left")
    if page:
        yield Text(page, left + SIDE_WIDTH, top, 125, LEAST, "muted", "right")
    for line, (text, is_prize) in enumerate(shown):
        y = top + _LINE + line * _NAMED_LINE
        yield Text(text, left, y, SIDE_WIDTH, LEAST, "text" if is_prize else "accent", "left", bold=is_prize)


@lru_cache(maxsize=limits.OPEN_EVENTS)
def _bands(amounts: tuple[int, ...]) -> list[tuple[str, int]]:
    """Return the prize lines, in which places that win the same amount share a line."""
    return [
        (f"{band.start + 1}\N{EN DASH}{band.stop}" if len(band) > 1 else str(band.stop), amounts[band.start])
        for band in bands_of(amounts)
        if amounts[band.start]
    ]
