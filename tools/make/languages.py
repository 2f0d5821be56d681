"""Brings every catalogue in assets/languages up to date with the source, or starts a new one."""

import argparse
import ast
from collections.abc import Iterator
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, pofile

from game import __version__, paths
from game.languages import FOLDER
from tools import ROOT

# How many of each function's first arguments are the context, and how many the message.
MARKS = {
    **dict.fromkeys(("_", "N_", "phrase"), (0, 1)),
    **dict.fromkeys(("ngettext", "Plural"), (0, 2)),
    "pgettext": (1, 1),
    "npgettext": (1, 2),
}


def marked_messages() -> Catalog:
    """Each with the files that use it, but not the lines, which would change at every edit."""
    template = Catalog()
    for source in sorted((ROOT / "game").rglob("*.py"), key=Path.as_posix):
        place = source.relative_to(ROOT).as_posix(), None
        for context, forms in _marked_in(source):
            template.add(forms if forms[1:] else forms[0], locations=[place], context=context)
    return template


def _marked_in(source: Path) -> Iterator[tuple[str | None, tuple[str, ...]]]:
    """Babel's own extractor misses a mark that is inside another's arguments."""
    nodes = ast.walk(ast.parse(source.read_text("utf-8")))
    calls = [x for x in nodes if isinstance(x, ast.Call) and getattr(x.func, "id", "") in MARKS]
    for call in sorted(calls, key=lambda each: (each.lineno, each.col_offset)):
        contexts, forms = MARKS[call.func.id]
        given = call.args[: contexts + forms]
        if all(isinstance(each, ast.Constant) for each in given):
            words = tuple(each.value for each in given)
            yield words[0] if contexts else None, words[contexts:]


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return pofile.read_po(file, abort_invalid=True)


def started(code: str) -> Catalog:
    return Catalog(
        Locale.parse(code),
        project=paths.APP_NAME,
        version=__version__,
        header_comment="# Keep every {placeholder}. A message that is left empty stays in English.",
        msgid_bugs_address=" ",
        last_translator=" ",
        language_team=" ",
        fuzzy=False,
    )


def update(path: Path) -> Catalog:
    catalogue = read(path) if path.exists() else started(path.stem)
    catalogue.update(marked_messages(), no_fuzzy_matching=True, update_creation_date=False)
    with path.open("wb") as file:
        pofile.write_po(file, catalogue, width=100, ignore_obsolete=True)
    return catalogue


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "codes", nargs="*", metavar="CODE", help="such as fr; default: all there are"
    )
    options, folder = parser.parse_args(), paths.asset(FOLDER)
    for path in [folder / f"{code}.po" for code in options.codes] or sorted(folder.glob("*.po")):
        try:
            messages = [each for each in update(path) if each.id]
        except (UnknownLocaleError, ValueError, pofile.PoFileError) as error:
            parser.error(f"{path.name}: {error}")
        left = sum(not all(x.string if x.pluralizable else [x.string]) for x in messages)
        print(f"{path.relative_to(ROOT)}: {left} of {len(messages)} messages to translate")


if __name__ == "__main__":
    main()
