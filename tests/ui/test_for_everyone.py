"""Contrast, focus, motion, sound and layout."""

from itertools import combinations, product
from random import Random

import pygame
import pytest

from game.ui.board.geometry import Geometry
from game.ui.drawing.layout import layout_for
from game.ui.drawing.theme import THEMES, WHITE


def contrast(first, second):
    def luminance(colour):
        parts = [value / 255 for value in pygame.Color(colour)[:3]]
        linear = [p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    darker, lighter = sorted((luminance(first), luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("theme", THEMES, ids=lambda theme: theme.name)
def test_all_text_meets_wcag_aa(theme):
    inks = theme.text, theme.muted, theme.accent, theme.good, theme.doubtful, theme.bad
    papers = theme.backdrop, theme.backdrop_edge, theme.panel, theme.card, theme.button, theme.hover
    pairs = [
        *product(inks, papers),
        (theme.on_accent, theme.accent),
        (theme.on_bubble, theme.bubble),
        (theme.on_bubble, theme.accent_on_board),
        (WHITE, theme.board_base),
    ]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


def test_the_panels_parts_never_overlap_at_any_size():
    random = Random(12)
    sizes = [(random.randrange(800, 4000), random.randrange(600, 2400)) for _ in range(2000)]
    for size in (*sizes, (1280, 800), (1366, 768), (1920, 1080)):
        layout = layout_for(size)
        front = layout.game_panel
        parts = front.scoreboard, front.speech, front.tools, front.exits
        assert all(layout.panel.contains(part) for part in parts), size
        assert not any(a.colliderect(b) for a, b in combinations(parts, 2)), size


@pytest.mark.parametrize("size", [(800, 600), (800, 1300), (1280, 800)])
def test_a_notice_on_the_menu_covers_the_opponents_name_and_record_and_no_more(launch, size):
    game = launch(size=size)
    game.click("choose-opponent:hard")
    written = game.app.last_canvas.written
    game.session.notices.tell("News")
    game.wait(0.2)
    notice = game.app.last_canvas.pixel_rect(game.control("notice").area)
    covered = [text for text, taken, _ in written if taken.inflate(-2, -8).colliderect(notice)]
    assert covered == ["Hard", "No record yet"]


def test_the_winning_line_flashes_slowly_and_stays_marked(game):
    game.start("human", "112233")
    x, y = Geometry(game.app.layout).centre(0, 0)
    edge, middle = (
        (round((x + dx) * game.app.layout.scale), round(y * game.app.layout.scale))
        for dx in (25, 0)
    )
    game.press("4", then_wait=0.5)
    blues = [(game.frame(), game.window.surface.get_at(edge).b)[1] for _ in range(180)]
    is_lit = [blue > (min(blues) + max(blues)) / 2 for blue in blues]
    flashes = sum(now and not before for before, now in zip(is_lit, is_lit[1:], strict=False))  # noqa: RUF007
    assert 2 <= flashes <= 3 * 3
    assert game.window.surface.get_at(middle) == pygame.Color(WHITE)


def test_with_reduced_motion_a_disc_is_simply_there(game):
    game.session.preferences.change(reduced_motion=True)
    game.start("human")
    game.press("1", then_wait=0)
    assert not game.app.scene.is_moving
    assert game.app.scene.motion.discs[0].height == 0


def test_a_landing_sounds_as_high_as_its_fall(game, monkeypatch):
    heard = []
    monkeypatch.setattr(game.app.speaker, "play", lambda name, _across=0.5: heard.append(name))
    game.start("human", "11111")
    game.press("1", "2", "1")
    assert heard == ["land-1", "land-6", "refuse"]


def test_m_mutes(game):
    game.app.speaker.switch_on(pytest.fail)
    game.press("m")
    game.app.speaker.play("win")
    assert not pygame.mixer.get_busy()
    game.press("m")
    game.app.speaker.play("win")
    assert pygame.mixer.get_busy()


def test_settings_apply_at_once_and_persist_with_the_windows_size(launch):
    game = launch()
    game.click("Settings")
    dark = game.window.surface.get_at((2, 2))
    game.press("right", "space", "left", "down", "space")
    assert game.window.surface.get_at((2, 2)).r > dark.r + 150
    game.window.size = 900, 650
    game.wait()
    game = launch()
    assert (game.session.settings.theme, game.session.settings.disc_shapes) == ("light", True)
    assert game.window.size == (900, 650)


def test_a_storm_of_resizes_leaves_the_game_playable(game):
    random = Random(1)
    game.start("human")
    for _ in range(15):
        for _ in range(10):
            game.window.size = random.randint(800, 1500), random.randint(600, 1500)
        game.frame()
    game.click_column(7)
    assert str(game.session.matches.current.position) == "7"
