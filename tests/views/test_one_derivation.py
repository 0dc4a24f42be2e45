"""Clients read the journal through views, and code tells commands apart by their classes."""

import ast
from pathlib import Path

import pytest

import tournament_director
from tournament_director.tournament.commands import BY_VERB

SOURCE = Path(tournament_director.__file__).parent
CLIENTS = ("gui", "web", "reports", "sheets")


def reads_records(node):
    return isinstance(node, ast.Attribute) and node.attr == "records"


def compares_a_verb(node):
    """Tell whether a comparison, a match or a look-up in a table sets a verb against a command's name."""
    match node:
        case ast.Compare(left, _, others):
            return any(map(is_verb, [left, *others])) and names_a_command(node)
        case ast.Match(subject, cases):
            return is_verb(subject) and any(names_a_command(case.pattern) for case in cases)
        case ast.Subscript(table, key) | ast.Call(ast.Attribute(table, "get"), [key, *_]):
            return is_verb(key) and not ast.unparse(table).endswith("BY_VERB")
        case ast.Call(ast.Attribute(text, "startswith" | "endswith")):
            return is_verb(text)
    return False


def is_verb(node):
    return ast.unparse(node).endswith(("verb", "verb()", "['do']", ".get('do')"))


def names_a_command(node):
    """A named collection may hold such names too."""
    return any(
        (isinstance(part, ast.Constant) and part.value in BY_VERB)
        or (isinstance(part, ast.Name) and part.id.isupper() and part.id != "BY_VERB")
        for part in ast.walk(node)
    )


def found(fault, *folders):
    files = [file for folder in folders for file in folder.rglob("*.py")]
    assert files
    return [
        f"{file.relative_to(SOURCE)}:{node.lineno}"
        for file in files
        for node in ast.walk(ast.parse(file.read_text("utf-8")))
        if fault(node)
    ]


@pytest.mark.parametrize("client", CLIENTS)
def test_no_client_reads_the_journals_records(client):
    assert found(reads_records, SOURCE / client) == []


def test_nothing_compares_verbs():
    assert found(compares_a_verb, SOURCE) == []


@pytest.mark.parametrize(
    ("fault", "code"),
    [
        (reads_records, "desk.director.timeline.records[-1]"),
        (compares_a_verb, "record.action.verb == 'undo'"),
        (compares_a_verb, "command.verb() in ('pause', 'resume')"),
        (compares_a_verb, "action.verb not in _CLOCK_VERBS"),
        (compares_a_verb, "fields['do'] != 'register'"),
        (compares_a_verb, "WORDS.get(action.verb)"),
        (compares_a_verb, "action.verb.startswith('set_')"),
        (compares_a_verb, "match action.verb:\n case 'undo': pass"),
    ],
)
def test_such_code_is_noticed(fault, code):
    assert any(map(fault, ast.walk(ast.parse(code))))
