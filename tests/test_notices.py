import pytest

from game import __version__, error_log
from game.error_log import LOG_FILE
from game.notices import Notices


@pytest.fixture
def notices(saves):
    return Notices(saves / "deeper")


@pytest.fixture
def log(saves):
    return saves / "deeper" / LOG_FILE


def dismissed(notices):
    shown = []
    while notices.current:
        shown.append(notices.current)
        notices.dismiss()
    return shown


def test_the_latest_reply_comes_first_and_then_each_message_once(notices):
    for message in ("first", "second", "first"):
        notices.tell(message)
    notices.reply("copied")
    notices.reply("pasted")
    assert dismissed(notices) == ["pasted", "first", "second"]


def test_an_error_is_told_in_one_line_and_logged_whole(notices, log):
    notices.report(ValueError("odd\nand long \udcff"))
    notices.report(KeyError("x" * 500))
    first, second = dismissed(notices)
    assert first == (
        f"Something went wrong (ValueError: odd). Details are in {LOG_FILE}, beside your saves."
    )
    assert len(second) < 200
    for part in (__version__, "and long \\udcff", "x" * 500):
        assert part in log.read_text("utf-8")


def test_a_long_log_is_put_aside_for_a_new_one(notices, log, monkeypatch):
    monkeypatch.setattr(error_log, "MOST_LOG_BYTES", 10)
    for word in ("oldest", "older", "newest"):
        notices.report(ValueError(word))
    kept = {file.name: file.read_text("utf-8").split()[-1] for file in log.parent.iterdir()}
    assert kept == {LOG_FILE: "newest", "connect-four.old.log": "older"}


def test_an_error_that_cannot_be_logged_is_still_told(notices, log):
    log.mkdir(parents=True)
    notices.report(ValueError("odd"))
    assert dismissed(notices) == ["Something went wrong (ValueError: odd)."]
