"""A satellite's winner at the desk phone."""

from tests.web.phones import shows, tap
from tournament_director.club.ticket_office import TicketOffice


def test_the_desk_says_that_a_ticket_pays_and_books_no_money(serve, staff_page):
    served = serve("Anna", "Ben")
    served.at_desk(TicketOffice, served.venue)
    satellite = served.beside("Nina", "Otto", name="Satellite", buy_in=2750, fee=0)
    plan = {"kind": "satellite", "seat": 5500, "tickets": True, "target": served.id}
    satellite.do("set_prize_plan", plan=plan)
    satellite.at_desk(satellite.evening.start)
    satellite.at_desk(satellite.evening.out, "Otto")
    satellite.do("issue_tickets")
    served.at_desk(served.venue.remove, satellite.session)
    served.at_desk(satellite.session.close)
    page = staff_page(served, "desk")
    page.get_by_label("Player's name").fill("nina")
    tap(page, "Register free: Ticket no. 1 from Satellite")
    shows(page, "Satellite ticket", ".paper")
    assert served.evening.state.postings.by_method("sale")["ticket"] == 5500
