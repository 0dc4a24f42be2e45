"""What follows from any command once the envelopes are set: each knockout draws one, and they hold what was paid in."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from tournament_director.base.refusal import Cents, Refusal

from ..model import events as ev
from ..model.bounties import last_life, lives_of
from ..model.draft import Draft
from ..model.drum import Drum
from ..model.envelopes import Draw, Envelopes, Refill
from ..model.knockouts import LifeId
from ..model.state import State


def envelopes_needed(state: State) -> int:
    """Count the players left, and the knockouts that still wait for their envelope."""
    return state.remaining + (len(state.envelopes.due) if state.envelopes else 0)


def money_for_envelopes(state: State) -> int:
    """Return the bounties that were paid in and have not been drawn."""
    return state.ledger.bounties - (state.envelopes.drawn_total if state.envelopes else 0)


def knockouts_of(state: State, entry: int) -> dict[LifeId, tuple[int, ...]]:
    """Give the times that an entry was knocked out, each with its winners."""
    found = state.entries.get(entry)
    return {life.id: life.by for life in lives_of(found) if life.knocked_out} if found else {}


def _entries_touched(events: Iterable[ev.Event]) -> Iterator[int]:
    """Yield the entries that may have gained or lost a knockout, the worst place first."""
    for event in events:
        if isinstance(event, ev.Eliminated):
            yield from (bust.entry for bust in reversed(event.busts))
        elif isinstance(event, ev.Reinstated | ev.Withdrew | ev.Bought | ev.PurchaseVoided):
            yield event.entry


def follow_envelopes(draft: Draft, before: State) -> None:
    """Take back the envelopes of knockouts that no longer stand, fit the rest to the money, and draw for new ones."""
    if draft.state.envelopes is None or draft.state.phase == "cancelled":
        return
    if draft.state.terms.bounty_kind != "mystery":
        raise Refusal("envelopes_set", "The envelopes are set, so the bounties stay mystery bounties.")
    knocked_out: list[LifeId] = []
    for entry in dict.fromkeys(_entries_touched(draft.events)):
        were, are = knockouts_of(before, entry), knockouts_of(draft.state, entry)
        last = last_life(before.entries[entry]) if were else None
        if last in were and last not in are and (renumbered := last_life(draft.state.entries[entry])) in are:
            _take_back(draft, renumbered, were[renumbered])  # its rebuy was voided, so the last knockout moves up
            _pass_on(draft, last, renumbered)
            continue
        knocked_out += sorted(are.keys() - were.keys())
        for life in sorted(were.keys() - are.keys()):
            _take_back(draft, life, were[life])
    _fit(draft, envelopes_needed(draft.state) + len(knocked_out))
    envelopes = _envelopes(draft)
    for life in knocked_out if envelopes.real else (*sorted(envelopes.due), *knocked_out):
        # A preview casts no lot, so that no client can show an example as if it were the draw.
        if envelopes.real or draft.previewing:
            draft.record(ev.EnvelopeDue(life))
        else:
            _draw_by_lot(draft, life)


def _envelopes(draft: Draft) -> Envelopes:
    return draft.state.envelopes or Envelopes()


def _take_back(draft: Draft, life: LifeId, winners: tuple[int, ...]) -> None:
    envelopes = _envelopes(draft)
    if (draw := envelopes.drawn.get(life)) or life in envelopes.due:
        draft.record(ev.EnvelopeReturned(life, draw and replace(draw, by=winners)))


def _pass_on(draft: Draft, life: LifeId, to: LifeId) -> None:
    envelopes = _envelopes(draft)
    if (draw := envelopes.drawn.get(life)) or life in envelopes.due:
        draft.record(ev.EnvelopeReturned(life, None))
        draft.record(ev.EnvelopeDrawn(replace(draw, life=to)) if draw else ev.EnvelopeDue(to))


def _draw_by_lot(draft: Draft, life: LifeId) -> None:
    """Draw an envelope. One that was taken back goes to the knockout that repeats it, and is kept from the others."""
    left, taken_back = _envelopes(draft).left, draft.lots_taken_back
    winners = knockouts_of(draft.state, life.entry)[life]
    if repeated := taken_back.kept_for(life, winners):
        amount = left.at_least(repeated.amount)  # the list may have been edited since
    else:
        free = _without(left, (draw.amount for draw in taken_back.draws)) or left
        amount = free[draft.rng.randrange(len(free))]
    draft.record(ev.EnvelopeDrawn(Draw(life, amount, True, winners)))


def _without(drum: Drum, amounts: Iterable[int]) -> Drum:
    for amount in amounts:
        drum = drum.without(amount) if amount in drum else drum
    return drum


def _fit(draft: Draft, needed: int) -> None:
    """Open as few and as small envelopes as will do, so that there are enough and they hold what was paid in.

    The envelope of a player who leaves without a knockout stays in, and the winner gets one more.
    """
    left, money = _envelopes(draft).left, money_for_envelopes(draft.state)
    if money < 0:
        raise Refusal(
            "bounties_drawn",
            "Envelopes of {drawn} are drawn, and only {paid} in bounties would be left. Reinstate a player first.",
            drawn=Cents(_envelopes(draft).drawn_total),
            paid=Cents(draft.state.ledger.bounties),
        )
    loose = money - left.total
    to_fill, opened = max(needed - len(left), -1 if loose < 0 else 0), list[int]()
    while left and not (loose == to_fill == 0 or (loose > 0 and to_fill > 0)):
        opened.append(left.at_least((to_fill >= 0) - loose))
        left, loose, to_fill = left.without(opened[-1]), loose + opened[-1], to_fill + 1
    filled = evenly(loose, max(to_fill, 1)) if loose or to_fill else ()
    if (refill := Refill().followed_by(Refill(tuple(opened), filled))) != Refill():
        draft.record(ev.EnvelopesRefilled(refill))


def evenly(money: int, count: int) -> tuple[int, ...]:
    share, odd_cents = divmod(money, count)
    return (share,) * (count - odd_cents) + (share + 1,) * odd_cents
