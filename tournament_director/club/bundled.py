"""What comes with the app: three structures, and a sample event played up to a move that is due."""

from datetime import datetime, timedelta
from functools import cache
from pathlib import Path
from random import Random

import msgspec

from tournament_director.base.i18n import _
from tournament_director.base.paths import resource
from tournament_director.session.director import Director, Now, system_now
from tournament_director.tournament import commands as do
from tournament_director.tournament.model.structure import Structure
from tournament_director.tournament.seating import balancing

_SEED = 11
_PLAYED = timedelta(minutes=132, seconds=34)
_LEFT_AT_MOST = 31


class Preset(msgspec.Struct, frozen=True):
    stack: int
    levels: Structure


@cache
def presets() -> dict[str, Preset]:
    """Load the structures that come with the app: turbo, standard and deep."""
    return msgspec.json.decode(resource("presets.json").read_bytes(), type=dict[str, Preset])


def create_sample(path: Path, now: Now | None = None) -> Director:
    rng, preset, ends = Random(_SEED), presets()["standard"], (now or system_now)()
    starts = ends - _PLAYED
    opens = starts - timedelta(minutes=25)
    terms = do.Create(
        name=_("Friday Freezeout (sample)"),
        venue=_("Club room"),
        buy_in=5000,
        fee=500,
        stack=preset.stack,
        seats=9,
        levels=preset.levels,
    )
    director = Director.create(path, terms, opens, now, rng)
    leaver = "Robin Vogt"
    director.do(do.RegisterAll((*resource("sample-players.txt").read_text("utf-8").splitlines(), leaver)), opens)
    director.do(do.Withdraw(leaver), opens + timedelta(minutes=10))
    for minutes_early, command in ((8, do.DrawSeats()), (2, do.DrawButton()), (0, do.Start())):
        director.do(command, starts - timedelta(minutes=minutes_early))
    _play(director, rng, starts, ends)
    return director


def _play(director: Director, rng: Random, starts: datetime, ends: datetime) -> None:
    pace = _PLAYED / (director.state.remaining - _LEFT_AT_MOST + 5)
    at = starts
    while not (
        director.state.remaining <= _LEFT_AT_MOST
        and isinstance(balancing.next_step(director.state), balancing.MovePlayer)
    ):
        director.do(do.Balance(), at)
        at = min(at + pace, ends)
        if director.state.remaining == _LEFT_AT_MOST + 2:
            table = next(iter(director.state.floor))
            player = director.state.player_of(min(table.taken.values())).id
            director.do(do.RecordRuling(table=table.number, players=(player,), rule="8", article="one-chip"), at)
        _knock_out(director, rng, at)


def _knock_out(director: Director, rng: Random, at: datetime) -> None:
    state = director.state
    table = rng.choice([table for table in state.floor if table.count > 1])
    director.do(do.NextHand(table.number), at)
    loser = state.player_of(rng.choice(list(table.taken.values())))
    director.do(do.Eliminate((do.Out(loser.id),)), at)


def play_to_end(director: Director) -> None:
    rng = Random(_SEED)
    while not director.state.over:
        director.do(do.Balance())
        _knock_out(director, rng, director.now())
