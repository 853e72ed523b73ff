"""Functions whose positions are any hashable."""

import gc
import pickle
import weakref
from collections import namedtuple
from dataclasses import dataclass
from functools import cache
from xml.etree import ElementTree

import numpy as np
import pytest

import libnim
from libnim import Game, Parts


def flip(text):
    return [text[:i] + "--" + text[i + 2 :] for i in range(len(text)) if text.startswith("++", i)]


def pick(left):
    return [left - {n, n + 1, 2 * n} for n in left]


def stacks(nested):
    for i, stack in enumerate(nested):
        for height in range(len(stack)):
            yield (*nested[:i], stack[:height], *nested[i + 1 :])


def toward_zero(n):
    return [n - step if n > 0 else n + step for step in (1, 3, 4) if step <= abs(n)]


def shrink(n):
    return [n // by for by in (7, 1000, 2**40) if n]


def plain_value(options, start):
    @cache
    def value(position):
        seen = {value(option) for option in options(position)}
        return next(n for n in range(len(seen) + 1) if n not in seen)

    return value(start)


@pytest.mark.parametrize(
    "options, starts",
    [
        (flip, ["+" * n + "-++" for n in range(11)]),
        (pick, [frozenset(range(1, n)) for n in range(11)]),
        (stacks, [("ab", "c", ("d",) * n) for n in range(5)]),
        (toward_zero, range(-40, 40)),
        (shrink, [2**64 - 1, 2**64, 2**63, 10**30]),
    ],
)
def test_values_and_moves_are_those_of_the_definition(options, starts):
    game = Game(options)
    for start in starts:
        assert game.value(start) == plain_value(options, start)
        winners = {after for after in options(start) if plain_value(options, after) == 0}
        assert {move.after for move in game.winning_moves(start)} == winners


def test_positions_that_look_alike_as_numbers_differ():
    ticket, mark = 0xD1CE7A65, 2**64 - 1
    chain = [
        "a",
        0,
        (0,),
        (),
        (0, ticket),
        (0, mark),
        (0, ticket, mark),
        (0, mark, mark),
        (ticket,),
    ]
    game = Game(lambda position: chain[: chain.index(position)])
    assert [game.value(position) for position in chain] == list(range(len(chain)))
    assert [move.after for move in game.moves(chain[-1])] == chain[:-1]


def test_the_function_gets_its_own_kind_of_object():
    Pair = namedtuple("Pair", "left right")
    game = Game(lambda p: [Pair(p.right, p.left - 1)] if p.left else [])
    assert game.best_move(Pair(3, 5)).after.right == 2
    assert game.wins(Pair(*np.array([7, 9]))) is False
    assert Game(toward_zero).value(np.int64(-6)) == 2


@pytest.mark.parametrize("kind, numbers", [(tuple, (1, 2)), (int, 1)])
def test_a_subclass_with_its_own_equality_keeps_it(kind, numbers):
    class Apart(kind):
        __hash__ = object.__hash__

        def __eq__(self, other):
            return self is other

    first, second = Apart(numbers), Apart(numbers)
    assert Game(lambda p: [second] if p is first else []).wins(first)


@pytest.mark.parametrize("result, start", [("-+", "++"), (b"-+", b"++"), (None, 1), (0, 1)])
def test_one_option_that_is_in_no_list_is_refused(result, start):
    with pytest.raises(TypeError, match="a list of options"):
        Game(lambda _: result).wins(start)


def test_a_range_never_gives_other_positions_than_its_own():
    game = Game(lambda _: [])
    for heap in 0xD1CE7A65, 2**64 - 1:
        assert list(game.losses(heap - 1, heap, rows=2)) == [(heap - 1, heap - 1)]
        assert list(game.losses(heap, heap + 1)) == [heap]
        with pytest.raises(ValueError, match="one by one"):
            game.losses(heap, heap + 1, rows=2)
        with pytest.raises(ValueError, match="one by one"):
            game.plot((0, heap), (1, heap + 1))


def test_words_and_pictures_show_the_objects():
    game = Game(flip)
    assert game.wins("++++") is True
    assert str(game.best_move("++++")) == "leave '+--+'"
    assert "'+--+'" in game.explain("++++")
    assert game.move("++++", "--++").after == "--++"
    assert "'<b>++'" in "".join(ElementTree.fromstring(game.graph("<b>++").svg).itertext())
    with pytest.raises(libnim.CycleError, match="'a'"):
        Game(lambda p: ["a"]).wins("a")


def test_objects_may_be_components_and_have_canonical_forms():
    def split(text):
        return [Parts(text[:i], text[i + 2 :]) for i in range(len(text) - 1)]

    assert Game(split).value("+" * 40) == Game("0.07").value(40)
    asked = []
    game = Game(lambda t: asked.append(t) or flip(t), canonical=lambda t: min(t, t[::-1]))
    assert game.value("++++") == 2
    assert not {"--++", "++--"} <= set(asked)
    assert (Game(flip) + Game("nim")).wins(["++++", 2]) is False


def test_a_match_of_objects_is_pickled_but_has_no_text():
    match = Game(flip).match("++++")
    match.play("--++")
    assert pickle.loads(pickle.dumps(match)).history == ["++++", "--++"]
    with pytest.raises(ValueError, match="pickle"):
        _ = match.text


@pytest.mark.parametrize("option, cause", [({1}, "not hashable"), (None, "no position")])
def test_what_cannot_be_a_position_is_named(option, cause):
    with pytest.raises(ValueError, match=cause):
        Game(lambda _: [option]).wins("a")


@pytest.mark.parametrize("grow", [lambda text: text + "+", lambda text: text * 2])
def test_endless_objects_meet_the_memory_limit_and_the_game_goes_on(grow):
    game = Game(lambda text: [grow(text)] if "+" in text else [], memory="2M")
    with pytest.raises(libnim.LimitError):
        game.wins("+")
    assert game.wins("-") is False


def test_objects_go_with_their_game():
    @dataclass(frozen=True)
    class Holder:
        game: Game

    holder = Holder(Game(lambda _: []))
    assert not holder.game.wins(holder)
    watched = weakref.ref(holder)
    del holder
    gc.collect()
    assert watched() is None
