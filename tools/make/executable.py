"""Builds dist/connect-four/ with PyInstaller, or with --onefile a single file in dist/onefile/."""

import argparse
import os
import sys
from importlib.util import find_spec
from pathlib import Path

from game.paths import APP_NAME
from tools import ROOT

ICON_SUFFIXES = {"win32": ".ico", "darwin": ".icns"}
# Optional imports of our dependencies. Cutting into numba itself breaks the engine.
LEFT_OUT = (
    *("bitbully", "hypothesis", "IPython", "matplotlib", "mypy", "pandas", "PIL"),
    *("pytest", "rich", "scipy", "setuptools", "pkg_resources", "tkinter", "torch", "yaml"),
)


def write_icon(path: Path) -> Path:
    """In the format that the suffix names."""
    from game.ui.drawing import sprites  # isort: skip

    import pygame
    from PIL import Image

    icon = sprites.sprite("icon", 1024)
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.frombytes("RGBA", icon.get_size(), pygame.image.tobytes(icon, "RGBA")).save(path)
    return path


def pyinstaller_arguments(options: argparse.Namespace, platform: str) -> list[str]:
    work = ROOT / "build" / ("onefile" if options.onefile else "onefolder")
    dist = options.dist or ROOT / "dist" / ("onefile" if options.onefile else "")
    arguments = [str(ROOT / "main.py"), "--name", APP_NAME, "--noconfirm", "--noupx", "--clean"]
    arguments += ["--onefile" if options.onefile else "--onedir", "--log-level", "WARN"]
    arguments += ["--distpath", str(dist), "--workpath", str(work), "--specpath", str(work)]
    arguments += ["--add-data", f"{ROOT / 'assets'}{os.pathsep}game/assets"]
    # The compile cache is named after a hash of these sources, so they travel as files too.
    for layer in ("rules", "engine"):
        arguments += ["--add-data", f"{ROOT / 'game' / layer / '*.py'}{os.pathsep}game/{layer}"]
    # Commands, opponents and kernels are imported by name, which PyInstaller cannot follow.
    for source in sorted((ROOT / "game").rglob("*.py")):
        module = ".".join(source.relative_to(ROOT).with_suffix("").parts)
        arguments += ["--hidden-import", module.removesuffix(".__init__")]
    arguments += ["--additional-hooks-dir", str(Path(__file__).with_name("hooks"))]
    for module in LEFT_OUT:
        arguments += ["--exclude-module", module]
    if platform in ICON_SUFFIXES:
        arguments += ["--icon", str(write_icon(work.with_name("icon" + ICON_SUFFIXES[platform])))]
        arguments += ["--console" if options.console else "--windowed"]
    return arguments


def refusal(options: argparse.Namespace, platform: str) -> str | None:
    if platform == "darwin" and options.onefile and not options.console:
        return (
            "PyInstaller is ending --onefile for macOS apps. Leave it out, since an .app is "
            "already one icon to move, or add --console"
        )
    return None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--onefile", action="store_true", help="one file, slower to start")
    parser.add_argument(
        "--console", action="store_true", help="on Windows and macOS: a build for the text commands"
    )
    parser.add_argument("--dist", type=Path, help="where to put the result")
    options = parser.parse_args()
    if fault := refusal(options, sys.platform):
        parser.error(fault)
    needed = ["PyInstaller", *(["PIL"] if sys.platform in ICON_SUFFIXES else [])]
    if not all(map(find_spec, needed)):
        sys.exit("This needs PyInstaller and Pillow. Run: python -m pip install pyinstaller pillow")
    from PyInstaller.__main__ import run

    arguments = pyinstaller_arguments(options, sys.platform)
    run(arguments)
    print(f"Built in {arguments[arguments.index('--distpath') + 1]}")


if __name__ == "__main__":
    main()
