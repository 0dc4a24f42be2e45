"""Payouts, results and refunds."""

import pytest

from tests.evening import field
from tests.reports.reading import pages, pages_of, snapshot, text
from tests.tournament.helpers import running
from tournament_director.reports.kinds import build_payout_slip
from tournament_director.views.likely_report import likely_report


@pytest.fixture
def evening(new_evening):
    evening = new_evening("Anna", "Ben", "Cleo", "Dan")
    evening.do("set_prizes", amounts=[10000, 6001, 3999])
    return evening


def test_the_payout_sheet_can_be_printed_before_the_names_are_known(evening):
    sheet = text("payouts", evening)
    assert "Signature 1st €100.00 2nd €60.01 3rd €39.99 Total €200.00" in sheet
    assert "Provisional" in sheet


def test_tied_players_are_shown_with_their_real_shares(evening):
    evening.start().do("eliminate", players=[{"player": name, "chips": 500} for name in ("Cleo", "Dan")])
    sheet = text("payouts", evening)
    assert "1st €100.00 2nd €60.01 3rd (tie) Cleo €20.00 3rd (tie) Dan €19.99 Total €200.00" in sheet
    assert "Provisional" not in sheet


def test_a_forfeited_prize_goes_to_those_behind(evening):
    evening.start().out("Dan")
    evening.do("disqualify", player="Cleo", chips=100, reason="Chip dumping", keeps_prize=False)
    evening.out("Ben")
    rows = "1st Anna €100.00 2nd Ben €60.01 3rd Cleo (prize forfeited) €0.00 4th Dan €39.99 Total €200.00"
    assert rows in text("payouts", evening)
    assert "3rd Cleo (disqualified)" in text("results", evening)


def test_results_say_when_they_are_not_final(evening):
    evening.start().wait(minutes=25)
    evening.out("Dan")
    assert "Not final: 3 players" in text("results", evening)
    evening.out("Cleo", "Ben")
    sheet = text("results", evening)
    assert "1st Anna €100.00 2nd Ben 19:25 2 €60.01 3rd Cleo 19:25 2 €39.99 4th Dan 19:25 2" in sheet
    assert "Not final" not in sheet


def test_a_withdrawal_refunds_the_buy_in_but_not_the_fee(evening):
    evening.do("withdraw", player="Ben")
    assert "Signature Ben €55.00 €5.00 €50.00 Total €55.00 €5.00 €50.00" in text("refunds", evening)


def test_a_cancellation_refunds_all_that_is_left_and_pays_no_prizes(evening):
    evening.do("withdraw", player="Ben")
    evening.do("cancel")
    sheet = text("refunds", evening)
    assert "Anna €55.00 €0.00 €55.00 Ben €55.00 €50.00 €5.00" in sheet
    assert "Total €220.00 €50.00 €170.00" in sheet
    assert "The event was cancelled" in text("payouts", evening)


def test_results_can_keep_to_the_paid_places(evening):
    evening.start().out("Dan")
    assert "Nobody has finished in the money" in text("results", evening, paid_only=True)
    evening.out("Cleo")
    sheet = text("results", evening, paid_only=True)
    assert "3rd Cleo" in sheet
    assert "Dan" not in sheet


def test_rebuys_and_add_ons_are_named_so_that_the_pool_adds_up(new_evening):
    offer = {"chips": 5000, "until": 2}
    terms = {"rebuy": {"price": 2000, "fee": 100, **offer}, "addon": {"price": 1000, **offer}, "bounty": 500}
    evening = new_evening("Anna", "Ben", "Cleo", **terms).start()
    for what, name in (("rebuy", "Cleo"), ("rebuy", "Cleo"), ("rebuy", "Ben"), ("addon", "Cleo")):
        evening.do("buy", what=what, players=[name])
    evening.do("void_purchase", what="rebuy", player="Ben")
    evening.out("Cleo")
    for kind in ("payouts", "results", "prizes"):
        sum_ = (
            "€150.00 (3 entries at €50.00) + €40.00 (2 rebuys) + €10.00 (1 add-on) = €200.00. Bounties are paid on top"
        )
        assert sum_ in text(kind, evening)
    assert "Cleo (2 rebuys, 1 add-on)" in text("results", evening)


@pytest.mark.parametrize("count", range(15, 22))
def test_neither_a_total_nor_the_signature_stands_alone_on_a_page(new_evening, count):
    evening = new_evening(*field(count))
    evening.do("set_prizes", amounts=[5000 + count - 1 - 2 * place for place in range(count)])
    assert f"€{(5001 - count) / 100:.2f} Total" in pages("payouts", evening)[-1]
    evening.do("cancel")
    assert "Player 9 " in pages("refunds", evening)[-1]


def test_a_slip_has_one_players_place_and_money_twice(evening):
    def slip(name):
        player = next(player.id for player in evening.state.players.values() if player.name == name)
        return pages_of(build_payout_slip(player, snapshot(evening), "a4").pdf)[0]

    evening.start().out("Dan", "Cleo")
    assert slip("Cleo").count("Cleo 3rd: €39.99 Prize €39.99") == 2
    assert "Dan has won no money" in slip("Dan")
    evening.do("pay_prize", player="Cleo")
    assert "Handed over · Cash €39.99 Player's signature" in slip("Cleo")


def test_the_sheet_that_fits_follows_the_evening(evening):
    kinds = [likely_report(evening.state), likely_report(evening.start().state)]
    for name in ("Dan", "Cleo", "Ben"):
        evening.out(name)
        kinds.append(likely_report(evening.state))
    assert kinds == ["cards", "seating", "payouts", "payouts", "payouts"]
    for name in ("Anna", "Ben", "Cleo"):
        evening.do("pay_prize", player=name)
    assert likely_report(evening.state) == "results"


@pytest.mark.parametrize(("set_off", "row"), [(True, "A1 €65.00 €10.00 €55.00"), (False, "A1 €65.00 €0.00 €65.00")])
def test_the_refund_sheet_shows_what_is_handed_back_after_a_paid_bounty(new_evening, set_off, row):
    evening = running(new_evening, range(1, 7), bounty=1000)
    evening.do("eliminate", players=[{"player": "A2", "by": ["A1"]}])
    evening.do("pay_prize", player="A1")
    evening.do("void_entry", player="A1", set_off=set_off)
    sheet = text("refunds", evening)
    assert row in sheet
    assert ("Bounties that were already paid" in sheet) == set_off
