"""The history's words for changes to the room."""

from tournament_director.tournament import commands as do
from tournament_director.wording.history import describe


def test_one_gesture_may_change_several_things_in_the_room(new_evening):
    director = new_evening("Anna", "Boris").director
    record = director.do([do.SetRoom(tables=(1, 2, 3)), do.LockTable(1), do.LockTable(2), do.BlockSeat(3, 4)])
    said = describe(record, director.state).split("; ")
    assert said[0].startswith("Tables of the room: 1")
    assert said[1:] == ["Table 1 locked", "Table 2 locked", "Blocked: table 3, seat 4"]
