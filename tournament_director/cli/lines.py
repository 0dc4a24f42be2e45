"""One JSON object in and one answer out, a line at a time."""

import json
import re
import sys
from collections.abc import Callable, Iterator
from io import BufferedReader, TextIOWrapper
from typing import Any

import msgspec

from tournament_director.api.event_file import refused
from tournament_director.base.refusal import Refusal
from tournament_director.tournament.model import limits

Json = dict[str, Any]

_UTF_16 = re.compile(rb"\xff\xfe.\x00|\xfe\xff\x00", re.DOTALL)


def print_json(data: Json) -> None:
    sys.stdout.buffer.write(json.dumps(data, ensure_ascii=False).encode("utf-8", "replace") + b"\n")
    sys.stdout.buffer.flush()


def answer_lines(source: BufferedReader, answer: Callable[[Json], Json]) -> bool:
    """Answer each line of JSON on standard output. Return True if no line was refused."""
    all_taken = True
    for line in _lines(source):
        try:
            reply = answer(_parse(line))
        except Refusal as refusal:
            reply = refused(refusal)
        print_json(reply)
        all_taken &= reply["ok"]
    return all_taken


def _lines(source: BufferedReader) -> Iterator[bytes]:
    """Yield the lines that are not blank, in UTF-8. An overlong one is cut, so that it cannot fill the memory."""
    # Windows PowerShell writes UTF-16 when its output is sent to a file.
    wide = _UTF_16.match(source.peek(4))
    text = TextIOWrapper(source, "utf-16", "replace") if wide else TextIOWrapper(source, "utf-8", "surrogateescape")
    with text:
        while line := text.readline(limits.LINE_BYTES + 1):
            rest = line
            while len(rest) > limits.LINE_BYTES and not rest.endswith("\n"):
                rest = text.readline(limits.LINE_BYTES + 1)
            if line.removeprefix("\ufeff").strip():
                yield line.encode("utf-8", "surrogateescape")


def _parse(line: bytes) -> Json:
    if len(line) > limits.LINE_BYTES:
        raise Refusal("line_too_long", "The line is longer than {limit} bytes.", limit=limits.LINE_BYTES)
    try:
        data = msgspec.json.decode(line.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        raise Refusal("bad_json", "The line is not UTF-8. Save the file with that encoding.") from error
    except (msgspec.DecodeError, RecursionError) as error:
        raise Refusal("bad_json", "The line is not JSON: {cause}.", cause=str(error)) from error
    if not isinstance(data, dict):
        raise Refusal("bad_json", "The line has to be one JSON object.")
    return data
