"""The shipped catalogues, against the source, and the choice among them."""

import gettext
import io
import json
import re
from datetime import datetime

import pytest
from babel import Locale, dates, numbers

from game import languages, paths
from game.languages import placeholders
from game.text import catalogue as in_use
from game.text import formats
from game.text.catalogue import _
from tools.make.languages import marked_messages, read

SHIPPED = [code for code in languages.available() if code != "en"]
HEADER = 'msgid ""\nmsgstr "Plural-Forms: nplurals=3; plural=n==1 ? 0 : n<5 ? 1 : 2;\\n"\n'


def file_of(code):
    return paths.asset(f"languages/{code}.po")


def messages(catalogue):
    return {(each.context, each.id): each for each in catalogue if each.id}


def forms(words):
    return [words] if isinstance(words, str) else list(words)


@pytest.fixture(scope="module")
def marked():
    return messages(marked_messages())


def test_spanish_and_german_are_shipped():
    assert {"de", "es"} <= set(SHIPPED)


def test_placeholders_are_bare_names_so_that_a_translation_can_move_them(marked):
    found = {each for _, words in marked for form in forms(words) for each in placeholders(form)}
    assert len(found) > 30
    assert all(name.isidentifier() and not (spec or cast) for name, spec, cast in found)


@pytest.mark.parametrize("code", SHIPPED)
def test_no_message_is_missing_or_stale(code, marked):
    catalogue = read(file_of(code))
    assert set(messages(catalogue)) == set(marked), "run: python -m tools.make.languages"
    assert not catalogue.obsolete
    for each in messages(catalogue).values():
        assert all(forms(each.string)), each.id
        assert not each.fuzzy, each.id
        assert len(forms(each.string)) == (catalogue.num_plurals if each.pluralizable else 1)


@pytest.mark.parametrize("code", SHIPPED)
def test_placeholders_and_flags_agree(code):
    for each in messages(read(file_of(code))).values():
        english = forms(each.id)
        for form, words in enumerate(forms(each.string)):
            own = english[min(form, len(english) - 1)]
            assert placeholders(own) <= placeholders(words) <= placeholders(" ".join(english)), (
                words
            )
            assert re.findall(r"--[a-z-]+", own) == re.findall(r"--[a-z-]+", words), words


@pytest.mark.parametrize("code", SHIPPED)
def test_every_translation_is_used(code):
    languages.speak(code)
    for (context, words), each in messages(read(file_of(code))).items():
        look_up = getattr(in_use, "n" * each.pluralizable + "p" * bool(context) + "gettext", _)
        for count, expected in ((1, forms(each.string)[0]), (2, forms(each.string)[-1])):
            given = [*([context] if context else []), *forms(words), *[count] * each.pluralizable]
            assert look_up(*given) == expected


@pytest.mark.parametrize("code", languages.available())
def test_numbers_dates_and_plurals_agree_with_the_unicode_data(code):
    languages.speak(code)
    for number in (0, 999, 1234, -1234, 10_000, 1_234_567):
        expected = numbers.format_decimal(number, locale=code)
        if code == "es" and abs(number) < 10_000:
            expected = str(number)  # Babel ignores the data's least number of grouped digits.
        assert formats.number(number) == expected
    assert formats.percent(57) == numbers.format_percent(0.57, locale=code)
    for when in (datetime(2026, month, 7, 18, 5) for month in range(1, 13)):
        pattern = "d. MMM y, HH:mm" if code == "de" else "d MMM y, HH:mm"
        assert formats.date(when) == dates.format_datetime(when, pattern, locale=code)
    if code != "en":
        form, kind = gettext.c2py(read(file_of(code)).plural_expr), Locale(code).plural_form
        assert all((form(n) == form(1)) == (kind(n) == "one") for n in range(200))


def test_what_cannot_be_used_falls_back_to_english():
    source = (
        HEADER + '#, fuzzy\nmsgid "A"\nmsgstr "a"\n\nmsgid "B"\nmsgstr ""\n#, fuzzy\n#~ msgid "C"\n'
        '#~ msgstr "c"\nmsgid "D {n}"\nmsgstr "d {m}"\nmsgid "E {n}"\nmsgstr "e {n"\r\n'
        'msgid "F {n}"\nmsgstr "f {n:d}"\nmsgid "G"\nmsgstr "g \\"1\\""\n"\\n2"\n'
        'msgid "H"\nmsgid_plural "Hs"\nmsgstr[0] "h"\nmsgstr[1] "hy"\n'
    )
    catalogue = gettext.GNUTranslations(io.BytesIO(languages.compiled(source.encode())))
    for message in ("A", "B", "C", "D {n}", "E {n}", "F {n}", "Z"):
        assert catalogue.gettext(message) == message
    assert catalogue.gettext("G") == 'g "1"\n2'
    assert [catalogue.ngettext("H", "Hs", n) for n in (1, 3, 9)] == ["h", "hy", "Hs"]


@pytest.mark.parametrize(
    ("variables", "word"),
    [
        ({"LANG": "de_AT.UTF-8"}, "Spalte"),
        ({"LANG": "de_DE.UTF-8", "LC_ALL": "es_MX.UTF-8"}, "olumna"),
        ({"LANG": "en_GB.UTF-8", "LANGUAGE": "ca:es:en"}, "olumna"),
        ({"LANGUAGE": "en_US:de"}, "Column "),
        ({"LANG": "fr_FR.UTF-8"}, "Column "),
        ({"LANG": "C"}, "Column "),
        ({"LC_ALL": "C", "LANGUAGE": "de"}, "Column "),
    ],
)
def test_it_follows_the_system(call, variables, word):
    unset = dict.fromkeys(("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"), "")
    assert word in call("hint", given="445", **unset | variables).stdout


def test_the_flag_goes_with_any_command_and_an_unknown_code_is_named(call):
    assert "Spalte" in call("--language", "DE", "hint", given="445", LANGUAGE="es").stdout
    assert "Column " in call("hint", "--language", "en", given="445", LANGUAGE="es").stdout
    refused = call("hint", "--language", "xx")
    assert refused.returncode == 2
    assert "'xx'; choose from en, de, es" in refused.stderr


def test_output_for_programs_is_the_same_in_every_language(call):
    def outputs(code):
        def said(*arguments, given=""):
            return call("--language", code, *arguments, given=given).stdout

        objects = [json.loads(said("hint", "--json", given="445"))]
        objects += json.loads(said("review", "4455667", "--json"))
        words = [each.pop("text") for each in objects]
        return words, [
            objects,
            [line.split()[:4] for line in said("review", "4455667").splitlines()],
            said("bot", "hard", "--seed", 1, given="44\n9\n4444444\n1212121\n"),
            said("match", "normal", "easy", "--games", 3, "--seed", 1, "--list"),
            *(said(command, given="4453") for command in ("analyze", "players", "puzzles")),
        ]

    (english, fixed), (german, same) = outputs("en"), outputs("de")
    assert same == fixed
    assert not set(english) & set(german)


def test_a_language_is_added_with_one_file_and_a_damaged_one_is_told(run, installed_copy):
    folder = installed_copy / "assets" / "languages"
    words = 'msgid "Column {column} makes four in a row."\nmsgstr "Kolumna {column} wygrywa."\n'
    (folder / "pl.po").write_text(HEADER + words)
    (folder / "de.po").write_text(HEADER + words[:-4])
    polish = run("hint", given="121212", root=installed_copy, LANGUAGE="pl_PL")
    assert polish.lines == ["121212 1 Kolumna 1 wygrywa."]
    damaged = run("hint", "--language", "de", given="121212", root=installed_copy)
    assert damaged.lines == ["121212 1 Column 1 makes four in a row."]
    assert "languages/de.po is damaged" in damaged.stderr


@pytest.mark.parametrize(
    ("wish", "code"),
    [
        *((wish, "pt_BR") for wish in ("pt_BR.UTF-8", "pt-br", "pt")),
        ("pt_PT", "pt_PT"),
        *((wish, "zh_Hans") for wish in ("zh_Hans", "zh_CN.UTF-8", "zh_SG", "zh-Hans-CN")),
        ("zh_TW", "zh_Hant"),
        *((wish, "sr@latin") for wish in ("sr@latin", "sr_RS.UTF-8@latin", "sr_Latn")),
        ("sr_RS", "sr"),
        ("de_DE@euro", "de"),
        *((wish, None) for wish in ("", "C", "?", "xx", "../de")),
    ],
)
def test_a_wish_finds_its_script_and_its_country(monkeypatch, wish, code):
    codes = ["en", "de", "pt_PT", "pt_BR", "sr", "sr@latin", "zh_Hans", "zh_Hant"]
    monkeypatch.setattr(languages, "available", lambda: codes)
    assert languages.closest([wish]) == code


def test_a_damaged_or_stale_compiled_catalogue_is_made_again(run, installed_copy, tmp_path):
    folder, cache = installed_copy / "assets" / "languages", tmp_path / "cache"

    def refusal():
        done = run(
            "--language=de", "learner", "reset", root=installed_copy, CONNECT_FOUR_CACHE=cache
        )
        return done.stderr

    german = refusal()
    (compiled,) = cache.iterdir()
    compiled.write_bytes(compiled.read_bytes()[:5000])
    assert refusal() == german
    assert "forget" not in german
    (folder / "de.po").write_text(HEADER)
    assert "Make the Learner forget" in refusal()
