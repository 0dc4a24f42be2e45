"""Deductions, added money and a tip stand by name on every sheet, in the address and in the export."""

from decimal import Decimal

import pytest

from tests.evening import field
from tests.reports.reading import text
from tournament_director.sheets.export_money import prize_pool
from tournament_director.sheets.export_tables import ExportSnapshot
from tournament_director.wording.address import opening_address

DEDUCTIONS = [
    {"name": "<b>Staff", "percent": 250},
    {"name": "Final {0}", "each": 500, "for_final": True},
    {"name": "Trophy", "amount": 3000},
]
SUM = (
    "€500.00 (10 entries at €50.00) − €12.50 (<b>Staff · 2.5 %) − €50.00 (Final {0} · €5 per entry · saved for the "
    "final) − €30.00 (Trophy) + €42.50 overlay from the house + €100.00 (Added money) − €10.00 (Tip for the dealers) "
    "= €540.00"
)


@pytest.fixture
def evening(new_evening):
    return new_evening(*field(10), deductions=DEDUCTIONS, added=10000, guarantee=45000).start()


@pytest.fixture
def dealt(evening):
    evening.do("set_prizes", amounts=[30000, 15000, 10000])
    evening.out(*field(8))
    shares = [{"player": "Player 9", "amount": 24000}, {"player": "Player 10", "amount": 20000}]
    evening.do("deal", players=shares, tip=1000)
    return evening


def test_the_address_and_the_structure_sheet_announce_them(evening):
    assert (
        "Before the prizes, we withhold 2.5\xa0% for <b>Staff (€12.50), €5 per entry for Final {0} (€50) and €30 for "
        "Trophy. The money for Final {0} is saved for the season’s final. We add €100 to the prize pool. "
        "A prize pool of €550 is guaranteed."
    ) in opening_address(evening.state)
    assert "withhold 2.5 % for <b>Staff, €5 per entry for Final {0} and €30 for Trophy." in text("structure", evening)


@pytest.mark.parametrize("kind", ["prizes", "payouts", "results"])
def test_the_pool_is_added_up(dealt, kind):
    dealt.out("Player 10")
    assert SUM in text(kind, dealt)


def test_the_deal_sheet_has_the_tip_and_the_offers_after_it(dealt):
    sheet = text("deal", dealt)
    assert "At stake €450.00 Tip €10.00" in sheet
    assert "Total €440.00 €440.00" in sheet
    assert "leaves a tip of €10 for the dealers" in sheet
    assert "€30 for Trophy" in sheet


def test_the_closing_sheet_adds_up_to_the_cash_that_is_left(dealt):
    dealt.out("Player 10")
    for name in ("Player 8", "Player 9", "Player 10"):
        dealt.do("pay_prize", player=name)
    sheet = text("closing", dealt)
    withheld = (
        "Withheld · <b>Staff · 2.5 % €12.50 Withheld · Final {0} · €5 per entry · saved for the final €50.00 "
        "Withheld · Trophy €30.00 Withheld · Tip for the dealers €10.00"
    )
    assert "Overlay, added by the house €42.50 Added money €100.00 Total €692.50" in sheet
    assert f"Prizes €540.00 {withheld} Fees · 10 entries at €5.00 €50.00 Refunds €0.00 Total €692.50" in sheet
    assert "Cash €550.00 €540.00 €10.00" in sheet
    assert f"Fees €50.00 {withheld} Overlay, added by the house -€42.50 Added money -€100.00 Total €10.00" in sheet


def test_the_exported_amounts_add_up_to_the_pool(dealt):
    rows = prize_pool(ExportSnapshot.of(dealt.director.timeline)).rows
    assert [row[:6] for row in rows] == [
        ["Paid into the pool", None, None, None, None, 500],
        ["Deduction", "<b>Staff", Decimal("2.5"), None, None, Decimal("-12.5")],
        ["Deduction", "Final {0}", None, 5, 50, -50],
        ["Deduction", "Trophy", None, None, None, -30],
        ["Overlay", None, None, None, None, Decimal("42.5")],
        ["Added money", None, None, None, None, 100],
        ["Tip for the dealers", None, None, None, None, -10],
    ]
    assert sum(row[5] for row in rows) * 100 == dealt.state.ledger.prize_pool


@pytest.mark.parametrize("ending", ["plain", "cancelled"])
def test_a_plain_or_cancelled_event_shows_none_of_it(new_evening, ending):
    terms = {} if ending == "plain" else {"deductions": DEDUCTIONS, "added": 10000}
    evening = new_evening(*field(3), **terms).start()
    if ending == "cancelled":
        evening.do("cancel")
    shown = [opening_address(evening.state), str(evening.status)]
    shown += [text(kind, evening) for kind in ("prizes", "payouts", "deal", "closing")]
    assert not [word for word in ("withh", "added", "we add", "tip", "trophy") if word in " ".join(shown).lower()]
