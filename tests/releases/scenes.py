"""Evenings, as commands, that between them bring up every field of every answer. No seat is left to chance."""

NAMES = ["Anna", "Ben", "Cleo", "Dirk", "Eva", "Finn"]
LEVELS = [
    {"small": 25, "big": 50, "minutes": 20},
    {"break": True, "minutes": 10, "colour_up": 25, "dinner": True},
    {"small": 100, "big": 200, "ante": 25, "ante_by": "each", "minutes": 20},
    {"break": True, "minutes": 10, "ends_day": True, "day_starts_at": 720},
    {"small": 200, "big": 400, "ante": 400, "minutes": 20},
]
TERMS = {"name": "Friday", "buy_in": 5000, "fee": 500, "stack": 10000, "seats": 4, "levels": LEVELS}


def do(verb, **fields):
    return {"do": verb, **fields}


def out(player, *by):
    return do("eliminate", players=[{"player": player, "by": list(by)}])


def opening():
    return [
        *(do("register", player=name) for name in NAMES),
        *(do("seat", player=name, table=index // 3 + 1, seat=index % 3 + 1) for index, name in enumerate(NAMES)),
        do("draw_button", seat=1),
        do("start"),
    ]


def counts(*names):
    return do("count_chips", players=[{"player": name, "chips": 60000 // len(names)} for name in names])


EVENINGS = {
    "bounties, an overlay, hand for hand and a deal": (
        {"bounty": 1000, "guarantee": 50000},
        [
            *opening(),
            do("set_prizes", amounts=[25000, 15000, 10000]),
            do("call_floor", table=1),
            do("head_count", tables=[{"table": 1, "players": 2}, {"table": 2, "players": 3}]),
            do("hand_for_hand"),
            do("table_done", table=1, players=[{"player": "Cleo", "chips": 900}]),
            do("table_done", table=2),
            do("end_round"),
            do("hand_for_hand", on=False),
            do("resume"),
            out("Finn", "Eva"),
            do("balance"),
            out("Eva", "Anna"),
            do("deal", players=[{"player": name, "amount": 16000} for name in ("Anna", "Ben", "Dirk")], left=2000),
            out("Dirk", "Anna"),
            out("Ben", "Anna"),
            do("pay_prize", player="Anna"),
        ],
    ),
    "a late entry, a short table and a second day": (
        {"late_until": 1, "seats": 6, "options": {"final_table": 2}},
        [
            *opening(),
            do("register", player="Gus"),
            do("void_entry", player="Gus"),
            do("close_entry"),
            do("set_blinds", table=1, big_blind=3, small_blind=None),
            do("next_level"),
            do("next_level"),
            out("Finn"),
            out("Eva"),
            do("balance_step"),
            counts("Anna", "Ben"),
            counts(*NAMES[:4]),
            do("end_day"),
            do("open_day", draw_only=True),
            do("open_day"),
        ],
    ),
    "a halted table": (
        {"seats": 9, "rules": "tda", "options": {"final_table": 2}},
        [*opening(), *(do("seat", player=name, table=1, seat=seat) for name, seat in (("Eva", 4), ("Finn", 5)))],
    ),
    "called off": ({}, [do("register", player="Anna"), do("cancel")]),
}
