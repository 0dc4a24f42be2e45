"""Eliminations (house rules 6 and 11), knockouts and no-shows."""

from collections.abc import Mapping
from itertools import pairwise

from msgspec import Struct

from tournament_director.base.refusal import Refusal

from ..model import events as ev
from ..model import limits
from ..model.bounties import Life, last_life, lives_of
from ..model.draft import Command, Draft, Who, named_twice, rule, unchanged
from ..model.state import Entry, RoundBust, State
from ..prizes.setting import finish_if_won
from ..prizes.standings import place_busts
from .bubble import out_this_round


class Out(Struct, frozen=True, forbid_unknown_fields=True):
    player: Who
    chips: int | None = None
    by: tuple[Who, ...] = ()  # who knocked him out
    order: int | None = None  # in place of chips: 1 had the most, and equal numbers tie


class Eliminate(Command, frozen=True, tag="eliminate"):
    """With `join_round`, players who are out during hand for hand are placed when its round ends."""

    players: tuple[Out, ...]
    join_round: bool = False


def busts_of(draft: Draft, command: Eliminate) -> tuple[ev.Bust, ...]:
    """Place the players who are out in one hand, by their order if each has one, and else by their chips."""
    state, losers = draft.state, _losers(draft, command)
    within_tables = state.terms.options.across_tables == "tie"
    rivals: dict[int | None, dict[int, Out]] = {}
    for entry, out in losers.items():
        rivals.setdefault(state.entries[entry].table if within_tables else None, {})[entry] = out
    ordered = {entry: order for each in rivals.values() for entry, order in _order_among(state, each).items()}
    return place_busts(state, {entry: out.chips for entry, out in losers.items()}, ordered)


def busts_as_told(draft: Draft, players: tuple[Out, ...]) -> tuple[RoundBust, ...]:
    """Check what is told of the players who are out in one hand, which need not be enough to place them."""
    losers = _losers(draft, Eliminate(players), to_place=False)
    return tuple(_round_bust(draft, draft.state.entries[entry], out) for entry, out in losers.items())


def _round_bust(draft: Draft, entry: Entry, out: Out) -> RoundBust:
    return RoundBust(entry.id, out.chips or 0, _winners(draft, entry, out.by), out.order)


def _losers(draft: Draft, command: Eliminate, *, to_place: bool = True) -> dict[int, Out]:
    """Check who is named as out, and return them by entry."""
    draft.require_running()
    state = draft.state
    if not command.players:
        raise Refusal("nobody", "Choose who is out.")
    losers: dict[int, Out] = {}
    compared = to_place and (len(command.players) > 1 or _joins_round(draft, command))
    for out in command.players:
        entry = draft.playing(out.player).id
        name = state.name_of(entry)
        if entry in losers:
            raise named_twice(name)
        if out.chips is None and out.order is None and compared:
            raise _not_comparable(name)
        if out.chips is not None and out.chips < 1:
            raise Refusal("bad_chips", "{name} must have had at least one chip.", name=name)
        if out.order is not None and not 1 <= out.order <= limits.ENTRIES:
            raise Refusal("bad_order", "The order is counted from 1, for the most chips. Check {name}.", name=name)
        losers[entry] = out
    if len(losers) >= state.remaining:
        raise _nobody_left()
    if (total := sum(out.chips or 0 for out in losers.values())) > state.chips:
        raise too_many_chips(total, state.chips)
    return losers


def _order_among(state: State, rivals: Mapping[int, Out]) -> dict[int, int]:
    """Return the order of players who are ranked against each other, or nothing if their chips decide."""
    ordered = {entry: out.order for entry, out in rivals.items() if out.order}
    counted = {entry: out.chips for entry, out in rivals.items() if out.chips}
    if len(ordered) < len(rivals):
        if len(rivals) > 1 and (uncounted := rivals.keys() - counted.keys()):
            raise _not_comparable(state.name_of(min(uncounted)))
        return {}
    for ahead, behind in pairwise(sorted(counted, key=lambda entry: (ordered[entry], counted[entry]))):
        tied = ordered[ahead] == ordered[behind]
        if not (counted[ahead] == counted[behind] if tied else counted[ahead] > counted[behind]):
            raise Refusal(
                "bad_order",
                "The order of {name} and {other} does not agree with their chips. Correct one or the other.",
                name=state.name_of(ahead),
                other=state.name_of(behind),
            )
    return ordered


def _not_comparable(name: str) -> Refusal:
    return Refusal(
        "chips_needed",
        "Enter the chips that {name} had at the start of the hand, or put all who are out in order. "
        "More chips earn the better place (house rule 11).",
        name=name,
    )


def _nobody_left() -> Refusal:
    return Refusal("nobody_left", "Someone has to win the hand. Leave the winner out.")


def too_many_chips(chips: int, in_play: int) -> Refusal:
    return Refusal("bad_chips", "That is {chips} chips, but only {total} are in play.", chips=chips, total=in_play)


@rule
def eliminate(draft: Draft, command: Eliminate) -> None:
    """Place the players who are out in one hand, or add them to the round of hand for hand (house rule 11)."""
    if _joins_round(draft, command):
        _join_round(draft, command)
        return
    draft.record(ev.Eliminated(busts_of(draft, command), draft.clock.level))
    for out in command.players:
        if out.by:
            credit(draft, lives_of(draft.last_entry(out.player))[-1], out.by)
    finish_if_won(draft)


def _joins_round(draft: Draft, command: Eliminate) -> bool:
    return command.join_round and draft.state.round is not None


def _join_round(draft: Draft, command: Eliminate) -> None:
    """Tick off the players' tables, with these players beside any who are already out there."""
    _losers(draft, command)
    draft.require_play()
    state = draft.state
    done = state.round.done if state.round else {}
    tables: dict[int, dict[int, RoundBust]] = {}
    for out in command.players:
        entry = draft.playing(out.player)
        if entry.table is None:
            raise Refusal(
                "no_seat", "{name} has no seat, and cannot be out in this round.", name=state.name_of(entry.id)
            )
        earlier = {each.entry: each for each in done.get(entry.table) or () if state.entries[each.entry].seat}
        tables.setdefault(entry.table, earlier)[entry.id] = _round_bust(draft, entry, out)
    for table, out_there in tables.items():
        if tuple(out_there.values()) != done.get(table):
            tick_table(draft, table, tuple(out_there.values()))


def tick_table(draft: Draft, table: int, out: tuple[RoundBust, ...]) -> None:
    """Record that a table has finished the round's hand, provided that all who are out in the round can be."""
    if len(out) == draft.table(table).count:
        raise _nobody_left()
    draft.record(ev.TableDone(table, out))
    if out:
        _losers(draft, round_elimination(draft.state))


def round_elimination(state: State) -> Eliminate:
    """All who are out in this round, as one hand. A winner whose entry has been voided since gets no bounty."""
    players = []
    for bust in out_this_round(state):
        winners = tuple(by for by in bust.by if _was_in_the_hand(state, by))
        players.append(Out(state.entries[bust.entry].player, bust.chips or None, winners, bust.order))
    return Eliminate(tuple(players))


def _was_in_the_hand(state: State, player: int) -> bool:
    """Tell whether a player's last entry can have won this round's hand. An earlier one than a voided one cannot."""
    entries = state.players[player].entries
    return bool(entries) and state.entries[entries[-1]].status in ("playing", "disqualified")


class Knockout(Command, frozen=True, tag="knockout"):
    player: Who
    by: tuple[Who, ...]
    number: int | None = None  # which of his entries, from 1; None is the last that was knocked out
    life: int | None = None  # which knockout of that entry, from 1, where rebuys let them stand; None is the last


@rule
def knockout(draft: Draft, command: Knockout) -> None:
    """Name, or correct, who knocked a player out, and so gets his bounty."""
    draft.require_started()
    player = draft.player(command.player)
    if command.number is None:
        draft.numbered_entry(player, 1)
    entries = player.entries if command.number is None else [draft.numbered_entry(player, command.number).id]
    lives = [life for entry in entries for life in lives_of(draft.state.entries[entry]) if life.knocked_out]
    if not lives:
        raise Refusal("not_out", "{name} was not knocked out.", name=player.name)
    if not (lives := [life for life in lives if command.life in (None, life.id.number)]):
        number = str(command.life)[:9]
        raise Refusal("not_out", "{name} has no knockout number {number}.", name=player.name, number=number)
    credit(draft, lives[-1], command.by)


def _winners(draft: Draft, entry: Entry, by: tuple[Who, ...]) -> tuple[int, ...]:
    players = tuple(sorted({draft.last_entry(who).player for who in by}))
    if entry.player in players:
        raise Refusal("own_bounty", "{name} cannot be the one who won that hand.", name=draft.state.name_of(entry.id))
    return players


def credit(draft: Draft, life: Life, by: tuple[Who, ...]) -> None:
    """Record who knocked a life out."""
    entry = draft.state.entries[life.id.entry]
    players = _winners(draft, entry, by)
    if players == life.by:
        raise unchanged()
    draft.record(ev.KnockedOut(entry.id, players, None if life.id == last_life(entry) else life.id.number))


def check_leaving_chips(draft: Draft, chips: int) -> None:
    if chips < 0:
        raise Refusal("bad_chips", "A stack cannot be below zero.")
    if chips >= draft.state.chips:
        raise too_many_chips(chips, draft.state.chips)


class MarkNoShow(Command, frozen=True, tag="no_show"):
    player: Who
    absent: bool = True


@rule
def no_show(draft: Draft, command: MarkNoShow) -> None:
    """Mark a player as a no-show, or as present. He keeps his seat, is dealt in and pays his blinds."""
    draft.require_not_over()
    entry = draft.playing(command.player)
    if entry.absent == command.absent:
        raise unchanged()
    draft.record(ev.NoShow(entry.id, command.absent))


class PullStack(Command, frozen=True, tag="pull_stack"):
    player: Who
    chips: int | None = None  # the starting stack


@rule
def pull_stack(draft: Draft, command: PullStack) -> None:
    """Take a no-show's stack out of play. He takes the next place, and the buy-in stays in the pool (house rule 3)."""
    draft.require_running()
    entry = draft.playing(command.player)
    chips = entry.chips if command.chips is None else command.chips
    check_leaving_chips(draft, chips)
    draft.record(ev.StackPulled(entry.id, chips, draft.clock.level))
    finish_if_won(draft)
