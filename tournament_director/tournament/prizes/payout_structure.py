"""The payout structure that a plan gives a field, and the arithmetic that keeps any prizes equal to the pool."""

from bisect import bisect_right
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from operator import sub

from ..model.prize_plan import PrizePlan
from ..model.state import Prizes, State
from .curve import FINAL_TABLE, curve, paid_places, scaled

_NOTES: list[int] = [digit * 10**power for power in range(13) for digit in (1, 5)]
_HELD_TO_THE_NOTE = 3 * FINAL_TABLE  # up to so many places, not even rounding raises a prize when one more is paid


def handy_note(buy_in: int) -> int:
    """Return the largest of 1, 5, 10, 50, 100, … that is at most half the buy-in."""
    return _NOTES[max(bisect_right(_NOTES, buy_in // 2) - 1, 0)]


def usual_note(state: State) -> int:
    """Choose the note that prizes are rounded to by default. A freeroll goes by what its pool holds for each entry."""
    return handy_note(state.terms.buy_in or state.pool.listed // max(state.entry_count, 1))


def note_of(state: State) -> int:
    return state.terms.prize_plan.note or usual_note(state)


def divide_by_weight(total: int, weights: Sequence[float | Fraction], note: int = 1) -> tuple[int, ...]:
    """Divide `total` by weight in whole notes. What is less than a note goes to the first."""
    exact = [Fraction(weight) for weight in weights]
    scale = Fraction(total // note) / (sum(exact) or 1)
    shares = [divmod(weight * scale, 1) for weight in exact]
    notes = [int(whole) for whole, _ in shares]
    for place in sorted(range(len(notes)), key=lambda place: -shares[place][1])[: total // note - sum(notes)]:
        notes[place] += 1
    rest = [count * note for count in notes[1:]]
    return (total - sum(rest), *rest)


def _notes_for(buy_in: int, note: int) -> int:
    return max(-(-buy_in // note), 1)


def prize_table(pool: int, places: int, buy_in: int, note: int, steepness: int = 0) -> tuple[int, ...]:
    """Divide the pool into prizes that never rise. Where the pool allows, every place wins back the buy-in."""
    if pool <= 0 or places <= 0:
        return ()
    places = min(places, max(pool // note, 1))
    amounts: tuple[int, ...] = ()
    for paid in range(1 if places <= _HELD_TO_THE_NOTE else places, places + 1):
        least = min(_notes_for(buy_in, note), pool // note // paid) * note
        table = scaled(pool, curve(pool, paid, least, steepness), note, least)
        amounts = _none_above(table, amounts) if amounts else table
    return amounts


def _none_above(table: Sequence[int], shorter: Sequence[int]) -> tuple[int, ...]:
    """Cap each prize at that with one place fewer. The excess goes to the best places that lost something."""
    held = list(map(min, table, shorter))
    last = min(table[-1], held[-1])
    over = sum(table) - sum(held) - last
    for place, most in enumerate(shorter):
        back = min(over, most - held[place])
        held[place], over = held[place] + back, over - back
    return (*held, last)


def with_bubble(state: State) -> tuple[int, ...]:
    """Return the prizes with the bubble paid its buy-in. The final table pays by what each place has above that."""
    prizes, note = current_prizes(state), note_of(state)
    prize = min(_notes_for(state.terms.buy_in, note) * note, prizes[-1]) if prizes else 0
    spare = [each - prize for each in prizes[:FINAL_TABLE]]
    if not 0 < prize <= sum(spare):
        return ()
    cuts = divide_by_weight(prize, spare, note)
    return tuple(sorted((*map(sub, prizes, cuts), *prizes[FINAL_TABLE:], prize), reverse=True))


def _seats(pool: int, seat: int, people: int) -> tuple[int, ...]:
    seats, rest = divmod(pool, seat)
    if seats >= people:
        # Nobody is left to take the rest, so all share it.
        each, odd = divmod(pool, people)
        return (each + 1,) * odd + (each,) * (people - odd)
    return (seat,) * seats + ((rest,) if rest else ())


@lru_cache(maxsize=16)
def planned(plan: PrizePlan, pool: int, entries: int, people: int, buy_in: int, note: int) -> tuple[int, ...]:
    if pool <= 0 or people <= 0:
        return ()
    if plan.kind == "satellite":
        return _seats(pool, plan.seat, people)
    if plan.kind == "table":
        return scaled(pool, plan.band_for(entries).shares[:people], note)
    affordable = max(pool // note // _notes_for(buy_in, note), 1)
    places = plan.places or min(paid_places(entries), affordable)
    return prize_table(pool, min(places, people), buy_in, note, plan.steepness)


@lru_cache(maxsize=16)
def _fitted(prizes: Prizes, pool: int, people: int, note: int) -> tuple[int, ...]:
    if sum(prizes.amounts) == pool and len(prizes.amounts) <= people:
        return prizes.amounts
    return scaled(pool, (prizes.shares or prizes.amounts)[:people] or (1,), note) if pool and people else ()


def automatic_prizes(state: State) -> tuple[int, ...]:
    terms, pool = state.terms, state.pool.listed
    return planned(terms.prize_plan, pool, state.entry_count, state.contenders, terms.buy_in, note_of(state))


def current_prizes(state: State) -> tuple[int, ...]:
    """Return the prizes in force. Those set by hand scale with the pool; no more are paid than can win one."""
    if state.prizes is None:
        return automatic_prizes(state)
    # Percentages are rounded only to a note that he has chosen.
    note = (state.terms.prize_plan.note or 1) if state.prizes.shares else note_of(state)
    return _fitted(state.prizes, state.pool.listed, state.contenders, note)


def unrounded_prizes(state: State) -> tuple[int, ...]:
    """Return what percentages set by hand come to, to the cent. Any other prizes are returned as they are."""
    prizes = current_prizes(state)
    shares = state.prizes.shares if state.prizes else ()
    return scaled(sum(prizes), shares[: len(prizes)], 1) if shares and prizes else prizes


def set_by_hand(state: State) -> bool:
    return bool(state.prizes and state.prizes.by_hand)


def set_in_percent(state: State) -> bool:
    return bool(state.prizes and state.prizes.shares)


def prizes_rescaled(state: State) -> bool:
    """Tell whether prizes set by hand no longer apply. Percentages do, as long as all their places are paid."""
    if not (state.prizes and state.prizes.by_hand):
        return False
    prizes = current_prizes(state)
    return len(prizes) != len(state.prizes.amounts) if state.prizes.shares else prizes != state.prizes.amounts
