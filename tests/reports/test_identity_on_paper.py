"""The identity check on the payout sheet, the slip and the closing sheet."""

from tests.reports.reading import pages_of, snapshot, text
from tournament_director.reports.kinds import build_payout_slip


def slip(evening, player):
    return pages_of(build_payout_slip(player, snapshot(evening), "a4").pdf)[0]


def test_a_large_prize_is_marked_before_and_after_it_is_won_and_never_on_the_wall(new_evening):
    evening = new_evening("Ann", "Ben", "Cleo", buy_in=100000)
    evening.do("set_prizes", amounts=[200000, 100000])
    assert "1st (check identity) €2,000.00 2nd €1,000.00" in text("payouts", evening.start())
    evening.out("Ann", "Ben")
    assert "1st Cleo (check identity) €2,000.00 2nd Ben €1,000.00" in text("payouts", evening)
    assert "CHECK IDENTITY" in slip(evening, 3)
    assert "Checked at Cleo €1,005.00 €2,000.00 not recorded" in text("closing", evening)
    assert "identity" not in (slip(evening, 2) + text("results", evening) + text("prizes", evening)).lower()
    evening.do("check_identity", player="Cleo")
    assert "Cleo (identity checked)" in text("payouts", evening)
    assert "IDENTITY CHECKED" in slip(evening, 3)
    assert "Cleo €1,005.00 €2,000.00 19:00" in text("closing", evening)


def test_a_plain_evening_has_no_word_of_it(new_evening):
    evening = new_evening("Ann", "Ben").start()
    evening.out("Ann")
    assert "identity" not in (text("payouts", evening) + text("closing", evening) + slip(evening, 2)).lower()
