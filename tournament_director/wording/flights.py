"""Sentences about flights: what a merge gives, what was corrected since, and where a player went out."""

from collections.abc import Iterator

from tournament_director.base.i18n import N_, _, formats, ngettext
from tournament_director.tournament.flights.day_two import Change, Correction
from tournament_director.tournament.flights.plan import MergePlan
from tournament_director.tournament.model.flights import Merged
from tournament_director.tournament.model.state import Player, State

from .phrases import listed

_CHANGES = {
    "entries": N_("entries from {was} to {now}"),
    "bagged": N_("players bagged from {was} to {now}"),
    "chips": N_("chips from {was} to {now}"),
    "pool": N_("the pool from {was} to {now}"),
    "bounties": N_("open bounties from {was} to {now}"),
    "level": N_("the level from {was} to {now}"),
    "stacks": N_("the bagged stacks"),
    "results": N_("names, sales or eliminations"),
    "terms": N_("the terms"),
}


def correction_text(correction: Correction, currency: str) -> str:
    changes = listed([_change(each, currency) for each in correction.changes])
    return _("“{name}” was corrected after the merge: {changes}.").format(name=correction.flight, changes=changes)


def _change(change: Change, currency: str) -> str:
    money = change.what in ("pool", "bounties")
    was, now = (formats.money(each, currency) if money else formats.number(each) for each in (change.was, change.now))
    return _(_CHANGES[change.what]).format(was=was, now=now)


def plan_lines(plan: MergePlan, currency: str) -> Iterator[str]:
    """Yield what a merge gives, then each player who has bagged twice."""
    yield _("Entries: {entries}. Players on day 2: {players}, from level {level}.").format(
        entries=formats.number(plan.entries), players=formats.number(plan.players), level=plan.level
    )
    yield _("Prize pool: {pool}. Chips in play: {chips}. Chips forfeited: {forfeited}.").format(
        pool=formats.money(plan.pool, currency),
        chips=formats.number(plan.chips),
        forfeited=formats.number(plan.forfeited),
    )
    for each in plan.doubles:
        yield _("{name} has bagged {stacks}, and plays {chips}.").format(
            name=each.name, stacks=listed(list(map(formats.number, each.stacks))), chips=formats.number(each.plays)
        )


def merged_text(merged: Merged) -> str:
    return _("Flights merged: {flights}").format(flights=listed([each.name for each in merged.flights]))


def collected_caption(state: State) -> str:
    """Name the money that came in. That of day 2 was taken at the flights' tills."""
    if not state.merged:
        return _("Collected")
    return _("Carried and collected") if state.postings.ledger.collected else _("Carried from the flights")


def flight_of(state: State, entry: int) -> str:
    """Name the flight in which an entry's play ended. Empty for one that played on, or was never in a flight."""
    origin = state.entries[entry].origin
    return state.merged.flights[origin.flight].name if state.merged and origin and not origin.plays_on else ""


def _flights_played(state: State, player: Player) -> int:
    return len({origin.flight for entry in player.entries if (origin := state.entries[entry].origin)})


def reentries_of(state: State, player: Player) -> int:
    """Count a player's re-entries. His first entry in a further flight is not one."""
    return max(0, len(player.entries) - max(1, _flights_played(state, player)))


def entries_note(state: State, player: Player) -> str:
    """Say how a player came to have several entries: by further flights, by re-entries, or both."""
    flights, again = _flights_played(state, player), reentries_of(state, player)
    notes = (
        _("played {count} flights").format(count=flights) if flights > 1 else "",
        ngettext("{count} re-entry", "{count} re-entries", again).format(count=again) if again else "",
    )
    return ", ".join(filter(None, notes))
