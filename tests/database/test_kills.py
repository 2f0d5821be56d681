from stored import a_game

from tools.check.kills import check, faults_in


def test_two_copies_killed_at_random_moments_lose_nothing_and_break_no_rule(saves):
    done, faults = check(saves, kills=4)
    assert faults == []
    assert done["move"]


def test_the_check_notices_a_lost_game(saves, reopen):
    reopen().games.save(game := a_game("44"))
    reports = [{"game": game.origin, "moves": x, "people": ["first"]} for x in ("4", "44", "445")]
    assert faults_in(saves, reports) == [f"lost: {reports[-1]}"]
