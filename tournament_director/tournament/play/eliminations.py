"""Eliminations (house rules 6 and 11), knockouts and no-shows."""

from msgspec import Struct

from tournament_director.base.refusal import Refusal

from ..model import events as ev
from ..model.draft import Command, Draft, Who, named_twice, rule, unchanged
from ..model.state import Entry, RoundBust, State
from ..prizes.setting import finish_if_won
from ..prizes.standings import place_busts
from .bubble import out_this_round


class Out(Struct, frozen=True, forbid_unknown_fields=True):
    player: Who
    chips: int | None = None
    by: tuple[Who, ...] = ()  # who knocked him out


class Eliminate(Command, frozen=True, tag="eliminate"):
    """With `join_round`, players who are out during hand for hand are placed when its round ends."""

    players: tuple[Out, ...]
    join_round: bool = False


def busts_of(draft: Draft, command: Eliminate) -> tuple[ev.Bust, ...]:
    draft.require_running()
    state = draft.state
    if not command.players:
        raise Refusal("nobody", "Choose who is out.")
    chips: dict[int, int | None] = {}
    for out in command.players:
        entry = draft.playing(out.player).id
        name = state.name_of(entry)
        if entry in chips:
            raise named_twice(name)
        if out.chips is None and (len(command.players) > 1 or _joins_round(draft, command)):
            raise Refusal(
                "chips_needed",
                "Enter the chips that {name} had at the start of the hand. They decide the places (house rule 11).",
                name=name,
            )
        if out.chips is not None and out.chips < 1:
            raise Refusal("bad_chips", "{name} must have had at least one chip.", name=name)
        chips[entry] = out.chips
    if len(chips) >= state.remaining:
        raise _nobody_left()
    if (total := sum(stack or 0 for stack in chips.values())) > state.chips:
        raise too_many_chips(total, state.chips)
    return place_busts(state, chips)


def _nobody_left() -> Refusal:
    return Refusal("nobody_left", "Someone has to win the hand. Leave the winner out.")


def too_many_chips(chips: int, in_play: int) -> Refusal:
    return Refusal("bad_chips", "That is {chips} chips, but only {total} are in play.", chips=chips, total=in_play)


@rule
def eliminate(draft: Draft, command: Eliminate) -> None:
    """Place the players who are out in one hand, or add them to the round of hand for hand (house rule 11)."""
    busts = busts_of(draft, command)
    if _joins_round(draft, command):
        _join_round(draft, command)
        return
    draft.record(ev.Eliminated(busts, draft.clock.level))
    for out in command.players:
        if out.by:
            _credit(draft, draft.last_entry(out.player), out.by)
    finish_if_won(draft)


def _joins_round(draft: Draft, command: Eliminate) -> bool:
    return command.join_round and draft.state.round is not None


def _join_round(draft: Draft, command: Eliminate) -> None:
    """Tick off the players' tables, with these players beside any who are already out there."""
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
        bust = RoundBust(entry.id, out.chips or 0, _winners(draft, entry, out.by))
        tables.setdefault(entry.table, earlier)[entry.id] = bust
    for table, out_there in tables.items():
        if tuple(out_there.values()) != done.get(table):
            tick_table(draft, table, tuple(out_there.values()))


def tick_table(draft: Draft, table: int, out: tuple[RoundBust, ...]) -> None:
    """Record that a table has finished the round's hand, provided that the round can still be placed."""
    if len(out) == draft.table(table).count:
        raise _nobody_left()
    draft.record(ev.TableDone(table, out))
    if out:
        busts_of(draft, round_elimination(draft.state))


def round_elimination(state: State) -> Eliminate:
    """All who are out in this round, as one hand. A winner whose entry has been voided since gets no bounty."""
    return Eliminate(
        tuple(
            Out(state.entries[bust.entry].player, bust.chips, tuple(by for by in bust.by if state.players[by].entries))
            for bust in out_this_round(state)
        )
    )


class Knockout(Command, frozen=True, tag="knockout"):
    player: Who
    by: tuple[Who, ...]
    number: int | None = None  # which of his entries, from 1; None is the last that is out


@rule
def knockout(draft: Draft, command: Knockout) -> None:
    """Name, or correct, who gets a player's bounty."""
    draft.require_started()
    player = draft.player(command.player)
    gone = [number for number, entry in enumerate(player.entries, 1) if draft.state.entries[entry].status == "out"]
    entry = draft.numbered_entry(player, max(gone, default=1) if command.number is None else command.number)
    if entry.status != "out":
        raise Refusal("not_out", "{name} was not knocked out.", name=player.name)
    _credit(draft, entry, command.by)


def _winners(draft: Draft, entry: Entry, by: tuple[Who, ...]) -> tuple[int, ...]:
    players = tuple(sorted({draft.last_entry(who).player for who in by}))
    if entry.player in players:
        raise Refusal("own_bounty", "{name} cannot be the one who won that hand.", name=draft.state.name_of(entry.id))
    return players


def _credit(draft: Draft, entry: Entry, by: tuple[Who, ...]) -> None:
    players = _winners(draft, entry, by)
    if players == entry.knocked_out_by:
        raise unchanged()
    draft.record(ev.KnockedOut(entry.id, players))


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
