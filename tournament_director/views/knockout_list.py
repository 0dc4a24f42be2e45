"""Every knockout of an event in order, with who won what, for paper and spreadsheets."""

from typing import NamedTuple

from tournament_director.tournament.model.bounties import last_life, lives_of
from tournament_director.tournament.model.knockouts import Win
from tournament_director.tournament.model.maps import as_dict
from tournament_director.tournament.model.state import State


class ListedKnockout(NamedTuple):
    loser: int  # player
    rebought: bool  # he played on after a rebuy
    bounty: int
    wins: tuple[Win, ...]  # none while nobody is named


def knockout_list(state: State, *, with_flights: bool = False) -> list[ListedKnockout]:
    """List the knockouts, earliest first. Keeping one's own bounty at an early end is none.

    Those of day 2's flights were settled there, and are listed only if asked for.
    """
    if state.phase == "cancelled":
        return []
    worked_out, entries = as_dict(state.bounties.knockouts), as_dict(state.entries)
    lives = [life for entry in entries.values() for life in lives_of(entry) if life.knocked_out]
    found = []
    for life in sorted(lives, key=lambda life: (life.turn, life.id)):
        origin = entries[life.id.entry].origin
        in_flight = origin and (not origin.plays_on or life.id != last_life(entries[life.id.entry]))
        if life.player not in life.by and (with_flights or not in_flight):
            known, rebought = worked_out.get(life.id), life.id.number <= len(entries[life.id.entry].earlier_knockouts)
            found.append(ListedKnockout(life.player, rebought, *((known.bounty, known.wins) if known else (0, ()))))
    return found
