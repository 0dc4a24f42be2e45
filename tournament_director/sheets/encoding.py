"""The text in a file that does not say how it is encoded."""

import codecs
import re

from .table import not_a_sheet

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_WESTERN = "cp1252"
_OTHERS = ["cp1250", "cp1251", "mac_roman", "cp850"]
_SAMPLE = 20_000
_CONTROL = re.compile("[\x00-\x08\x0e-\x19]")
_PLAIN_WORD = re.compile(rb"[A-Za-z]{3}")  # UTF-16 would have zeros between the letters
_PADDING = re.compile("\x00+(?=[,;\t\r\n])")  # of a fixed-width export
# What a wrong code page makes of a name: a sign or capital inside a word, a word of accents, or two alphabets in one.
_ODD = re.compile(
    r"\ufffd|[^\W\d_][\xa1-\xb3\xb5\xb6\xb8-\xbf×÷‚„”†‡ˆ‰˜™ƒ\u2500-\u25ff][^\W\d_]|[a-z][À-ÞŠŒŽŸ]|[À-ÿ]{4}"
    r"|[A-Za-z][Ѐ-ӿ]|[Ѐ-ӿ][A-Za-z]"
)


def decode(data: bytes) -> tuple[str, str]:
    """Decode a file's bytes. Return the text, and the name of its encoding if that is a guess."""
    try:
        text, guess = _decoded(data)
    except UnicodeError as error:
        raise not_a_sheet() from error
    text = _PADDING.sub("", text.rstrip("\x00\x1a"))
    if _CONTROL.search(text):
        raise not_a_sheet()
    return text, guess


def _decoded(data: bytes) -> tuple[str, str]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding), ""
    start = data[:_SAMPLE].rstrip(b"\0")
    if b"\0" in start and not _PLAIN_WORD.search(start):
        return data.decode("utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"), ""
    try:
        return data.decode("utf-8-sig"), ""
    except UnicodeError:
        lines = data.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)
    # Lists that were joined from two files change their encoding on the way.
    old = {line for line in lines if not _is_utf_8(line)}
    encoding = _code_page(b"".join(line for line in lines if line in old)[:_SAMPLE])
    text = "".join(line.decode(encoding if line in old else "utf-8", "replace") for line in lines)
    return text, "" if encoding == _WESTERN and "\ufffd" not in text else encoding


def _is_utf_8(line: bytes) -> bool:
    return line.decode(errors="ignore").encode() == line


def _code_page(sample: bytes) -> str:
    """Guess a code page: Windows-1252, unless that reads oddly. On a few names, statistics alone guess worse."""

    def oddities(encoding: str) -> int:
        return len(_ODD.findall(sample.decode(encoding, "replace")))

    if not oddities(_WESTERN):
        return _WESTERN
    from charset_normalizer import from_bytes

    likely = [match.encoding for match in from_bytes(sample, cp_isolation=_OTHERS)]
    return min([_WESTERN, *likely, *_OTHERS], key=oddities)
