"""The fields and JSON types of what goes in and out, and the text files in which those of a release are pinned.

A line is one object: `subject .path: field=type|type optional?=type`. `[int]` is a list, and `{int}` an object whose
keys are data, such as names or seats. The files are a floor: lines and fields may be added, and none is taken away.
"""

from collections import defaultdict
from pathlib import Path

ABSENT = "absent"
_TYPES = {type(None): "null", bool: "bool", int: "int", float: "float", str: "str"}
_KEYED_BY_DATA = {"seats", "stacks", "won", "returned", "hands", "words"}


class Shapes:
    """Gathers answers. A field that some of a subject's answers lack is optional."""

    def __init__(self):
        self._objects = defaultdict(list)

    def note(self, subject, answer):
        self._types(answer, f"{subject} ")

    def _types(self, value, path):
        if isinstance(value, list):
            return {f"[{each}]" for item in value for each in self._types(item, f"{path}[]")} or {"[]"}
        if not isinstance(value, dict):
            return {_TYPES[type(value)]}
        if path.rpartition(".")[2] in _KEYED_BY_DATA:
            return {f"{{{each}}}" for item in value.values() for each in self._types(item, f"{path}{{}}")} or {"{}"}
        self._objects[path.strip()].append({key: self._types(item, f"{path}.{key}") for key, item in value.items()})
        return {"object"}

    @property
    def found(self):
        return {
            path: {
                key: _filled(set().union(*(each.get(key, {ABSENT}) for each in objects)))
                for key in dict.fromkeys(key for each in objects for key in each)
            }
            for path, objects in self._objects.items()
        }


def _filled(types):
    """An empty list says nothing once a full one has been seen."""
    return types - {empty for empty in ("[]", "{}") if sum(each[0] == empty[0] for each in types) > 1}


def written(shapes):
    """The text of a file of pins, for the next release."""

    def field(key, types):
        return f" {key}{'?' * (ABSENT in types)}={'|'.join(sorted(types - {ABSENT}))}"

    return "".join(f"{path}:{''.join(field(*each) for each in shapes[path].items())}\n" for path in sorted(shapes))


def pinned(name):
    shapes = {}
    for line in Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines():
        path, _, fields = line.partition(":")
        shapes[path] = {}
        for key, _, types in (field.partition("=") for field in fields.split()):
            shapes[path][key.removesuffix("?")] = set(types.split("|")) | ({ABSENT} if key.endswith("?") else set())
    return shapes


def broken(pins, found, keeps):
    """A line for each pinned object that is gone, and for each field of which `keeps(pinned, found)` is false."""
    faults = [f"{path} is gone" for path in pins if path not in found]
    for path in filter(found.__contains__, pins):
        for key in pins[path] | found[path]:
            was, now = (shapes[path].get(key, {ABSENT}) for shapes in (pins, found))
            if not keeps(was, now):
                faults.append(f"{path} {key}: was {sorted(was)}, is {sorted(now)}")
    return faults


def still_given(was, now):
    """A field of an answer is new, or it has the same types and is no more optional than it was."""
    return was == {ABSENT} or now in (was, was - {ABSENT})


def still_taken(was, now):
    """A field of a command takes all that it took, with the same default. A new one may be left out."""
    return was <= now
