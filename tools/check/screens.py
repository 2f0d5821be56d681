"""Saves a screenshot of every scene in every theme and size, with empty and with full saves."""

import argparse
import os
import shutil
import tempfile
from itertools import product
from pathlib import Path

import pygame

from game import languages
from game.ui.controls.devices import Device
from game.ui.drawing.theme import THEMES
from tools import ROOT
from tools.harness.driver import Driver
from tools.harness.sample_saves import fill_saves
from tools.harness.tour import tour

SIZES = ("800x600", "1280x800", "2560x1440", "800x1300")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--themes", nargs="+", default=[theme.name for theme in THEMES])
    parser.add_argument("--sizes", nargs="+", default=SIZES)
    parser.add_argument("--games", nargs="+", type=int, default=[0, 1000])
    parser.add_argument("--language", default="en", choices=[*languages.available(), "pseudo"])
    parser.add_argument("--device", default="keyboard", choices=("keyboard", "gamepad", "touch"))
    parser.add_argument("--output", type=Path, default=ROOT / "build" / "screens")
    options = parser.parse_args()
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    for games in options.games:
        with tempfile.TemporaryDirectory() as scratch:
            filled = Path(scratch, "filled")
            filled.mkdir()
            fill_saves(filled, games)
            for theme, size in product(options.themes, options.sizes):
                name = f"{theme}-{size}-{games}-{options.language}-{options.device}"
                width, height = map(int, size.split("x"))
                game = Driver(shutil.copytree(filled, Path(scratch, name)), size=(width, height))
                game.session.preferences.change(theme=theme, disc_shapes=theme == "contrast")
                game.speak(options.language)
                (options.output / name).mkdir(parents=True, exist_ok=True)
                for number, view in enumerate(tour(game)):
                    game.show_for(Device[options.device.upper()])
                    picture = options.output / name / f"{number:02}-{view}.png"
                    pygame.image.save(game.window.surface, picture)
                game.close()


if __name__ == "__main__":
    main()
