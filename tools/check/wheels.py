"""Checks that on each system pip would find a wheel for everything, and so compile nothing.

Pip takes the newest version even if it has no wheel. So each system's wheels must be the versions
that pip picks for x86-64 Linux, which every one of these projects builds for.
"""

import argparse
import json
import subprocess
import sys
from typing import NamedTuple

from packaging.requirements import Requirement

from tools import ROOT


class System(NamedTuple):
    sys_platform: str
    platform_machine: str
    tags: tuple[str, ...]


def linux(machine: str) -> System:
    tags = [f"manylinux_2_{minor}_{machine}" for minor in range(17, 37)]
    return System("linux", machine, (*tags, f"manylinux2014_{machine}"))


SYSTEMS = {
    "Windows": System("win32", "AMD64", ("win_amd64",)),
    "Intel Mac": System("darwin", "x86_64", ("macosx_13_0_x86_64",)),
    "Apple silicon Mac": System("darwin", "arm64", ("macosx_13_0_arm64",)),
    "ARM Linux": linux("aarch64"),
}


def requirements_for(system: System) -> list[str]:
    """Pip's --platform would judge the markers by this machine."""
    lines = (ROOT / "requirements.txt").read_text().splitlines()
    listed = [Requirement(line) for line in lines if line and not line.startswith("#")]
    facts = {"sys_platform": system.sys_platform, "platform_machine": system.platform_machine}
    wanted = [each for each in listed if not each.marker or each.marker.evaluate(facts)]
    return [f"{each.name}{each.specifier}" for each in wanted]


def resolved(requirements: list[str], system: System, python: str) -> dict[str, str]:
    command = [sys.executable, "-m", "pip", "install", "--quiet", "--dry-run", "--report=-"]
    command += ["--ignore-installed", "--only-binary=:all:", f"--target={ROOT / 'build' / 'none'}"]
    command += [f"--python-version={python}", *(f"--platform={tag}" for tag in system.tags)]
    done = subprocess.run([*command, *requirements], capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr)
    found = (each["metadata"] for each in json.loads(done.stdout)["install"])
    return {each["name"]: each["version"] for each in found}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--python", default="3.11")
    python, has_failed = parser.parse_args().python, False
    for name, system in SYSTEMS.items():
        requirements = requirements_for(system)
        wheels, newest = (resolved(requirements, on, python) for on in (system, linux("x86_64")))
        lacking = [f"{each} {newest[each]}" for each in newest if wheels.get(each) != newest[each]]
        has_failed |= bool(lacking)
        verdict = f"no wheel for {', '.join(lacking)}" if lacking else "a wheel for everything"
        print(f"{name}, Python {python}: {verdict} (numba {wheels['numba']})")
    sys.exit(has_failed)


if __name__ == "__main__":
    main()
