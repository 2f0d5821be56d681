import re


def spoken_names(game):
    """Of the controls that take the focus. Each control must have one, and no two the same."""
    assert game.app.scene.title, game.scene
    names, painted = [], game.app.last_canvas.words_on
    for control in game.app.controls():
        assert re.search(r"[^\W_]", control.title), (game.scene, control.name)
        if control.takes_focus:
            names.append(control.spoken(painted[control.name]))
    assert len(names) == len(set(names)), (game.scene, names)
    return names
