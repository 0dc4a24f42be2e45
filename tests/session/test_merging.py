import shutil

import pytest

from tests.flights import bag, bagged, day_two, example, field, plan_of, play_down, started
from tournament_director.base.refusal import Refusal
from tournament_director.reports import KINDS, render
from tournament_director.session.director import Director
from tournament_director.session.merging import corrections, merge, read_flight, take_in
from tournament_director.session.session import Session
from tournament_director.storage.erasure import Erasure
from tournament_director.tournament import commands as do
from tournament_director.tournament.cash.closing import closing
from tournament_director.tournament.model.flights import Flight
from tournament_director.tournament.model.money_terms import Deduction
from tournament_director.tournament.play.flights import handed_on, must_stop, to_bag
from tournament_director.tournament.prizes.payouts import knockouts, payouts
from tournament_director.views.history import history
from tournament_director.views.moves import move_list, news
from tournament_director.views.status import status
from tournament_director.views.todo import to_do
from tournament_director.wording.flights import correction_text

HALF = Flight(stop_percent=5000)


def shown(director):
    answer = status(director.state, director.clock())
    money = answer["money"].get
    money_in = sum(money(name, 0) for name in ("collected", "overlay", "added"))
    assert money_in == sum(money(name, 0) for name in ("refunded", "fees", "withheld", "prize_pool", "bounties"))
    return answer


def refused(director, command):
    with pytest.raises(Refusal) as refusal:
        director.do(command)
    return refusal.value.code


def small(folder, **terms):
    terms = {"flight": HALF} | terms
    return [bagged(folder / f"1{each}.tdir", field(each, 4, "Anna Berg"), **terms) for each in "AB"]


@pytest.mark.parametrize(("entries", "left"), [(40, 6), (50, 8), (60, 9), (1, 1), (0, 0)])
def test_a_flight_stops_at_its_share_rounded_up(entries, left):
    assert Flight(stop_percent=1500).stops_at(entries) == left


def test_a_flight_has_no_prizes_and_no_winner_and_hands_on_its_pool(tmp_path):
    with started(tmp_path / "1A.tdir", field("A", 5), guarantee=5_000_00, added=100_00, late_until=3) as flight:
        play_down(flight, 1)
        assert (to_bag(flight.state), must_stop(flight.state, flight.clock())) == (1, False)
        answer = shown(flight)
        assert (answer["phase"], answer["prizes"], answer["payouts"]) == ("running", [], [])
        assert [row["place"] for row in answer["standings"]] == [2, 3, 4, 5]
        assert answer["money"] == {"collected": 1_100_00, "refunded": 0, "fees": 100_00, "prize_pool": 1_000_00}
        assert refused(flight, do.SetPrizes((1_000_00,))) == "flight"
        bag(flight)
        assert refused(flight, do.OpenDay()) == "flight"
        assert refused(flight, do.Register("Late Comer")) == "entry_closed"
        books = closing(flight.state)
        assert (books.handed_on, books.undecided, books.in_hand("cash")) == (1_000_00, 0, 1_100_00)
        flight.do(do.CloseTill(counted=1_100_00, cashier="Eva"))


def test_the_example_of_three_flights(tmp_path):
    files = example(tmp_path)
    plan = plan_of(files)
    assert [each.bagged for each in plan.flights] == [6, 8, 9]
    assert (plan.entries, plan.players, plan.chips, plan.forfeited) == (150, 21, 4_370_000, 130_000)
    assert (plan.pool, plan.level, plan.name) == (29_100_00, 11, "Main Event, day 2")
    assert [(each.name, each.plays) for each in plan.doubles] == [("Anna Berg", 210_000), ("Ben Roth", 300_000)]
    assert plan.obstacles == plan.notes == ()
    with day_two(files) as day:
        answer = shown(day)
        assert (answer["entries"], answer["remaining"], answer["chips"]) == (150, 21, 4_370_000)
        assert answer["money"] == {
            "collected": 30_000_00,
            "refunded": 0,
            "fees": 0,
            "prize_pool": 29_100_00,
            "withheld": 900_00,
        }
        assert (answer["bagged"], answer["clock"]["level"], answer["chip_count"]["gap"]) == (True, 11, 0)
        assert day.state.average_stack == 208_095
        assert closing(day.state).in_hand("cash") == 0
        assert refused(day, do.Undo()) == "nothing_to_undo"
        assert list(history(day.timeline, day.now()))[-1].text.startswith("Flights merged: Main Event 1A")
        day.do(do.OpenDay())
        assert (day.state.day, day.state.floor.seated) == (2, 21)
        play_down(day, 1)
        rows = shown(day)["standings"]
        assert len(rows) == len({row["player"] for row in rows}) == 148
        assert sum(row["prize"] for row in rows if row["place"] <= 21) == 29_100_00
        # The first out of the largest flight has outlasted the smallest share of a field.
        assert rows[-1] == {"player": "Player C59", "place": 148, "prize": 0}
        assert knockouts(day.state)[day.state.by_name["anna berg"]] >= 34 + 42
        state = day.state
    with Director.open(day.path) as again:
        assert again.state == state


def test_both_stacks_can_be_played_together(tmp_path):
    with day_two(example(tmp_path), "sum") as day:
        answer = shown(day)
        assert (answer["remaining"], answer["chips"], answer["chip_count"]["gap"]) == (21, 4_500_000, 0)
        assert answer["chip_count"]["stacks"]["Anna Berg"] == 260_000


def test_guarantee_added_money_and_fixed_deductions_count_once(tmp_path):
    deductions = Deduction(name="Trophy", amount=100_00), Deduction(name="League", each=5_00)
    with day_two(small(tmp_path, guarantee=2_000_00, added=50_00, deductions=deductions)) as day:
        money = shown(day)["money"]
    assert [money[name] for name in ("withheld", "overlay", "added", "prize_pool")] == [140_00, 540_00, 50_00, 2_050_00]


def test_no_more_places_are_paid_than_came_through(tmp_path):
    files = [bagged(tmp_path / f"{each}.tdir", field(each, 50), flight=Flight(stop_percent=200)) for each in "ABC"]
    with day_two(files) as day:
        prizes = shown(day)["prizes"]
        assert (len(prizes), sum(prizes)) == (3, 29_100_00)
        assert refused(day, do.SetPrizes((7_275_00,) * 4)) == "bad_prizes"


@pytest.mark.parametrize(
    ("kind", "carried", "head"), [("fixed", 400_00, 200_00), ("progressive", 600_00, 400_00), ("mystery", 800_00, None)]
)
def test_bounties_carry_over_and_are_all_won_in_the_end(tmp_path, kind, carried, head):
    files = small(tmp_path, bounty=100_00, bounty_kind=kind)
    flights = [read_flight(file).state for file in files]
    assert sum(handed_on(each).bounties for each in flights) == carried
    with day_two(files) as day:
        assert shown(day)["money"]["bounties"] == carried
        assert shown(day)["payouts"] == []
        if kind == "progressive":
            assert shown(day)["heads"] == {"Anna Berg": head, "Player A1": 100_00, "Player B1": 100_00}
        day.do(do.OpenDay())
        if kind == "mystery":
            day.do(do.SetEnvelopes((500_00, 200_00, 100_00)))
        play_down(day, 1)
        assert sum(each.bounties for state in (day.state, *flights) for each in payouts(state)) == 800_00


def test_a_member_id_counts_before_a_name(tmp_path):
    first = [do.Register("Anna Berg", member="1"), do.Register("Max Kern", member="2"), "C", "D"]
    second = [do.Register("Anna Roth", member="1"), do.Register("Max Kern", member="3"), "E", "F"]
    plan = plan_of([bagged(tmp_path / f"{n}.tdir", each, flight=HALF) for n, each in enumerate((first, second))])
    assert (plan.players, [each.name for each in plan.doubles]) == (3, ["Anna Berg"])
    assert [str(each) for each in plan.notes] == [
        "Two people have the same name. One of them plays on as Max Kern (2)."
    ]


@pytest.mark.parametrize(
    ("terms", "code"),
    [
        ({"currency": "USD"}, "other_currency"),
        ({"buy_in": 100_00}, "other_terms"),
        ({"deductions": (Deduction(name="Staff", percent=400),)}, "other_terms"),
    ],
)
def test_flights_with_other_terms_are_not_merged(tmp_path, terms, code):
    files = [*small(tmp_path), bagged(tmp_path / "1C.tdir", field("C", 4), **terms)]
    assert {each.code for each in plan_of(files).obstacles} == {code}


def test_what_stands_in_the_way_of_a_merge(tmp_path):
    first, second = small(tmp_path)
    started(tmp_path / "running.tdir", field("C", 4)).close()
    started(tmp_path / "plain.tdir", field("D", 4), flight=None).close()
    with Director.open(second) as flight:
        flight.do(do.SetTerms(late_until=5))
    copy = tmp_path / "copy.tdir"
    shutil.copy(first, copy)
    plan = plan_of([first, second, copy, tmp_path / "running.tdir", tmp_path / "plain.tdir"])
    assert [each.code for each in plan.obstacles] == ["entry_open", "flight_twice", "not_bagged", "no_flight"]
    with pytest.raises(Refusal):
        merge(tmp_path / "out.tdir", plan)
    assert not (tmp_path / "out.tdir").exists()


def recount(file, name, chips):
    with Director.open(file) as flight:
        flight.do(do.CountChips((do.Holding(name, chips),)))


def test_merging_again_doubles_nothing_and_takes_in_a_correction_until_day_2_begins(tmp_path):
    files = small(tmp_path)
    with day_two(files) as day:
        day.do(do.OpenDay(draw_only=True))
    before = day.path.read_bytes()
    assert merge(day.path, plan_of(files[::-1])) == "unchanged"
    assert day.path.read_bytes() == before
    recount(files[1], "Player B1", 59_000)
    (correction,) = corrections(day.state, [read_flight(file) for file in files])
    assert correction_text(correction, "EUR") == "“Main Event 1B” was corrected after the merge: the bagged stacks."
    assert merge(day.path, plan_of(files)) == "updated"
    with Director.open(day.path) as day:
        answer = shown(day)
        assert (answer["entries"], answer["remaining"], len(day.state.players)) == (8, 3, 7)
        assert (answer["chip_count"]["stacks"]["Player B1"], answer["tables"]) == (59_000, [])
        day.do(do.OpenDay())
    assert merge(day.path, plan_of(files)) == "unchanged"
    recount(files[1], "Player B1", 60_000)
    before = day.path.read_bytes()
    with pytest.raises(Refusal, match="has begun"):
        merge(day.path, plan_of(files))
    assert day.path.read_bytes() == before


def test_an_open_day_2_takes_in_another_flight_as_one_undo(tmp_path):
    files = small(tmp_path)
    with Session(day_two(files)) as session:
        before = session.director.state
        take_in(session, plan_of([*files, bagged(tmp_path / "1C.tdir", field("C", 4), flight=HALF)]))
        assert (shown(session.director)["entries"], session.director.state.remaining) == (12, 5)
        with pytest.raises(Refusal, match="not among these flights"):
            take_in(session, plan_of(files))
        session.do([do.Undo()])
        assert session.director.state == before


@pytest.mark.parametrize(
    ("correction", "new", "gone"),
    [
        (do.Rename("Player B1", "Bea Ott"), {"Bea Ott"}, {"Player B1"}),
        (do.Rename("Player B3", "PLAYER B3"), {"PLAYER B3"}, {"Player B3"}),
        (do.Rename("Player B1", "Player A1"), set(), {"Player B1"}),
        (do.Rename("Anna Berg", "Anne Berg"), {"Anne Berg"}, set()),
    ],
    ids=["renamed", "respelled", "one person after all", "two people after all"],
)
def test_a_name_that_is_corrected_in_a_flight_leaves_nobody_behind_on_day_2(tmp_path, correction, new, gone):
    files = small(tmp_path)
    with Session(day_two(files)) as session:
        day = session.director
        before = day.state
        with Director.open(files[1]) as flight:
            flight.do(correction)
        take_in(session, plan_of(files))
        names = {player.name for player in before.players.values()} - gone | new
        assert {player.name for player in day.state.players.values()} == names
        assert all(player.entries for player in day.state.players.values())
        assert dict(day.state.by_name.items()) == {each.name.lower(): id for id, each in day.state.players.items()}
        assert all(line.text for line in history(day.timeline, day.saved_at))
        assert read_flight(day.path).state == day.state
        session.do([do.Undo()])
        assert day.state == before


def test_a_player_who_is_renamed_in_his_flight_keeps_his_fixed_seat_and_day_2_its_history(tmp_path):
    files = small(tmp_path)
    with Session(day_two(files)) as session:
        day = session.director
        session.do([do.OpenDay(draw_only=True)])
        session.do([do.FixSeat("Player B1", 1, 8), do.FixSeat("Player A1", 1, 9)])
        session.do([do.CountChips((do.Holding("Player B1", 59_000),))])
        with Director.open(files[1]) as flight:
            flight.do(do.Rename("Player B1", "Bea Ott"))
        take_in(session, plan_of(files))
        assert day.state.fixed[day.state.by_name["bea ott"]].seat == 8
        with Director.open(files[0]) as flight:
            flight.do(do.Rename("Player A1", "Bea Ott"))
        take_in(session, plan_of(files))
        assert list(day.state.fixed) == [day.state.by_name["bea ott"]]
        lines = [line.text for line in history(day.timeline, day.saved_at)]
    assert any("Player B1" in line for line in lines)
    with Director.open(day.path) as day:
        assert [line.text for line in history(day.timeline, day.saved_at)] == lines


def test_the_sheets_and_the_tv_forget_the_seats_of_a_field_that_was_replaced(tmp_path):
    files = small(tmp_path)
    with Session(day_two(files)) as session:
        day = session.director
        session.do([do.OpenDay(draw_only=True)])
        session.do([do.FixSeat("Player B1", 1, 8)])
        session.do([do.CountChips((do.Holding("Player B1", 59_000),))])
        recount(files[1], "Player B1", 58_000)
        take_in(session, plan_of(files))
        assert move_list(day.timeline) == news(day.timeline, day.saved_at).moves == ()
        assert all(render(kind, day.timeline, day.saved_at).pdf for kind in KINDS)
        assert to_do(day.timeline, day.saved_at).cards


def test_erasing_on_day_2_reaches_the_name_that_a_flight_has_corrected(tmp_path):
    files = small(tmp_path)
    with Session(day_two(files)) as session:
        with Director.open(files[1]) as flight:
            flight.do(do.Rename("Player B1", "Bea Ott"))
        take_in(session, plan_of(files))
        assert session.director.erase(Erasure(["Bea Ott"]))
    left = session.director.path.read_bytes()
    assert b"Bea Ott" not in left and b"Player B1" not in left


def test_a_merge_never_overwrites_another_event(tmp_path):
    files = small(tmp_path)
    before = files[0].read_bytes()
    with pytest.raises(Refusal, match="already holds"):
        merge(files[0], plan_of(files))
    assert files[0].read_bytes() == before


@pytest.mark.parametrize(
    "command",
    [
        do.Cancel(),
        do.Reinstate("Player A3"),
        do.VoidEntry("Player A1"),
        do.SetTerms(buy_in=1),
        do.SetTerms(stack=1),
        do.SetTerms(flight=HALF),
        do.SetPayment("Player A1", "card"),
        do.CorrectPrice("Player A1", buy_in=1),
        do.Exchange("Player A3", "Player A1"),
        do.Reorder("Player A3", "ahead_of", "Player B2"),
    ],
    ids=lambda command: command.verb(),
)
def test_day_2_leaves_to_the_flights_what_happened_there(tmp_path, command):
    with day_two(small(tmp_path)) as day:
        day.do(do.OpenDay())
        assert refused(day, command) == "merged"


def test_erasing_reaches_day_2_and_is_no_correction(tmp_path):
    files = small(tmp_path)
    with day_two(files) as day:
        assert day.erase(Erasure(["Anna Berg"]))
    assert b"anna" not in day.path.read_bytes().lower()
    for file in files:
        with Director.open(file) as flight:
            flight.erase(Erasure(["Anna Berg"]))
    assert merge(day.path, plan_of(files)) == "unchanged"
    # Erased players of two flights may have the same stand-in, which does not make them one person.
    assert plan_of(files).doubles == ()
