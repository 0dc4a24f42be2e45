from contextlib import suppress
from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.tdt import UNDEFINED, Map, New, buyin, chop, content, player, prize, spell, table, time, tournament, write
from tournament_director.base.refusal import Refusal
from tournament_director.club.library import open_event
from tournament_director.club.saves.event import event_of
from tournament_director.club.saves.plan import plan_import
from tournament_director.club.saves.reading import read_save
from tournament_director.club.saves.save import BustOut, GameBreak, GameRound, Portion
from tournament_director.club.saves.syntax import parse
from tournament_director.sheets.source import from_file, from_text

EVENT = tournament(
    player("Åsa €", buyin(110, rake=10, bounty=12.5), add_ons=[buyin(50)], PointsAdjustment=-14),
    player("Bert", buyin(out=20, by=["Åsa €"]), buyin(at=21, out=30)),
    player("Cleo"),
    prizes=[prize(1, 350, "Åsa €")],
    chops=[chop(Bert=(33.5, 2))],
    tables=[table("Red", "Åsa €", None, UNDEFINED, -1)],
    formula='assign("p", n)\np - r',
    Unknown=New("Layout.Screen", Cells=Map({"a": [True, None]})),
)
WHOLE = content(EVENT)
SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=150)


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    return tmp_path_factory.mktemp("saves") / "week.tdt"


def refusal(file, data):
    file.write_bytes(data)
    with pytest.raises(Refusal) as caught:
        read_save(file)
    assert "week.tdt" in str(caught.value)
    return caught.value


@pytest.mark.parametrize("version", ["3.4.3", "3.7.2"])
def test_both_versions_are_read(file, version):
    save = read_save(write(file, EVENT, version))
    assert (save.title, save.league_name, save.season_name) == ("Tuesday", "Harbour", "Winter")
    assert (save.start_time, save.end_time) == (time(0), None)
    asa, bert = save.entered.values()
    entry = asa.buyins[0]
    assert (asa.name.nickname, asa.points_adjustment, asa.add_ons[0].amount, asa.is_out) == ("Åsa €", -14, 50, False)
    assert (entry.amount, entry.rake, entry.personal_bounty) == (110, [10], 12.5)
    assert bert.buyins[0].bust_out == BustOut(time(20), 1, ["id-Åsa €"])
    assert save.levels.levels[2:] == [GameBreak(10), GameRound(20, 100, 200, 25)]
    assert save.tables.tables[0].seats == ["id-Åsa €", None, None, -1]
    assert save.players.chops.chops[0].portions == {"id-Bert": Portion(33.5, 2)}
    assert save.prizes.prizes[0].calculated_amount == 350
    assert save.financials.points_for_playing.text == 'assign("p", n)\np - r'


def test_a_byte_order_mark_and_line_breaks_from_an_editor_change_nothing(file):
    plain = read_save(write(file, EVENT))
    file.write_bytes(b"\xef\xbb\xbf" + WHOLE.replace(b"}), ", b"}),\r\n\t") + b"\r\n")
    assert read_save(file) == plain


def test_half_a_surrogate_pair_does_not_reach_an_event():
    assert parse(r'"a\ud83d \ud83d\ude00"', "a.tdt") == "a? 😀"


@pytest.mark.parametrize(
    ("old", "new", "code", "said"),
    [
        (WHOLE, b"", "not_a_save", "not a save"),
        (WHOLE, b"Name,Seat\nAnna,1", "not_a_save", "not a save"),
        (b'"3.7.2"', b'"3.0.4"', "save_version", "version 3.0.4"),
        (b'"Tuesday"', b'alert("x")', "save_malformed", "alert"),
        (b'"Tuesday"', b'"\\q"', "save_malformed", "character"),
        (b'"Tuesday"', b'"\xe5"', "save_malformed", "UTF-8"),
        (b'"Tuesday"', b"Map.from([1])", "save_malformed", "Map.from"),
        (WHOLE, WHOLE + b" more", "save_malformed", "more"),
        (b'"Tuesday"', b"[" * 100_000, "save_too_deep", "nested"),
        (b'"Tuesday"', b"new A(" * 100_000, "save_too_deep", "nested"),
        (b'"Tuesday"', b"7", "save_value", "T.Title"),
        (b"Amount: 110", b"Amount: -110", "save_value", "Amount"),
        (b"Amount: 110", b"Amount: 1e999", "save_value", "Amount"),
        (b"Amount: 110", b"Amount: " + b"9" * 5000, "save_value", "Amount"),
        (b"Amount: 110", b'Amount: "110"', "save_value", "Amount"),
        (b"Amount: 110", b"Amount: undefined", "save_value", "Amount"),
        (b"StartTime: 1", b"StartTime: 991", "save_value", "StartTime"),
        (b"new GameBreak", b"new GameNap", "save_value", "GameNap"),
    ],
    ids=lambda value: str(value[:24]),
)
def test_a_bad_save_is_refused_with_the_cause(file, old, new, code, said):
    refused = refusal(file, WHOLE.replace(old, new))
    assert refused.code == code
    assert said in str(refused)


def test_a_save_over_20_megabytes_is_refused(file):
    assert refusal(file, WHOLE.ljust(20_000_001)).code == "save_too_large"


@SEEDED
@given(st.integers(len('{ V: "3.7.2"'), len(WHOLE) - 1))
def test_a_save_that_is_cut_off_anywhere_is_called_so(file, length):
    assert refusal(file, WHOLE[:length]).code == "save_cut_off"


SCRAPS = st.binary(max_size=3) | st.sampled_from(b'{ } [ ] ( ) , : " \\ - 1e400 99999999 null true Map.from('.split())


@SEEDED
@given(st.lists(st.tuples(st.integers(0, len(WHOLE)), st.integers(0, 12), SCRAPS), min_size=1, max_size=3))
def test_a_mangled_save_becomes_an_event_or_is_refused_and_nothing_else(file, changes):
    data = WHOLE
    for at, length, scrap in changes:
        data = data[:at] + scrap + data[at + length :]
    file.write_bytes(data)
    plan = plan_import([file])
    assert len(plan.coming) + len(plan.unread) == 1
    with suppress(Refusal):
        for found in plan.coming:
            assert event_of(found.save, "a", datetime(2026, 3, 6, tzinfo=UTC)).timeline.state.people == found.players


VALUES = st.recursive(
    st.booleans() | st.integers(-(2**53), 2**53) | st.floats(allow_nan=False, allow_infinity=False) | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3).map(Map),
    max_leaves=8,
)


@SEEDED
@given(VALUES, st.booleans())
def test_whatever_is_written_is_read_back(value, old):
    assert parse(spell(value, old), "a.tdt") == value


@pytest.mark.parametrize("version", ["3.4.3", "3.7.2"])
@pytest.mark.parametrize("read", [from_file, open_event, lambda path: from_text(path.read_text("latin-1"))])
def test_a_save_is_taken_for_neither_a_sheet_nor_an_event(tmp_path, read, version):
    path = write(tmp_path / "week.tdt", EVENT, version)
    with pytest.raises(Refusal, match=r"save of The Tournament Director.*app’s window"):
        read(path)
    assert path.read_bytes() == content(EVENT, version)
