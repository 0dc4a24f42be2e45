"""Whatever is done in two flights and on their day 2, no cent is made or lost, and everyone has one result."""

from contextlib import suppress
from random import Random

import pytest

from tests.evening import Evening, field
from tests.flights import bag, plan_of
from tests.tournament.test_any_evening import BOUNTY_OFFERS, OFFER, WEIGHTS, commands_for
from tournament_director.base.refusal import Refusal
from tournament_director.session.director import Director
from tournament_director.session.merging import merge
from tournament_director.tournament.prizes.payouts import bounties_won_in_all, unclaimed_bounties
from tournament_director.tournament.prizes.standings import standings

# These would keep two flights from being bagged or merged.
APART = {"cancel", "set_terms", "set_levels", "end_day", "hand_for_hand", "undo", "redo"}


def act(evening, rng, left_out=()):
    verbs = [verb for verb in WEIGHTS if verb not in left_out]
    for verb in rng.choices(verbs, [min(WEIGHTS[verb], 10) for verb in verbs], k=120):
        with suppress(Refusal):
            evening.do(verb, **commands_for(evening, rng)[verb])


@pytest.mark.parametrize("seed", range(9))
def test_no_cent_is_made_or_lost(tmp_path, seed):
    rng, flights = Random(seed), []
    terms = {"flight": {"stop_percent": 5000}, "late_until": 2, "reentries": 1, "addon": OFFER, "bounty": 1001}
    terms |= {"bounty_kind": ("fixed", "progressive", "mystery")[seed % 3], "rebuy": rng.choice(BOUNTY_OFFERS)}
    for name, size in (("A", 14), ("B", 20)):
        evening = Evening(tmp_path / f"{name}.tdir", *field(size), **terms).start()
        act(evening, rng, APART)
        assert (evening.status["prizes"], evening.state.phase) == ([], "running")
        bag(evening.director)
        flights.append(evening.state)
        evening.director.close()
    plan = plan_of([tmp_path / "A.tdir", tmp_path / "B.tdir"], rng.choice(["best", "sum"]))
    merge(tmp_path / "2.tdir", plan, now=lambda: evening.time)
    evening.director = Director.open(tmp_path / "2.tdir", now=lambda: evening.time, rng=Random(2))
    assert sum(evening.status["chip_count"]["stacks"].values()) == evening.state.chips == plan.chips
    evening.do("open_day")
    act(evening, rng, {"undo"})
    state = evening.state
    evening.reopen()
    evening.director.close()
    assert evening.state == state
    own = state.postings.ledger
    assert state.pool.takings == own.prize_pool + sum(each.ledger.prize_pool for each in flights)
    won_in_flights = sum(bounties_won_in_all(each).get(player, 0) for each in flights for player in each.players)
    unclaimed = sum(map(unclaimed_bounties, flights))
    sold = own.bounties + sum(each.ledger.bounties for each in flights)
    assert state.ledger.bounties + won_in_flights + unclaimed == sold
    placed = {state.entries[row.entry].player for row in standings(state)}
    assert len(placed | {state.entries[entry].player for entry in state.playing}) == state.people
