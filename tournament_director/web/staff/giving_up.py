"""The desk's form for a player who gives up his stack to re-enter."""

from tournament_director.base.i18n import N_, _
from tournament_director.base.refusal import Refusal
from tournament_director.session.preview import Preview
from tournament_director.tournament import commands as do
from tournament_director.tournament.model.state import Player
from tournament_director.views.prices import giving_up_means, may_give_up, price_offers
from tournament_director.wording.money_events import OFFERED_METHODS

from .answers import refusal_for_phone
from .permissions import Json
from .registry import staff_view, staff_words
from .rows import player_row
from .seen import Seen

staff_words(
    giveUpTitle=N_("Give up and re-enter"),
    giveUpChips=N_("Chips that leave play"),
    deskPrice=N_("Price of the entry"),
)


def _why_not(seen: Seen, player: int) -> str | None:
    return refusal_for_phone(Preview(seen.timeline, [do.GiveUpStack(player, 1)], seen.now))


def can_give_up(seen: Seen, player: Player) -> bool:
    """Tell whether the desk, which can make no exception, may take this player's stack and sell him a re-entry."""
    return may_give_up(seen.state, seen.clock, seen.state.entries[player.entries[-1]]) and not _why_not(seen, player.id)


@staff_view("giving_up", "register")
def giving_up(seen: Seen, player: int) -> Json:
    state = seen.state
    if player not in state.players or not state.players[player].entries:
        raise Refusal("unknown_player", "There is no player “{name}” in this event.", name=str(player)[:9])
    entry = state.entries[state.players[player].entries[-1]]
    return player_row(state, entry.id) | {
        "means": giving_up_means(state, entry),
        "why_not": _why_not(seen, player),
        "prices": [
            {"name": offer.name, "text": offer.text, "confirm": _("Re-enter for {price}").format(price=offer.cost)}
            for offer in price_offers(state)
        ],
        "methods": [[method, _(name)] for method, name in OFFERED_METHODS.items()],
    }
