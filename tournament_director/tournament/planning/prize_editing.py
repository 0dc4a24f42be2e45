"""Changing one prize by hand, so that the table still adds up to the pool and never rises. Places count from 0."""

import math
from collections.abc import Mapping, Sequence, Set
from fractions import Fraction

from msgspec import Struct

from tournament_director.base.refusal import Cents, Refusal

from ..prizes.curve import bands_of
from ..prizes.payout_structure import handy_note


class Edit(Struct, frozen=True):
    amounts: tuple[int, ...]
    typed: frozenset[int]  # the places that the next change leaves alone


class _Free(Struct, frozen=True):
    """A place that may be adjusted, between the typed prizes around it."""

    weight: int
    least: int
    most: int


def prize_for_percent(amounts: Sequence[int], place: int, percent: Fraction) -> int:
    """Turn a percentage into a prize, rounded up. The last gets what is left, so no stray cent becomes a prize."""
    prize, left = math.ceil(sum(amounts) * percent / 100), sum(amounts[place:])
    return left if 0 < prize - left <= place else prize


def with_prize(amounts: Sequence[int], place: int, prize: int, typed: Set[int], note: int, people: int) -> Edit:
    """Set one prize, and spread the difference over the places not just `typed`, in whole notes where possible."""
    if prize <= 0:
        raise Refusal("bad_prizes", "Every paid place needs a prize above zero.")
    pool, fixed = sum(amounts), {each: amounts[each] for each in typed} | {place: prize}
    try:
        table = tuple(amounts) if prize == amounts[place] else _around(pool, amounts, fixed, place, note)
    except Refusal:
        # He types from the top down, so what he typed further down is older, and gives way.
        fixed = {each: amount for each, amount in fixed.items() if each <= place}
        weights = _with_room(amounts, place, prize, people) if len(fixed) == place + 1 else amounts
        table = _around(pool, weights, fixed, place, note)
    if len(fixed) == len(table):
        # With every place typed nothing could give way, so the next change begins anew or goes on from here.
        return Edit(table, frozenset(range(place + 1) if place + 1 < len(table) else ()))
    return Edit(table, frozenset(fixed))


def with_band(amounts: Sequence[int], band: range, prize: int, typed: Set[int], note: int, people: int) -> Edit:
    """Set the prize of each place in a band. The other bands stay whole where a place above can take the rest."""
    if prize == amounts[band.start]:
        return Edit(tuple(amounts), frozenset(typed) | frozenset(band))
    wished = [prize if place in band else amount for place, amount in enumerate(amounts)]
    if len(band) == 1 or prize <= 0:
        edit = with_prize(amounts, band.start, prize, typed, note, people)
    else:
        fixed = {place: wished[place] for place in (*typed, *band)}
        edit = Edit(_around(sum(amounts), amounts, fixed, band.start, note), frozenset(fixed))
    whole = list(edit.amounts)
    for other in bands_of(amounts[: len(whole)]):
        if edit.typed.isdisjoint(other):
            whole[other.start : other.stop] = [whole[other[-1]]] * len(other)
    taker = next((place for place in range(len(whole)) if place not in edit.typed), 0)
    whole[taker] += sum(amounts) - sum(whole)
    return Edit(tuple(whole), edit.typed) if not taker or whole[taker] <= whole[taker - 1] else edit


def _with_room(amounts: Sequence[int], place: int, prize: int, people: int) -> Sequence[int]:
    """Lengthen or shorten prizes that are typed from the top, so that they end where the pool is used up."""
    left = max(0, sum(amounts[place:]) - prize)
    below = min(max(len(amounts) - place - 1, math.ceil(Fraction(left, prize))), left, people - place - 1)
    return (*amounts, *[amounts[-1]] * below)[: place + 1 + below]


def _around(pool: int, weights: Sequence[int], fixed: Mapping[int, int], place: int, note: int) -> tuple[int, ...]:
    prize = fixed[place]
    for other, amount in fixed.items():
        if (other - place) * (amount - prize) > 0:
            raise Refusal(
                "bad_prizes",
                "Place {lower} would win more than place {higher}. Change the higher place first.",
                lower=max(other, place) + 1,
                higher=min(other, place) + 1,
            )
    free = _free_places(weights, fixed, pool)
    left = pool - sum(fixed.values())
    facts = {"prize": Cents(prize), "place": place + 1}
    if (short := sum(each.least for each in free) - left) > 0:
        raise Refusal(
            "bad_prizes",
            "With {prize} for place {place}, the prizes would be at least {amount} more than the pool.",
            amount=Cents(short),
            **facts,
        )
    if (spare := left - sum(each.most for each in free)) > 0:
        raise Refusal(
            "bad_prizes",
            "With {prize} for place {place}, {amount} would be left over, as no lower place may win more.",
            amount=Cents(spare),
            **facts,
        )
    while (shares := _in_notes(left, free, note)) is None:
        note = handy_note(note)
    spread = iter(shares)
    return tuple(fixed.get(each) or next(spread) for each in range(len(weights)))


def _free_places(weights: Sequence[int], fixed: Mapping[int, int], pool: int) -> list[_Free]:
    free: list[_Free] = []
    start, most = 0, pool
    for end, least in (*sorted(fixed.items()), (len(weights), 1)):
        free += [_Free(weight, least, most) for weight in weights[start:end]]
        start, most = end + 1, least
    return free


def _in_notes(total: int, free: Sequence[_Free], note: int) -> list[int] | None:
    """Share a total among the free places in whole notes. None if the note is too large for their limits."""
    counted = [_Free(each.weight, -(-each.least // note), each.most // note) for each in free]
    notes, change = divmod(total, note)
    if any(each.least > each.most for each in counted):
        return None
    if not sum(each.least for each in counted) <= notes <= sum(each.most for each in counted):
        return None
    shares = [count * note for count in _by_weight(notes, counted)]
    if not change:
        return shares
    for index, each in enumerate(free):
        if shares[index] + change <= each.most:
            shares[index] += change
            return shares
    return None


def _by_weight(total: int, free: Sequence[_Free]) -> list[int]:
    """Search for the scale at which the weights, each held between its limits, add up to the total."""
    steps = 1000 * max((each.weight for each in free), default=1)  # a thousand to each note of the largest

    def scaled(scale: int) -> list[int]:
        return [min(max((each.weight * scale + steps // 2) // steps, each.least), each.most) for each in free]

    low, high = 0, (total + 1) * steps
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if sum(scaled(middle)) <= total else (low, middle)
    shares = scaled(low)
    missing = total - sum(shares)
    for index, larger in enumerate(scaled(high)):
        extra = min(missing, larger - shares[index])
        shares[index] += extra
        missing -= extra
    return shares
