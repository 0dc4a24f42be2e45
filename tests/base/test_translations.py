"""The German catalogue matches the messages in the source."""

import runpy
from collections import defaultdict
from pathlib import Path
from string import Formatter
from types import SimpleNamespace

import pytest

from tournament_director.base import i18n

script = SimpleNamespace(**runpy.run_path(str(Path(__file__).parents[2] / "packaging" / "translations.py")))


@pytest.fixture(scope="module")
def source():
    return script.in_source()


@pytest.fixture(scope="module")
def german():
    return {script.key(message): message for _, message in script.in_catalogue()}


def forms(text):
    return (text,) if isinstance(text, str) else tuple(text)


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def test_every_message_has_german(source, german):
    assert (None, "Seating chart") in source
    assert [key for key in source if key not in german or not all(forms(german[key].string))] == []


def test_no_translation_is_unused(source, german):
    assert [key for key in german if key not in source] == []


def test_no_message_is_translated_twice():
    files = defaultdict(list)
    for path, message in script.in_catalogue():
        files[script.key(message)].append(path.name)
    assert {key: names for key, names in files.items() if len(names) > 1} == {}


def test_german_has_the_same_forms_and_placeholders(source, german):
    def shape(text):
        return [placeholders(form) for form in forms(text)]

    assert [key for key in source.keys() & german.keys() if shape(source[key].id) != shape(german[key].string)] == []


def test_the_app_speaks_the_catalogue(german):
    i18n.set_language("de")
    for (context, english), message in german.items():
        if message.pluralizable:
            assert tuple(i18n.ngettext(*message.id, count) for count in (1, 2)) == forms(message.string)
        else:
            assert (i18n.pgettext(context, english) if context else i18n._(english)) == message.string


def test_a_language_brings_its_own_plural_rule_and_contexts(tmp_path, monkeypatch):
    (tmp_path / "a.po").write_text(
        'msgid ""\nmsgstr "Plural-Forms: nplurals=3; plural=n==1 ? 0 : n%10>=2 && n%10<=4 && n/10!=1 ? 1 : 2;\\n"\n\n'
        'msgid "table"\nmsgid_plural "tables"\nmsgstr[0] "stół"\nmsgstr[1] "stoły"\nmsgstr[2] "stołów"\n',
        "utf-8",
    )
    (tmp_path / "b.po").write_text('msgctxt "pause"\nmsgid "Break"\nmsgstr "Przerwa"\n', "utf-8")
    monkeypatch.setattr(i18n, "resource", lambda *parts: tmp_path)
    polish = i18n.translations.__wrapped__("pl")
    assert [polish.ngettext("table", "tables", count) for count in (1, 3, 12)] == ["stół", "stoły", "stołów"]
    assert [polish.pgettext("pause", "Break"), polish.gettext("Break"), polish.gettext("")] == ["Przerwa", "Break", ""]
