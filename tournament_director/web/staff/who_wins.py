"""Who wins? on the floor phone: the answer to the cards and bets that were tapped."""

from msgspec.structs import replace

from tournament_director.base.i18n import N_, _
from tournament_director.base.refusal import Refusal
from tournament_director.views.ruling_desk.pots import breakdown
from tournament_director.views.ruling_desk.showdown import (
    ShowdownFacts,
    left_with_nothing,
    settle_facts,
    showdown_answer,
    showdown_question,
    still_missing,
)
from tournament_director.views.ruling_desk.table import TableInQuestion
from tournament_director.wording.phrases import explain, listed

from .permissions import Json
from .registry import staff_view, staff_words
from .ruling_table import Dispute, offered
from .seen import Seen

staff_words(
    showdownCards=N_("Cards"),
    showdownBets=N_("Bets"),
    showdownBoard=N_("Board"),
    showdownNoCard=N_("No card yet"),
    showdownFold=N_("Fold"),
    showdownFolded=N_("folded"),
    showdownBetsHint=N_("All that the player has put in during this hand, with blinds and without antes."),
    showdownAllIn=N_("All-in"),
    showdownSame=N_("Same as the top bet"),
    showdownNext=N_("Continue"),
    showdownAntes=N_("Antes in all"),
    showdownChip=N_("Smallest chip"),
    showdownButton=N_("Button"),
    showdownAggressor=N_("Last to bet on the river"),
)


@staff_view("who_wins", "give_rulings")
def who_wins(seen: Seen, dispute: Dispute, facts: ShowdownFacts) -> Json:
    """Settle a showdown. What is missing comes as `hint`, and what is wrong as `problem`."""
    table, positions = dispute.asked(seen), dispute.known_positions(seen)
    if facts.button is None and positions:
        facts = replace(facts, button=positions.button)
    if missing := still_missing(facts, table.name):
        return {"hint": missing}
    try:
        settled = settle_facts(facts, seen.state.terms.options.hand_rules)
    except Refusal as refusal:
        name = next((name for seat, name in table.names.items() if seat == refusal.facts.get("seat")), None)
        return {"problem": f"{name}: {explain(refusal)}" if name else explain(refusal)}
    aggressor = table.name(facts.aggressor) if facts.aggressor else _("Nobody")
    # A dead button lies on an empty seat, so the page asks for the button on the drawn table.
    question = showdown_question(settled, table, ())
    return {
        **offered(seen, showdown_answer(settled, table.name), table, dispute.rulings),
        "breakdown": breakdown(settled.showdown, settled.outcome, table.name, settled.point),
        "question": question,
        "asks": question and ("aggressor" if settled.point == "aggressor" else "button"),
        "button": facts.button and table.name(facts.button),
        "aggressor": None if facts.aggressor is None else aggressor,
        "out": _losers(seen, table, left_with_nothing(settled, table)),
    }


def _losers(seen: Seen, table: TableInQuestion, chips_by_seat: dict[int, int]) -> Json | None:
    """Offer to eliminate those of the beaten all-ins who are still playing at this table."""
    state, found = seen.state, seen.state.floor.get(table.number or 0)
    here = {state.entries[entry].player for entry in found.taken.values()} if found else set()
    out = {seat: chips for seat, chips in chips_by_seat.items() if table.players.get(seat) in here}
    if not out or state.phase != "running":
        return None
    return {
        "label": _("Eliminate {names}…").format(names=listed([table.name(seat) for seat in out])),
        "players": [{"player": table.players[seat], "chips": chips} for seat, chips in out.items()],
    }
