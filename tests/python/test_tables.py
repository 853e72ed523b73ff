"""Tables, and batches of positions."""

import time

import numpy as np
import pytest

from libnim import Game, Period


def rook(square):
    x, y = square
    return [(left, y) for left in range(x)] + [(x, down) for down in range(y)]


def take(n):
    return [n - amount for amount in (1, 3, 4) if amount <= n]


def test_a_table_has_each_position_at_its_own_place():
    wanted = np.bitwise_xor.outer(np.arange(5), np.arange(9))
    for game in Game(rook), Game("nim"), Game("vector:(1,0)*,(0,1)*"):
        assert game.table((5, 9)).tolist() == wanted.tolist()
    assert Game("vector:(1,0,0),(0,0,2)").table((2, 3, 4))[1, 2].tolist() == [1, 1, 0, 0]
    assert Game(take).table(8).tolist() == Game("take:1,3,4").values(8).tolist()
    assert Game("wythoff").table((0, 3)).shape == (0, 3)
    with pytest.raises(ValueError, match="two heaps"):
        Game("wythoff").table(5)


def test_a_function_has_what_heap_rules_have():
    game = Game(take)
    assert game.conjecture(200) == Period(7, 0, 0)
    assert list(game.losses(10)) == [0, 2, 7, 9]
    assert game.plot(30).svg.count("<circle") == Game("take:1,3,4").plot(30).svg.count("<circle")
    assert list(Game(rook).losses(3, rows=2)) == [(0, 0), (1, 1), (2, 2)]
    assert "M4 4h1" in Game(rook).plot((5, 9)).svg
    assert "Nim value<" in Game("wythoff").plot(9, values=True).svg


def test_counts_and_periods_take_their_options():
    assert Game("nim").count_losses(8, rows=3, ordered=True, modulo=10) == 4
    assert list(Game("wythoff").losses(3, ordered=True)) == [(0, 0), (1, 2), (2, 1)]
    assert Game("take:4,6,11,14").period(outcomes=True) == Period(17, 12, 0)
    with pytest.raises(ValueError, match="modulo"):
        Game("nim").count_losses(8, modulo=0)


@pytest.mark.parametrize("rules", ["nim", "take:1-3", "kayles", "wythoff", rook])
@pytest.mark.parametrize("misere", [False, True])
def test_a_batch_has_the_answers_of_single_questions(rules, misere):
    game = Game(rules, misere=misere)
    rows = np.random.default_rng(1).integers(0, 7, (700, 2))
    assert game.wins_each(rows).tolist() == [game.wins(row) for row in rows]
    for same in rows.tolist(), rows.astype(np.uint8), np.asfortranarray(rows):
        assert game.value_each(same).tolist() == [game.value(row) for row in rows]
    if rules is not rook:
        for row, after in zip(rows, game.best_move_each(rows).tolist(), strict=True):
            move = game.best_move(row)
            wanted = list(move.after if move else row)
            assert after == wanted + [0] * (len(after) - len(wanted))


def test_the_mask_has_just_the_winning_takes():
    game = Game("take:1,3,4")
    rows = np.random.default_rng(2).integers(0, 12, (300, 3))
    mask = game.winning_takes(rows, most=4)
    assert mask.shape == (300, 3, 5)
    for row, flags in zip(rows, mask, strict=True):
        wanted = {(m.row, row[m.row] - m.after[m.row]) for m in game.winning_moves(row)}
        assert set(map(tuple, np.argwhere(flags))) == wanted
    with pytest.raises(ValueError, match=r"positions\[1\].*most"):
        game.winning_takes([[2], [4]], most=3)
    with pytest.raises(ValueError, match="splits"):
        Game("kayles").winning_takes([[5]])
    with pytest.raises(TypeError, match="heap rules"):
        Game("wythoff").winning_takes([[1, 2]])


@pytest.mark.parametrize("bad", [-1, 2.5, 2**64, None])
def test_a_bad_row_is_named_and_never_truncated(bad):
    rows = [[1, 2]] * 1000
    rows[777] = [3, bad]
    game = Game("nim")
    for ask in game.wins_each, game.value_each, game.best_move_each, game.winning_takes:
        with pytest.raises(ValueError, match=r"positions\[777\]"):
            ask(rows)


def test_odd_batches_are_answered_or_refused():
    game = Game("nim")
    assert game.value_each([[2**64 - 1, 1], [2**63 + 1, 2]]).tolist() == [2**64 - 2, 2**63 + 3]
    assert game.wins_each([[1], [2, 2], []]).tolist() == [True, False, False]
    assert game.wins_each([]).shape == (0,)
    with pytest.raises(ValueError, match=r"positions\[1\]"):
        game.wins_each(np.ma.masked_equal([[1, 2], [9, 2]], 9))
    with pytest.raises(ValueError, match=r"positions\[1\].*longer"):
        Game("chomp").wins_each(np.array([[2, 1], [1, 2]]))


def test_a_time_limit_is_for_the_whole_batch():
    game = Game(lambda _: time.sleep(0.01) or [], time_limit=0.05)
    with pytest.raises(TimeoutError):
        game.wins_each(range(1000))


def test_mistakes_get_a_way_out():
    nim = Game("nim")
    assert nim.table(np.array([2, 3])).shape == (2, 3)
    for mistake, way_out in {
        lambda: nim.plot((3, 4), (5, 6, 7)): "as many heaps",
        lambda: nim.losses((6, 6)): "rows=2",
        lambda: nim.count_losses(8, rows=90, ordered=True): "modulo=",
        lambda: nim.winning_takes([[1, 10**12]]): "most=",
        lambda: Game(take).wins_each("123"): "list of positions",
        lambda: Game(take).period(): "conjecture",
    }.items():
        with pytest.raises(Exception, match=way_out):
            mistake()
