"""The ways in which people write a game or a board, made from the plain grid."""

import io
import json

import oracle

YELLOW, RED, WHITE, BLACK, BLUE = "🟡🔴⚪⚫🟦"


class Pipe(io.BytesIO):
    """Gives a line at a time, as a terminal does."""

    def read1(self, _size=-1):
        return self.readline()


def the_other_way_round(grid):
    return tuple(column.translate(str.maketrans("yr", "ry")) for column in grid)


def random_game(random, most=56, grid=oracle.EMPTY):
    """At least one move, on the empty `grid`."""
    moves = []
    for _ in range(random.randint(1, min(most, oracle.area(grid)))):
        columns = oracle.open_columns(grid)
        quiet = [c for c in columns if not oracle.makes_four(grid, c, oracle.mover(grid))]
        moves.append(random.choice(quiet if quiet and random.random() < 0.9 else columns))
        if moves[-1] not in quiet:
            break
        grid = oracle.drop(grid, moves[-1])
    return moves


def digits(moves):
    return [str(column + 1) for column in moves]


def letters(moves):
    return ["abcdefgh"[column] for column in moves]


def cells(moves):
    return [f"{x}{moves[: n + 1].count(moves[n])}" for n, x in enumerate(letters(moves))]


def numbered(words, each=2, form="{n}. {moves}", between=" "):
    groups = [" ".join(words[start : start + each]) for start in range(0, len(words), each)]
    return between.join(form.format(n=n, moves=x) for n, x in enumerate(groups, start=1))


def keycaps(words):
    return "".join(f"{word}\ufe0f\u20e3" for word in words)


def wrapped(text, width=30):
    lines = [""]
    for word in text.split():
        lines += [""] * (len(lines[-1]) > width and not lines[-1].endswith(". "))
        lines[-1] += f"{word} "
    return "\n".join(lines)


MOVE_FORMS = {
    "link": lambda m: f"https://solver.example/?pos={''.join(digits(m))}",
    "link with more": lambda m: f"<http://a.example/en/?x=1&pos={''.join(digits(m))}&y=2#top>",
    "link in a post": lambda m: f"See [this](https://a.example/#pos={''.join(digits(m))}).",
    "numbered cells": lambda m: numbered(cells(m)),
    "numbered tightly": lambda m: numbered(cells(m), form="{n}.{moves}") + " 1-0",
    "numbered digits": lambda m: numbered(digits(m)),
    "numbered singly": lambda m: numbered(digits(m), 1, "{n}) {moves}", ", "),
    "numbered lines": lambda m: numbered(digits(m), between="\n"),
    "numbered, and a result": lambda m: numbered(cells(m), between="\n") + "\n1-0",
    "numbered lines, spaced": lambda m: numbered(letters(m), 1, "Move {n}: {moves}", "\n\n"),
    "numbered and wrapped": lambda m: wrapped(numbered(cells(m))),
    "cells": lambda m: " ".join(cells(m)),
    "cells in a run": lambda m: "".join(cells(m)).upper(),
    "letters": lambda m: "".join(letters(m)).upper(),
    "labelled": lambda m: f"Moves: {' '.join(cells(m))}",
    "letters apart": lambda m: ", ".join(letters(m)),
    "list": lambda m: str([column + 1 for column in m]),
    "named list": lambda m: json.dumps({"moves": cells(m)}),
    "record": lambda m: json.dumps({"id": 7, "moves": "".join(digits(m)), "result": "draw"}),
    "numpy moves": lambda m: f"array([{'., '.join(digits(m))}.], dtype=float32)",
    "list over lines": lambda m: json.dumps([column + 1 for column in m], indent=2),
    "tuple": lambda m: f"moves = {tuple(column + 1 for column in m)}",
    "dashes": lambda m: "-".join(digits(m)),
    "arrows": lambda m: " → ".join(cells(m)),
    "emoji digits": lambda m: keycaps(digits(m)),
}


def rows(grid, symbols):
    """From the top. `symbols` are the starter's, the other side's, and a hole's."""
    symbol_of = dict(zip(("y", "r", ""), symbols, strict=True))
    across, down = range(len(grid)), reversed(range(oracle.rows(grid)))
    return [[symbol_of[oracle.at(grid, (column, row))] for column in across] for row in down]


def labels(signs, between="", line="{}"):
    return lambda width: line.format(between.join(signs[:width]))


def bar(sign, between="", line="{}"):
    return labels([sign] * 8, between, line)


def drawn(symbols, between="", row="{cells}", head=(), foot=(), rule="\n"):
    """A line of the `head` or the `foot`, and the `rule`, can be a function of the width."""

    def draw(grid):
        def fitted(line):
            return line(len(grid)) if callable(line) else line

        lines = (
            row.format(cells=between.join(cells), n=oracle.rows(grid) - n, top=n)
            for n, cells in enumerate(rows(grid, symbols))
        )
        return "\n".join(map(fitted, [*head, fitted(rule).join(lines), *foot]))

    return draw


def flat(grid):
    return [cell for row in rows(grid, (1, 2, 0)) for cell in row]


def uci(grid):
    columns = (column.ljust(oracle.rows(grid), "b") for column in grid)
    return ",".join("".join(columns).replace("y", "x").replace("r", "o"))


DIGITS, LETTERS = "12345678", "abcdefgh"
PLUS_RULE, PLUS_BETWEEN = bar("---", "+", "+{}+"), bar("---", "+", "\n+{}+\n")
BOARD_FORMS = {
    "dots": drawn("XO.", " ", foot=[labels(DIGITS, " ")]),
    "tight": drawn("xo.", head=[labels(DIGITS)]),
    "dashes": drawn("YR-", head=[bar("-")], foot=[bar("-"), labels(LETTERS)]),
    "hashes": drawn("#@.", " "),
    "underscores": drawn("XO_", "|", "|{cells}|", head=[labels("01234567", " ", " {}")]),
    "blank cells": drawn("XO ", " | ", "| {cells} |", [PLUS_RULE], [PLUS_RULE], PLUS_BETWEEN),
    "two walls": drawn("XO ", " ", "| {cells} |", foot=[bar("--", line="+{}-+")]),
    "tight walls": drawn("XO ", "", "|{cells}|", [bar("-", line="+{}+")], [bar("-", line="+{}+")]),
    "inner walls": drawn("XO ", "|"),
    "brackets": drawn("XO ", "][", "[{cells}]"),
    "boxes": drawn("XO·", "│", "│{cells}│", [bar("─", "┬", "┌{}┐")], [bar("─", "┴", "└{}┘")]),
    "row numbers": drawn("XO.", " ", "{n} {cells} {n}", foot=[labels(LETTERS, " ", "  {}")]),
    "row numbers and walls": drawn("XO.", " ", "{top} | {cells} |"),
    "markdown": drawn(
        "XO ", " | ", "| {cells} |", [labels(DIGITS, "|", "|{}|"), bar("---", "|", "|{}|")]
    ),
    "fenced and quoted": drawn("XO.", " ", "> {cells}", ["```text"], ["```"]),
    "double spaced": drawn("XO.", " ", rule="\n\n", foot=["", labels(DIGITS, " ")]),
    "spreadsheet": drawn(("X", "O", ""), ","),
    "spreadsheet, spaced": drawn(("X", "O", ""), ";", rule="\n\n"),
    "spreadsheet, quoted": drawn(('"X"', '"O"', '""'), ","),
    "tabs": drawn(("Y", "R", ""), "\t"),
    "emoji": drawn((YELLOW, RED, WHITE)),
    "emoji on black": drawn(
        (YELLOW, RED, f"{BLACK}\ufe0f"), " ", head=[labels([*map(keycaps, DIGITS)])]
    ),
    "emoji in a frame": drawn(
        (YELLOW, RED, WHITE),
        "",
        f"{BLUE}{{cells}}{BLUE}",
        foot=[bar(BLUE, line=f"{BLUE}{{}}{BLUE}")],
    ),
    "chat codes": drawn((":yellow_circle:", ":red_circle:", ":white_circle:")),
    "black and white": drawn("●○·", " "),
    "numbers": drawn("120", " "),
    "numbers and dots": drawn("12.", " "),
    "numbers in a table": drawn(
        "120", " | ", "| {cells} |", [PLUS_RULE], [PLUS_RULE], PLUS_BETWEEN
    ),
    "numpy": lambda g: "[" + drawn(("1.", "2.", "0."), " ", "[{cells}]", rule="\n ")(g) + "]",
    "numpy strings": lambda g: (
        "[" + drawn(("'X'", "'O'", "' '"), " ", "[{cells}]", rule="\n ")(g) + "]"
    ),
    "numpy savetxt": drawn([f"{n:.18e}" for n in (1, 2, 0)], " "),
    "behind slashes": drawn("XO.", " ", "// {cells}"),
    "emoji in JSON": lambda g: json.dumps({"board": rows(g, (YELLOW, RED, None))}),
    "blanks in JSON": lambda g: json.dumps({"board": rows(g, "XO ")}),
    "rows as strings": lambda g: json.dumps(drawn("XO.")(g).split(), indent=1),
    "numbers in a spreadsheet": drawn(("1", "2", ""), ","),
    "plus and minus": drawn((" 1", "-1", " 0"), " "),
    "python rows": lambda g: "\n".join(map(str, rows(g, "XO "))),
    "python board": lambda g: (
        "board = [\n" + ",\n".join(map(str, rows(g, ("X", "O", None)))) + "\n]"
    ),
    "forum tags": lambda g: f"[code]{drawn('XO.')(g)}[/code]",
    "nested list": lambda g: str(rows(g, (1, 2, 0))),
    "uci": uci,
    "uci with its class": lambda g: f"{uci(g)},win",
    "kaggle": lambda g: str(flat(g)),
    "kaggle named": lambda g: f"board = {flat(g)}",
    "kaggle observation": lambda g: str({"step": 3, "board": flat(g), "remainingOverageTime": 60}),
    "kaggle over lines": lambda g: json.dumps({"board": flat(g)}, indent=1),
}


def starter_in(form):
    """What a form calls the side that started."""
    lone_disc = BOARD_FORMS[form](oracle.grid_after([0]))
    if form.startswith(("emoji", "chat")):
        return "yellow"
    return next((symbol for symbol in "XxY#●" if symbol in lone_disc), "1")
