"""The chips in play, what they can pay, and the race that takes the small ones out (TDA 26)."""

from collections.abc import Mapping, Sequence
from math import gcd
from random import Random
from typing import NamedTuple

from tournament_director.base.refusal import Refusal
from tournament_director.poker.cards import DECK, high_card_order, require_different

from ..model import events as ev
from ..model import limits
from ..model.draft import Command, Draft, rule
from ..model.structure import USUAL_CHIPS, Structure, smallest_chip

Chips = tuple[int, ...]  # values, smallest first
_TRIED_UP_TO = 1_000_000


def chips_in_play(levels: Structure, row: int, chip_set: Sequence[int] = ()) -> Chips:
    """Return the chip values that are still in play when this row begins."""
    gone = max((level.colour_up for level in levels[:row]), default=0)
    return tuple(chip for chip in chip_set or USUAL_CHIPS if chip > gone)


def starting_chips(levels: Structure, chip_set: Sequence[int] = ()) -> Chips:
    """Return the event's chip set, or else the usual chips from the smallest that its blinds need."""
    smallest = smallest_chip(levels, 0)
    return tuple(chip_set) or tuple(chip for chip in USUAL_CHIPS if chip >= smallest)


def can_pay(amount: int, chips: Sequence[int]) -> bool:
    """Tell whether these chips make an amount exactly, with no change: 10s and 25s pay 35, but not 15."""
    usable = [chip for chip in chips if chip <= amount]
    if not amount or any(amount % chip == 0 for chip in usable):
        return True
    unit = gcd(*usable)
    if not usable or amount % unit:
        return False
    amount //= unit
    if amount > _TRIED_UP_TO:
        return True  # with real chips, the last sum that cannot be made lies far below
    sums, wanted = 1, (2 << amount) - 1  # bit n: n can be paid
    for chip in usable:
        step = chip // unit
        while step <= amount:
            sums |= (sums << step) & wanted
            step *= 2
    return bool(sums >> amount)


def unpayable(levels: Structure, chip_set: Sequence[int] = ()) -> dict[int, int]:
    """Find, by row, the first blind or ante that the chips then in play cannot pay."""
    found, chips = {}, tuple(chip_set or USUAL_CHIPS)
    for row, level in enumerate(levels):
        chips = tuple(chip for chip in chips if chip > level.colour_up)
        if amounts := [amount for amount in (level.small, level.big, level.ante) if not can_pay(amount, chips)]:
            found[row] = amounts[0]
    return found


def check_colour_up(chip: int, chip_set: Sequence[int] = ()) -> None:
    chips = chip_set or USUAL_CHIPS
    if chip and chip not in chips:
        raise Refusal("bad_structure", "There is no chip of {chip}. Add it to the chip set first.", chip=chip)
    if chip == max(chips):
        raise Refusal("bad_structure", "The largest chip has to stay in play. Add a larger one to the chip set first.")


def next_race(levels: Structure, row: int, chip_set: Sequence[int] = ()) -> tuple[int, int]:
    """Return the chip that leaves and the one that replaces it, at the colour-up nearest to this row."""
    chips = starting_chips(levels, chip_set)
    planned = [at for at, level in enumerate(levels) if level.colour_up]
    if planned:
        at = min(planned, key=lambda each: abs(each - row))
        left = [chip for chip in chips_in_play(levels, at, chip_set) if chip >= chips[0]]
        staying = chips_in_play(levels, at + 1, chip_set)
        if left and staying and left[0] < staying[0]:
            return left[0], staying[0]
    needed = smallest_chip(levels, row, chip_set)
    if smaller := [chip for chip in chips if chip < needed]:
        return smaller[-1], needed
    return chips[0], chips[1] if len(chips) > 1 else 5 * chips[0]


class Race(NamedTuple):
    """A chip race at one table. Everything is by seat."""

    old: int
    new: int
    held: Mapping[int, int]  # how many of the old chips
    last_chips: frozenset[int] = frozenset()  # they have no others

    def changed(self, seat: int) -> int:
        """Count the new chips that a seat gets without racing."""
        return self.held[seat] * self.old // self.new

    @property
    def leftovers(self) -> dict[int, int]:
        """The value of the old chips that each seat has left after changing."""
        return {seat: rest for seat in sorted(self.held) if (rest := self.held[seat] * self.old % self.new)}

    @property
    def cards_due(self) -> dict[int, int]:
        return {seat: -(-rest // self.old) for seat, rest in self.leftovers.items()}

    @property
    def prizes(self) -> int:
        """The new chips that are raced for: the leftovers, rounded half up."""
        return (2 * sum(self.leftovers.values()) + self.new) // (2 * self.new)

    @property
    def at_risk(self) -> set[int]:
        return {seat for seat in self.leftovers if seat in self.last_chips and not self.changed(seat)}


class Outcome(NamedTuple):
    winners: frozenset[int] | None  # None: the cards that decide it are not all known
    saved: frozenset[int]  # lost their last chips, and get one all the same
    gain: int | None  # in the chips in play; None if it depends on the cards


def deal_race(race: Race, rng: Random) -> dict[int, tuple[str, ...]]:
    """Deal one card for each leftover chip, from seat 1."""
    due = race.cards_due
    if (count := sum(due.values())) > len(DECK):
        raise Refusal(
            "bad_race", "That takes {count} cards, more than a deck has. Race to a smaller chip first.", count=count
        )
    cards = iter(rng.sample(DECK, count))
    return {seat: tuple(next(cards) for _card in range(number)) for seat, number in due.items()}


def settle_race(race: Race, cards: Mapping[int, Sequence[str]]) -> Outcome:
    """Decide a chip race: the highest cards win, one chip a player at most, and nobody is raced out."""
    if not 0 < race.old < race.new:
        raise Refusal("bad_race", "The new chip has to be worth more than the one that leaves.")
    racing, prizes = race.leftovers, race.prizes
    require_different(card for seat in racing for card in cards.get(seat, ()))
    rounding = prizes * race.new - sum(racing.values())
    if prizes in (0, len(racing)):
        winners = frozenset(racing if prizes else ())
    elif all(cards.get(seat) for seat in racing):
        winners = frozenset(sorted(racing, key=lambda seat: -max(map(high_card_order, cards[seat])))[:prizes])
    else:
        return Outcome(None, frozenset(), None if race.at_risk else rounding)
    saved = frozenset(race.at_risk - winners)
    return Outcome(winners, saved, rounding + len(saved) * race.new)


class RaceChips(Command, frozen=True, tag="race_chips"):
    """Record a chip race. `gain` is what rounding has added to the chips in play."""

    gain: int
    table: int | None = None
    chip: int | None = None  # the largest that leaves play


@rule
def race_chips(draft: Draft, command: RaceChips) -> None:
    """Book a chip race, even one that comes out even, so that the history and undo know of it."""
    draft.require_running()
    if abs(command.gain) >= min(draft.state.chips, limits.CHIPS):
        raise Refusal("bad_chips", "A chip race cannot change the chips in play by that much.")
    if command.chip is not None and not 0 < command.chip <= limits.CHIPS:
        raise Refusal("bad_chips", "The chip that leaves play needs a value above zero.")
    table = None if command.table is None else draft.table(command.table).number
    draft.record(ev.ChipsAdjusted(command.gain, table, command.chip))
