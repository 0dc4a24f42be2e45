"""Members on the staff's phones: cards, namesakes and bars."""

import pytest
from playwright.sync_api import expect

from tests.club.test_reception import found_club, players
from tests.web.phones import Phone, shows, tap
from tournament_director.club.cards import follow_members


@pytest.fixture
def served(serve):
    found_club()
    served = serve("Anna", "Ben", late_until=6, reentries=1)
    follow_members(served.evening.director)
    return served


def newcomers(served):
    return players(served.evening.state)[2:]


def register(name, **more):
    return {"do": "register", "player": name, **more}


def test_the_desk_is_stopped_by_a_bar_and_reads_why(served):
    desk = Phone(served, "desk")
    why = "Rex Vogt is barred: Marked the cards. Only the console can make an exception."
    assert desk.view("customer", q="13")["member"]["why_not"] == why
    for command in (register("13"), register("Rex Vogt"), register("R. V.", member="rex")):
        assert desk.act(command)["error"] == "barred"
    assert desk.act(register("13"))["message"] == why
    assert desk.post(register("13", override="Fine by me")).status == 403
    assert newcomers(served) == []


def test_the_floor_finds_a_player_by_card(served):
    assert Phone(served, "desk").act(register("0004711001"))["ok"]
    assert [each["name"] for each in Phone(served, "floor", "Flo").view("find", q="0004711001")["players"]] == [
        "Nina Roth"
    ]


def test_a_card_is_given_only_by_the_desk_and_only_once(served):
    desk, gift = Phone(served, "desk"), {"do": "give_card", "card": "11", "name": "Nina Roth"}
    assert desk.act(gift)["error"] == "card_taken"
    assert desk.act(gift | {"card": " "})["error"] == "bad_card"
    assert desk.act(gift | {"card": "99", "name": "Tom Lee"})["error"] == "which_member"
    assert Phone(served, "floor", "Flo").post({"commands": [gift | {"card": "99"}]}).status == 403


def test_cards_and_namesakes_at_the_desk_s_page(served, staff_page):
    page = staff_page(served, "desk")
    name = page.get_by_label("Player's name")
    expect(page.get_by_role("button", name="Register for")).to_be_enabled()

    def sold(line):
        name.press("Enter")
        shows(page, line, ".paper")
        expect(name).to_have_value("")

    name.fill("11")
    sold("Tom Lee")
    name.fill("11")
    name.press("Enter")
    shows(page, "Tom Lee is already registered.", ".problem")
    name.fill("tom")
    page.get_by_role("option").filter(has_text="Ace · no. 12").click()
    shows(page, "Tom Lee (Ace)", ".who")
    sold("Tom Lee (Ace)")
    name.fill("0004711002")
    name.press("Enter")
    shows(page, "No member has the number or card 0004711002.", "dialog")
    page.keyboard.press("Enter")
    tap(page, "Whose number?")
    page.locator("dialog input").fill("Olga Neu")
    page.locator("dialog button").filter(has_text="a new member of this name").click()
    shows(page, "Olga Neu", ".who")
    sold("Olga Neu")
    assert [name for name, member in newcomers(served) if member] == ["Tom Lee", "Tom Lee (Ace)", "Olga Neu"]
