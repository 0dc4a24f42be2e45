"""What programs may rely on. A line of public.txt may gain optional words, and never loses one."""

from pathlib import Path

from msgspec.structs import fields

import tournament_director
from tests.evening import Evening
from tests.web.conftest import Served
from tournament_director import EventFile
from tournament_director.api.questions import QUESTIONS
from tournament_director.cli.main import cli
from tournament_director.reports import KINDS
from tournament_director.tournament.commands import BY_VERB


def surface():
    yield from (f"python {name}" for name in tournament_director.__all__)
    yield from (f"python EventFile.{name}" for name in vars(EventFile) if not name.startswith("_"))
    for verb, command in BY_VERB.items():
        yield " ".join(["do", verb, *(each.encode_name + ("" if each.required else "?") for each in fields(command))])
    yield from (f"ask {name}" for name in QUESTIONS)
    yield from (f"report {kind}" for kind in KINDS)
    for name, command in cli.commands.items():
        if not command.hidden:
            options = (option for option in command.params if option.param_type_name == "option")
            yield " ".join(["call", name, *(flag for option in options for flag in option.opts)])


def test_names_commands_and_flags_are_the_pinned_ones():
    assert set(surface()) == set(Path(__file__).with_name("public.txt").read_text(encoding="utf-8").splitlines())


def test_the_public_routes_answer(tmp_path):
    served = Served(Evening, tmp_path / "event.tdir", "Anna", "Ben")
    try:
        assert [served.ask(path).status for path in ("/", "/clock", "/staff", "/api/status")] == [200] * 4
        assert served.ask("/api/commands", {"do": "pause"}, {"Content-Type": "application/json"}).status == 401
    finally:
        served.close()
