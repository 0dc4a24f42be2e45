"""The scenes after a day's last hand: the chip leaders, the winners, or that the event is off."""

from collections.abc import Iterator
from itertools import takewhile

from tournament_director.base.i18n import _, formats, pgettext
from tournament_director.tournament.model.state import Standing
from tournament_director.tournament.play.chips import chip_count
from tournament_director.tournament.prizes.payouts import payout_to
from tournament_director.tournament.prizes.winnings import has_goods, last_prize
from tournament_director.views.bounties import shows_heads
from tournament_director.wording.prizes import prize_won, seats_won_by
from tournament_director.wording.structure import planned_start

from ..marks import Box, Mark, Text
from ..stage import Moment, Stage
from .frame import header

_PLACES_A_PAGE = 5
_PLACES_ALWAYS_NAMED = 3
_LEADERS, _A_PAGE = 21, 7
_FIGURE, _WORDS = 360, 680  # the room for what is won


def winners_scene(moment: Moment, stage: Stage) -> Iterator[Mark]:
    state, middle, width = moment.state, stage.middle, stage.inner
    if len(state.winners) > 1:
        yield from _seats_won(moment, stage)
        return
    winner, *placed = _named(moment)
    rows, page = moment.page_of(placed, _PLACES_A_PAGE, moment.changed_at)
    top = 190 + 34 * max(0, _PLACES_A_PAGE - len(placed))
    yield from header(moment, stage)
    dealt = moment.face.left_after_deal is not None
    heading = pgettext("TV", "Winner · prizes as agreed in a deal") if dealt else pgettext("TV", "Winner")
    yield Text(heading, middle, stage.y(top), 1200, 60, "accent", bold=True)
    yield Text(state.name_of(winner.entry), middle, stage.y(top + 128), width, stage.size(140), bold=True, name=True)
    if prize := prize_won(state, winner):
        if shows_heads(state) and (bounties := payout_to(state, state.entries[winner.entry].player).bounties):
            prize += ", " + _("plus {amount} in bounties").format(amount=moment.money(bounties))
        yield Text(prize, middle, stage.y(top + 250), width, 84, "accent", bold=True)
    for line, standing in enumerate(rows):
        yield from _placed_line(moment, stage, top + 350 + line * 76, standing)
    if page:
        yield Text(page, middle, stage.y(918), 300, 44, "muted")


def _named(moment: Moment) -> list[Standing]:
    """List those who have won something, and the first few in any case."""
    state = moment.state
    last = max(last_prize(state) + state.forfeits, len(state.deal.shares) if state.deal else 0, _PLACES_ALWAYS_NAMED)
    best = takewhile(lambda row: row.place <= last, state.final_standings)
    return [row for row in best if row.prize or row.place <= _PLACES_ALWAYS_NAMED or prize_won(state, row)]


def _seats_won(moment: Moment, stage: Stage) -> Iterator[Mark]:
    rows, page = moment.page_of([row for row in _named(moment) if row.prize], _A_PAGE, moment.changed_at)
    yield from header(moment, stage)
    yield Text(seats_won_by(moment.state), stage.middle, stage.y(185), stage.inner, stage.size(96), "accent", bold=True)
    if about := " · ".join(filter(None, (moment.state.terms.prize_plan.seat_in, page))):
        yield Text(about, stage.middle, stage.y(283), stage.inner, 44, "muted")
    for line, standing in enumerate(rows):
        yield from _placed_line(moment, stage, 365 + line * 84, standing)


def _placed_line(moment: Moment, stage: Stage, down: float, standing: Standing) -> Iterator[Mark]:
    state = moment.state
    name, room = state.name_of(standing.entry), _WORDS if has_goods(state) else _FIGURE
    return ranked_line(stage.middle, stage.y(down), standing.place, name, prize_won(state, standing), room)


def ranked_line(middle: float, y: float, place: int, name: str, amount: str, room: int = _FIGURE) -> Iterator[Mark]:
    yield Box(middle - 760, y - 31, 1520, 62, "raised", 14)
    yield Text(formats.ordinal(place), middle - 730, y, 160, 48, "muted", "left")
    yield Text(name, middle - 550, y, 1260 - room, 50, align="left", name=True)
    if amount:
        yield Text(amount, middle + 730, y, room, 50, align="right", bold=True)


def cancelled_scene(moment: Moment, stage: Stage) -> Iterator[Mark]:
    middle, width = stage.middle, stage.inner
    yield from header(moment, stage)
    yield Text(pgettext("TV", "The event is cancelled"), middle, stage.y(440), width, 140, "accent", bold=True)
    if moment.state.ledger.refunded:
        yield Text(pgettext("TV", "Refunds are paid at the desk."), middle, stage.y(580), width, 64)


def day_end_scene(moment: Moment, stage: Stage) -> Iterator[Mark]:
    state, middle, width = moment.state, stage.middle, stage.inner
    leaders = chip_count(state).stacks[:_LEADERS]
    amounts = [stack.chips for stack in leaders]
    rows, page = moment.page_of(leaders, _A_PAGE, moment.changed_at)
    yield from header(moment, stage)
    title = pgettext("TV", "End of day {day}").format(day=state.day)
    yield Text(title, middle, stage.y(185), 1200, stage.size(96), "accent", bold=True)
    restart = planned_start(state.levels, state.day + 1).removesuffix(".")
    heading = " · ".join(filter(None, (restart, pgettext("TV", "Chip leaders"), page)))
    yield Text(heading, middle, stage.y(283), width, 44, "muted")
    for line, stack in enumerate(rows):
        place, name = amounts.index(stack.chips) + 1, state.name_of(stack.entry)
        yield from ranked_line(middle, stage.y(365 + line * 84), place, name, formats.number(stack.chips))
