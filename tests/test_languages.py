"""The catalogues, and the tools that keep them."""

import pytest
from babel.messages.catalog import Catalog

from ninefold.errors import InputError
from ninefold.i18n import _, ngettext, read_po, speaking
from tools.messages import Use, every_use, in_typescript
from tools.translations import (
    TRANSLATED,
    forms_of,
    load,
    merged,
    mismatched,
    path_of,
    untranslated,
)

each_language = pytest.mark.parametrize("code", TRANSLATED)


@pytest.fixture(scope="module")
def uses():
    return list(every_use())


@each_language
def test_every_message_is_translated(code, uses):
    """If this fails, run `python -m tools.translations`, and translate what it lists."""
    assert untranslated(merged(load(code), uses)) == []


@each_language
def test_the_catalogue_knows_where_each_message_is_used(code, uses):
    """The studio and its engine each take only the messages that they use."""

    def files(catalogue):
        return {entry.id: {file for file, _line in entry.locations} for entry in catalogue}

    assert files(load(code)) == files(merged(load(code), uses))


@each_language
def test_translations_keep_their_placeholders(code):
    assert mismatched(load(code)) == []


@each_language
def test_our_reader_agrees_with_babel(code):
    ours = read_po(path_of(code).read_text("utf-8"))
    assert "Plural-Forms" in ours.pop("")[0]
    done = [entry for entry in load(code) if entry.id and all(forms_of(entry.string))]
    assert ours == {forms_of(entry.id)[0]: forms_of(entry.string) for entry in done}
    assert all(len(forms_of(entry.id)) == len(forms_of(entry.string)) for entry in done)


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("en", ["0 steps apply here.", "1 step applies here.", "2 steps apply here."]),
        (
            "fr",
            ["0 étape s’applique ici.", "1 étape s’applique ici.", "2 étapes s’appliquent ici."],
        ),
        ("la", ["0 gradus hic valent.", "1 gradus hic valet.", "2 gradus hic valent."]),
    ],
)
def test_plurals_follow_the_language(code, expected):
    forms = ("{count} step applies here.", "{count} steps apply here.")
    with speaking(code):
        assert [ngettext(*forms, count).format(count=count) for count in range(3)] == expected


def test_what_is_not_translated_stays_english():
    with speaking("de"):
        assert (_("No such message"), _(""), _("Easy")) == ("No such message", "", "Leicht")


def test_a_language_is_named_as_a_locale_or_refused():
    with speaking("de_AT.UTF-8"):
        assert _("Easy") == "Leicht"
    with pytest.raises(InputError, match="choose from en, es"), speaking("../de"):
        pass


def test_a_catalogue_saved_by_an_editor_is_read():
    wrapped = 'msgid ""\n"one "\n"\\"line\\""\nmsgstr ""\n"eine "\n"Zeile\\n"\n'
    fuzzy, obsolete = '#, fuzzy\nmsgid "a"\nmsgstr "b"\n', '#~ msgid "c"\n#~ msgstr "d"\n'
    assert read_po(f"{wrapped}\n{fuzzy}\n{obsolete}") == {'one "line"': ["eine Zeile\n"]}


def test_faults_are_found_and_a_merge_keeps_what_is_used():
    old = Catalog(locale="de")
    old.add("{cell} is empty.", "{Zelle} ist leer.")
    old.add("{share:.0%} of {count:,}", "{share:.0%} von {count}")
    old.add(("{n} cell", "{n} cells"), ("{n} Zelle", "Zellen"))
    old.add("Gone", "Weg")
    messages = [*(entry.id for entry in old if entry.id not in ("", "Gone")), "New"]
    new = merged(old, [Use(message, "a.py") for message in messages])
    assert "Gone" not in new
    assert untranslated(new) == ["New"]
    assert mismatched(new) == ["{Zelle} ist leer.", "Zellen"]


def test_the_studios_messages_are_found():
    source = """<p title={t('Say "hi"')}>It's {ngettext(\n"a",\n"b", n)}</p>; split("x"); N_("c")"""
    assert list(in_typescript(source)) == ['Say "hi"', ("a", "b"), "c"]
