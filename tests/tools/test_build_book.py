from build_book import Progress, Solved, children, needing_search, solve_all

from game.rules.notation import parse_moves


def test_a_killed_build_resumes_without_solving_anything_twice(tmp_path, solver):
    positions, file = needing_search(children([parse_moves("4453221133")])), tmp_path / "progress"
    marker = Solved(score=99, nodes=1)
    Progress(file).add({positions[0].key: marker})
    with file.open("a") as cut_short:
        cut_short.write(f"{positions[1].key} 1")
    solve_all(positions, Progress(file), table_bytes=1 << 20)
    solved = Progress(file).solved
    assert solved[positions[0].key] == marker
    assert [solved[each.key].score for each in positions[1:]] == list(
        map(solver.score, positions[1:])
    )
