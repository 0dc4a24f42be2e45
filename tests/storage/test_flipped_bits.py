"""One flipped bit anywhere in a file is either harmless or called damage."""

import shutil
import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from tests.evening import SEVEN_PM
from tests.storage.files import flipped
from tournament_director.base.refusal import Refusal
from tournament_director.session.director import Director
from tournament_director.tournament import commands as do

HEADER = range(100 * 8)


def story(path, *, read_only):
    """The event's id and actions. A writer adds one, which has to be there afterwards."""
    if not read_only:
        with Director.open(path, now=lambda: SEVEN_PM) as director:
            director.do(do.Rename(1, "Someone Else"))
    with Director.open(path, read_only=True) as director:
        return director.journal.event_id, [record.action for record in director.timeline.records]


def outcomes(path, bits, *, read_only=False):
    """Count what the flips lead to: "harmless", "silent" or the code of a refusal."""
    whole, found = path.read_bytes(), Counter()
    sound = story(path, read_only=read_only)
    for bit in bits:
        path.write_bytes(flipped(whole, bit))
        try:
            found["harmless" if story(path, read_only=read_only) == sound else "silent"] += 1
        except Refusal as refusal:
            found[refusal.code] += 1
    path.write_bytes(whole)
    return found


def bits_in_use(path, number):
    """Much of a small file is empty, where a flip proves little."""
    rng = Random(1)
    return [
        at * 8 + rng.randrange(8)
        for at in rng.sample([at for at, byte in enumerate(path.read_bytes()) if byte], number)
    ]


@pytest.fixture
def path(new_evening):
    evening = new_evening("Anna", "Tom", "Pia").start()
    evening.out("Pia")
    evening.director.close()
    return evening.director.path


def test_every_bit_of_the_header(path):
    assert outcomes(path, HEADER).keys() == {"harmless", "damaged"}


def test_500_seeded_flips(path):
    found = outcomes(path, bits_in_use(path, 500))
    assert found.keys() == {"harmless", "damaged"}
    assert found["damaged"] > 400


def test_format_1_has_no_checksums_but_is_never_called_newer_or_foreign(tmp_path):
    path = Path(shutil.copy(Path(__file__).parents[1] / "releases" / "format-1.tdir", tmp_path))
    found = outcomes(path, [*range(60 * 8, 72 * 8), *bits_in_use(path, 150)], read_only=True)
    assert found.keys() == {"harmless", "damaged", "silent"}


@pytest.mark.parametrize(("version", "steps"), [(3, 1), (4, 2), (6, 4), (4, 0), (999, 0)])
def test_a_later_format_is_still_newer(path, version, steps):
    with closing(sqlite3.connect(path)) as db, db:
        db.executescript(f"ALTER TABLE journal ADD COLUMN seal TEXT; PRAGMA user_version = {version}")
        db.executemany(
            "INSERT INTO _sqlite_migrations VALUES (NULL, 'event', ?, '')", [(f"step {n}",) for n in range(steps)]
        )
    with pytest.raises(Refusal, match="newer version"):
        Director.open(path)
