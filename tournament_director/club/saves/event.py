"""Turning a save into the actions of an ordinary event. They state what happened, and no rule decides it anew."""

from collections.abc import Container, Iterator
from contextlib import contextmanager
from datetime import datetime
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from tournament_director.base.i18n import N_
from tournament_director.storage.erasure import NOBODY
from tournament_director.tournament import commands as do
from tournament_director.tournament.model import clock
from tournament_director.tournament.model import events as ev
from tournament_director.tournament.model.draft import Draft
from tournament_director.tournament.model.names import identity
from tournament_director.tournament.model.prices import PricePart
from tournament_director.tournament.model.state import Prizes, Purchase
from tournament_director.tournament.model.table import Seat
from tournament_director.tournament.prizes.payouts import payouts
from tournament_director.tournament.prizes.setting import finish
from tournament_director.tournament.timeline import Action, Timeline, first_action

from . import story
from .prizes import paid_in, record_deal, with_difference
from .save import BustOut, Save
from .terms import SOURCE, cents, creation, line, member_id, moment, name_of, price_of, rows_of

_ANTE = N_("The save does not say who pays the ante. Check the structure before you play on.")
_DEAL = N_("The prizes in the save do not fit the places, so they are listed by place. Check them.")


class Imported(Struct, frozen=True):
    """An event made from a save, with English remarks on what the floor-man should check."""

    timeline: Timeline
    remarks: tuple[str, ...]


def event_of(save: Save, fallback_name: str, now: datetime, erased: Container[str] = ()) -> Imported:
    """Make the event of a save, or refuse it. `now` dates one that holds no time. `erased` ids stay nameless."""
    return _Retelling(save, fallback_name, now, erased).imported()


class _Retelling:
    """The timeline that grows from one save. A player's id and that of his only entry are the same number."""

    def __init__(self, save: Save, fallback_name: str, now: datetime, erased: Container[str]) -> None:
        self.erased = erased
        self.save, self.players, self.steps = save, save.entered, story.story_of(save)
        self.finished = story.is_finished(save)
        self.paid = paid_in(save, finished=self.finished)
        self.has_prizes = self.finished or (story.has_begun(save) and bool(self.paid.places))
        self.now = moment(self.steps[0][0]) if self.steps else now
        create = creation(save, fallback_name)
        create = with_difference(create, save, self.paid) if self.has_prizes else create
        self.timeline = Timeline(first_action(create, self.now))
        self.ids: dict[str, int] = {}
        self.named_early: list[tuple[int, int, BustOut]] = []  # entry and life, won by one who has yet to enter
        self.remarks: list[str] = []
        self.rng = Random(0)

    def imported(self) -> Imported:
        for time, step in self.steps:
            self.now = moment(time)
            match step:
                case story.Entering():
                    self._enter(step)
                case story.Starting():
                    with self._action(do.Start) as draft:
                        draft.record(ev.Started())
                        # A running clock would put levels in the history at times that nobody knows.
                        draft.record(ev.ClockSet(clock.row_start(draft.state.levels, 0, False, self.now)))
                case story.Buying():
                    self._buy(step)
                case story.GoingOut():
                    self._eliminate(step)
        self._conclude()
        return Imported(self.timeline, tuple(self.remarks))

    @contextmanager
    def _action(self, command: type[do.Command]) -> Iterator[Draft]:
        draft = self.timeline.draft(self.now, self.rng)
        yield draft
        if draft.events:
            self.timeline.add(Action((command,), self.now, tuple(draft.events)), draft.state)

    def _enter(self, step: story.Entering) -> None:
        number = self.ids[step.player] = len(self.ids) + 1
        member, price, state = member_id(step.player), price_of(step.sold), self.timeline.state
        erased = member in self.erased
        called = unique = f"{NOBODY} {number}" if erased else name_of(self.players[step.player])
        namesakes = 1
        while identity(unique) in state.by_name:
            namesakes += 1
            unique = f"{called[:70].strip()} ({namesakes})"
        terms = state.terms
        differs: dict[PricePart, bool] = {
            "buy_in": price.pool != terms.buy_in,
            "fee": price.fee != terms.fee,
            "chips": price.chips not in (0, terms.stack),
        }
        own, chips = tuple(part for part in differs if differs[part]), price.chips if differs["chips"] else None
        with self._action(do.Register) as draft:
            draft.record(ev.Named(number, unique, None if erased else member))
            draft.record(
                ev.Entered(number, number, price.pool, price.fee, price.bounty, "unknown", chips, own_parts=own)
            )

    def _buy(self, step: story.Buying) -> None:
        entry, price = self.ids[step.player], price_of(step.sold)
        sold = Purchase(
            "rebuy" if step.is_rebuy else "addon", price.pool, price.fee, price.chips, "unknown", bounty=price.bounty
        )
        with self._action(do.Buy) as draft:
            draft.record(ev.Bought(entry, sold, new_life=step.after is not None))
            if step.after:
                self._credit(draft, entry, len(draft.state.entries[entry].earlier_knockouts), step.after)

    def _eliminate(self, step: story.GoingOut) -> None:
        with self._action(do.Eliminate) as draft:
            place = draft.state.remaining - len(step.busts) + 1
            busts = tuple(ev.Bust(entry, None, place) for entry in sorted(map(self.ids.__getitem__, step.busts)))
            draft.record(ev.Eliminated(busts, max(1, *(bust.round for bust in step.busts.values()))))
            for key, bust in step.busts.items():
                entry = self.ids[key]
                self._credit(draft, entry, len(draft.state.entries[entry].earlier_knockouts) + 1, bust)

    def _credit(self, draft: Draft, entry: int, life: int, bust: BustOut) -> None:
        winners = [key for key in dict.fromkeys(bust.hitmen) if key in self.players]
        if not all(key in self.ids for key in winners):
            self.named_early.append((entry, life, bust))
        elif winners:
            draft.record(ev.KnockedOut(entry, tuple(self.ids[key] for key in winners), life))

    def _conclude(self) -> None:
        """Record what the save holds without a time: prizes, adjustments, and the seats and clock as they stood."""
        if self.finished and self.save.end_time:
            self.now = max(self.now, moment(self.save.end_time))
        with self._action(do.Knockout) as draft:
            for knockout in self.named_early:
                self._credit(draft, *knockout)
        if self.has_prizes:
            self._set_prizes()
        for key, player in self.players.items():
            if player.points_adjustment or player.hits_adjustment:
                with self._action(do.AdjustPoints) as draft:
                    draft.record(
                        ev.PointsAdjusted(self.ids[key], player.points_adjustment, player.hits_adjustment, SOURCE)
                    )
        if self.finished:
            with self._action(do.Eliminate) as draft:
                self._set_clock(draft)
                finish(draft)
            with self._action(do.PayPrize) as draft:
                for payout in payouts(draft.state):
                    draft.record(ev.PrizePaid(payout.player, payout.owed, "unknown"))
                draft.record(ev.TickedOff("cash_box", ()))
            return
        self._seat()
        if self.timeline.anchor:
            with self._action(do.Pause) as draft:
                self._set_clock(draft)
        if any(level.ante for level in self.timeline.state.levels):
            self.remarks.append(_ANTE)

    def _set_prizes(self) -> None:
        with self._action(do.SetPrizes) as draft:
            draft.record(ev.PrizesSet(Prizes(self.paid.places, by_hand=True)))
        with self._action(do.AgreeDeal) as draft:
            won = {self.ids[key]: amount for key, amount in self.paid.won.items()}
            if not record_deal(draft, won, finished=self.finished):
                self.remarks.append(_DEAL)
        for prize in self.paid.side:
            if winners := [self.ids[key] for key in prize.awarded_to_players if key in self.ids]:
                with self._action(do.RecordRuling) as draft:
                    self._set_clock(draft)
                    text = f"{line(prize.description)}: {prize.calculated_amount:.12g}"
                    draft.log(text, "ruling", None, winners, side_prize=cents(prize.calculated_amount))

    def _set_clock(self, draft: Draft) -> None:
        row = max(sum(index <= self.save.current_level for index, _level in rows_of(self.save)) - 1, 0)
        anchor = clock.row_start(draft.state.levels, row, False, self.now)
        played = min(max(round(self.save.accumulated_seconds * 1000), 0), anchor.left_ms - 1000)
        draft.record(ev.ClockSet(replace(anchor, left_ms=anchor.left_ms - played)))

    def _seat(self) -> None:
        state = self.timeline.state
        seats = {
            self.ids[key]: Seat(number, seat)
            for number, table in enumerate(self.save.tables.tables, 1)
            for seat, key in enumerate(table.seats[: state.terms.seats], 1)
            if isinstance(key, str) and self.ids.get(key, 0) in state.unseated
        }
        if seats:
            with self._action(do.SeatPlayer) as draft:
                draft.record(ev.Seated("hand", tuple(ev.Move(*each) for each in seats.items()), state.terms.seats))
