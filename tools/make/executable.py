"""Builds dist/connect-four/ with PyInstaller, or with --onefile a single file in dist/onefile/."""

import argparse
import os
import platform
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from game.paths import APP_NAME
from tools import ROOT

ICON_SUFFIXES = {"win32": ".ico", "darwin": ".icns"}
# Our dependencies name these, but the game runs without them. tests/tools/test_builds.py shows it.
LEFT_OUT = (
    # Other packages that may be installed.
    *("bitbully", "hypothesis", "IPython", "matplotlib", "mypy", "pandas", "PIL", "pygments"),
    *("pytest", "rich", "scipy", "setuptools", "pkg_resources", "torch", "yaml"),
    # Python's own.
    *("distutils", "doctest", "pydoc_data", "readline", "tkinter", "unittest"),
    # Graphics cards, thread pools and tools for developers.
    *("numba.cuda", "numba.pycc", "numba.testing", "numba.tests"),
    *("numba.np.ufunc.omppool", "numba.np.ufunc.tbbpool", "numba.np.ufunc.workqueue"),
    *("numpy.f2py", "numpy.fft", "numpy.testing", "pygame._freetype", "pygame.freetype"),
    # Wormhole's command line, and ways of sending messages that it does not use.
    *("cbor2", "msgpack", "qrcode", "ujson"),
)
# Every Linux has its own, and a newer system's graphics drivers cannot load beside ours.
SYSTEM_LIBRARIES = ("libgcc_s.so.1", "libstdc++.so.6")
# These carry large tables for debuggers. PyInstaller's --strip would ruin numpy's libraries too.
STRIPPED = ("cryptography", "llvmlite", "nacl")
# A zip would lose the links and permissions that Linux and macOS need.
ARCHIVES = {"linux": "xztar", "darwin": "gztar", "win32": "zip"}
SYSTEM_NAMES = {"linux": "linux", "darwin": "macos", "win32": "windows"}


def write_icon(path: Path) -> Path:
    """In the format that the suffix names."""
    from game.ui.drawing import sprites  # isort: skip

    import pygame
    from PIL import Image

    icon = sprites.sprite("icon", 1024)
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.frombytes("RGBA", icon.get_size(), pygame.image.tobytes(icon, "RGBA")).save(path)
    return path


def dist_folder(options: argparse.Namespace) -> Path:
    return options.dist or ROOT / "dist" / ("onefile" if options.onefile else "")


def pyinstaller_arguments(options: argparse.Namespace, system: str) -> list[str]:
    work = ROOT / "build" / ("onefile" if options.onefile else "onefolder")
    dist = dist_folder(options)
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
    arguments += ["--hidden-import", "numba._devicearray"]  # Numba's C code imports this.
    arguments += ["--additional-hooks-dir", str(Path(__file__).with_name("hooks"))]
    for module in LEFT_OUT:
        arguments += ["--exclude-module", module]
    if system in ICON_SUFFIXES:
        arguments += ["--icon", str(write_icon(work.with_name("icon" + ICON_SUFFIXES[system])))]
        arguments += ["--console" if options.console else "--windowed"]
    return arguments


def trim(libraries: Path) -> None:
    for name in SYSTEM_LIBRARIES:
        (libraries / name).unlink(missing_ok=True)
    files = [file for package in STRIPPED for file in (libraries / package).rglob("*.so")]
    subprocess.run(["strip", *files], check=True)


def pack(dist: Path, system: str) -> Path:
    """Packs what a player is to get: on macOS the .app, if there is one."""
    app = f"{APP_NAME}.app"
    name = f"{APP_NAME}-{SYSTEM_NAMES[system]}-{platform.machine().lower()}"
    packed = app if (dist / app).exists() else APP_NAME
    return Path(shutil.make_archive(str(dist / name), ARCHIVES[system], dist, packed))


def refusal(options: argparse.Namespace, system: str) -> str | None:
    if system == "darwin" and options.onefile and not options.console:
        return (
            "PyInstaller is ending --onefile for macOS apps. Leave it out, since an .app is "
            "already one icon to move, or add --console"
        )
    return None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    shape = parser.add_mutually_exclusive_group()
    shape.add_argument("--onefile", action="store_true", help="one file, slower to start")
    shape.add_argument("--pack", action="store_true", help="also make an archive, for a release")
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

    run(pyinstaller_arguments(options, sys.platform))
    dist = dist_folder(options)
    if sys.platform == "linux" and not options.onefile:
        trim(dist / APP_NAME / "_internal")
    print(f"Built in {dist}")
    if options.pack:
        archive = pack(dist, sys.platform)
        unpacked = sum(file.lstat().st_size for file in (dist / APP_NAME).rglob("*"))
        print(f"Packed as {archive.name}, {archive.stat().st_size / 1e6:.0f} MB")
        print(f"The folder takes {unpacked / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
