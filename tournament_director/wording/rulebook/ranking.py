"""The hands from best to worst, and how ties are broken."""

from tournament_director.base.i18n import N_

from .entry import Article

HANDS = (
    Article(
        "royal-flush",
        N_("Royal flush"),
        N_("Ace, king, queen, jack and ten of one suit beat every other hand."),
        N_("royal, best hand"),
        cards="As Ks Qs Js Ts",
    ),
    Article(
        "straight-flush",
        N_("Straight flush"),
        N_("Five cards in a row of one suit beat four of a kind; the top card decides."),
        N_("steel wheel, suited straight"),
        cards="9h 8h 7h 6h 5h",
    ),
    Article(
        "four-of-a-kind",
        N_("Four of a kind"),
        N_("Four cards of one rank beat a full house; the rank decides, then the kicker."),
        N_("quads, four aces"),
        cards="Qs Qh Qd Qc 7s",
    ),
    Article(
        "full-house",
        N_("Full house"),
        N_("Three of a kind with a pair beat a flush; the three decide, then the pair."),
        N_("boat, full house or flush"),
        cards="Ks Kh Kd 4c 4h",
    ),
    Article(
        "flush",
        N_("Flush"),
        N_("Five cards of one suit beat a straight; they are compared from the top down."),
        N_("same suit, flush beats straight, two flushes"),
        cards="Ad Jd 8d 6d 2d",
    ),
    Article(
        "straight",
        N_("Straight"),
        N_("Five cards in a row beat three of a kind; the top card decides."),
        N_("run, broadway, straight or trips"),
        cards="Tc 9d 8s 7h 6c",
    ),
    Article(
        "three-of-a-kind",
        N_("Three of a kind"),
        N_("Three cards of one rank beat two pair; the rank decides, then two kickers."),
        N_("trips, set"),
        cards="7s 7h 7c Kd 3s",
    ),
    Article(
        "two-pair",
        N_("Two pair"),
        N_("Two pair beat one; the higher pair decides, then the lower, then the kicker."),
        N_("three pairs, counterfeited"),
        cards="Js Jd 5h 5c As",
    ),
    Article(
        "pair",
        N_("Pair"),
        N_("Two cards of one rank beat a high card; the rank decides, then three kickers."),
        N_("one pair, pocket pair"),
        cards="Th Ts Kc 6d 2s",
    ),
    Article(
        "high-card",
        N_("High card"),
        N_("With nothing better, the five highest cards are compared from the top down."),
        N_("ace high, no pair"),
        cards="Ac Qd 9s 5h 3c",
    ),
)

TIES = (
    Article(
        "ranking",
        N_("Order of the hands"),
        N_(
            "From the top: royal flush, straight flush, four of a kind, full house, flush, straight, three of a "
            "kind, two pair, pair, high card."
        ),
        N_("hand ranking, what beats what, which hand is higher"),
    ),
    Article(
        "kicker",
        N_("Kickers"),
        N_("Only the best five of seven cards count: side cards among them break a tie, and a sixth card never does."),
        N_("side card, same pair, best five cards, sixth card, board plays"),
        cards="Ah Ad Kc 9s 4d",
    ),
    Article(
        "ace",
        N_("The ace in a straight"),
        N_("The ace can begin or end a straight, but a straight never runs through it."),
        N_("wheel, ace low, around the corner, wraparound, A2345"),
        cards="5d 4c 3h 2s Ad",
    ),
    Article(
        "suits",
        N_("Suits do not rank"),
        N_("No suit beats another, so hands that differ only in suit split the pot."),
        N_("which suit is higher, spades or hearts"),
    ),
)
