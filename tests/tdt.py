"""Writing saves as versions 3.4 and 3.7 of The Tournament Director do.

    anna = player("Anna", buyin())
    bert = player("Bert", buyin(out=30, by=["Anna"]))
    write(folder / "week 1.tdt", tournament(anna, bert, prizes=[prize(1, 200, "Anna")], end=30))

Times are minutes after the start, a player's id is "id-" and his name, and keys `LikeThis` go into the save as given.
"""

import json
from pathlib import Path

START = 1_700_000_000_000
UNDEFINED = object()


class New:
    def __init__(self, constructor, argument=None, /, **keys):
        self.constructor = constructor
        self.argument = {key: value for key, value in keys.items() if value is not None}
        if argument is not None:
            self.argument = argument


class Map(dict):
    pass


def time(minutes):
    return None if minutes is None else START + round(minutes * 60_000)


def ids(names):
    return [f"id-{name}" for name in names]


def buyin(amount=100, *, at=-10, rake=0, chips=10_000, bounty=None, out=None, by=(), level=1, **keys):
    """Make an entry, a rebuy or an add-on. `out` is when the player went out on it, and `by` at whose hands."""
    bust = None if out is None else New("GameBustOut", Time=time(out), Round=level, HitmanUUID=ids(by))
    usual = {"Time": time(at), "Round": level, "Amount": amount, "Rake": New("PerPlayerRake", [rake]), "Chips": chips}
    return New("GameBuyin", **usual | {"PersonalBounty": bounty, "BustOut": bust} | keys)


def player(name, *buyins, add_ons=(), **keys):
    usual = {
        "UUID": f"id-{name}",
        "Name": New("PlayerName", Nickname=name, Firstname="", Lastname=""),
        "Info": New("PlayerInfo", Email1="", Notes=""),
        "Buyins": list(buyins),
        "AddOns": list(add_ons),
    }
    return New("GamePlayer", **usual | keys)


def prize(place, amount, *winners, **keys):
    usual = {"Type": 0, "Recipient": place, "CalculatedAmount": amount, "AwardedToPlayers": ids(winners)}
    return New("GamePrize", **usual | keys)


def chop(**cash_and_rank):
    """Make a tie or deal, as in `chop(Anna=(150, 1), Bert=(50, 2))`."""
    portions = {
        f"id-{name}": New("ChopPortion", CashReal=cash, RelativeRank=rank)
        for name, (cash, rank) in cash_and_rank.items()
    }
    return New("GameChop", Portions=Map(portions))


def game_round(small, big, ante=0, minutes=20):
    return New("GameRound", Minutes=minutes, SmallBlind=small, BigBlind=big, Ante=ante)


def game_break(minutes=10, chip_up=False):
    return New("GameBreak", Minutes=minutes, ChipUp=chip_up)


def table(name, *seats):
    """Make a table whose seats are names, None, UNDEFINED, or -1 if blocked."""
    taken = [f"id-{seat}" if isinstance(seat, str) else seat for seat in seats]
    return New("GameTable", Name=name, NumberOfSeats=len(seats), Seats=taken)


def offer(fee=100, rake=0, chips=10_000, bounty=0, **keys):
    profile = New("FeeProfile", Fee=fee, Rake=New("PerPlayerRake", [rake]), Chips=chips, BountyChipCost=bounty)
    return New("BuyConfig", **{"Allow": True, "Profiles": [profile], "DefIndex": 0} | keys)


def tournament(
    *players, prizes=(), chops=(), levels=None, tables=(), formula="", full_credit=True, start=0, end=None, **keys
):
    """Make the contents of a save. `Buyins`, `Rebuys` and `AddOns` take an `offer`."""
    offers = {"Buyins": offer(), "Rebuys": offer(Allow=False), "AddOns": offer(Allow=False)}
    offers = {kind: keys.pop(kind, usual) for kind, usual in offers.items()}
    if levels is None:
        levels = [game_round(25, 50), game_round(50, 100), game_break(), game_round(100, 200, 25)]
    usual = {
        "UUID": "event-1",
        "Title": "Tuesday",
        "LeagueName": "Harbour",
        "SeasonName": "Winter",
        "Notes": '<div style="font-size: 36pt">A \\ "note": new X({[\n</div>',
        "StartTime": time(start),
        "EndTime": time(end),
        "CurrentLevel": 0,
        "Financials": New("FinancialConfig", **offers, PointsForPlaying=New("UserFormula", Text=formula)),
        "Players": New(
            "GamePlayers",
            Players=Map({each.argument["UUID"]: each for each in players}),
            Config=New("GamePlayersConfig", FullCreditHit=full_credit),
            Chops=New("GameChops", Chops=list(chops)),
        ),
        "Prizes": New("GamePrizes", Prizes=list(prizes)),
        "Levels": New("GameLevels", Levels=list(levels)),
        "Tables": New("GameTables", Tables=list(tables)),
    }
    return New("Tournament", **usual | keys)


def spell(value, old=False):
    """Write a value in the syntax of a save, with the maps of version 3.4 if `old`."""
    if isinstance(value, New):
        return f"new {value.constructor}({spell(value.argument, old)})"
    if isinstance(value, Map) and old:
        return "new Map({" + ", ".join(f"{spell(key)}: {spell(each, old)}" for key, each in value.items()) + "})"
    if isinstance(value, Map):
        return f"Map.from({spell([list(pair) for pair in value.items()])})"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {spell(each, old)}" for key, each in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(spell(each, old) for each in value) + "]"
    return "undefined" if value is UNDEFINED else json.dumps(value, ensure_ascii=False)


def content(contents, version="3.7.2") -> bytes:
    old = version < "3.5"
    return f'{{ V: "{version}", T: {spell(contents, old)} }}'.encode("cp1252" if old else "utf-8")


def write(path: Path, contents, version="3.7.2") -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content(contents, version))
    return path
