"""Draws, remoteness, and graphs of any vertices."""

import pickle
import re
import runpy
from math import isqrt
from pathlib import Path
from xml.etree import ElementTree

import networkx
import pytest

import libnim
from libnim import Game, Outcome, Parts

LOOPY = [("a", "b"), ("b", "a"), ("b", "c"), ("c", "d"), ("e", "a"), ("e", "d")]


def test_a_cycle_needs_draws():
    with pytest.raises(libnim.CycleError, match=r"vertex a .*; draws=True allows them"):
        Game.from_edges(LOOPY)
    with pytest.raises(libnim.CycleError, match="draws=True"):
        Game(lambda n: [1 - n]).wins(0)
    with pytest.raises(TypeError, match="function or a graph"):
        Game("nim", draws=True)


def test_the_picture_in_the_manual_is_the_picture_drawn():
    docs = Path(__file__).parents[2] / "docs"
    edges = re.search(r"printf '(gate.*)' > maze", (docs / "draws.md").read_text())[1]
    game = Game.from_edges(map(str.split, edges.split("\\n")[:-1]), draws=True)
    assert game.graph("gate").svg == (docs / "draws.svg").read_text()


def test_a_draw_passes_for_no_win_or_loss():
    game = Game.from_edges(LOOPY, draws=True)
    assert [game.outcome(vertex) for vertex in "acd"] == ["draw", "win", "loss"]
    assert game.outcome("a") is Outcome.DRAW and f"{game.outcome('a')}" == "draw"
    assert [game.remoteness(vertex) for vertex in "acd"] == [None, 1, 0]
    assert [game.exits(vertex) for vertex in "abc"] == [(), (1,), None]
    assert game.best_move("b").after == ("a",)
    assert [move.after for move in game.drawing_moves(["b", "d"])] == [("a", "d")]
    assert list(game.drawing_moves("e")) == []
    with pytest.raises(libnim.DrawError, match="outcome"):
        game.wins("a")
    with pytest.raises(libnim.InfiniteValue, match="exits"):
        game.value("e")
    both = game + Game("nim")
    assert both.best_move(["b", (10**18, 10**18 + 1)]).after == (("c",), (10**18, 10**18 + 1))
    assert both.outcome(["b", 10**18]) == "draw"


def test_epsteins_game_is_decided_by_finite_parts():
    game = Game(lambda n: [n + isqrt(n) ** 2, n - isqrt(n) ** 2] if n else [], draws=True)
    assert list(game.losses(100)) == [0, 5, 20, 29, 45, 80]
    assert not game.wins(173) and not game.wins(944)
    assert game.wins(Parts(5, 4)) and game.remoteness(11) == 3


def test_what_is_out_of_reach_is_unknown():
    def triple(n):
        return [] if n % 2 == 0 else [3 * n, 0] if n == 3 else [3 * n]

    game = Game(triple, draws=True, memory="4M")
    with pytest.raises(libnim.LimitError, match="unknown"):
        game.outcome(5)
    assert game.outcome(1) == "loss"
    with pytest.raises(libnim.LimitError, match="unknown"):
        Game(lambda n: [n + 1], draws=True, memory="1M").outcome(0)


def test_fair_shares(capsys):
    runpy.run_path(Path(__file__).parents[2] / "examples/fair_shares.py")
    lines = capsys.readouterr().out.splitlines()
    assert all(":  0 of" in line for line in lines[:10])
    assert lines[10] == "11 almonds: 45 of 56 are drawn"


def test_remoteness_of_other_games():
    assert Game("take:squares").remoteness(200000) == 91
    assert Game("nim").remoteness([10**18] * 2) == 2 * 10**18
    assert Game("nim", misere=True).remoteness([2, 2]) == 3
    match = Game("kayles", memory="1M").match(500)
    assert match.choose("stubborn") and match.fell_back
    assert match.choose("perfect") and not match.fell_back


@pytest.mark.parametrize(
    "vertices", [(0, 1, 2, 3), (-1, 2**70, 1.5, None), ((0, 0), (), frozenset({1}), "a b")]
)
def test_any_hashable_is_a_vertex(vertices):
    a, b, c, lone = vertices
    graph = networkx.DiGraph()
    graph.add_edges_from([(a, b), (b, c), (a, c)])
    for game in (
        Game.from_edges(graph, vertices=[lone]),
        Game.from_edges(graph.edges, vertices=[lone]),
        Game.from_edges(graph.edges(data=True), vertices=[lone]),
        Game.from_edges({a: [b, c], b: {c}, lone: ()}),
    ):
        game = pickle.loads(pickle.dumps(game))
        assert game.value(a) == 2 and game.best_move([a, lone]).after == (c, lone)
        assert {loss for (loss,) in game.losses()} == {c, lone} and game.count_losses() == 2
        move = game.best_move([a, b])
        assert game.move([a, b], str(move)) == move
        with pytest.raises(ValueError, match="no vertex"):
            game.wins([a, 77])


def test_graphs_are_taken_as_they_are():
    path = networkx.path_graph("ab")
    path.add_node("c")
    game = Game.from_edges(path, draws=True)
    assert [game.outcome(vertex) for vertex in "abc"] == ["draw", "draw", "loss"]
    assert Game.from_edges({(1, 2): 0.5}).wins(1)
    with pytest.raises(ValueError, match="two vertices"):
        Game.from_edges([(1, 2, 3)])
    with pytest.raises(TypeError, match="range"):
        Game("nim").losses()


def test_a_position_is_never_taken_for_a_vertex_that_equals_it():
    game = Game.from_edges([("a", "b"), (("b", "b"), "a"), ("New York", ("b", "b"))])
    after = game.best_move(["a", "b"]).after
    assert after == ["b", "b"] and game.value(after) == 0
    assert [move.after for move in game.moves(("b", "b"))] == [("a",)]
    assert Game.from_edges([("a", "New York")]).move("a", "New York").after == ("New York",)


def test_names_stay_text_in_pictures(tmp_path):
    name = "</text><script>&\u00e9\0\ud800"
    Game.from_edges([(name, 1), (1, name)], draws=True).graph(1).save(tmp_path / "graph.svg")
    texts = [element.text for element in ElementTree.parse(tmp_path / "graph.svg").iter()]
    assert "</text><script>&\u00e9??" in texts


def test_a_drawn_match_can_be_ended():
    match = Game.from_edges(LOOPY, draws=True).match("e")
    with pytest.raises(libnim.IllegalMove, match="no draw"):
        match.declare_draw()
    match.play("a")
    match.declare_draw()
    again = pickle.loads(pickle.dumps(match))
    assert again.drawn and again.winner is None and again.choose() is None
    assert repr(again) == "<Match of graph at ('a',): drawn>"
    again.undo()
    assert not again.drawn and again.history == [("e",), ("a",)]
