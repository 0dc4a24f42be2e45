"""A staff phone in tests: as a client of the routes, and as a page with a weak network."""

import json
from contextlib import contextmanager
from urllib.parse import quote

from tournament_director.session.session import Session
from tournament_director.session.venue import Venue
from tournament_director.web.server import Server

COMMANDS = "**/api/commands*"


class Phone:
    def __init__(self, served, role="floor", name="Kim", table=None, language=None):
        self.served, self.code = served, served.server.devices.invite(role, name, table)
        self.token = served.ask("/api/pair", {"code": self.code}).json["token"]
        self.headers = {"Authorization": f"Bearer {self.token}"} | ({"Accept-Language": language} if language else {})

    def get(self, query=""):
        return self.served.ask(f"/api/device{query}", headers=self.headers)

    def post(self, body):
        return self.served.ask("/api/commands", body, self.headers)

    def do(self, verb, **fields):
        return self.post({"do": verb, **fields}).json

    def act(self, *commands, **envelope):
        """Send commands as one gesture, as the page does, and give the answer with its outcome."""
        return self.post({"commands": commands, **envelope}).json

    def preview(self, *commands):
        return self.act(*commands, preview=True)

    def ask_view(self, name, /, **arguments):
        return self.served.ask(f"/api/staff/views/{name}?with={quote(json.dumps(arguments))}", headers=self.headers)

    def view(self, name, /, **arguments):
        answer = self.ask_view(name, **arguments).json
        assert answer["ok"], answer
        return answer["view"]


def restart(served):
    """Close the event and open it again, on the same port."""
    port = served.server.port
    served.server.stop()
    served.at_desk(served.session.close)
    served.at_desk(served.evening.reopen)
    served.session = served.at_desk(Session, served.evening.director)
    served.venue = Venue(served.session)
    served.server = served.at_desk(Server, served.venue, served.desk.submit)
    served.server.start("127.0.0.1", port)


def tap(page, *names):
    for name in names:
        page.get_by_role("button", name=name).click()


def shows(page, text, within="body"):
    page.locator(within, has_text=text).wait_for()


def on_screen(page, name):
    page.wait_for_selector(f"[data-screen={name}]")


def settled(page):
    """Wait until no request is pending and the page takes taps again."""
    page.wait_for_selector("body:not(.held):not(.sending)", state="attached")


@contextmanager
def losing(page, what="answer"):
    """Lose the "answer" or the "request" of the command that is tapped inside, and of its resends until the end.

    On leaving, the page has shown the request as pending, the network is back, and the request is settled.
    """

    def lose(route):
        if route.request.post_data_json.get("preview"):
            return route.fallback()
        if what == "answer":
            route.fetch()
        return route.abort()

    page.route(COMMANDS, lose)
    yield
    page.wait_for_selector("#pending:visible")
    page.unroute_all(behavior="wait")
    settled(page)
