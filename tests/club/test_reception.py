"""Members at registration, below every client."""

import pytest
from msgspec.structs import replace

from tournament_director.base import paths
from tournament_director.base.refusal import Refusal
from tournament_director.club.cards import find_entries, follow_members, give_card, reception_of
from tournament_director.club.club_file import ClubFile
from tournament_director.club.members import store
from tournament_director.club.members.member import Known, Member
from tournament_director.club.people import People
from tournament_director.club.suggestions import suggestions
from tournament_director.storage.erasure import Erasure
from tournament_director.tournament import commands as do

NINA = Member("Nina Roth", "nina", nickname="Rocket", card="0004711001")
TOM, OTHER_TOM = Member("Tom Lee", "tom1", card="11"), Member("Tom Lee", "tom2", nickname="Ace", card="12")
BARRED = Member("Rex Vogt", "rex", card="13", barred="Marked the cards")


def change_club(change, *arguments):
    with ClubFile(paths.home()).changing() as db:
        return change(db, *arguments)


def found_club():
    change_club(lambda db: [store.add(db, each) for each in (NINA, TOM, OTHER_TOM, BARRED)])


def players(state):
    return [(player.name, player.member) for _, player in sorted(state.players.items())]


def refusal(director, command):
    with pytest.raises(Refusal) as raised:
        director.do(command)
    return raised.value


@pytest.fixture
def evening(new_evening):
    found_club()
    evening = new_evening("Anna", "Ben", reentries=2, late_until=6)
    follow_members(evening.director)
    return evening


@pytest.mark.parametrize("typed", ["0004711001", "nina roth"])
def test_a_card_or_a_name_registers_the_member_with_his_id(evening, typed):
    evening.director.do(do.Register(typed))
    assert players(evening.state)[2:] == [("Nina Roth", "nina")]
    assert refusal(evening.director, do.Register("0004711001")).template == "{name} is already registered."
    assert find_entries(evening.director.timeline, evening.director.names.finder, "0004711001") == [3]


def test_two_members_of_one_name_both_play_and_the_bare_name_is_no_guess(evening):
    assert refusal(evening.director, do.Register("Tom Lee")).code == "which_member"
    evening.director.do(do.RegisterAll(("11", "12", "Tom Lee (guest)")))
    assert players(evening.state)[2:] == [("Tom Lee", "tom1"), ("Tom Lee (Ace)", "tom2"), ("Tom Lee (guest)", None)]


def test_a_namesake_with_an_id_of_his_own_is_no_likely_duplicate(evening):
    change_club(store.add, Member("Lee, Tom", "third", card="14"))
    evening.director.do(do.Register("11"))
    assert evening.director.preview(do.Register("14")).warnings == []
    assert "looks_like" in [each.code for each in evening.director.preview(do.Register("Lee Tom")).warnings]


@pytest.mark.parametrize(
    "command",
    [
        do.Register("13"),
        do.Register("rex vogt"),
        do.Register("Somebody Else", member="rex"),
        do.Register("Rex Vogt", member="no such id"),
        do.RegisterAll(("Cleo", "Rex Vogt")),
    ],
)
def test_a_barred_person_gets_in_only_with_a_logged_reason(evening, command):
    stopped = refusal(evening.director, command)
    assert (stopped.code, stopped.facts["bar"]) == ("barred", "Marked the cards")
    evening.director.do(replace(command, override="The board agreed"))
    (ruling,) = evening.state.rulings
    assert (ruling.kind, ruling.text, ruling.players) == ("barred", "The board agreed", (max(evening.state.players),))
    assert b"Marked the cards" not in evening.director.path.read_bytes()


def test_a_bar_given_during_the_event_stops_a_re_entry_once(evening):
    evening.director.do(do.Register("Nina Roth"))
    evening.start().out("Nina Roth")
    change_club(store.edit, replace(NINA, barred="Threw a chair"))
    assert refusal(evening.director, do.Register(3)).code == "barred"
    evening.director.do(do.Register(3, "She apologised"))
    evening.out("Nina Roth")
    assert evening.director.preview(do.Register("Nina Roth")).why_not is None


def test_a_renamed_member_stays_one_player_even_if_he_registered_before_he_was_a_member(evening):
    evening.start()
    evening.director.do(do.Register("Cleo"))
    evening.out("Anna")
    anna = give_card("77", Known("Anna"))
    change_club(store.edit, replace(anna, name="Anna Neu"))
    assert evening.director.preview(do.Register("Anna Neu")).warnings == []
    assert [each.code for each in evening.director.preview(do.Register("77")).warnings] == ["scanned_again"]
    evening.director.do(do.Register("77"))
    assert (players(evening.state)[0], len(evening.state.players[1].entries)) == (("Anna", anna.id), 2)


def test_the_card_of_a_merged_record_finds_the_player_who_registered_with_it(evening):
    evening.director.do(do.Register("12"))
    change_club(store.merge, Known("Tom Lee", "tom2"), Known("Tom Lee", "tom1"))
    assert refusal(evening.director, do.Register("11")).code == "name_taken"


def test_an_entry_under_a_bare_name_stays_its_member_s_when_a_namesake_joins(evening):
    anna = give_card("77", Known("Anna"))
    change_club(store.add, Member("Anna", "second", card="78"))
    change_club(store.merge, Known("Anna"), Known("Anna", anna.id))
    assert refusal(evening.director, do.Register("77")).code == "name_taken"
    evening.director.do(do.Register("78"))
    assert players(evening.state)[2:] == [("Anna (2)", "second")]


def test_the_club_is_still_asked_after_an_erasure(evening):
    assert evening.director.erase(Erasure(["Ben"]))
    assert refusal(evening.director, do.Register("13")).code == "barred"


def test_an_unknown_number_is_asked_about_but_a_host_without_members_keeps_short_numbers_as_names(new_evening):
    director = new_evening("Anna").director
    follow_members(director)

    def asked():
        return [text for text in ("27", "0004711009", "M-0042", "12-5") if director.preview(do.Register(text)).warnings]

    assert asked() == ["0004711009"]
    give_card("M-0001", Known("Nina Roth"))
    assert asked() == ["27", "0004711009", "M-0042"]
    with pytest.raises(Refusal, match="number"):
        give_card("27", Known("0004711009"))


def test_suggestions_hold_members_who_never_played_by_nickname_and_tell_namesakes_apart(evening):
    def notes(text):
        found = suggestions(reception_of(evening.director.timeline), People(), evening.state, text)
        return [(each.known.member, each.note) for each in found]

    assert notes("rock") == notes("0004711001") == [("nina", "Rocket · member")]
    assert notes("rex") == [("rex", "barred · member")]
    assert sorted(notes("tom")) == [("tom1", "no. 11 · member"), ("tom2", "Ace · no. 12 · member")]
    evening.director.do(do.Register("11"))
    assert notes("tom") == [("tom2", "Ace · no. 12 · member")]


def test_chosen_people_become_commands_with_present_names_and_ids(evening):
    change_club(store.edit, replace(NINA, name="Nina Berg"))
    chosen = [
        Known("Tom Lee (2)", "tom1"),
        Known("Tom Lee", "tom2"),
        Known("Nina Roth"),
        Known("x", "nina"),
        Known("Cy"),
    ]
    evening.director.do([*reception_of(evening.director.timeline).registrations(chosen).values()])
    assert players(evening.state)[2:] == [
        ("Tom Lee", "tom1"),
        ("Tom Lee (Ace)", "tom2"),
        ("Nina Berg", "nina"),
        ("Cy", None),
    ]
