"""The digest of a real event, and the `season` command."""

import json

import pytest
from click.testing import CliRunner

from tournament_director.cli.main import cli
from tournament_director.club.seasons.results import event_results
from tournament_director.club.seasons.scoring import formula_values


@pytest.fixture
def played(new_evening):
    evening = new_evening(
        *("Ann", "Ben", "Cleo"),
        buy_in=2000,
        fee=200,
        bounty=500,
        rebuy={"price": 1000, "fee": 100, "chips": 1000, "until": 1},
        deductions=[{"name": "Final", "each": 300, "for_final": True}, {"name": "Food", "amount": 100}],
        league={"formula": "n - r + 1 + nh"},
    ).start()
    evening.do("buy", what="rebuy", players=["Ben"])
    evening.do("set_prizes", amounts=[4000, 2000])
    evening.do("eliminate", players=[{"player": "Cleo", "by": ["Ann", "Ben"]}])
    return evening


def finish(evening):
    evening.do("eliminate", players=[{"player": "Ben", "by": ["Ann"]}])


def test_a_digest_has_every_value_of_a_formula(played):
    finish(played)
    digest = event_results(played.state, "key")
    assert digest.field.for_final == 900
    assert list(formula_values(digest))[1] == {
        "n": 3,
        "nm": 3,
        "pp": 60,
        "mr": 2,
        "tnr": 1,
        "tna": 0,
        "defaultBuyinFee": 22,
        "totalBuyinsAmount": 66,
        "totalRebuysAmount": 11,
        "totalAddOnsAmount": 0,
        "r": 2,
        "leagueRank": 2,
        "inLeague": 1,
        "position": 2,
        "ro": 1,
        "finalTable": 1,
        "m": 1,
        "nh": 0.5,
        "nb": 0.5,
        "nr": 1,
        "na": 0,
        "bc": 27,
        "rc": 11,
        "ac": 0,
        "tc": 38,
        "pw": 20,
        "bw": 2.5,
        "tw": 22.5,
        "t": -15.5,
    }


def test_those_still_in_have_the_next_place_and_full_credit_gives_whole_knockouts(played):
    played.do("set_terms", league={"full_credit": True})
    played.do("adjust_points", player="Ben", knockouts=2, points=-4, reason="Missed")
    found = [(each.place, each.knockouts, each.adjusted) for each in event_results(played.state, "key").results]
    assert found == [(2, 1, 0), (2, 3, -4), (3, 0, 0)]


def test_the_command_prints_the_table_and_names_what_it_leaves_out(played):
    def season(*options):
        return CliRunner().invoke(cli, ["--language", "en", "season", *[str(played.director.path)] * 2, *options])

    assert json.loads((early := season()).stdout) == {"table": []}
    assert "is not finished" in early.stderr
    finish(played)
    first = {"rank": 1, "player": "Ann", "events": 1, "knockouts": 1.5, "total": 4.5, "points": 4.5}
    assert json.loads(season().stdout)["table"][0] == first
    assert [row["points"] for row in json.loads(season("--formula", "10 * position").stdout)["table"]] == [30, 20, 10]
    failed = season("--formula", "1 / (r - 1)")
    assert (failed.exit_code, "cannot be scored" in failed.stderr) == (1, True)
