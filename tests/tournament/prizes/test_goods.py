"""Prizes that are not money: who wins them, ties, handing them over, and corrections."""

from random import Random

import pytest

from tests.evening import field
from tests.tournament import goods_laws, laws
from tournament_director.base.refusal import Refusal
from tournament_director.tournament import todo
from tournament_director.tournament.play.bubble import off_the_money
from tournament_director.tournament.prizes import goods_due
from tournament_director.tournament.prizes.standings import standings
from tournament_director.tournament.prizes.winnings import prize_bands
from tournament_director.wording.phrases import explain
from tournament_director.wording.prizes import places_name, prize_won, prize_words

NAMES = "Anna", "Ben", "Cleo", "Dan", "Eva"
GOODS = [{"name": "Trophy", "first": 1}, {"name": "Voucher", "first": 2, "last": 3}]


def won(evening):
    state = evening.state
    return {state.name_of(row.entry): text for row in standings(state) if (text := prize_won(state, row))}


def tie(evening, *names):
    evening.do("eliminate", players=[{"player": name, "chips": 100} for name in names])


def due(evening):
    return [type(task).__name__ for task in todo.tasks(evening.state) if isinstance(task, goods_due.GoodsTask)]


@pytest.fixture
def public(new_evening):
    return new_evening(*NAMES, buy_in=0, fee=1500, goods=GOODS).start()


def test_goods_come_on_top_of_the_cash(new_evening):
    evening = new_evening(*NAMES, goods=GOODS).start()
    bands = [(places_name(band.places), prize_words(evening.state, band.each)) for band in prize_bands(evening.state)]
    assert bands == [("1st", "€160 + Trophy"), ("2nd", "€90 + Voucher"), ("3rd", "Voucher")]
    evening.out("Eva", "Dan", "Cleo", "Ben")
    assert won(evening) == {"Anna": "€160 + Trophy", "Ben": "€90 + Voucher", "Cleo": "Voucher"}
    assert [(row["player"], row["owed"]) for row in evening.status["payouts"]] == [("Anna", 16000), ("Ben", 9000)]


@pytest.mark.parametrize(
    ("goods", "says"),
    [
        ([{"name": "Cap", "first": 5, "last": 2}], "“Cap” cannot go to places 5 to 2."),
        ([{"name": "Cap", "first": 0}], "“Cap” cannot go to places 0 to 0."),
        ([{"name": "Cap", "first": 1, "last": 10**30}], "“Cap” cannot go to places 1 to"),
        ([{"name": "Cap", "first": 1, "last": 3}, {"name": "cap", "first": 3}], "Place 3 would win “Cap” twice."),
        ([{"name": " ", "first": 1}], "The name is empty."),
        ([{"name": str(place), "first": place} for place in range(1, 52)], "An event has up to 50"),
    ],
)
def test_bad_goods_are_refused_with_their_figures(public, goods, says):
    before = public.state
    with pytest.raises(Refusal) as refusal:
        public.do("set_goods", goods=goods)
    assert explain(refusal.value).startswith(says)
    assert public.state is before


def test_the_bubble_goes_by_the_places_that_win_something(public):
    assert off_the_money(public.state) == 2
    public.do("set_goods", goods=[*GOODS, {"name": "Wooden spoon", "first": 5}])
    assert off_the_money(public.state) == 2
    public.out("Eva", "Dan")
    assert won(public) == {"Eva": "Wooden spoon"}
    assert todo.AnnounceMoney() in todo.tasks(public.state)


def test_a_tie_for_the_same_thing_needs_no_decision(public):
    public.out("Eva", "Dan")
    tie(public, "Ben", "Cleo")
    assert won(public) == {"Anna": "Trophy", "Ben": "Voucher", "Cleo": "Voucher"}
    assert due(public) == ["HandOver"]


def test_a_tie_for_one_thing_waits_for_the_floor_man_and_the_places_stay_tied(public):
    public.out("Eva")
    tie(public, "Cleo", "Dan")
    assert won(public) == dict.fromkeys(("Cleo", "Dan"), "Voucher (tie not decided)")
    assert due(public) == ["BreakTie"]
    with pytest.raises(Refusal, match="Decide the tie first"):
        public.do("hand_over", player="Cleo")
    with pytest.raises(Refusal, match="Only the value of a ticket"):
        public.do("decide_tie", player="Dan", how="cash")
    public.do("decide_tie", player="Dan")
    assert won(public) == {"Dan": "Voucher"}
    assert [row["place"] for row in public.status["standings"]] == [3, 3, 5]
    public.do("decide_tie", player="Cleo", how="anew")
    assert due(public) == ["BreakTie"]


def test_a_decision_lapses_when_others_tie(public):
    public.out("Eva")
    tie(public, "Cleo", "Dan")
    public.do("decide_tie", player="Dan")
    public.do("reorder", player="Eva", rank="tied_with", other="Dan")
    assert set(won(public).values()) == {"Voucher (tie not decided)"}


def test_a_correction_takes_a_good_back_and_gives_it_to_the_right_player(public):
    public.out("Eva", "Dan", "Cleo", "Ben")
    for name in ("Anna", "Ben", "Cleo"):
        public.do("hand_over", player=name)
    assert [type(task) for task in todo.tasks(public.state)] == [todo.CloseTheBooks]
    public.do("exchange", player="Cleo", other="Dan")
    assert due(public) == ["TakeBack", "HandOver"]
    public.do("hand_over", player="Cleo", back=True)
    public.do("hand_over", player="Dan", name="Voucher")
    public.reopen()
    assert due(public) == []
    held = {row["player"]: row["handed"] for row in public.status["claims"]}
    assert held == {"Anna": ["Trophy"], "Ben": ["Voucher"], "Dan": ["Voucher"]}


def test_those_behind_a_forfeit_move_up(public):
    public.out("Eva", "Dan")
    public.do("disqualify", player="Cleo", chips=100, reason="Cheating", keeps_prize=False)
    assert won(public) == {"Dan": "Voucher"}


def test_a_plain_event_has_no_keys_for_goods(new_evening):
    assert not {"goods", "claims", "tickets"} & new_evening(*NAMES).start().status.keys()


@pytest.mark.parametrize("seed", range(25))
def test_no_good_and_no_cent_is_made_or_lost_among_ties_and_corrections(new_evening, seed):
    rng = Random(seed)
    plan = rng.choice([{}, *goods_laws.SATELLITES * 2])
    evening = new_evening(*field(8), goods=rng.choice([[], *goods_laws.GOODS]), prize_plan=plan).start()
    for _step in range(60):
        state = evening.state
        one, other = rng.sample(range(1, 9), 2)
        out = rng.sample(state.playing, min(state.remaining, rng.randint(1, 3)))
        commands = goods_laws.commands_for(state, rng, one) | {
            "eliminate": {"players": [{"player": state.entries[entry].player, "chips": 100} for entry in out]},
            "exchange": {"player": one, "other": other},
            "reorder": {"player": one, "rank": rng.choice(["ahead_of", "tied_with"]), "other": other},
            "set_prize_plan": {"plan": rng.choice(goods_laws.SATELLITES)},
            "disqualify": {"player": one, "chips": 1, "reason": "Cheating", "keeps_prize": False},
            **{verb: {"player": one} for verb in ("pay_prize", "reinstate", "void_entry")},
            **{verb: {} for verb in ("end_satellite", "reopen", "undo")},
        }
        often = ["eliminate", "decide_tie", "issue_tickets", "hand_over", "end_satellite"]
        verb = rng.choice([*commands, *often * 2])
        try:
            evening.do(verb, **commands[verb])
        except Refusal:
            continue
        for law in (*laws.OF_STATES, *goods_laws.OF_STATES):
            law(evening.state)
    for law in (*laws.OF_EVENINGS, goods_laws.the_tickets_are_those_in_the_journal):
        law(evening)
