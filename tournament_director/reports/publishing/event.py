"""An event's results, as they may be published."""

from collections import Counter
from collections.abc import Iterator, Mapping

from tournament_director.base.i18n import _, formats, ngettext, pgettext
from tournament_director.base.refusal import Refusal
from tournament_director.club.members.member import Known
from tournament_director.club.members.roster import Roster
from tournament_director.club.seasons.scoring import Scored
from tournament_director.club.seasons.shown import points
from tournament_director.storage.erasure import is_erased
from tournament_director.tournament.model.names import folded
from tournament_director.tournament.model.state import Standing, State
from tournament_director.tournament.prizes.payouts import bounties_won_in_all, knockouts
from tournament_director.tournament.prizes.standings import deal_in_force, standings
from tournament_director.tournament.prizes.winnings import winnings
from tournament_director.views.knockout_list import knockout_list
from tournament_director.wording.phrases import in_currency, listed
from tournament_director.wording.prizes import prize_parts

from .publication import Line, Publication, in_points


def event_publication(state: State, roster: Roster, *, prizes: bool, scored: Scored | None = None) -> Publication:
    """Word an event's results. No amount appears without `prizes`. `scored` has its points in a season."""
    if state.phase == "cancelled":
        raise Refusal("nothing_to_publish", "The event was cancelled.")
    if not (placed := standings(state)):
        raise Refusal("nothing_to_publish", "There is nothing to publish until the first player is out.")
    names, counts = _published_names(state, roster), knockouts(state)
    earned = _points(state, scored) if scored and state.over else {}
    won = _prizes(state, placed) if prizes else {}
    bounties = {
        player: in_currency(state, cents) for player, cents in bounties_won_in_all(state).items() if cents and prizes
    }
    columns = {
        pgettext("season table", "Knockouts"): {player: formats.number(count) for player, count in counts.items()},
        pgettext("season table", "Points"): earned,
        _("Bounties"): bounties,
        pgettext("column", "Prize"): won,
    }
    columns = {title: cells for title, cells in columns.items() if cells}
    beaten_by, sharing = _beaten_by(state, names), Counter(each.place for each in placed)

    def line(player: int, place: int | None) -> Line:
        tied = place and sharing[place] > 1
        parts = (
            won.get(player),
            _("{amount} in bounties").format(amount=bounties[player]) if player in bounties else "",
            in_points(earned[player]) if player in earned else "",
            _knockouts(counts[player]) if counts[player] else "",
            "" if place else _("still in"),
        )
        return Line(
            place=f"{'=' if tied else ''}{formats.ordinal(place)}" if place else "",
            name=names[player],
            cells=tuple(cells.get(player, "") for cells in columns.values()),
            summary=", ".join(filter(None, parts)),
            note=beaten_by.get(player, "") if place else _("still in"),
            leads=place == 1 and state.over,
        )

    places = {state.entries[each.entry].player: each.place for each in placed}
    still_in = {state.entries[entry].player for entry in state.playing} - places.keys()
    return Publication(
        kind=_("Results") if state.over else _("Standings so far"),
        title=state.terms.name,
        subtitle=" · ".join(filter(None, (formats.day(state.terms.date), state.terms.venue))),
        caution="" if state.over else _not_final(state),
        figures=tuple(_figures(state, prizes)),
        place_title=pgettext("column", "Place"),
        columns=tuple(columns),
        lines=(
            *(line(player, None) for player in sorted(still_in, key=lambda player: folded(names[player]))),
            *(line(player, place) for player, place in places.items()),
        ),
        notes=[_("The prizes include a deal.")] if won and deal_in_force(state) else [],
    )


def _published_names(state: State, roster: Roster) -> dict[int, str]:
    known = {id: Known(player.name, player.member) for id, player in state.players.items()}
    roster = roster.meeting(known.values())
    return {
        id: (None if is_erased(each.name) else roster.published_name(each)) or _("Anonymous")
        for id, each in known.items()
    }


def _prizes(state: State, placed: tuple[Standing, ...]) -> dict[int, str]:
    won = {state.entries[each.entry].player: prize_parts(state, winnings(state, each)) for each in placed}
    return {player: " + ".join(parts) for player, parts in won.items() if parts}


def _points(state: State, scored: Scored) -> dict[int, str]:
    """Give each player's points, all with the same decimals."""
    earned = {each.result.name: round(each.points, 2) for each in scored.scores}
    decimals = next(count for count in range(3) if all(round(each, count) == each for each in earned.values()))
    return {id: points(earned[each.name], decimals) for id, each in state.players.items() if each.name in earned}


def _beaten_by(state: State, names: Mapping[int, str]) -> dict[int, str]:
    """Say who knocked each player out. If he came back in, only the end of his last entry matters."""
    exits = [each for each in knockout_list(state, with_flights=True) if not each.rebought]
    ended, last = Counter(each.loser for each in exits), {each.loser: each for each in exits}
    return {
        loser: _("knocked out by {names}").format(names=listed([names[win.player] for win in each.wins]))
        for loser, each in last.items()
        if each.wins and ended[loser] == len(state.players[loser].entries)
    }


def _knockouts(count: int) -> str:
    return ngettext("{count} knockout", "{count} knockouts", count).format(count=formats.number(count))


def _not_final(state: State) -> str:
    text = ngettext(
        "Not final: {count} player is still in.", "Not final: {count} players are still in.", state.remaining
    )
    return text.format(count=formats.number(state.remaining))


def _figures(state: State, prizes: bool) -> Iterator[tuple[str, str]]:
    yield _("Players"), formats.number(state.people)
    if state.entry_count > state.people:
        yield _("Entries"), formats.number(state.entry_count)
    if prizes and state.has_pool:
        yield _("Prize pool"), in_currency(state, state.ledger.prize_pool)
