"""The real server on loopback, and headless Chromium."""

import json
import os
import secrets
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from copy import copy
from http.client import HTTPConnection
from types import SimpleNamespace

import pytest

from tournament_director.session.session import Session
from tournament_director.session.venue import Venue
from tournament_director.web.server import Server

PHONE, TV = {"width": 390, "height": 844}, {"width": 1920, "height": 1080}
_QUIET = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"]
_QUIET += ["--disable-component-update", "--disable-sync"]
# Each new window would load its address bar as two pages, and start a spare renderer: more work than most tests are.
_FEATURES_OFF = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"]
# This flag replaces Playwright's own, so what keeps Chromium steady and off the internet is named again.
_FEATURES_OFF += ["AimEnabled", "LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints"]
_FEATURES_OFF += ["PreconnectToSearch", "HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "PaintHolding"]
_FEATURES_OFF += ["AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose"]
_QUIET += [f"--disable-features={','.join(_FEATURES_OFF)}"]


class Served:
    """An evening on the web. Its director lives on a desk thread: act through `do`, or `at_desk`."""

    def __init__(self, new_evening, *names, **terms):
        self.desk = ThreadPoolExecutor(1)
        self.evening = self.at_desk(new_evening, *names, **terms)
        self.session = self.at_desk(Session, self.evening.director)
        self.venue, self.id = Venue(self.session), self.evening.director.journal.event_id
        self.server = self.at_desk(Server, self.venue, self.desk.submit)
        self.server.start("127.0.0.1", 0)
        self.url = self.server.url

    def beside(self, *names, **terms):
        """Open another event in the same venue, and give it as a `Served` that shares the server and the desk."""
        from tests.evening import Evening

        other = copy(self)
        path = self.evening.director.path.with_name(f"beside-{secrets.token_hex(4)}.tdir")
        other.evening = self.at_desk(Evening, path, *names, **terms)
        other.id = other.evening.director.journal.event_id
        other.join()
        return other

    def join(self):
        self.session = self.at_desk(Session, self.evening.director)
        self.at_desk(self.venue.add, self.session)

    def leave(self):
        """Close this event while the server runs on."""
        self.at_desk(self.venue.remove, self.session)
        self.at_desk(self.session.close)

    def at_desk(self, job, *arguments, **named):
        return self.desk.submit(job, *arguments, **named).result()

    def do(self, verb, **fields):
        return self.at_desk(self.evening.do, verb, **fields)

    def start(self, seats=None, button=None):
        self.at_desk(self.evening.start, seats, button)
        return self

    def out(self, *names):
        self.at_desk(self.evening.out, *names)

    def wait(self, **time):
        """Let the event's time pass, and have the pages told without waiting for the next beat."""
        self.evening.wait(**time)
        self.at_desk(self.server.refresh)

    def ask(self, path, body=None, headers=None):
        """A POST if there is a body, which is bytes or goes as JSON."""
        raw = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        with closing(HTTPConnection("127.0.0.1", self.server.port, timeout=20)) as connection:
            connection.request("GET" if body is None else "POST", path, raw, headers or {})
            response = connection.getresponse()
            text = response.read().decode()
        data = json.loads(text) if response.headers.get_content_type() == "application/json" else None
        return SimpleNamespace(status=response.status, headers=response.headers, text=text, json=data)

    def close(self):
        self.server.stop()
        for session in self.venue.sessions:
            self.at_desk(session.close)
        self.desk.shutdown()


@pytest.fixture
def serve(tmp_path):
    """`serve(*names, **terms)` gives a `Served`."""
    from tests.evening import Evening

    made = []

    def make(*names, **terms):
        path = tmp_path / f"served-{len(made) + 1}.tdir"
        made.append(Served(lambda: Evening(path, *names, **terms)))
        return made[-1]

    yield make
    for served in made:
        served.close()


@pytest.fixture(scope="module")
def browser():
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if program is None:
        stop = pytest.fail if os.environ.get("REQUIRE_BROWSER") == "1" else pytest.skip
        stop("The web pages are NOT tested: there is no Chromium for this system on PATH.")
    from playwright.sync_api import sync_playwright

    with (
        sync_playwright() as playwright,
        closing(playwright.chromium.launch(executable_path=program, args=_QUIET)) as it,
    ):
        yield it


@pytest.fixture
def visit(browser):
    """`visit(url)` opens a page on a phone of its own. A script error or a breach of the CSP fails the test."""
    contexts, faults = [], []

    def open_page(url, *, tv=False, locale="en-US", before=None, **options):
        contexts.append(browser.new_context(viewport=TV if tv else PHONE, locale=locale, **options))
        page = contexts[-1].new_page()
        page.set_default_timeout(20_000)
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        if before:
            before(page)
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def staff_page(visit):
    """`staff_page(served, role)` pairs a phone that is 360 px wide, and gives its page."""

    def open_paired(served, role="floor", *, table=None, name=None, **options):
        page = visit(f"{served.url}staff#{served.server.devices.invite(role, name or role.title(), table)}", **options)
        page.set_viewport_size({"width": 360, "height": 740})
        page.wait_for_selector(f"[data-screen={role}]")
        return page

    return open_paired
