"""The terms and the structure that a save amounts to."""

from collections import Counter
from datetime import UTC, datetime
from typing import NamedTuple

from tournament_director.base.i18n.formats import NO_CURRENCY
from tournament_director.tournament import commands as do
from tournament_director.tournament.model import limits
from tournament_director.tournament.model.league import League
from tournament_director.tournament.model.names import tidy
from tournament_director.tournament.model.structure import Level, Structure
from tournament_director.tournament.model.terms import MAX_SEATS, MIN_SEATS, Offer

from . import save as saved
from .save import Save

SOURCE = "Import"  # names what the import itself books; the word is the same in both languages
ID_PREFIX = "tdt:"


class Price(NamedTuple):
    """What one purchase cost, in cents, and the chips that it bought."""

    pool: int
    fee: int
    bounty: int
    chips: int


def cents(units: float) -> int:
    return round(units * 100)


def moment(milliseconds: int) -> datetime:
    """Give a save's time in this computer's time zone, because the save names none."""
    return datetime.fromtimestamp(milliseconds / 1000, UTC).astimezone()


def line(text: str) -> str:
    return tidy(text)[: limits.NAME_LENGTH].strip()


def member_id(key: str) -> str:
    """Give the id in the club of the player who has this one in the saves."""
    return f"{ID_PREFIX}{key}"


def name_of(player: saved.Player) -> str:
    name = player.name
    return line(name.nickname) or line(f"{name.firstname} {name.lastname}") or "?"


def price_of(sold: saved.Purchase | saved.Profile) -> Price:
    if isinstance(sold, saved.Purchase):
        amount, bounty = cents(sold.amount), cents(sold.personal_bounty)
    else:
        amount, bounty = cents(sold.fee), cents(sold.bounty_chip_cost)
    fee = min(cents(sum(sold.rake)), amount)
    return Price(amount - fee, fee, bounty, sold.chips)


def rows_of(save: Save) -> list[tuple[int, Level]]:
    """List the rows that can be played, each with its index in the save. A row needs time, and a level blinds."""
    rows: list[tuple[int, Level]] = []
    for index, row in enumerate(save.levels.levels):
        minutes = min(max(round(row.minutes), 1), limits.MINUTES)
        if isinstance(row, saved.GameRound) and row.big_blind:
            # The save does not say who pays an ante. Only one that equals the big blind is commonly paid by him.
            level = Level(
                minutes=minutes,
                small=row.small_blind,
                big=row.big_blind,
                ante=row.ante,
                ante_by="each" if 0 < row.ante < row.big_blind else "big_blind",
            )
            rows.append((index, level))
        elif isinstance(row, saved.GameBreak) and rows and row.minutes:
            rows.append((index, Level(minutes=minutes, is_break=True)))
    return rows


def creation(save: Save, fallback_name: str) -> do.Create:
    """Make the command that creates the event. What concerns the prizes is left to the caller."""
    money, players = save.financials, save.entered.values()
    formula = money.points_for_playing.text.strip()
    entries = [player.buyins[0] for player in players]
    usual = _usual(save, money.buyins, entries, listed="defaultbuyinfee" in formula.lower())
    late = [entry.round for entry in entries if save.start_time and entry.time > save.start_time]
    levels: Structure = tuple(level for _index, level in rows_of(save))
    seats = max((table.number_of_seats for table in save.tables.tables), default=MAX_SEATS)
    league = League(
        name=line(save.league_name),
        season=line(save.season_name),
        formula=formula,
        full_credit=save.players.config.full_credit_hit,
    )
    return do.Create(
        name=line(save.title) or line(fallback_name),
        date=moment(save.start_time).date() if save.start_time else None,
        currency=NO_CURRENCY,
        buy_in=usual.pool,
        fee=usual.fee,
        bounty=usual.bounty,
        stack=usual.chips or 1,
        seats=min(max(seats, MIN_SEATS), MAX_SEATS),
        levels=levels,
        late_until=min(max(0, money.buyins.last_round, *late), limits.LEVELS),
        rebuy=_offer(save, money.rebuys, [each for player in players for each in player.buyins[1:]], bounty=True),
        addon=_offer(save, money.add_ons, [each for player in players for each in player.add_ons], bounty=False),
        league=league if league != League() else None,
    )


def _usual(save: Save, offer: saved.Offer, sold: list[saved.Purchase], *, listed: bool = False) -> Price:
    """Find the price that was paid most often, or else the save's default. With `listed`, the default goes first."""
    if 0 <= offer.def_index < len(offer.profiles) and (listed or not sold):
        default = price_of(offer.profiles[offer.def_index])
        return default if save.financials.use_bounties else default._replace(bounty=0)
    return Counter(map(price_of, sold)).most_common(1)[0][0] if sold else Price(0, 0, 0, 0)


def _offer(save: Save, offer: saved.Offer, sold: list[saved.Purchase], *, bounty: bool) -> Offer | None:
    usual = _usual(save, offer, sold)
    if not (usual.chips and (sold or offer.allow)):
        return None
    until = max(offer.last_round or len(save.levels.levels), 1, *(each.round for each in sold))
    return Offer(
        price=usual.pool,
        fee=usual.fee,
        chips=usual.chips,
        until=min(until, limits.LEVELS),
        limit=offer.max_per_player if 1 <= offer.max_per_player <= limits.PURCHASES else None,
        bounty=usual.bounty if bounty else 0,
    )
