from game.engine.solver import Solver
from game.rules.notation import parse_moves
from tools.make import book_choice
from tools.make.book import Progress, Solved, book_of, children, needing_search, solve_all


def test_a_killed_build_resumes_without_solving_anything_twice(tmp_path, solver):
    positions, file = needing_search(children([parse_moves("4453221133")])), tmp_path / "progress"
    marker = Solved(score=99, nodes=1)
    Progress(file).add({positions[0].key: marker})
    with file.open("a") as cut_short:
        cut_short.write(f"{positions[1].key} 1")
    solve_all(positions, Progress(file), table_bytes=2 << 20)
    solved = Progress(file).solved
    assert solved[positions[0].key] == marker
    assert [solved[each.key].score for each in positions[1:]] == list(
        map(solver.score, positions[1:])
    )


def test_the_chosen_positions_lie_beyond_the_book_and_are_slower_than_most(monkeypatch):
    start = parse_moves("4453221133")
    monkeypatch.setattr(book_choice, "Position", lambda: start)
    first = needing_search(children([start]))
    book = book_of({each.key: Solver().score(each) for each in first})
    chosen = book_choice.most_worth_keeping(book, discs=1, count=10)
    assert len({each.key for each in chosen}) == 10
    assert {book.score(each) for each in chosen} == {None}

    def mean_nodes(positions):
        solver = Solver()
        list(map(solver.score, positions))
        return solver.nodes / len(positions)

    assert mean_nodes(chosen) > 1.5 * mean_nodes(needing_search(children(first)))
