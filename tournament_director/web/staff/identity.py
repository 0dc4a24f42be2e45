"""The identity check on the staff pages. They take stakes and pay no prizes, so they are told of stakes alone."""

from tournament_director.base.i18n import N_
from tournament_director.tournament.cash.identity import flag_on_stakes
from tournament_director.tournament.model.state import State
from tournament_director.views.identity import identity_line

from .permissions import Json
from .registry import staff_words

staff_words(identityChecked=N_("Identity checked"))


def identity_row(state: State, player: int, buying: int = 0) -> Json | None:
    """Give the line of a player whose stakes are flagged, counting what he is about to buy."""
    flag = flag_on_stakes(state, player, buying)
    return identity_line(state, flag)._asdict() if flag else None
