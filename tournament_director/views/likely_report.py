"""Which report the floor-man most likely wants."""

from tournament_director.tournament.model.state import State
from tournament_director.tournament.play.chips import next_day_drawn
from tournament_director.tournament.prizes.goods_due import goods_tasks
from tournament_director.tournament.prizes.payouts import payouts
from tournament_director.tournament.prizes.winnings import winning_places


def likely_report(state: State) -> str:
    if state.phase == "cancelled":
        return "refunds"
    if state.phase == "finished":
        return "payouts" if goods_tasks(state) or any(payout.owed for payout in payouts(state)) else "results"
    if state.bagged:
        return "seating" if next_day_drawn(state) else "counts"
    if state.phase == "running" and state.remaining <= winning_places(state):
        return "payouts"
    if state.floor:
        return "seating"
    return "cards" if state.remaining else "structure"
