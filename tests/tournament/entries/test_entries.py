"""Entering, renaming, withdrawing and cancelling, and the money that goes with them."""

import unicodedata

import pytest

from tests.tournament.helpers import refusal, results, running, seat_of, sizes
from tournament_director.tournament.cash.closing import SoldAs, closing
from tournament_director.tournament.cash.refunds import Refund, refunds
from tournament_director.tournament.commands import Withdraw
from tournament_director.tournament.model.events import Withdrew
from tournament_director.tournament.timeline import Action, Timeline


def names(evening):
    return [player["name"] for player in evening.status["players"]]


def test_the_buy_in_goes_to_the_pool_and_the_fee_to_the_house(new_evening):
    status = new_evening("Ida", "Ole", "Uwe").status
    assert status["money"] == {"collected": 16500, "refunded": 0, "fees": 1500, "prize_pool": 15000}
    assert (status["entries"], status["chips"]) == (3, 30000)


@pytest.mark.parametrize("typed", ["JÖRG LANG", " jörg\u00a0 lang ", "Jo\u0308rg Lang", "\u200eJörg Lang"])
def test_a_name_cannot_be_entered_twice_however_it_is_typed(new_evening, typed):
    assert refusal(new_evening("Jörg Lang"), "register", player=typed) == "name_taken"


@pytest.mark.parametrize(("name", "code"), [("", "name_empty"), (" \u200b", "name_empty"), ("x" * 81, "name_too_long")])
def test_an_unusable_name_is_refused(new_evening, name, code):
    assert refusal(new_evening(), "register", player=name) == code


def test_one_bad_name_keeps_a_whole_list_out(new_evening):
    assert refusal(new_evening(), "register_all", players=["Ida", "Ole", "ida"]) == "name_taken"


def test_a_name_of_digits_is_not_an_id(new_evening):
    evening = new_evening("2", "Ole")
    evening.do("withdraw", player="2")
    assert names(evening) == ["Ole"]


def test_renaming_frees_the_old_name_and_keeps_the_id(new_evening):
    evening = new_evening("Ida", "Ole")
    evening.do("rename", player=1, name="Ida Holm")
    evening.do("register", player="Ida")
    assert names(evening) == ["Ida Holm", "Ole", "Ida"]
    assert refusal(evening, "rename", player="Ole", name="ida holm") == "name_taken"


def test_withdrawing_returns_the_buy_in_but_not_the_fee(new_evening):
    evening = new_evening("Ida", "Ole")
    evening.do("withdraw", player="Ida")
    assert evening.status["money"] == {"collected": 11000, "refunded": 5000, "fees": 1000, "prize_pool": 5000}
    assert refunds(evening.state) == [Refund(player=1, paid=5500, returned=5000, due=0)]


def test_an_entry_made_by_mistake_leaves_no_fee(new_evening):
    evening = new_evening("Ida", "Ole")
    evening.do("withdraw", player="Ida", mistake=True)
    assert evening.status["money"] == {"collected": 11000, "refunded": 5500, "fees": 500, "prize_pool": 5000}


def test_whoever_comes_back_pays_again_and_is_spelt_as_typed_now(new_evening):
    evening = new_evening("iDA")
    evening.do("withdraw", player="ida")
    evening.do("register", player="Ida")
    assert names(evening) == ["Ida"]
    assert evening.status["money"]["fees"] == 1000


def test_nothing_is_refunded_after_the_start(new_evening):
    assert refusal(running(new_evening, [1, 2, 3]), "withdraw", player="A1") == "started"


def test_cancelling_refunds_everything_even_a_fee_kept_before(new_evening):
    evening = new_evening("Ida", "Ole", "Uwe", "Eva")
    evening.do("withdraw", player="Ida")
    evening.start().out("Ole")
    evening.do("cancel")
    assert evening.status["money"] == {"collected": 22000, "refunded": 22000, "fees": 0, "prize_pool": 0}
    assert [row.due for row in refunds(evening.state)] == [500, 5500, 5500, 5500]
    assert evening.status["prizes"] == []
    assert refusal(evening, "resume") == "cancelled"


def test_the_only_player_of_a_cancelled_event_has_not_won_it(new_evening):
    evening = new_evening("Ida")
    evening.do("cancel")
    assert results(evening) == []


def test_a_corrected_price_applies_to_the_entries_that_stand(new_evening):
    evening = new_evening("Ida", "Ole", "Uwe")
    evening.do("withdraw", player="Ida")
    evening.do("set_terms", buy_in=2000, fee=0)
    assert evening.status["money"] == {"collected": 9500, "refunded": 5000, "fees": 500, "prize_pool": 4000}


def test_there_is_no_late_entry_unless_the_terms_allow_it(new_evening):
    assert refusal(running(new_evening, [1, 2]), "register", player="Ida") == "entry_closed"


def test_late_entry_stays_open_through_the_break_after_its_last_level(new_evening):
    evening = running(new_evening, [1, 2, 3], [1, 2], late_until=2, seats=3)
    evening.wait(minutes=49)
    evening.do("register", player="Ida")
    assert seat_of(evening, "Ida") == (2, 3)
    evening.wait(minutes=1)
    assert refusal(evening, "register", player="Ole") == "entry_closed"


def test_re_entries_are_counted_for_each_player(new_evening):
    evening = running(new_evening, [1, 2, 3], late_until=1, reentries=1)
    evening.out("A1")
    evening.do("register", player="a1")
    assert (evening.status["entries"], sizes(evening), results(evening)) == (4, {1: 3}, [])
    evening.out("A1")
    assert refusal(evening, "register", player="A1") == "no_reentry"


def test_whoever_never_paid_owes_nothing_after_withdrawing(new_evening):
    evening = new_evening("Ida", "Ole")
    before = evening.status["money"]
    evening.do("register", player="Uwe", method="unpaid")
    evening.do("withdraw", player="Uwe")
    assert (evening.status["money"], dict(evening.state.unpaid), refunds(evening.state)) == (before, {}, [])
    assert closing(evening.state).sold == {SoldAs("entry", 5500): 2}


def test_an_unpaid_withdrawal_that_was_recorded_with_its_fee_replays_with_it(new_evening):
    evening = new_evening()
    evening.do("register", player="Uwe", method="unpaid")
    actions = [record.action for record in evening.director.timeline.records]
    state = Timeline.replay([*actions, Action((Withdraw,), evening.time, (Withdrew(1, 5000),))]).state
    assert (state.ledger.fees, dict(state.unpaid)) == (500, {1: 500})


@pytest.mark.parametrize(
    ("verb", "field", "code"),
    [
        ("register", "player", "name_too_long"),
        ("withdraw", "player", "unknown_player"),
        ("record_ruling", "text", "text_too_long"),
    ],
)
def test_a_heap_of_combining_marks_is_refused_without_being_composed(new_evening, monkeypatch, verb, field, code):
    evening, normalize, lengths = new_evening("Zoe\u0308"), unicodedata.normalize, [0]
    monkeypatch.setattr(unicodedata, "normalize", lambda form, text: lengths.append(len(text)) or normalize(form, text))
    assert refusal(evening, verb, **{field: "A" + "\u0301" * 40_000 + "\u0316" * 40_000}) == code
    assert (max(lengths) < 100, names(evening)) == (True, ["Zo\u00eb"])
