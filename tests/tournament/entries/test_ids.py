"""A player's id and his member id stay his."""

import pytest

from tests.evening import SEVEN_PM, read_state
from tests.tournament.helpers import refusal
from tournament_director.storage.erasure import Erasure
from tournament_director.tournament import commands as do
from tournament_director.tournament.model.events import Entered, Named
from tournament_director.tournament.timeline import STATES_KEPT, Action


def ids(state):
    return {player.name: (player.id, player.entries) for player in state.players.values()}


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("actions_between", [0, STATES_KEPT + 1])
def test_an_undone_id_is_not_given_out_again(new_evening, restart, actions_between):
    evening = new_evening("Anna")
    evening.do("register_all", players=["Ben", "Cleo"])
    evening.do("undo")
    for number in range(actions_between):
        evening.do("set_terms", name=f"Friday {number}")
    if restart:
        evening.reopen()
    evening.do("register_all", players=["Dirk", "Eva"])
    assert ids(evening.state) == {"Anna": (1, (1,)), "Dirk": (4, (4,)), "Eva": (5, (5,))}
    assert read_state(evening.director.path) == evening.state


def test_a_redo_brings_the_id_back_and_a_preview_uses_none_up(new_evening):
    evening = new_evening("Anna")
    evening.do("undo")
    evening.do("redo")
    assert ids(evening.director.preview(do.Register("Ben")).after)["Ben"] == (2, (2,))
    evening.do("register", player="Cleo")
    assert ids(evening.state) == {"Anna": (1, (1,)), "Cleo": (2, (2,))}


def test_a_member_id_outlasts_a_new_name_and_a_restart_but_not_erasing(new_evening):
    evening = new_evening("Anna")
    joining = Named(2, "Ben", "member-4711"), Entered(2, 2, 5000, 500)
    evening.director.journal.append(Action((do.Register,), SEVEN_PM, joining))
    evening.reopen()
    evening.do("rename", player="Ben", name="Benno")
    evening.reopen()
    assert [evening.state.players[player].member for player in (1, 2)] == [None, "member-4711"]
    assert evening.director.erase(Erasure(["Benno"]))
    assert read_state(evening.director.path).players[2].member is None
    assert b"member-4711" not in evening.director.path.read_bytes()


def test_a_renamed_member_is_the_same_player_at_his_reentry(new_evening):
    evening = new_evening("Ben", "Cleo", late_until=3, reentries=1)
    evening.do("register", player="Anna Berg", member="m1")
    evening.start().out("Anna Berg")
    evening.do("register", player="Anna Roth", member="m1")
    anna = read_state(evening.director.path).players[3]
    assert (len(evening.state.players), anna.name, anna.member, anna.entries) == (3, "Anna Berg", "m1", (3, 4))


@pytest.mark.parametrize(("name", "member"), [("tom lee", "m2"), ("Ben", "m1"), (1, "m1")])
def test_a_member_cannot_enter_under_the_name_of_another(new_evening, name, member):
    evening = new_evening("Ben", "Cleo", "Dirk", late_until=3, reentries=1)
    evening.do("register", player="Tom Lee", member="m1")
    evening.start().out("Tom Lee", "Ben")
    assert refusal(evening, "register", player=name, member=member) == "name_taken"
    evening.do("register", player="Tom Lee (Bonn)", member="m2")
    assert evening.state.players[5].member == "m2"


def test_a_player_who_entered_by_name_takes_the_member_id_of_his_reentry(new_evening):
    evening = new_evening("Anna", "Ben", "Cleo", late_until=3, reentries=1).start()
    evening.out("Anna")
    evening.do("register", player="ANNA", member="m1")
    assert (evening.state.players[1].name, evening.state.players[1].member) == ("Anna", "m1")
    evening.do("undo")
    assert evening.state.players[1].member is None
