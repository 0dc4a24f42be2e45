"""Progressive bounties: a share in cash, the rest on the winner's head, and corrections that carry through."""

import pytest

from tests.tournament.helpers import running
from tournament_director.base.refusal import Refusal
from tournament_director.tournament.prizes.payouts import bounties_won, knockouts, payout_to, to_settle
from tournament_director.views.status import status


@pytest.fixture
def evening(new_evening):
    return running(new_evening, range(1, 6), bounty=1000, bounty_kind="progressive", late_until=1, reentries=1)


def out(evening, name, *by):
    evening.do("eliminate", players=[{"player": name, "by": by}])


def heads(evening):
    return status(evening.state, evening.director.clock())["heads"]


def money(evening):
    """The cash won by player, and the heads that have grown."""
    return bounties_won(evening.state), {name: cents for name, cents in heads(evening).items() if cents != 1000}


@pytest.fixture
def chain(evening):
    out(evening, "A2", "A1")
    out(evening, "A1", "A3")
    out(evening, "A3", "A4")
    assert money(evening) == ({1: 500, 3: 750, 4: 875}, {"A4": 1875})
    return evening


@pytest.mark.parametrize(("share", "cash"), [(5000, 501), (7000, 701), (0, 0), (10_000, 1001)])
def test_the_odd_cent_is_paid_in_cash(new_evening, share, cash):
    evening = running(new_evening, range(1, 4), bounty=1001, bounty_kind="progressive", bounty_cash=share)
    out(evening, "A2", "A1")
    assert (payout_to(evening.state, 1).bounties, heads(evening)) == (cash, {"A1": 2002 - cash, "A3": 1001})


def test_several_winners_split_first_with_odd_cents_by_order_of_entry(evening):
    out(evening, "A5", "A3", "A1", "A2")
    assert money(evening) == ({1: 167, 2: 167, 3: 167}, {"A1": 1167, "A2": 1166, "A3": 1166})


def test_the_winner_collects_his_own(chain):
    out(chain, "A5", "A4")
    assert (bounties_won(chain.state), heads(chain)) == ({1: 500, 3: 750, 4: 3750}, {})


def test_another_winner_carries_through_and_undo_takes_it_back(chain):
    before = chain.state
    chain.do("pay_prize", player="A3")
    chain.do("knockout", player="A2", by=["A5"])
    chain.reopen()
    assert money(chain) == ({3: 500, 4: 750, 5: 500}, {"A4": 1750, "A5": 1500})
    assert [(each.player, each.owed) for each in to_settle(chain.state)] == [(3, -250)]
    chain.do("undo")
    chain.do("undo")
    assert chain.state == before


def test_a_knockout_that_is_named_late_counts_as_if_named_at_once(evening):
    out(evening, "A2")
    out(evening, "A1")
    assert dict(evening.state.unclaimed) == {(2, 1): 1000, (1, 1): 1000}
    evening.do("knockout", player="A2", by=["A1"])
    assert dict(evening.state.unclaimed) == {(1, 1): 1500}
    evening.do("knockout", player="A1", by=["A3"])
    assert money(evening) == ({1: 500, 3: 750}, {"A3": 1750})


def test_a_reinstated_player_has_his_grown_head_back(chain):
    chain.do("reinstate", player="A1")
    assert money(chain) == ({1: 500, 4: 500}, {"A1": 1500, "A4": 1500})


def test_an_exchange_gives_the_winner_the_other_head(chain):
    chain.do("exchange", player="A3", other="A5")
    assert money(chain) == ({1: 500, 3: 750, 4: 500}, {"A3": 1750, "A4": 1500})


def test_whoever_was_already_out_has_no_head_and_gets_it_all_in_cash(chain):
    chain.do("reorder", player="A2", rank="ahead_of", other="A1")
    assert money(chain) == ({1: 1000, 3: 500, 4: 750}, {"A4": 1750})


def test_a_voided_entry_takes_its_bounty_out_of_the_chain(chain):
    chain.do("void_entry", player="A1")
    assert money(chain) == ({4: 500}, {"A4": 1500})
    assert dict(chain.state.unclaimed) == {(2, 1): 1000}


@pytest.mark.parametrize(("chips", "won"), [(200, {1: 500, 3: 750}), (100, {1: 1000, 3: 500})])
def test_two_out_in_one_hand_where_one_is_named_for_the_other(evening, chips, won):
    players = [{"player": "A1", "chips": chips, "by": ["A3"]}, {"player": "A2", "chips": 100, "by": ["A1"]}]
    evening.do("eliminate", players=players)
    assert bounties_won(evening.state) == won


def test_a_reentry_begins_with_a_new_head_and_an_old_knockout_stays_with_the_old_one(evening):
    out(evening, "A2")
    out(evening, "A1", "A3")
    evening.do("register", player="A1")
    evening.do("knockout", player="A2", by=["A1"])
    assert money(evening) == ({1: 500, 3: 750}, {"A3": 1750})
    out(evening, "A4", "A1")
    assert heads(evening)["A1"] == 1500


@pytest.mark.parametrize(("verb", "more"), [("pull_stack", {}), ("disqualify", {"chips": 5, "reason": "Cheating"})])
def test_the_head_of_a_player_who_is_removed_goes_to_the_winner(evening, verb, more):
    out(evening, "A2", "A1")
    evening.do(verb, player="A1", **more)
    out(evening, "A3", "A5")
    out(evening, "A4", "A5")
    assert bounties_won(evening.state) == {1: 500, 5: 4500}


def test_at_an_early_end_each_keeps_his_whole_head(chain):
    stacks = [{"player": "A4", "chips": 10}, {"player": "A5", "chips": 20}]
    chain.do("end_early", players=stacks, reason="The room closes")
    assert bounties_won(chain.state) == {1: 500, 3: 750, 4: 2750, 5: 1000}
    assert knockouts(chain.state) == {1: 1, 3: 1, 4: 1}


def test_new_terms_apply_to_the_knockouts_so_far(chain):
    chain.do("set_terms", bounty_cash=8000)
    assert money(chain) == ({1: 800, 3: 960, 4: 992}, {"A4": 1248})
    chain.do("set_terms", bounty=2000, bounty_cash=5000)
    assert bounties_won(chain.state) == {1: 1000, 3: 1500, 4: 1750}
    chain.do("set_terms", bounty_kind="fixed")
    assert bounties_won(chain.state) == {1: 2000, 3: 2000, 4: 2000}
    assert "heads" not in status(chain.state, chain.director.clock())


def test_a_share_above_the_whole_is_refused_with_its_figure(evening):
    with pytest.raises(Refusal, match=r"0 to 100 %, not 100\.5 %"):
        evening.do("set_terms", bounty_cash=10_050)
