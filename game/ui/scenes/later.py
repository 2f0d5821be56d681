"""Importing every scene takes a tenth of a launch, so most wait until after the first frame."""

import pkgutil
from collections.abc import Callable
from importlib import import_module

from game.engine.stop import wait_for_the_frame
from game.ui import scenes
from game.ui.scenes.scene import Scene


def later(name: str) -> Callable[..., Scene]:
    """Makes a scene, such as "lab.front:LabScene", and imports it only then."""

    def make(*arguments: object) -> Scene:
        scene: Scene = pkgutil.resolve_name(f"{scenes.__name__}.{name}")(*arguments)
        return scene

    return make


def import_every_scene() -> None:
    for module in pkgutil.walk_packages(scenes.__path__, f"{scenes.__name__}."):
        wait_for_the_frame()
        import_module(module.name)
