"""Errors and notices can be translated, and stay English for programs."""

import ast
import io
import re
from argparse import Namespace
from contextlib import contextmanager
from gettext import NullTranslations
from pathlib import Path
from random import Random

import oracle
import pytest
from forms import BOARD_FORMS, MOVE_FORMS, Pipe, random_game

from game import paths
from game.cli import failing, reading, solving
from game.cli.streams import CommandError, opened
from game.engine.book import BOOK_FILE
from game.lab.imports import choice_among, read_text
from game.players.equipment import solver_maker
from game.rules.notation import parse_moves
from game.rules.notation.documents import read_document, with_line_number
from game.rules.notation.games import read_games
from game.rules.position import MoveError, Position
from game.rules.size import STANDARD, Size, SizeError
from game.text import catalogue
from game.text.catalogue import translated
from tools.make.book import book_of, file_bytes

MARKS = ("_", "N_", "phrase", "pgettext", "ngettext", "Plural")
FIELD_OR_LETTER = re.compile(r"(\{.*?\})|[a-zA-Z]")
# Sizes, quotations, characters with their Unicode names, and cells or symbols of one letter.
QUOTED = re.compile(
    r"""\dx\d|'(?:\\.|[^'])*'|"[^"]*"|U\+\w+(?: \(.*?\))?|(?<!\w)[a-zA-Z]\d?(?!\w)"""
)
EMPTY_ROW = ".......\n"
EVEN = EMPTY_ROW * 5 + "XO....."
RARE = (
    *("\0" * 9, "[" * 9, "[\n" + "4,\n" * 30_000, "[4,", "[4,,", "{}", '{"steps": []}', "Moves: ,"),
    *("7x6", str([0] * 41), EMPTY_ROW * 5 + "XXX....", EMPTY_ROW * 5 + "🟢🔵⚪⚪⚪⚪⚪"),
    *(
        '{"rows": 5}',
        '{"inarow": 5}',
        "4,#N/A",
        "7/7/7/7/7/7",
        ("![](a)" * 7 + "\n") * 6,
        "X to move",
    ),
    *(f"{EVEN}\nX to move", f"{EVEN}\n12\n\n4453\n4455", "a b c d e f g\n9", "4\n4", "4\n4\n44"),
    *("44 12", "4.0", "1 4 4 2 5 3"),
    *("", "44\n45", "4" * 5000, "1.", "4 45", "4453 4453", "4\0", "https://a.example/"),
    *("a.example?pos=44 b.example?pos=45", "aaaaaaa", "12121211", EMPTY_ROW * 12),
    *(EMPTY_ROW * 5 + row for row in ("XOZ....", "XXXXOOOO", "🟡🔴🟢⚪⚪⚪⚪")),
    EMPTY_ROW * 5 + "YRY....\nred started",
    EMPTY_ROW * 5 + "YRY....\nyellow to move",
    EMPTY_ROW * 4 + "WZ.....\nXO.....",
    EMPTY_ROW * 4 + "OOOO...\nXXXX...",
    EMPTY_ROW + "O......\n" + "X......\n" * 3 + "XOO.O.X",
    EMPTY_ROW * 2 + "O......\nO......\nX......\nX......",
    "XO.....\n" + EMPTY_ROW * 5,
)


def marked_in(*folders, marks=MARKS):
    return {
        given.value
        for folder in folders
        for source in (paths.PACKAGE / folder).rglob("*.py")
        for call in ast.walk(ast.parse(source.read_text("utf-8")))
        if isinstance(call, ast.Call) and getattr(call.func, "id", None) in marks
        for given in call.args
        if isinstance(given, ast.Constant)
    }


class NoLetters(NullTranslations):
    """A language in which every letter is ø."""

    def __init__(self):
        super().__init__()
        self.known, self.asked = marked_in("."), set()

    def gettext(self, message):
        assert message in self.known, "a translator would never be shown this"
        self.asked.add(message)
        return FIELD_OR_LETTER.sub(lambda found: found[1] or "ø", message)

    def pgettext(self, _context, message):
        return self.gettext(message)

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)


@pytest.fixture(scope="module")
def language():
    return NoLetters()


@contextmanager
def speaking(language):
    catalogue.use(language)
    try:
        yield
    finally:
        catalogue.use(NullTranslations())


def english_in(text):
    return re.findall("[a-zA-Z]+", QUOTED.sub("", text))


def spoilt_texts(count):
    random = Random(1)
    for _ in range(count):
        moves = random_game(random)
        if random.random() < 0.5:
            text = random.choice([*MOVE_FORMS.values()])(moves)
        else:
            text = random.choice([*BOARD_FORMS.values()])(oracle.grid_after(moves))
        for _ in range(random.randint(1, 3)):
            at, stray = random.randint(0, len(text)), random.choice(["", *"0148adzxoXO. \né🔴🟢"])
            text = text[:at] + stray + text[at + random.randint(0, 2) :]
        yield text


def errors_of(texts):
    lines = [
        line
        for text in texts
        for options in ({}, {"columns_from": 0, "to_move": "O"})
        for line in read_document(text.encode(), **options)
    ]
    lines += read_games(Pipe(f"1234567\n{EVEN}\nX to move".encode()), to_move="O", is_live=True)
    errors = [line.content for line in lines if isinstance(line.content, MoveError)]
    return errors + [note for line in lines for note in line.notes]


def test_every_error_of_the_reader_is_translated_and_stays_english_for_programs(language):
    texts = [*RARE, *spoilt_texts(200)]
    english = [str(error) for error in errors_of(texts)]
    with speaking(language):
        errors = errors_of(texts)
        with pytest.raises(MoveError) as off_the_board:
            Position().play(7)
        with pytest.raises(MoveError) as empty:
            parse_moves("")
        with pytest.raises(SizeError) as no_size:
            Size(9, 9)
        errors_elsewhere = off_the_board.value, empty.value, no_size.value
        placed = with_line_number(2, empty.value)
        for error in (*errors, *errors_elsewhere, placed):
            assert not english_in(translated(error)), error
        assert [str(error) for error in errors] == english
    assert [translated(error) for error in errors] == english
    colours = {"black", "white", "blue", "orange", "purple", "brown"}
    assert marked_in("rules", marks=("N_", "phrase")) - colours - language.asked == set(), (
        "no text here brings these out"
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("aaaaaaaa", "move 7: column 1 is full (written a)"),
        ("44\n49", "line 2, move 2: '9' is not a column; columns run from 1 to 7"),
        (EMPTY_ROW * 12, "a board has 6 rows, and this has 12; leave a blank line between boards"),
        (EMPTY_ROW * 5 + "YRY....\nred started", "red cannot have started on this board"),
        (EMPTY_ROW * 5 + "YRZ....", "the board has more than two kinds of disc: red, yellow, Z"),
    ],
)
def test_messages_that_are_made_of_parts_keep_their_english(text, message):
    assert str(read_text(text).cause) == message


@pytest.mark.parametrize(
    ("text", "is_foreign"),
    [("", True), ("hello", True), ("\n\nhello", True), ("44x", False), ("4455661122x", False)],
)
def test_only_a_text_that_is_no_game_at_all_gets_an_example(language, text, is_foreign):
    with speaking(language):
        words = read_text(text).words(None)
    assert (english_in(words), "4453" in words) == ([], is_foreign)


def test_the_reason_for_leaving_a_line_out_is_translated(language):
    imported = read_text("44\n45\n49")
    with speaking(language):
        _heading, words = choice_among(imported)
    assert (english_in(words), "'9'" in words) == ([], True)


@pytest.mark.parametrize("fault", ["is damaged", "is missing"])
def test_an_assets_fault_is_translated(language, fault):
    with speaking(language):
        error = paths.AssetError("1", paths.DAMAGED if fault == "is damaged" else paths.MISSING)
        assert not english_in(translated(error))
    assert str(error) == f"The game's file assets/1 {fault}. Installing it again mends that."


def test_an_unreadable_asset_keeps_the_systems_own_words(language):
    with speaking(language), pytest.raises(paths.AssetError) as raised:
        paths.read_asset("sprites")
    detail = raised.value.__context__.strerror
    assert f"assets/sprites cannot be read ({detail})." in str(raised.value)
    with speaking(language):
        assert english_in(translated(raised.value)) == english_in(f"sprites {detail}")


@pytest.mark.parametrize("damaged_at", [None, 0, 6, -1])
def test_what_is_wrong_with_the_book_is_translated(language, tmp_path, monkeypatch, damaged_at):
    if damaged_at is not None:
        data = bytearray(file_bytes(book_of({1: 0})))
        data[damaged_at] ^= 2
        (tmp_path / BOOK_FILE).write_bytes(data)
    monkeypatch.setattr(paths, "asset", tmp_path.joinpath)
    solver_maker((warnings := []).append)
    with speaking(language):
        words = translated(*warnings)
    assert not english_in(words.replace(BOOK_FILE, ""))


def test_a_command_translates_its_notes_and_errors_but_not_its_answers(language, tmp_path, capsys):
    file = tmp_path / "games.txt"
    file.write_text("1212121\n48\n" + "".join(f"4{a} {b}\n" for a in "345" for b in "12345"))
    options = Namespace(file=str(file), columns_from=None, to_move=None, no_book=False, jobs=1)
    options.size = STANDARD
    solving.solve(options)
    english = capsys.readouterr()
    with speaking(language):
        solving.solve(options)
        list(reading.lines_in(io.BytesIO(b"44 12\n"), None, None, STANDARD))
    other = capsys.readouterr()
    assert other.out == english.out != ""
    assert other.err.count("\n") == english.err.count("\n") + 1 > 10
    assert not english_in(other.err.replace(paths.APP_NAME, "").replace(reading.ZERO_FLAG, ""))


def test_a_failure_is_told_in_the_players_language(language, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(CommandError) as raised, opened("4453"):
        pass
    with speaking(language):
        failing.report(raised.value, Path(), with_dialog=False)
    told = capsys.readouterr().err
    assert ("4453" in told, "moves go on standard input" in told) == (True, False)
