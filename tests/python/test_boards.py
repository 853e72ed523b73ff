"""Cram, Treblecross and Kayles on graphs."""

import pickle

import pytest

import libnim


def test_pictures_are_positions():
    cram = libnim.Game("cram")
    assert cram.value("....../....../......") == cram.value((3, 6)) == 4
    move = cram.move("#./..", "2 1 2 2")
    assert (cram.show(move.before), cram.show(move.after)) == ("#./..", "#./##")
    assert libnim.Game("treblecross").wins("X.X")
    assert libnim.Game("cram; treblecross").value(["../..", 7]) == 3
    with pytest.raises(ValueError, match="row 2 has 3 cells"):
        cram.wins("../...")
    with pytest.raises(ValueError, match="rows and columns"):
        cram.show(3)
    with pytest.raises(TypeError, match="needs a position"):
        cram.wins()


def test_a_position_is_any_collection_of_vertices():
    edges = [(v, v + 1) for v in range(10, 16)]
    for game, rules in (
        (libnim.Game.node_kayles(edges), "0.137"),
        (libnim.Game.arc_kayles(edges), "0.07"),
    ):
        heaps = libnim.Game(rules)
        assert game.value() == game.value(range(10, 17)) == heaps.value(7)
        assert game.value({10, 11, 12, 14, 15}) == heaps.value([3, 2])
        assert pickle.loads(pickle.dumps(game)).value() == game.value()
        assert (game + heaps).value([None, 7]) == 0
    with pytest.raises(ValueError, match="loop"):
        libnim.Game.node_kayles([(1, 1)])
    with pytest.raises(libnim.LimitError, match="256"):
        libnim.Game.arc_kayles([], vertices=range(257))


def test_networkx_graphs_keep_their_vertices():
    nx = pytest.importorskip("networkx")
    grid = nx.grid_2d_graph(3, 6)
    game = libnim.Game.arc_kayles(grid)
    assert game.value() == game.value(grid) == game.value(frozenset(grid)) == 4
    gone = set(grid) - set(game.best_move().after)
    assert grid.has_edge(*gone)
    assert (
        libnim.Game.node_kayles(nx.petersen_graph(), misere=True).genus()
        == libnim.Game.node_kayles(nx.relabel_nodes(nx.petersen_graph(), str)).genus()
    )


def test_a_match_on_names_is_played_and_resumed():
    game = libnim.Game.node_kayles([("a", "b"), ("b", "c"), ("c", "d")], vertices=["e"])
    match = game.match()
    assert match.play("a").after == ("e", "c", "d")
    assert game.resume(match.text).position == match.position


def test_a_search_is_saved_and_loaded(tmp_path):
    first, second = libnim.Game("cram"), libnim.Game("cram")
    assert not first.wins((5, 5))
    first.save(tmp_path / "run")
    second.save(tmp_path / "run")  # which keeps the work in the file
    second.load(tmp_path / "run")
    assert not second.wins((5, 5))
    assert second.statistics.positions == 0 < first.statistics.positions
    with pytest.raises(libnim.CheckpointError, match="of the game cram,"):
        libnim.Game("cram; nim").save(tmp_path / "run")
    with pytest.raises(ValueError, match="no checkpoints"):
        libnim.Game.from_edges([(1, 2)]).save(tmp_path / "other")
