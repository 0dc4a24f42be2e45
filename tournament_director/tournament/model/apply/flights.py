"""Records the field that the flights bring to day 2."""

from msgspec.structs import replace
from rpds import HashTrieMap, HashTrieSet

from .. import events as ev
from ..bounties import lives_of
from ..exit_order import Exit, ExitOrder
from ..knockouts import EarlierKnockout
from ..maps import as_dict
from ..names import identity
from ..state import Entry, Player, State
from .knockouts import worked_out


def field_merged(state: State, event: ev.FlightsMerged) -> State:
    """Put the flights' field in place of any that an earlier merge brought. Nobody has a seat or a chip count."""
    turns = {entry: turn for turn, step in enumerate(event.exits, 1) for entry in step}
    entries = {each.entry: _entry(each, turns.get(each.entry, 0)) for each in event.entries}
    own: dict[int, list[int]] = {}
    for entry in entries.values():
        own.setdefault(entry.player, []).append(entry.id)
    state = _without(state, {entry.player for entry in state.entries.values()} - own.keys())
    players = as_dict(state.players).values()
    placed = {ids[-1] for ids in own.values()}
    origins, exits = {each.entry: each.origin for each in event.entries}, []
    for turn, step in enumerate(event.exits, 1):
        first, places = origins[step[0]], len(placed.intersection(step))
        exits.append(Exit(step, first.at, first.level, turn, places, places))
    sold, removed = sum(each.chips for each in event.entries), sum(each.chips_out for each in event.entries)
    state = replace(
        State(terms=state.terms, levels=state.levels, phase="running", bagged=True, merged=event.merged),
        players=HashTrieMap({p.id: Player(p.id, p.name, tuple(own.get(p.id, ())), p.member) for p in players}),
        entries=HashTrieMap(entries),
        unseated=HashTrieSet([entry for entry in entries if entry not in turns]),
        exits=ExitOrder().followed_by(exits),
        entry_count=len(entries),
        people=len(own),
        chips_sold=sold,
        chips_removed=removed,
        chips_adjusted=event.merged.chips - sold + removed,
        **{name: getattr(state, name) for name in _KEPT},
    )
    named = (each for each in entries.values() if each.knocked_out_by or each.earlier_knockouts)
    return worked_out(state, (life.id for entry in named for life in lives_of(entry)))


def _without(state: State, gone: set[int]) -> State:
    """Forget those whom the flights no longer have, unless a ruling or an adjustment of day 2 names them."""
    gone -= {player for ruling in state.rulings for player in ruling.players}
    gone -= {each.player for each in state.adjustments}
    for player in (state.players[id] for id in gone):
        name, member = identity(player.name), player.member or ""
        state = replace(
            state,
            players=state.players.remove(player.id),
            by_name=state.by_name.remove(name) if state.by_name.get(name) == player.id else state.by_name,
            by_member=state.by_member.remove(member) if state.by_member.get(member) == player.id else state.by_member,
            fixed=state.fixed.discard(player.id),
            identified=state.identified.discard(player.id),
        )
    return state


# What may have been prepared for day 2, and holds for a corrected field too.
_KEPT = (
    *("by_name", "by_member", "room", "fixed", "prizes", "postings"),
    *("rulings", "adjustments", "identified", "hands_to_miss"),
)


def _entry(brought: ev.Brought, turn: int) -> Entry:
    return Entry(
        brought.entry,
        brought.player,
        brought.buy_in,
        brought.fee,
        brought.chips,
        brought.status,
        turn=turn,
        chips_out=brought.chips_out,
        bounty=brought.bounty,
        purchases=brought.purchases,
        knocked_out_by=brought.by,
        earlier_knockouts=tuple(EarlierKnockout(rebuy, 1, by) for rebuy, by in brought.earlier),
        given_up=brought.given_up,
        origin=brought.origin,
    )
