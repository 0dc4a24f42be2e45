"""The tills' part of any evening: their commands, and what holds for their books."""

TILLS = [None, None, "", "Maria", "maria", "Desk"]


def commands_for(state, rng):
    till = rng.choice(TILLS)
    due = state.tills.current(state.tills.at_console if till is None else till).due()
    counted, words = rng.choice([due, due, due + 500, -1]), rng.choice(["<b>{why}", "Change", "Change", ""])
    amount = rng.choice([100, 2500, 2500, 0])
    return {
        "count_cash": {"float": rng.choice([0, 5000, 5000, -1]), "counted": rng.choice([None, counted]), "till": till},
        "use_till": {"till": till or ""},
        "cash_in": {"amount": amount, "reason": words, "till": till},
        "cash_out": {"amount": amount, "reason": words, "till": till, "to": rng.choice(TILLS)},
        "close_till": {"counted": counted, "cashier": "Eva", "note": words, "till": till},
        "recount_till": {"counted": amount, "cashier": "Eva", "reason": words, "till": till},
    }
