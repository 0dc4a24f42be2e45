"""Evenings that between them bring up every card of To do. Each yields whenever there is something new to see."""

from tests.evening import LEVELS, field
from tournament_director.session.merging import BaggedFlight, merge, plan_merge
from tournament_director.tournament.model.flight_links import FlightLinks
from tournament_director.tournament.model.floor import TableSet
from tournament_director.tournament.model.premises import Holder, Premises
from tournament_director.tournament.model.transfers import Offered, Target, TicketNews, TicketRef
from tournament_director.views.todo import to_do

TWO_DAYS = [*LEVELS[:2], LEVELS[2] | {"colour_up": 25, "ends_day": True}, LEVELS[3]]


def card_of(evening, kind):
    (card,) = [card for card in to_do(evening.director.timeline, evening.time).cards if card.kind == kind.__name__]
    return card


def in_rows(count, size):
    """Seats for a field, which fill one table after the other with `size` players."""
    return {name: (index // size + 1, index % size + 1) for index, name in enumerate(field(count))}


def opening(new_evening):
    evening = new_evening(seats=4)
    yield evening
    evening.do("register_all", players=["<b>Ann</b> & {co}", *field(5)])
    yield evening
    evening.do("seat", player="Player 1", table=1, seat=1)
    yield evening
    for verb in ("draw_seats", "draw_button", "cancel"):
        evening.do(verb)
        yield evening


def full_room(new_evening):
    evening = new_evening(*field(8), seats=4, late_until=2).start(in_rows(8, 4), 1)
    yield evening
    evening.do("register_all", players=["Xia", "Yan", "Zoe"])
    yield evening
    evening.do("set_room", tables=[1, 2])
    evening.do("call_floor", table=2)
    yield evening
    evening.do("answer_call", table=2)
    for name in field(2):
        evening.out(name)
        yield evening


def moves(new_evening):
    evening = new_evening(*field(21), bounty=1000).start(in_rows(21, 7), 1)
    for name in field(3):
        evening.out(name)
        yield evening
        evening.do("set_blinds", table=1, big_blind=5)
        yield evening
    evening.do("balance")
    evening.out(*field(12)[3:])
    yield evening


def a_break_that_waits(new_evening):
    evening = new_evening(*field(19), late_until=2).start(in_rows(19, 7), 1)
    evening.wait(minutes=5)
    evening.out("Player 19")
    yield evening
    evening.do("postpone_break")
    yield evening
    evening.out(*field(9))
    yield evening
    evening.do("postpone_break")
    yield evening
    evening.do("pause")
    evening.do("balance")
    yield evening


def bubble(new_evening, tables=3):
    count = 8 * tables
    evening = new_evening(*field(count), buy_in=1000, seats=8).start(in_rows(count, 8), 1)
    evening.do("set_prizes", amounts=[2000] + [1000] * (count - 2))
    yield evening
    evening.do("hand_for_hand")
    yield evening
    for table in range(1, tables + 1):
        evening.do("table_done", table=table)
    yield evening
    evening.do("end_round")
    for table in range(1, tables + 1):
        evening.do("table_done", table=table, players=[{"player": "Player 1", "chips": 100}] * (table == 1))
        yield evening
    evening.do("end_round")
    yield evening
    for missing in (1, 0):
        heads = [{"table": table.number, "players": table.count - missing} for table in evening.state.floor]
        evening.do("head_count", tables=heads)
        yield evening
    for verb in ("announce_money", "resume"):
        evening.do(verb)
        yield evening


def large_bubble(new_evening):
    yield from bubble(new_evening, tables=5)


def two_days(new_evening):
    add_on = {"price": 1000, "chips": 5000, "limit": 1, "until": 2}
    evening = new_evening(*field(9), levels=TWO_DAYS, addon=add_on, late_until=2).start()
    evening.do("penalise", player="Player 2", offence="abuse", sanction="hands", amount=2)
    for minutes in (39, 2):
        evening.wait(minutes=minutes)
        yield evening
    evening.do("count_chips", players=[{"player": name, "chips": 10000} for name in field(9)])
    for verb, fields in (("end_day", {}), ("open_day", {"draw_only": True}), ("open_day", {})):
        evening.do(verb, **fields)
        yield evening


def money(new_evening):
    evening = new_evening(*field(4), late_until=1).start()
    evening.do("set_prizes", amounts=[10000, 6000, 4000])
    evening.do("register", player="Player 5", method="unpaid")
    evening.do("balance")
    yield evening
    evening.do("set_payment", player="Player 5", method="cash")
    evening.do("set_prizes", amounts=[15000, 6000, 4000])
    evening.out("Player 5", "Player 4", "Player 3")
    yield evening
    evening.do("pay_prize", player="Player 3", amount=1000, method="card")
    evening.do("next_hand", table=1)
    yield evening
    evening.do("deal", players=[{"player": name, "amount": 10500} for name in field(2)])
    evening.do("reinstate", player="Player 3")
    yield evening
    evening.do("drop_deal")
    evening.out("Player 3", "Player 2")
    yield evening
    for name in field(3):
        evening.do("pay_prize", player=name)
    yield evening
    for counted in (0, 3500, 9000):
        evening.do("count_cash", counted=counted)
        yield evening
    evening.do("cash_in", amount=500, reason="Coins")
    yield evening
    evening.do("close_till", counted=0, cashier="Eva", note="Empty")
    yield evening


def reports(new_evening):
    evening = new_evening(*field(8), seats=4, bounty=1000).start(in_rows(8, 4), 1)
    evening.do("report_out", table=1, players=[{"player": "Player 1", "chips": 1200, "by": ["Player 2"]}])
    yield evening
    evening.do("report_out", table=2, players=[{"player": "Player 5", "order": 2}, {"player": "Player 6", "order": 1}])
    yield evening


def satellite(new_evening):
    evening = new_evening(*field(4), prize_plan={"kind": "satellite", "seat": 10000}).start()
    evening.out(*field(2))
    yield evening
    evening.do("set_goods", goods=[{"name": "Trophy", "first": 1}])
    yield evening


def goods(new_evening):
    plan, caps = {"kind": "satellite", "seat": 11000, "tickets": True}, [{"name": "Cap", "first": 1, "last": 4}]
    evening = new_evening(*field(5), prize_plan=plan, goods=caps).start()
    evening.out("Player 5", "Player 4")
    evening.do("hand_over", player="Player 4")
    evening.do("exchange", player="Player 4", other="Player 5")
    yield evening
    evening.do("eliminate", players=[{"player": name, "chips": 100} for name in ("Player 2", "Player 3")])
    yield evening


def mystery(new_evening):
    evening = new_evening(*field(4), bounty=1000, bounty_kind="mystery").start()
    yield evening
    evening.do("set_envelopes", amounts=[2500, 500, 500, 500], real=True)
    evening.out("Player 4")
    evening.do("register", player="Player 5", override="Held up")
    yield evening


def a_shared_room(new_evening):
    evening = new_evening(*field(4), late_until=2, seats=4).start()
    evening.director.timeline.move_into(Premises(TableSet.of([1, 2]), (Holder("Main", TableSet.of([1])),)))
    yield evening
    evening.do("renumber_table", table=1, to=2)
    evening.do("register_all", players=field(9)[4:])
    evening.do("balance")
    yield evening


def tickets_in_and_out(new_evening):
    """A satellite for a dearer event, and the target of a cheaper one. Only a window could open another's file."""
    plan = {"kind": "satellite", "seat": 10000, "tickets": True, "target": "main"}
    evening = new_evening(*field(2), prize_plan=plan)
    offered = Offered(TicketRef("step", "Step 1", 1, "ABCDE-23456"), "Nina", "", 5500, "EUR")
    evening.director.timeline.tickets = TicketNews(
        (offered,), targets=(Target("main", "Main", "", 11000, "EUR", True),)
    )
    yield evening
    evening.start().out("Player 2")
    evening.do("issue_tickets")
    yield evening


def a_flight(new_evening):
    evening = new_evening(*field(8), seats=4, flight={"stop_percent": 7500}).start(in_rows(8, 4), 1)
    for name in ("Player 1", "Player 8"):
        evening.out(name)
        yield evening
    evening.do("count_chips", players=[{"player": name, "chips": 10000} for name in field(7)[1:]])
    evening.do("end_day")
    yield evening
    evening.director.timeline.flight_links = FlightLinks("Day 2")
    evening.do("count_cash", counted=44000)
    yield evening


def a_second_day(new_evening):
    *_, flight = a_flight(new_evening)
    evening, plan = new_evening(), plan_merge([BaggedFlight.of(flight.director)])
    evening.director.close()
    evening.director.path.unlink()
    merge(evening.director.path, plan, now=lambda: evening.time)
    evening.reopen()
    evening.director.timeline.flight_links = FlightLinks(corrected=("Friday",))
    yield evening


EVENINGS = [
    a_flight,
    a_second_day,
    tickets_in_and_out,
    a_shared_room,
    mystery,
    opening,
    full_room,
    moves,
    a_break_that_waits,
    bubble,
    large_bubble,
    two_days,
    money,
    reports,
    satellite,
    goods,
]
