"""The rule book, and what a few words find in it."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tournament_director.base import i18n
from tournament_director.poker.ranking import best_hand
from tournament_director.tournament.model.terms import Options, profile_options
from tournament_director.wording.rulebook import Rulebook
from tournament_director.wording.rulebook.entry import ClubRule

QUERIES = {
    "one-chip": "one chip|ein Chip|1 chip|oversize chip|einzelnen Chip|großer Chip ohne Ansage|one chpi|TDA 46",
    "misdeal": "misdeal|falsch gegeben|missdeal|mis-deal|misdealt|flasch gegeben|Dealer hat sich vergeben|misd",
    "four-card-flop": "vier Karten Flop|4 card flop|four cards on the flop|Flop mit 4 Karten|Vierkartenflop",
    "no-burn": "dealer forgot to burn|keine Karte verbrannt|flop without burn|Burnkarte vergessen",
    "early-card": "river dealt too early|Turn zu frueh|Turn zu fruh|premature turn",
    "out-of-turn": "out of turn|außer der Reihe|ausser der reihe|war nicht dran|folded out of turn",
    "fouled-deck": "joker|two identical cards duplicate|Karte doppelt|doppelte Karten|zwei Asse Pik",
    "exposed": "exposed cards|dealer flashed a card|Karte umgedreht|offene Karte",
    "card-count": "player has three cards|drei Karten auf der Hand",
    "wrong-seat": "skipped a player|Spieler ausgelassen",
    "wrong-button": "button wrong|Button liegt falsch",
    "under-raise": "raise too small|zu wenig erhöht|under-raise",
    "under-call": "undercall|Call zu klein",
    "substantial-action": "substantial action|substancial",
    "house-3": "money back|Geld zurück",
    "house-7": "dead button|kein Small Blind",
    "house-9": "min raise|minraise|Mindesterhöhung|rule 9|Hausregel 9|reraise",
    "house-10": "odd chip|ungerade Chips|house rule 10",
    "house-11": "two players bust same hand|gleichzeitig ausgeschieden",
    "house-12": "heads up|headsup blinds",
    "house-13": "table talk|talking|reden am Tisch",
    "house-14": "softplay|chip dumping|Absprachen",
    "side-pot": "side pot|sidepots|Nebenpot",
    "split-pot": "split pot|Pot teilen",
    "show-first": "who shows first|wer zeigt zuerst",
    "muck": "mucking|mucken",
    "reopening": "short all in|reopens betting|darf er nochmal erhöhen|all in weniger als raise",
    "string-bet": "string bet|stringbet|nachgelegt",
    "halfway": "50%|half raise",
    "flush": "flush|does a flush beat a straight",
    "straight": "Straße|strasse|straigth",
    "full-house": "fullhouse|full house",
    "ranking": "what beats what|hand rankings|Rangfolge",
    "ace": "wheel|Straße um die Ecke|Ass niedrig",
    "kicker": "kicker|Beikarten",
    "clock": "call the clock|überlegt zu lange",
    "chip-race": "colour up|chiprace",
}
# Synonyms, compounds, hyphens and abbreviations.
ROOM_WORDS = {
    "house-9": "Differenz-Raise|Differenzraise|um die Differenz erhöhen|raise by the difference|Mindestraise|"
    "3-bet size|Reraise Höhe",
    "one-chip": "Jetons|Jeton|ein Jeton ohne Ansage|Ein-Chip-Regel|Oversize-Chip|one-chip rule",
    "several-chips": "mehrere Jetons",
    "house-10": "übriger Jeton|Restjeton",
    "chip-race": "Jetons tauschen",
    "phones": "Handy|Handy am Tisch|Handyverbot|telefonieren|Smartphone|cell phone|texting during a hand|"
    "Kopfhörer|solver",
    "misdeal": "Croupier hat sich vergeben|Fehlgabe",
    "dealer": "Kartengeber",
    "out-of-turn": "außer der Reihe gepasst|vorzeitig gefoldet|OOT",
    "side-pot": "Seitenpot|Side-Pot",
    "split-pot": "Splitpot|chopped pot",
    "string-bet": "Stringbet",
    "wrong-button": "Dealerbutton falsch|Knopf vergessen",
    "penalties": "Zeitstrafe|one orbit penalty",
    "house-14": "Schummeln|Kollusion",
    "house-3": "Startgeld zurück",
    "house-15": "Turnierleiter entscheidet",
    "four-of-a-kind": "Vierling",
    "pair": "Zwilling",
    "early-card": "Gemeinschaftskarte zu früh",
    "balancing": "Tischausgleich",
    "new-level": "Blindstufe",
    "short-blind": "BB ante",
    "order": "UTG",
    "clock": "shot clock",
}
NO_RULE = "Rauchen|Getränke am Tisch|Sonnenbrille|dress code|food at the table|Trinkgeld|parking|rabbit hunting"
BOOK = Rulebook(Options())


def entry(key, options):
    return next(each for each in Rulebook(options).entries if each.key == key)


@pytest.mark.parametrize(("language", "table"), [("en", QUERIES), ("de", QUERIES), ("de", ROOM_WORDS)])
def test_table_side_words_find_the_rule_first(language, table):
    i18n.set_language(language)
    book = Rulebook(Options())
    wanted = {query: [key] for key, queries in table.items() for query in queries.split("|")}
    assert {query: [each.key for each in book.find(query)[:1]] for query in wanted} == wanted


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_title_finds_its_own_entry_first(language):
    i18n.set_language(language)
    assert [each.title for each in Rulebook(Options()).entries if BOOK.find(each.title)[0].key != each.key] == []


def test_no_words_list_everything_and_strange_ones_nothing():
    assert BOOK.find(" ") == BOOK.entries
    assert BOOK.find("xylophone") == BOOK.find("?!") == []


def test_a_matter_with_no_rule_finds_none_though_a_word_looks_alike():
    assert {query: found[0].key for query in NO_RULE.split("|") if (found := BOOK.find(query))} == {}


@given(st.text())
def test_any_text_can_be_searched(query):
    assert {each.key for each in BOOK.find(query)} <= {each.key for each in BOOK.entries}


def test_the_fifteen_house_rules_are_there_in_order():
    assert [each.reading.rule for each in BOOK.about("house")] == [str(number) for number in range(1, 16)]


def test_the_example_cards_are_the_ten_hands_from_the_top():
    assert [best_hand(each.cards).category for each in BOOK.about("ranking")[:10]] == list(range(10, 0, -1))


def test_each_point_follows_its_own_option():
    mixed = Options(raises="difference")
    raising, odd = entry("house-9", mixed), entry("house-10", mixed)
    assert (raising.profile, raising.reading.rule, raising.other.rule) == ("tda", "TDA 45", "9")
    assert (odd.profile, odd.reading.rule) == ("house", "10")
    assert {each.profile for each in Rulebook(profile_options("tda", 9)).entries} == {None, "tda"}


def test_club_rules_are_searched_too():
    book = Rulebook(Options(), [ClubRule(4, "Phones", "No calls during a hand.", "Handy, mobile")])
    assert [book.find(query)[0].reading.rule for query in ("phone", "handys", "Clubregel 4")] == ["Club rule 4"] * 3
