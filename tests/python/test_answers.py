"""What the package answers."""

import copy
import doctest
import itertools
import pickle
import re
import subprocess
import sys
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

import libnim
from libnim import Game, Parts

ROOT = Path(__file__).resolve().parents[2]
TOP = 2**64 - 1


@pytest.mark.parametrize("page", ["README.md", "docs/python.md", "docs/draws.md", "docs/tables.md"])
def test_the_manual_is_true(page):
    text = "\n".join(re.findall(r"^```pycon\n(.*?)^```", (ROOT / page).read_text(), re.M | re.S))
    result = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    )
    assert result.failed == 0 < result.attempted


def test_the_docstring_and_the_example_run():
    assert doctest.testmod(libnim) == (0, 4)
    printed = subprocess.check_output([sys.executable, ROOT / "examples/kayles.py"], text=True)
    assert printed.startswith("win: row 1: take 1") and "period=12" in printed


@pytest.mark.parametrize("misere", [False, True])
@pytest.mark.parametrize("rules", libnim.catalogue())
def test_outcomes_follow_from_the_moves(rules, misere):
    game = Game(rules, misere=misere)

    @cache
    def wins(position):
        after = [move.after for move in game.moves(position)]
        return not all(map(wins, after)) if after else misere

    start = (5, 3) if rules == "chomp" else (3, 5)
    winning = [move for move in game.moves(start) if not wins(move.after)]
    assert game.wins(start) is wins(start)
    assert set(game.winning_moves(start)) == set(winning)
    assert game.best_move(start) in (winning or list(game.moves(start)) or [None])
    assert all(game.move(start, str(move)) == move for move in game.moves(start))


def test_a_position_comes_in_many_forms():
    game = Game()
    forms = (
        [3, 4],
        (3, 4),
        range(3, 5),
        np.array([3, 4]),
        [np.uint64(3), np.int8(4)],
        7,
        np.array(7),
    )
    assert {game.value(form) for form in forms} == {7}
    assert (game.value([TOP, 1]), game.wins([]), game.best_move([0])) == (TOP - 1, False, None)
    move = Game("kayles").best_move([5, 7])
    assert (move.before, move.row, move.parts) == ((5, 7), 0, (1, 3))


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ([-1], "negative"),
        ([np.int64(-1)], "negative"),
        (-(10**5000), "negative"),
        ([2**64], "past 2"),
        ([1.5], "float"),
        (3.0, "float"),
        (np.array([1.0]), "float"),
        ("3 4", "not a whole number"),
        ([[1, 2]], "not a whole number"),
        ({1, 2}, "not a whole number"),
        (None, "not a whole number"),
    ],
    ids=itertools.count(),
)
def test_a_bad_heap_is_never_truncated(position, cause):
    with pytest.raises(ValueError, match=cause):
        Game().wins(position)


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: Game("take:0"), ValueError, "0"),
        (lambda: Game("take:1e30"), ValueError, "1e30"),
        (lambda: Game("nim\0"), ValueError, "null"),
        (lambda: Game("nim; chess"), ValueError, "chess"),
        (lambda: Game(0.77), TypeError, "text"),
        (lambda: Game(memory="much"), ValueError, "500M"),
        (lambda: Game(threads=0), ValueError, "threads"),
        (lambda: Game(time_limit=-1), ValueError, "time_limit"),
        (lambda: Game("wythoff").wins([1, 2, 3]), ValueError, "two heaps"),
        (lambda: Game("wythoff").period(), ValueError, "heap rules"),
        (lambda: Game("nim; nim").wins([1]), ValueError, "each part"),
        (lambda: Game().values(-1), ValueError, "negative"),
        (lambda: Game().values(1e3), ValueError, "whole numbers"),
        (lambda: Game().move([3], [4]), libnim.IllegalMove, "."),
        (lambda: Game().move([3], "resign"), libnim.IllegalMove, "resign"),
        (lambda: Game("lasker").value(TOP), OverflowError, "large"),
        (lambda: Game("grundy", memory="1M").value(10**9), libnim.LimitError, "limit of 1 MiB"),
        (lambda: Game().graph(600), libnim.LimitError, "more positions"),
        (lambda: Game.from_edges([(1, 2), (2, 1)]), libnim.CycleError, "vertex"),
        (lambda: Game(lambda n: [n]).wins(5), libnim.CycleError, "5"),
        (lambda: Game(lambda n: [n + 1], memory="1M").wins(5), libnim.LimitError, "never end"),
        (lambda: Game(lambda n: [n - 1], memory="1M").wins(5), libnim.LimitError, "endless"),
        (lambda: Game(lambda n: None).wins(5), TypeError, "list of options"),
        (lambda: Game.from_heap_rule(lambda n: [n]).wins(5), ValueError, "."),
        (lambda: Game() + Game(misere=True), ValueError, "convention"),
        (lambda: libnim.xor([2]), ValueError, "0 or 1"),
        (lambda: libnim.nim_inverse(0), ZeroDivisionError, "0"),
    ],
)
def test_a_refusal_names_the_cause(call, error, cause):
    with pytest.raises(error, match=cause):
        call()


def kayles(n):
    return [Parts(a, n - t - a) for t in (1, 2) for a in range(n - t + 1)]


def test_functions_give_the_values_of_their_notation():
    values = Game("kayles").values(100)
    assert np.array_equal(Game(kayles).values(100), values)
    assert np.array_equal(Game.from_heap_rule(kayles).values(100), values)
    assert Game(kayles, prune=True).value(Parts(30, 41)) == values[30] ^ values[41]
    assert list(Game(kayles, misere=True).losses(13)) == [1, 4, 9, 12]
    assert Game.from_heap_rule(kayles).quotient(12).order == Game("kayles").quotient(12).order
    assert str(Game.sum([kayles, "nim"]).best_move([3, 0])) == "part 1: leave 1 + 1"


def test_a_function_gets_each_position_as_it_was_yielded():
    odd = [5, (5,), (), (5, TOP), (TOP,), (5, TOP, TOP), TOP]
    seen = []

    def options(position):
        seen.append(position)
        return odd if position == 0 else []

    assert [move.after for move in Game(options).moves(0)] == odd
    seen.clear()
    assert Game(options).value(0) == 1
    assert sorted(seen, key=repr) == sorted([0, *odd], key=repr)


def test_values_streams_summaries_and_checkpoints_agree(tmp_path):
    game = Game("0.106")
    values = game.values(200_000)
    assert values.dtype == np.uint64 and len(game.values(5, 2)) == 0
    assert np.array_equal(np.concatenate(list(Game("0.106").stream(7, 200_000))), values[7:])
    summary = Game("0.106").summary(200_000)
    assert np.array_equal(summary.counts, np.bincount(values.astype(int)))
    assert (summary.max_at, summary.last) == (values.argmax(), values[-1])
    game.save(tmp_path / "run")
    again = Game("0.106")
    again.load(tmp_path / "run")
    assert again.statistics.held == 200_000 and len(list(tmp_path.iterdir())) == 1
    with pytest.raises(libnim.CheckpointError, match=r"0\.106"):
        Game("kayles").load(tmp_path / "run")


def test_periods_and_conjectures():
    rising = Game("0.3F")
    assert rising.period() == (6, 0, 3)
    assert rising.values(10**18, 10**18 + 20).tolist() == [
        rising.value(10**18 + i) for i in range(20)
    ]
    assert rising.value(rising.move_to_value(10**18, 12345).after) == 12345
    assert (Game("0.F6").period(1900), Game("0.F6").conjecture(1900)) == (None, (43, 604, 32))


def test_a_quotient_predicts_outcomes_and_outlives_its_game():
    game = Game("0.123", misere=True)
    quotient = Game("0.123").quotient()
    assert (quotient.order, len(quotient.losing), quotient.solved) == (20, 5, True)
    for a, b in itertools.product(range(12), repeat=2):
        element = quotient.product(quotient.element(a), quotient.element(b))
        assert element == quotient.element([a, b])
        assert game.wins([a, b]) == (element not in quotient.losing)
    dawson = Game("0.07")
    assert (dawson.genus(10), dawson.misere_value(10)) == ((1, 4, 3, 1), 1)
    with pytest.raises(ValueError, match="up to heap 10"):
        dawson.quotient(10).element(11)


def test_things_display_themselves():
    game = Game("kayles")
    assert len(ElementTree.fromstring(game.plot(50)._repr_svg_()).findall("{*}circle")) == 50
    graph = Game().graph([1, 2, 3])
    svg = ElementTree.fromstring(graph._repr_svg_())
    assert len(svg.findall("{*}g/{*}text")) == graph.positions == 14
    assert len(svg.findall("{*}g/{*}path")) == graph.edges == graph.dot.count("->")
    html = game.quotient()._repr_html_().replace("<br>", "")
    assert ElementTree.fromstring(f"<div>{html}</div>").find("table/tr/td").text == "1"


def test_a_match_is_played_out():
    match = Game("wythoff").match((5, 9))
    with pytest.raises(IndexError):
        match.undo()
    first = match.choose()
    while move := match.choose("perfect" if match.turn == 0 else "easy", seed=1):
        match.play(move)
    assert (match.winner, match.position) == (0, (0, 0))
    match.undo()
    assert match.winner is None
    with pytest.raises(libnim.IllegalMove, match="not from"):
        match.play(first)


def test_a_match_has_a_history_and_a_text():
    text = "match=1&rules=0.77&convention=misere&positions=7/2,4"
    text += "&players=2&first=2&level=easy&seed=9&score=3,1&end"
    match = libnim.resume(text)
    assert (match.text, match.history, match.game.misere) == (text, [(7,), (2, 4)], True)
    game = Game(kayles)
    match = game.match(6)
    match.play(match.choose("stubborn"))
    assert game.resume(match.text).history == match.history
    for bad, cause in (text[:-1], "cut short"), (match.text, "its own custom game"):
        with pytest.raises(ValueError, match=cause):
            libnim.resume(bad)


def test_a_function_s_moves_are_worded_as_it_yields_them():
    game = Game(lambda p: [Parts(1, (2, 3)), Parts(), (), (1, 2)] if p == 9 else [])
    moves = list(game.moves(9))
    assert list(map(str, moves)) == [
        "leave 1 + (2, 3)",
        "leave nothing",
        "leave ()",
        "leave (1, 2)",
    ]
    assert [game.move(9, str(move)) for move in moves] == [game.move(9, m) for m in moves] == moves
    assert "move is leave 1 + (2, 3)" in game.explain(9) and Parts(1, 2) != (1, 2)
    assert game.move(9, "leave 1 + 2 3") == moves[0]
    with pytest.raises(libnim.IllegalMove, match="from 9 to 7"):
        game.move(9, 7)


def test_a_sum_keeps_its_parts_convention_and_a_copied_match_is_its_own():
    part = Game(misere=True)
    assert Game.sum([part, part]).wins([1, 0]) is (part + part).wins([1, 0]) is False
    match = part.match([5])
    copy.copy(match).play("2")
    assert copy.deepcopy(match).history == [(5,)]


def test_arithmetic():
    assert (libnim.nim_sum(iter([2, 3, 8])), libnim.nim_product(5, 8)) == (9, 3)
    assert libnim.nim_product(TOP, libnim.nim_inverse(TOP)) == 1
    assert libnim.xor(*map(libnim.dec2bin_inv, [2, 3, 8])) == [1, 0, 0, 1]
    assert libnim.bin_inv2dec([0, 0, 0, 0, 1]) == 16


def test_games_and_results_pickle():
    game = Game("kayles; wythoff", misere=True, time_limit=5)
    for twin in pickle.loads(pickle.dumps(game)), copy.deepcopy(game):
        assert (twin.rules, twin.misere, twin.time_limit) == (game.rules, True, 5)
        assert twin.best_move([2, (1, 2)]) == game.best_move([2, (1, 2)])
    move = Game(kayles).best_move(3)
    assert repr(pickle.loads(pickle.dumps(move)).after) == "Parts(1, 1)"
    assert Game.from_edges(np.array([[7, 5], [5, 2]])).best_move([5]).after == (2,)


class OwnParts(libnim.Parts):
    pass


@pytest.mark.parametrize("make", [Game, Game.from_heap_rule])
@pytest.mark.parametrize("parts", [libnim.Parts, OwnParts])
def test_returned_parts_are_one_option(make, parts):
    def halve(n):
        return parts(n // 2, n - n // 2) if n > 1 else []

    # A heap of n always lasts n - 1 moves.
    assert make(halve).values(1, 20).tolist() == [(n - 1) % 2 for n in range(1, 20)]
    assert len(list(make(halve).moves(9))) == 1


def test_returned_empty_parts_are_refused():
    with pytest.raises(ValueError, match="could mean either"):
        Game(lambda n: libnim.Parts()).value(1)
