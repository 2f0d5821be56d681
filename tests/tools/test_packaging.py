"""What goes into each build. test_builds.py plays the builds themselves."""

import os
import sys
import tomllib
from argparse import Namespace

import pytest

from tools import ROOT
from tools.check.executable import fault_in, unpacked
from tools.check.wheels import SYSTEMS, requirements_for
from tools.make.executable import pack, pyinstaller_arguments, refusal


def test_requirements_txt_is_in_step_with_pyproject():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    lines = (ROOT / "requirements.txt").read_text().splitlines()
    listed = [line for line in lines if line and not line.startswith("#")]
    assert listed == project["dependencies"] + project["optional-dependencies"]["test"]


@pytest.mark.parametrize(("platform", "kind"), [("win32", "ICO"), ("darwin", "ICNS")])
def test_windows_and_macos_builds_get_their_icon_and_no_console(platform, kind):
    image = pytest.importorskip("PIL.Image")
    arguments = pyinstaller_arguments(Namespace(onefile=False, dist=None, console=False), platform)
    assert "--windowed" in arguments
    with image.open(arguments[arguments.index("--icon") + 1]) as icon:
        assert icon.format == kind


@pytest.mark.skipif(sys.platform == "win32", reason="needs links and permissions")
@pytest.mark.parametrize(
    ("system", "path"),
    [
        ("linux", "connect-four/connect-four"),
        ("darwin", "connect-four.app/Contents/MacOS/connect-four"),
    ],
)
def test_an_archive_keeps_links_and_permissions(tmp_path, system, path):
    program = tmp_path / "dist" / path
    program.parent.mkdir(parents=True)
    program.touch(0o755)
    program.with_name("link").symlink_to(program.name)
    found = unpacked(pack(tmp_path / "dist", system), tmp_path / "downloads")
    assert found == tmp_path / "downloads" / path
    assert os.access(found, os.X_OK)
    assert str(found.with_name("link").readlink()) == program.name


@pytest.mark.skipif(sys.platform == "win32", reason="needs a shell script")
@pytest.mark.parametrize(
    ("script", "fault"),
    [
        ("exit 0", "The saved game is empty"),
        ("exec sleep 60", "The saved game is empty"),
        ("mkdir saves; echo No engine > saves/connect-four.log", "It logged an error"),
    ],
)
def test_an_executable_that_makes_no_move_fails_its_check(tmp_path, script, fault):
    program = tmp_path / "connect-four"
    program.write_text(f"#!/bin/sh\n{script}\n")
    program.chmod(0o755)
    assert fault_in(program, tmp_path, seconds=0.1 if "sleep" in script else 60).startswith(fault)


def test_only_a_macos_app_cannot_be_one_file():
    app, console = (Namespace(onefile=True, console=console) for console in (False, True))
    assert "--onefile" in refusal(app, "darwin")
    assert {refusal(console, "darwin"), refusal(app, "win32"), refusal(app, "linux")} == {None}


def test_only_intel_macs_are_held_to_an_older_numba():
    for name, system in SYSTEMS.items():
        (numba,) = (each for each in requirements_for(system) if each.startswith("numba"))
        assert ("<0.63" in numba) == (name == "Intel Mac")


def test_the_readmes_windows_lines_do_what_the_others_do_with_no_bare_ampersands():
    lines = (ROOT / "README.md").read_text("utf-8").splitlines()
    others = [line for line in lines if line.startswith("python3 ")]
    windows = [line.replace("python3", "py").replace("/bin/", "\\Scripts\\") for line in others]
    assert len(others) == 2
    assert [line for line in lines if line.startswith("cmd ")] == [f'cmd /c "{w}"' for w in windows]
