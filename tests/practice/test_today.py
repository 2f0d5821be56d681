from datetime import date, datetime, timedelta, timezone
from itertools import pairwise
from random import Random

import pytest
from sessions import begin, lose_to, play, play_to_the_end, report

from game.players.roster import Opponent
from game.practice.chapters import Chapter
from game.practice.days import streak_on
from game.practice.exercise import Verdict
from game.practice.plan import Kind, Part
from game.practice.puzzles import Puzzle
from game.practice.today_text import gains
from game.profiles.trophies import Trophy
from game.rules.columns import best_columns
from game.rules.notation import parse_moves
from game.rules.position import Colour
from game.rules.size import STANDARD
from game.session import Session
from tools.harness.student import Student

MONDAY = datetime(2026, 3, 2, 19, tzinfo=timezone(timedelta(hours=1)))
DAY = timedelta(days=1)


class Calendar:
    """Launches the game at a time of the test's choosing."""

    def __init__(self, saves):
        self.now = MONDAY
        self._saves = saves

    def launch(self, days_later=0, player=None):
        self.now += days_later * DAY
        session = Session(self._saves, Random(1), lambda: self.now, player)
        session.profile.today.prepare()
        session.settle()
        return session


@pytest.fixture
def calendar(saves):
    yield Calendar(saves)
    assert not (saves / "connect-four.log").exists()


def work(session, verdict=Verdict.SOLVED, items=100):
    """Up to the game. SOLVED plays best moves, and FAILED asks for each answer."""
    run = session.profile.begin_today()
    while run.item and run.item.kind is not Kind.GAME and run.index < items:
        if exercise := run.exercise:
            exercise.resume()
            session.settle()
            if verdict is Verdict.FAILED and exercise.can_be_helped:
                exercise.show_answer()
            while not run.has_result:
                scores = session.coach.scores(exercise.position)
                best = exercise.advised_columns or best_columns(scores)
                exercise.play(best[0])
                session.settle()
        else:
            run.conclude(went_well=True)
        run.advance()
    session.settle()
    return run


def parts(session):
    return [section.part.value for section in session.profile.today.day().plan.sections]


def subjects(session, kind):
    items = session.profile.today.day().plan.items
    return [parse_moves(item.subject).key for item in items if item.kind is kind]


def test_a_first_day_finds_the_level_and_a_later_one_has_every_part_in_order(calendar):
    first = calendar.launch()
    assert parts(first) == ["puzzles", "openings", "chapter", "daily", "game"]
    work(first)
    first.profile.puzzles.add_own([Puzzle(parse_moves("4433"), 2)])
    first.settle()
    assert parts(calendar.launch(1)) == [part.value for part in Part]


@pytest.mark.parametrize(
    ("verdict", "level", "chapter"),
    [(Verdict.SOLVED, 20, Chapter.SET_UPS), (Verdict.FAILED, 1, Chapter.RULES)],
)
def test_placing_sets_rivals_level_and_the_first_chapter(calendar, verdict, level, chapter):
    assert work(calendar.launch(), verdict, items=13).subject is chapter
    later = calendar.launch()
    assert later.matches.against_rival(rival_starts=False).game.computer.strength == level


def test_placing_leaves_alone_a_level_that_games_have_found(calendar):
    session = calendar.launch()
    lose_to(session, "rival")
    work(session)
    assert (
        session.profile.levels[STANDARD].strengths
        == calendar.launch().profile.levels[STANDARD].strengths
        == [5, 1]
    )


def test_a_day_resumes_where_it_stopped_and_counts_once_only_the_game_is_left(calendar):
    session = calendar.launch()
    stopped = work(session, items=7)
    later = calendar.launch()
    today = later.profile.today
    assert (today.is_waiting, today.streak, today.day().plan) == (True, 0, stopped.plan)
    assert work(later).item.kind is Kind.GAME
    assert (today.is_waiting, today.streak) == (True, 1)
    lose_to(later, "normal")
    assert today.is_waiting
    lose_to(later, "rival")
    assert not calendar.launch().profile.today.is_waiting
    assert calendar.launch(1).profile.today.is_waiting


def test_an_unfinished_game_against_rival_is_the_one_that_today_takes_up(calendar):
    session = calendar.launch()
    match = begin(session, "rival")
    match.play(3)
    session.settle()
    assert session.matches.against_rival(rival_starts=True) is match


def test_a_day_that_passes_midnight_stays_with_its_date(calendar):
    session = calendar.launch()
    work(session)
    calendar.now += timedelta(hours=6)
    match = play_to_the_end(session, session.matches.against_rival(rival_starts=False), min)
    assert session.profile.today.day_ended_by(match.game).date == MONDAY.date()
    assert session.profile.today.is_waiting


@pytest.mark.parametrize(
    ("days_ago", "streak"),
    [
        ((), 0),
        ((0, 1, 2), 3),
        ((1, 2), 2),
        ((2, 3), 2),
        ((3, 4), 0),
        ((0, 2, 3, 6, 7), 3),
        ((-1, 0, 1), 3),
        ((-400, 1), 1),
    ],
)
def test_a_streak_forgives_one_missed_day_and_ignores_a_wrong_clock(days_ago, streak):
    today = date(2026, 3, 2)
    assert streak_on(today, [today - ago * DAY for ago in days_ago]) == streak


def test_days_are_local_and_survive_a_flight_either_way(calendar):
    calendar.now = MONDAY.replace(hour=0, minute=30)
    work(calendar.launch())
    calendar.now = calendar.now.astimezone(timezone(timedelta(hours=-10)))
    west = calendar.launch().profile
    assert (calendar.now.day, west.today.streak, west.openings.due()) == (1, 1, [])
    calendar.now = (calendar.now + 1.5 * DAY).astimezone(timezone(timedelta(hours=13)))
    east = calendar.launch()
    work(east)
    assert (calendar.now.day, east.profile.today.streak) == (4, 2)


@pytest.mark.parametrize("error", [-9000, 9000])
def test_a_day_under_a_wrong_clock_loses_no_streak_and_buries_no_card(calendar, error):
    work(calendar.launch())
    work(calendar.launch(error))
    session = calendar.launch(1 - error)
    openings = session.profile.openings
    assert (session.profile.today.streak, len(openings.due())) == (1, openings.seen())
    work(session)
    assert (session.profile.today.streak, openings.due()) == (2, [])


def test_what_is_remembered_comes_back_ever_later_and_what_is_not_tomorrow(calendar):
    session, puzzle, days = calendar.launch(), Puzzle(parse_moves("4433"), 2), []
    session.profile.puzzles.add_own([puzzle])
    for day in range(90):
        if session.profile.puzzles.mistakes_due():
            days.append(day)
            session.profile.puzzles.record(puzzle, Verdict(len(days) != 4))
        calendar.now += DAY
    gaps = [later - earlier for earlier, later in pairwise(days[:5])]
    assert 1 < gaps[0] < gaps[1] < gaps[2] > 10 * gaps[3]


def test_new_cards_are_shown_then_asked_and_are_due_the_next_day(calendar):
    session = calendar.launch()
    shown = subjects(session, Kind.LINE)
    assert shown == subjects(session, Kind.CARD) == list(session.profile.openings.cards)[:4]
    work(session)
    later = calendar.launch(1)
    assert subjects(later, Kind.CARD)[:4] == shown
    assert not {*shown} & {*subjects(later, Kind.LINE)}
    work(later)
    assert later.profile.openings.known() == 4


def test_a_long_time_away_does_not_make_a_long_day(calendar):
    session = calendar.launch()
    for card in list(session.profile.openings.cards.values())[:200]:
        session.profile.openings.recall.record(card.key, Verdict.SOLVED)
        session.profile.puzzles.add_own([Puzzle(card.position, 0)])
    work(session, items=5)
    later = calendar.launch(300)
    assert len(later.profile.openings.due()) == 200
    assert later.profile.today.day().plan.minutes_left <= 12


def test_a_slow_day_is_cut_short_but_keeps_each_of_its_parts(calendar):
    work(calendar.launch())
    session = calendar.launch(1)
    before, run = parts(session), session.profile.begin_today()
    calendar.now += timedelta(minutes=9)
    run.conclude(went_well=True)
    kinds = [item.kind for item in run.plan.items]
    assert (parts(session), kinds.count(Kind.EXERCISE), kinds.count(Kind.PUZZLE)) == (before, 1, 1)


def test_the_chapter_is_the_one_on_the_commonest_mistake(calendar):
    session = calendar.launch()
    work(session)
    chapters = []
    for _ in range(2):
        lose_to(session, "normal")
        items = calendar.launch(1).profile.today.day().plan.items
        first = next(parse_moves(x.subject) for x in items if x.kind is Kind.EXERCISE)
        chapters.append(session.profile.course.task_at(first).chapter)
    commonest = report(session).commonest_mistake
    assert (commonest.games, chapters) == (2, [Chapter.SET_UPS, commonest.chapter])
    assert commonest.chapter is not Chapter.SET_UPS


def test_the_daily_puzzle_is_everyones_and_the_rest_is_each_players_own(calendar):
    ana = calendar.launch(player="Ana")
    work(ana)
    ben = calendar.launch(player="Ben")
    assert subjects(ana, Kind.DAILY) == subjects(ben, Kind.DAILY)
    theirs = ben.profile
    assert (theirs.today.streak, theirs.openings.seen(), theirs.levels[STANDARD].strength) == (
        0,
        0,
        5,
    )
    year = {theirs.puzzles.daily(MONDAY.date() + n * DAY) for n in range(366)}
    assert len(year) == 366


def test_a_second_window_cannot_undo_the_first_ones_day(calendar):
    first, second = calendar.launch(), calendar.launch()
    work(first)
    work(second, items=2)
    second.refresh()
    second.settle()
    assert second.profile.today.streak == calendar.launch().profile.today.streak == 1


def test_the_summary_tells_only_of_what_went_up(calendar):
    work(calendar.launch())
    session = calendar.launch(1)
    work(session, Verdict.FAILED)
    profile = session.profile
    told = gains(profile.today.day(), profile.puzzles.rating, profile.levels[STANDARD].strength, 7)
    assert [x.words for x in told] == [
        "New opening cards",
        "Steps practised",
        "Opening cards so far",
    ]


def test_a_simulated_student_earns_a_trophy_in_a_week_and_keeps_it(calendar):
    session, announced = calendar.launch(), []
    student = Student(session, 9, Random(1))
    for _ in range(8):
        assert 4 < student.do_today() < 15
        announced += session.profile.trophies_won_today
        calendar.now += DAY
    assert Trophy.REGULAR in announced
    assert (
        sorted(announced, key=list(Trophy).index) == calendar.launch(40).profile.practice_trophies
    )


def test_rows_that_make_no_sense_are_told_of_and_passed_over(calendar, reopen):
    session = calendar.launch()
    work(session, items=9)
    reopen().database.write(
        lambda file: file.executescript(
            """UPDATE repetitions SET stability = 'x' WHERE rowid = 1;
            UPDATE days SET items = replace(items, 'card:44 ', 'card:99 ');
            INSERT INTO days VALUES ('soon', '', '', 0, 1, 'first')"""
        )
    )
    later = calendar.launch()
    assert "cannot be read" in later.notices.current
    assert (later.profile.openings.seen(), work(later).item.kind) == (3, Kind.GAME)


def test_you_and_rival_take_turns_to_start_from_day_to_day(calendar):
    starts = []
    for _ in range(3):
        session = calendar.launch(1)
        work(session, items=1)
        starts.append(session.profile.today.rival_starts)
    assert starts == [False, True, False]


def test_a_practice_game_against_rival_does_not_end_the_day(calendar):
    session = calendar.launch()
    work(session)
    match = session.matches.practice(Opponent.named("rival"), parse_moves("121212"), Colour.YELLOW)
    assert play(session, match, "1").game.outcome
    assert session.profile.today.day().plan.next.kind is Kind.GAME


def test_a_mistake_that_is_also_one_of_the_days_cards_is_asked_only_once(calendar):
    session = calendar.launch()
    card, other = session.profile.openings.new()[1], parse_moves("4433")
    session.profile.puzzles.add_own([Puzzle(card.position, 0), Puzzle(other, 2)])
    assert subjects(session, Kind.MISTAKE) == [other.key]
    assert card.key in subjects(session, Kind.CARD)


def test_a_lucky_start_earns_no_trophy_for_the_rating(calendar):
    profile = calendar.launch().profile
    for tries in range(1, 21):
        profile.puzzles.record(profile.puzzles.next_rated(), Verdict.SOLVED)
        assert (Trophy.PUZZLER in profile.practice_trophies) == (tries == 20)
