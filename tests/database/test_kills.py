from tools.check.kills import check


def test_two_copies_killed_at_random_moments_lose_nothing_and_break_no_rule(saves):
    done, faults = check(saves, kills=12)
    assert faults == []
    assert done["move"]
