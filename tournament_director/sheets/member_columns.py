"""The columns of a list of members: writing them, and finding them by their titles in English and German."""

import re

from tournament_director.base.i18n import _, pgettext
from tournament_director.club.members.member import Publishing
from tournament_director.club.members.roster import Roster
from tournament_director.club.members.words import captions, publishing_choices

from . import player_columns
from .export_tables import Cell, Table
from .table import TITLE_ROWS, Row, Sheet

_NUMBER = "(number|no|nr|nummer|id|code)"
_CARD = "(card|karten?|ausweis|badge)"
_MEMBER = "(member(ship)?|mitglieds?|club)"
# Of two columns for one field, the earlier pattern wins: "No." beside "Card" only counts the rows.
_TITLES = [
    (field, re.compile(pattern))
    for field, pattern in (
        ("id", "internalid|interneid"),
        ("name", "displayname|anzeigename"),
        ("nickname", "nick(name)?|spitzname|alias|(user|screen|benutzer)name"),
        ("card", f"numberorcard|nummeroderkarte|{_MEMBER}?{_CARD}{_NUMBER}?|barcode|rfid"),
        ("card", f"(mitgl|{_MEMBER}){_NUMBER}"),
        ("card", "id|number|nummer|(player|spieler)id"),
        ("country", "country|land|nation(ality|alitat)?"),
        ("note", "notes?|notiz(en)?|(be|an)merkung(en)?|comments?|kommentare?|remarks?"),
        ("barred", "barred|banned|gesperrt|sperre|hausverbot"),
        ("reason", "reason(forthebar)?|(bar|ban)reason|(sperr)?grund|grunddersperre"),
        ("publishing", "publish(ed|ing)?(as)?|veroffentlich(t|en|ung)(als)?"),
    )
]
_OF_PLAYERS = {player_columns.NAME: "name", player_columns.FIRST: "first_name", player_columns.LAST: "last_name"}
NAMING = {"name", "first_name", "last_name", "nickname"}

YES, NO = re.compile("yes|y|ja|j|x|1|true|wahr|barred|banned|gesperrt"), re.compile("no|n|nein|0|false|falsch|[-–—]")
PUBLISHING: dict[Publishing, re.Pattern[str]] = {
    "name": re.compile("(full |voller |mit vollem )?namen?|yes|ja|true|wahr|x|1"),
    "initials": re.compile("initials|initialen"),
    "hidden": re.compile("not at all|hidden|never|(gar )?nicht|verborgen|anonym(ous)?|no|nein|false|falsch|0"),
}


def fields_of(titles: Row) -> dict[str, int]:
    """Tell which column holds which of a member's fields."""
    found: dict[str, int] = {}
    plain = titles.titles
    for field, known in (*((_OF_PLAYERS[role], each) for role, each in player_columns.TITLES.items()), *_TITLES):
        for column, title in enumerate(plain):
            if known.fullmatch(title):
                found.setdefault(field, column)
    if not found.keys() & _OF_PLAYERS.values():  # beside a name, "Member" says yes or no
        found.update(("name", column) for column, title in enumerate(plain) if title in ("member", "mitglied"))
    if found.keys() == {"nickname"} and plain[found["nickname"]] == "nick":
        return {}  # somebody's first name
    if "name" in found and "first_name" in found and "last_name" not in found:
        found["last_name"] = found.pop("name")  # beside "Vorname", "Name" is the surname
    return found


def find_titles(sheet: Sheet) -> Row | None:
    """Find the row of column titles: the one that names most fields, and among them a name."""
    rows = (row for row in sheet.rows[:TITLE_ROWS] if NAMING & fields_of(row).keys())
    return max(rows, key=lambda row: len(fields_of(row)), default=None)


def members_table(roster: Roster) -> Table:
    """Make the table of members. Its last column lets an import find each one again, whatever else was changed."""
    choices = publishing_choices()
    rows: list[list[Cell]] = []
    for each in roster.members.values():
        details = each.name, each.first_name, each.last_name, each.nickname, each.card, each.country, each.note
        bar = pgettext("barred", "yes") if each.barred else None, each.barred
        rows.append([*(text or None for text in details), *bar, choices[each.publishing], each.id])
    return Table(_("Members"), list(captions().values()), rows)
