"""A dealer's report in the window's To do."""

from tests.evening import field
from tests.gui.hands import click, dialog, settle
from tests.views.cards import in_rows


def test_a_report_is_dismissed_or_confirmed_and_one_with_gaps_opens_the_filled_in_form(open_window, new_evening):
    evening = new_evening(*field(6), bounty=1000).start(in_rows(6, 6), 1)
    window = open_window(evening)

    def report(*players):
        evening.do("report_out", table=1, players=list(players))
        settle()

    report({"player": 2})
    click(window, "Dismiss")
    assert (evening.state.remaining, evening.director.timeline.out_reports.players) == (6, ())
    report({"player": 2, "by": [1]})
    click(window, "Confirm")
    assert (dialog(), evening.state.entries[2].knocked_out_by) == (None, (1,))

    report({"player": 3, "order": 2, "by": [6]}, {"player": 4, "order": 1})
    click(window, "Confirm…")
    rows = dialog().losers
    assert [(row.entry, row.order.value()) for row in rows] == [(3, 2), (4, 1)]
    assert rows[0].winners.players == (6,)
    click(dialog(), "Eliminate")
    assert [row["player"] for row in evening.status["standings"]] == ["Player 4", "Player 3", "Player 2"]


def test_confirming_asks_before_it_ends_the_event_while_entry_is_open(open_window, new_evening):
    evening = new_evening(*field(2), late_until=2).start(in_rows(2, 2), 1)
    evening.do("report_out", table=1, players=[{"player": 2}])
    click(open_window(evening), "Confirm")
    assert evening.state.phase == "running"
    click(dialog(), "End the event")
    assert evening.state.phase == "finished"
