"""What a command concerns is read from its preview, whichever client sends it."""

import pytest

from tests.evening import field
from tournament_director.api.event_file import parse_command
from tournament_director.session.conflicts import ConflictCheck

SEATS = {name: (index // 6 + 1, index % 6 + 1) for index, name in enumerate(field(12))}


def command(verb, **fields):
    return parse_command({"do": verb, **fields})


def out(name):
    return command("eliminate", players=[{"player": name}])


def register(name):
    return command("register", player=name)


MOVE = command("seat", player="Player 1", table=2, seat=8)
CALL, ANSWER = command("call_floor", table=1), command("answer_call", table=1)


@pytest.fixture
def evening(new_evening):
    return new_evening(*SEATS, late_until=3, reentries=1).start(SEATS, 1)


@pytest.mark.parametrize("restarted", [False, True])
@pytest.mark.parametrize(
    ("meanwhile", "commands", "conflicts"),
    [
        # Refused by now, because another client was quicker.
        ([out("Player 1"), CALL], [out("Player 1")], [0]),
        ([command("pause")], [command("pause")], [0]),
        ([CALL, ANSWER], [ANSWER], [1, 0]),
        ([command("seat", player="Player 2", table=2, seat=8)], [MOVE], [0]),
        ([register("Olga"), register("Nina")], [register("nina")], [1]),
        # Neither the id nor the seat that a preview gives a new player is his subject.
        ([register("Olga"), out("Player 1"), out("Player 7")], [register("Nina")], []),
        ([register("Olga"), command("undo")], [register("Nina")], []),
        # A dealer may always call.
        ([CALL, ANSWER], [CALL], []),
        # Commands that no phone sends.
        ([MOVE], [command("swap", player="Player 3", other="Player 1")], [0]),
        ([MOVE], [command("rename", player="Player 1", name="Pia")], [0]),
        ([MOVE], [command("rename", player="Player 2", name="Pia")], []),
        ([MOVE], [command("disqualify", player="Player 1", chips=100, reason="Cheating")], [0]),
        ([command("pause")], [command("next_level")], [0]),
        ([MOVE, command("pause")], [command("resume"), out("Player 1")], [1, 0]),
        ([out("Player 1")], [command("undo")], []),
    ],
)
def test_what_a_command_concerns(evening, meanwhile, commands, conflicts, restarted):
    seen = evening.director.timeline.version
    actions = [evening.director.do(each).action for each in meanwhile]
    if restarted:
        evening.reopen()
    found = ConflictCheck(evening.director).find(commands, seen)
    assert [record.action for record in found] == [actions[index] for index in conflicts]


def test_a_new_draw_concerns_every_player_but_no_newcomer(new_evening):
    evening = new_evening(*field(4))
    evening.do("draw_seats")
    seen, check = evening.director.timeline.version, ConflictCheck(evening.director)
    cleared = evening.do("clear_seats")
    assert list(check.find([MOVE], seen)) == [cleared]
    assert list(check.find([register("Nina")], seen)) == []
