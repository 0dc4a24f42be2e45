from datetime import UTC, datetime
from random import Random

import pytest

from tests.tdt import buyin, chop, player, prize, table, time, tournament, write
from tournament_director.club.saves.importing import write_event
from tournament_director.club.saves.reading import read_save
from tournament_director.reports import render
from tournament_director.session.director import Director
from tournament_director.tournament import commands as do
from tournament_director.tournament import todo
from tournament_director.tournament.prizes.payouts import knockouts, payouts
from tournament_director.tournament.prizes.standings import derive_standings, standings
from tournament_director.wording.history import describe

NOW = datetime(2026, 3, 6, 19, tzinfo=UTC)


@pytest.fixture
def imported(tmp_path):
    opened = []

    def make(*players, **keys):
        source = write(tmp_path / f"{len(opened)}.tdt", tournament(*players, **keys))
        write_event(read_save(source), source.with_suffix(".tdir"), NOW)
        opened.append(Director.open(source.with_suffix(".tdir")))
        return opened[-1]

    yield make
    for director in opened:
        director.close()


def results(director):
    return {director.state.name_of(row.entry): (row.place, row.prize) for row in standings(director.state)}


def history(director):
    return [describe(record, director.state) for record in director.timeline.records]


def three(**anna):
    return (
        player("Anna", buyin(), **anna),
        player("Bert", buyin(out=60, by=["Anna"])),
        player("Cleo", buyin(out=30, by=["Bert"])),
    )


def test_a_finished_save_is_paid_and_leaves_nothing_to_do(imported):
    prizes = [prize(1, 200, "Anna"), prize(2, 100, "Bert")]
    event = imported(*three(PointsAdjustment=-2.5), player("Listed"), prizes=prizes, end=61, formula="n - r")
    state = event.state
    assert results(event) == {"Anna": (1, 20000), "Bert": (2, 10000), "Cleo": (3, 0)}
    assert (state.phase, todo.tasks(state), state.players[1].member) == ("finished", [], "tdt:id-Anna")
    assert (state.terms.league.season, state.terms.league.formula) == ("Winter", "n - r")
    assert [(each.player, each.points) for each in state.adjustments] == [(1, -2.5)]
    assert state.exit_of(3).at.timestamp() * 1000 == time(30)
    assert history(event)[-1].startswith("200 paid to Anna; 100 paid to Bert")


@pytest.mark.parametrize(("paid", "withheld", "added"), [(250, 5000, 0), (300, 0, 0), (420, 0, 12000)])
def test_the_difference_to_the_pool_is_withheld_or_added(imported, paid, withheld, added):
    ledger = imported(*three(), prizes=[prize(1, paid, "Anna")]).state.ledger
    assert (ledger.prize_pool, ledger.withheld, ledger.added) == (paid * 100, withheld, added)


def test_purchases_keep_their_prices_and_a_knockout_before_a_rebuy_stands(imported):
    anna = player("Anna", buyin(100, rake=10, bounty=20), add_ons=[buyin(30, at=40, chips=500)])
    bert = player("Bert", buyin(50, bounty=20, out=10, by=["Anna"]), buyin(70, at=11, bounty=20, out=60, by=["Anna"]))
    state = imported(anna, bert, prizes=[prize(1, 240, "Anna")]).state
    assert (state.ledger.collected, state.ledger.fees, state.chips) == (31000, 1000, 30500)
    assert knockouts(state) == {1: 2}
    assert [(each.prize, each.bounties, each.owed) for each in payouts(state)] == [(24000, 6000, 0)]


def test_a_tie_splits_its_prizes_and_is_no_deal(imported):
    players = player("Anna", buyin()), player("Bert", buyin(out=30)), player("Cleo", buyin(out=30))
    prizes = [prize(1, 200, "Anna"), prize(2, 100, "Bert", "Cleo")]
    event = imported(*players, prizes=prizes, chops=[chop(Bert=(50, 1), Cleo=(50, 1))])
    assert results(event) == {"Anna": (1, 20000), "Bert": (2, 5000), "Cleo": (2, 5000)}
    assert event.state.deal is None


def test_a_chop_is_a_deal(imported):
    prizes = [prize(1, 200, "Anna", "Bert"), prize(2, 100, "Anna", "Bert")]
    event = imported(*three(), prizes=prizes, chops=[chop(Anna=(160, 1), Bert=(140, 2))])
    assert results(event) == {"Anna": (1, 16000), "Bert": (2, 14000), "Cleo": (3, 0)}
    assert todo.tasks(event.state) == []


def test_a_chop_of_all_who_are_left_ends_the_event(imported):
    players = player("Anna", buyin()), player("Bert", buyin()), player("Cleo", buyin(out=30))
    prizes = [prize(1, 200, "Anna", "Bert"), prize(2, 100, "Anna", "Bert")]
    event = imported(*players, prizes=prizes, chops=[chop(Anna=(160, 1), Bert=(140, 1))])
    assert results(event) == {"Anna": (1, 16000), "Bert": (1, 14000), "Cleo": (3, 0)}
    assert (event.state.phase, todo.tasks(event.state)) == ("finished", [])


def test_no_payment_is_said_to_be_cash(imported):
    anna = player("Anna", buyin(), add_ons=[buyin(at=5)])
    state = imported(anna, player("Bert", buyin(out=30)), prizes=[prize(1, 300, "Anna")]).state
    assert (state.postings.by_method("sale"), state.postings.by_method("payout")) == (
        {"unknown": 30000},
        {"unknown": -30000},
    )


def test_a_finished_event_does_not_ask_who_won_a_bounty(imported):
    state = imported(player("Anna", buyin(bounty=5)), player("Bert", buyin(bounty=5, out=30))).state
    assert (len(state.unclaimed), todo.tasks(state)) == (1, [])


def test_a_side_prize_is_kept_out_of_the_pool_and_its_winner_is_logged(imported):
    side = prize(0, 40, "Cleo", Type=2, Description="Best hand")
    state = imported(*three(), prizes=[prize(1, 260, "Anna"), side]).state
    assert [(each.name, each.amount) for each in state.terms.deductions] == [("Best hand", 4000)]
    assert [(each.text, each.players) for each in state.rulings] == [("Best hand: 40", (3,))]


@pytest.mark.parametrize("tables", [[], [table("One", None, "Anna", -1, "Bert")]])
def test_an_unfinished_save_is_played_on(imported, tables):
    players = player("Anna", buyin()), player("Bert", buyin()), player("Cleo", buyin(out=30))
    event = imported(*players, prizes=[prize(1, 200), prize(2, 100)], tables=tables, CurrentLevel=3)
    assert (event.state.phase, event.clock().level, event.clock().running) == ("running", 3, False)
    assert [entry.seat and entry.seat.seat for entry in map(event.state.entries.get, (1, 2))] == (
        [2, 4] if tables else [None, None]
    )
    assert todo.tasks(event.state)
    event.do(do.Resume())
    event.do(do.Eliminate((do.Out("Anna"),)))
    assert results(event) == {"Bert": (1, 20000), "Anna": (2, 10000), "Cleo": (3, 0)}


def test_a_save_that_has_not_begun_is_still_registering(imported):
    namesake = player("Other", buyin(), Name={"Nickname": "anna"})
    state = imported(player("Anna", buyin()), namesake, start=None).state
    assert (state.phase, [state.name_of(entry) for entry in (1, 2)]) == ("registering", ["Anna", "anna (2)"])


@pytest.mark.parametrize("seed", range(40))
def test_any_save_keeps_its_places_and_its_money(imported, seed):
    rng = Random(seed)
    names = [f"P{number}" for number in range(rng.randint(2, 7))]
    out = {name: rng.choice([None, 10, 20, 30, 40, 50, 60]) for name in names}

    def bought(out):
        by = rng.sample([*names, "Stranger"], rng.randint(0, 2))
        return buyin(rng.choice([0, 50, 100]), at=rng.randint(-5, 70), bounty=rng.choice([0, 5]), out=out, by=by)

    players = [
        player(name, *(bought(rng.choice([None, 15])) for _ in range(rng.randint(0, 2))), bought(out[name]))
        for name in names
    ]
    won = {name: rng.randint(1, 300) for name in rng.sample(names, 2)}
    event = imported(*players, prizes=[prize(place, won[name], name) for place, name in enumerate(won, 1)])
    state, found = event.state, results(event)
    for name in filter(out.get, names):
        assert found[name][0] == 1 + sum(other is None or other > out[name] for other in out.values())
    assert state.ledger.prize_pool == 100 * sum(won.values())
    if state.phase == "finished":
        assert {name: cents // 100 for name, (_place, cents) in found.items() if cents} == won
        assert tuple(derive_standings(state)) == state.final_standings
        assert not any(each.owed for each in payouts(state))
    assert history(event)[0] == "Event created"
    todo.tasks(state)
    if seed < 4:
        assert render("results", event.timeline, NOW, None).pdf.startswith(b"%PDF")
