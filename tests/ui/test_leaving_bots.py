"""An outside bot that is still busy after its game, in the window."""

import sys
from dataclasses import replace

from game.players.outside import OutsideOpponent, bot
from game.players.roster import Opponent
from game.ui.scenes.lab.watch import WatchScene


def watch_one_move(game, folder, last_line, **changes):
    file = folder / "bot.py"
    file.write_text(f"import sys, time\nfor line in sys.stdin: print(4, flush=True)\n{last_line}")
    outside = OutsideOpponent.running(f'"{sys.executable}" "{file}"')
    players = replace(outside, **changes), Opponent.named("easy")
    game.app.open(WatchScene(game.app, players, varies_openings=False))
    game.wait(1.5)
    assert str(game.app.scene.series.position) == "4"


def test_a_bot_that_has_to_be_stopped_gets_a_notice(game, tmp_path, monkeypatch, warnings):
    monkeypatch.setattr(bot, "LEAST_SECONDS_TO_LEAVE", 0.5)
    watch_one_move(game, tmp_path, "time.sleep(100)", warn=warnings.append)
    game.press("escape")
    assert "was stopped, since it was still running 0.5 s after its game" in game.text
    assert warnings == [game.session.notices.current]


def test_quitting_waits_for_a_bot_to_save(game, launch, tmp_path):
    saved = tmp_path / "saved"
    watch_one_move(game, tmp_path, f"time.sleep(0.6); open({str(saved)!r}, 'w')")
    game.session.workers.bots.start()
    launch()
    assert saved.exists()
