"""A floor phone names what is withheld from the prize pool."""

from tests.web.phones import Phone


def test_the_prizes_name_deductions_and_the_tip_only_once_there_are_any(serve):
    served = serve("Ann", "Ben").start()
    phone = Phone(served, "floor", "Kim")
    assert phone.view("prizes")["withheld"] == []
    served.do("set_terms", deductions=[{"name": "Trophy", "amount": 2000}])
    served.do("deal", players=[{"player": name, "amount": 3500} for name in ("Ann", "Ben")], tip=1000)
    shown = phone.view("prizes")
    assert (shown["pool"], shown["withheld"]) == ("Prize pool €70", ["Before the prizes, we withhold €20 for Trophy."])
    assert shown["deal"][-1] == "The deal leaves a tip of €10 for the dealers."
