"""Mystery bounties become another kind before their envelopes are set."""

import pytest

from tournament_director.tournament.prizes.payouts import bounties_won, unclaimed_bounties


@pytest.mark.parametrize("kind", ["fixed", "progressive"])
def test_an_unnamed_knockout_is_then_worth_its_bounty_and_the_winner_does_not_get_it(new_evening, kind):
    evening = new_evening("Anna", "Tom", "Pia", bounty=1000, bounty_kind="mystery").start()
    evening.out("Pia")
    evening.do("set_terms", bounty_kind=kind)
    assert unclaimed_bounties(evening.state) == 1000
    evening.do("eliminate", players=[{"player": "Tom", "by": ["Anna"]}])
    assert bounties_won(evening.state) == {1: 2000}
