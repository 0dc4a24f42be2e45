"""Reading a formula's text into a tree, or saying where and why it cannot be read."""

import re
from functools import cache
from typing import TYPE_CHECKING, TypeAlias

from tournament_director.base.refusal import Refusal
from tournament_director.tournament.model import limits

if TYPE_CHECKING:
    from lark import Lark, Token, Tree

Word: TypeAlias = "Token"
Node: TypeAlias = "Tree[Token]"

_DECIMAL_COMMA = re.compile(r"(?<=[0-9]),[0-9]")

# It imports none of lark's grammar files, so the desktop bundle needs none. A line break parts two expressions,
# except after an operator, which swallows it, and before one that cannot begin an expression (_GOES_ON).
_GRAMMAR = r"""
    start: _END? (_row)?
    _row: either (_END either)* _END?
    ?row: _END? _row

    ?either: both (OR both)*
    ?both: equality (AND equality)*
    ?equality: order (EQUAL order)*
    ?order: sum (ORDER sum)*
    ?sum: product (PLUS product)*
    ?product: signed (TIMES signed)*
    ?signed: atom | (PLUS | NOT) signed -> sign
    ?atom: NUMBER -> number
        | TEXT -> text
        | NAME -> name
        | NAME "(" (row ("," row)*)? ")" -> call
        | "(" row ")"

    OR.2: /(\|\||or\b)\s*/i
    AND.2: /(&&|and\b)\s*/i
    EQUAL.3: /(==?|!=|[iI][sS]\b)\s*/
    NOT.2: /(!|not\b)\s*/i
    ORDER: /[<>]=?\s*/
    PLUS: /[+-]\s*/
    TIMES: /[*\/%]\s*/
    NUMBER: /([0-9]+\.?[0-9]*|\.[0-9]+)(e[+-]?[0-9]+)?/i
    NAME: /[^\W\d]\w*/
    TEXT: /"[^"\n]*"|'[^'\n]*'/
    _END: /[;\n][;\s]*/
    _GOES_ON.4: /\s+(?=[*\/%<>=&|]|!=|(and|or|is)\b)/i
    %ignore _GOES_ON
    %ignore /[^\S\n]+/
"""


@cache
def _parser() -> "Lark":
    from lark import Lark  # a host with no league never pays for this import

    return Lark(_GRAMMAR, parser="lalr", lexer="basic")


def place(word: Word) -> dict[str, int | None]:
    """Return where a word stands, as the facts of a refusal."""
    return {"line": word.line, "column": word.column}


def read(text: str) -> Node:
    """Return the tree of a formula, or refuse it with the place at which it stops making sense."""
    from lark import UnexpectedCharacters, UnexpectedToken

    if len(text) > limits.TEXT_LENGTH:
        raise Refusal("formula_limit", "A formula can have at most {limit} characters.", limit=limits.TEXT_LENGTH)
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    try:
        return _parser().parse(text)
    except UnexpectedCharacters as error:
        raise _stray_character(error.char, line=error.line, column=error.column) from None
    except UnexpectedToken as error:
        raise (_cut_short(text) if error.token.type == "$END" else _stray_word(error.token, text)) from None


def _stray_character(character: str, **at: int) -> Refusal:
    if character in "\"'":
        return Refusal("formula_syntax", "Line {line}, column {column}: this quotation mark is not closed.", **at)
    if character == "^":
        return Refusal("formula_syntax", "Line {line}, column {column}: write a power as pow(2, 3).", **at)
    shown = character if character.isprintable() else f"U+{ord(character):04X}"
    return Refusal("formula_syntax", "Line {line}, column {column}: “{word}” is not expected here.", word=shown, **at)


def _stray_word(word: Word, text: str) -> Refusal:
    facts = {"word": word.strip()[:40], **place(word)}
    if _DECIMAL_COMMA.match(text, word.start_pos or 0):
        return Refusal("formula_syntax", "Line {line}, column {column}: write decimals with a point, as 1.5.", **facts)
    if word.type in ("NAME", "NUMBER", "TEXT", "LPAR"):
        return Refusal(
            "formula_syntax",
            "Line {line}, column {column}: an operator or a comma is missing before “{word}”.",
            **facts,
        )
    return Refusal("formula_syntax", "Line {line}, column {column}: “{word}” is not expected here.", **facts)


def _cut_short(text: str) -> Refusal:
    """Return the refusal of a formula that ends too soon, after an operator or inside a bracket."""
    words = list(_parser().lex(text))
    opened = []
    for word in words:
        if word.type == "LPAR":
            opened.append(word)
        elif word.type == "RPAR":
            opened.pop()
    if opened:
        return Refusal(
            "formula_syntax", "Line {line}, column {column}: this bracket is not closed.", **place(opened[-1])
        )
    return Refusal(
        "formula_syntax",
        "Line {line}, column {column}: a value is missing after “{word}”.",
        word=words[-1].strip(),
        **place(words[-1]),
    )
