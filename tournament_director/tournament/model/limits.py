"""Upper limits, set well above real use, so that a slip of the keyboard is refused at once."""

NAME_LENGTH = 80
TEXT_LENGTH = 5_000
ENTRIES = 100_000
TABLE_NUMBER = 50_000
LEVELS = 500
MINUTES = 24 * 60
HAND_SECONDS = 600
PENALTY_HANDS = 1_000
PURCHASES = 1_000  # for one entry
TILLS = 100
OPEN_EVENTS = 12
DEDUCTIONS = 10
CHIP_VALUES = 20
GOODS = 50
POINTS = 10**9  # in one adjustment
CHIPS = 10**12
CENTS = 10**12
LINE_BYTES = 10_000_000
CLUB_RULE = 999_999  # its number
FORMULA_DEPTH = 100
FORMULA_NUMBER = 10**15
