"""Stopping, progress, threads and lifetimes."""

import contextlib
import gc
import io
import itertools
import os
import random
import signal
import subprocess
import sys
import sysconfig
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor

import pytest
from tqdm import tqdm

import libnim
from libnim import Game
from machines import in_control_group, with_memory


class Mine(Exception):
    pass


def down(n):
    return range(max(n - 3, 0), n)


ENDLESS = {
    "values": lambda **s: Game("0.007", **s).values(10**8),
    "period": lambda **s: Game("0.F6", **s).period(),
    "search": lambda **s: Game("0.6", misere=True, search=True, **s).wins(300),
    "quotient": lambda **s: Game("0.114", **s).quotient(),
    "sieve": lambda **s: Game("take:squares", **s).wins(10**10),
    "count": lambda **s: Game("euclid", **s).count_losses(10**9),
    "function": lambda **s: Game(down, **s).value(10**15),
    "options": lambda **s: Game.from_heap_rule(lambda n: itertools.repeat(0), **s).value(3),
    "sum": lambda **s: Game.sum(["wythoff", "nim"], **s).wins([(5000, 7000), 1]),
    "plot": lambda **s: Game("kayles", **s).plot(2**32),
}


@pytest.mark.parametrize("name", ENDLESS)
def test_ctrl_c_and_the_time_limit_stop_any_long_call(name):
    signal.signal(signal.SIGALRM, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_REAL, 0.1)
    with pytest.raises(KeyboardInterrupt):
        ENDLESS[name]()
    with pytest.raises(libnim.TimeLimitError, match="stopped.*time limit"):
        ENDLESS[name](time_limit=0.05)


@pytest.mark.parametrize("stop", [KeyboardInterrupt, Mine])
def test_a_function_game_keeps_its_stack_when_it_is_stopped(stop):
    calls = 0

    def options(n):
        nonlocal calls
        calls += 1
        if calls % 1000 == 0:
            raise stop
        return range(max(n - 2, 0), n)

    game = Game(options)
    for _ in range(30):
        with contextlib.suppress(stop):
            game.value(20_000)
    assert (game.value(20_000), calls) == (20_000 % 3, 20_021)


def test_any_game_has_misere_values_and_genera():
    assert Game("wythoff").genus((1, 2)) == (1, 2, 0)
    assert Game("kayles").misere_value([5, 1]) == Game("kayles").misere_value(5) ^ 1 == 0


def output_in_group(files, code):
    command = [*in_control_group("0::/", files), sys.executable, "-c", f"import libnim, os\n{code}"]
    done = subprocess.run(command, capture_output=True, text=True)
    return done.stdout + done.stderr


def test_the_default_memory_is_within_the_control_groups_limit():
    code = "print(libnim.Game('0.007', {}).values(30_000).size)"
    assert "LimitError" in output_in_group({"memory.max": 40_000}, code.format(""))
    assert output_in_group({"memory.max": 40_000}, code.format("memory='9M'")) == "30000\n"


@pytest.mark.parametrize(("installed", "default"), [(2**30, 3 * 2**28), (2**40, 2**31)])
def test_the_default_memory_is_within_the_machines_and_at_most_2_gib(installed, default):
    code = "import libnim; print(libnim._native.default_memory())"
    command = [*in_control_group("0::/", {}), *with_memory(installed), sys.executable, "-c", code]
    assert int(subprocess.check_output(command)) == default


@pytest.mark.skipif(len(os.sched_getaffinity(0)) < 2, reason="needs two processors")
@pytest.mark.parametrize(
    ("quota", "threads", "started"), [(1, None, 0), (1, 2, 0), (2, None, 1), (2, 1, 0)]
)
def test_threads_are_within_the_control_groups_quota(quota, threads, started):
    code = f"""
def count(*_): counts.append(len(os.listdir("/proc/self/task")))
counts = []
count()
libnim.Game("0.007", threads={threads}, progress=count).values(100_000)
print(max(counts) - counts[0])"""
    assert output_in_group({"cpu.max": f"{quota}000 1000"}, code) == f"{started}\n"


def test_a_stopped_call_keeps_its_work():
    def stop(done, total):
        raise Mine(done, total)

    game, heard = Game("0.007", progress=stop), []
    while game.statistics.held < 8000:
        with pytest.raises(Mine) as caught:
            game.values(10**6)
        heard.append(caught.value.args)
    assert heard == sorted(heard) and heard[-1][1] == 10**6
    game.progress = None
    assert game.values(9000).tolist() == Game("0.007").values(9000).tolist()


def test_a_stopped_quotient_gives_what_it_verified():
    game = Game("0.114", time_limit=0.1)
    with pytest.raises(libnim.TimeLimitError, match="verified up to heap") as caught:
        game.quotient()
    last = int(str(caught.value).split("heap ")[1].split(":")[0])
    assert game.quotient(last).last_heap == last
    assert game.quotient(5).last_heap == 5


def test_a_tqdm_bar_is_filled():
    with tqdm(file=io.StringIO()) as bar:
        Game("0.6", progress=bar).values(100_000)
        assert bar.n == bar.total == 100_000


@pytest.mark.parametrize("where", ["call", "yield", "canonical"])
def test_an_exception_arrives_as_itself_and_spoils_nothing(where):
    failures = [Mine()]
    error = failures[0]

    def fail(place, n):
        if place == where and n == 5 and failures:
            raise failures.pop()
        return n

    def options(n):
        return (fail("yield", option) for option in down(fail("call", n)))

    game = Game(options, canonical=lambda n: fail("canonical", n))
    with pytest.raises(Mine) as caught:
        game.value(30)
    assert caught.value is error
    assert game.values(31).tolist() == [n % 4 for n in range(31)]


def test_a_game_cannot_call_itself():
    game = Game(lambda n: [game.value(0)])
    with pytest.raises(RuntimeError, match="inside"):
        game.value(1)


def test_long_calls_let_other_threads_run():
    started, stop = threading.Event(), threading.Event()

    def progress(done, total):
        started.set()
        if stop.is_set():
            raise Mine

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)  # so that only a release of the GIL lets this thread on
    try:
        with ThreadPoolExecutor() as pool:
            game = Game("0.007", progress=progress, time_limit=30)
            moves = game.moves(9)
            run = pool.submit(game.period)
            started.wait()
            del moves  # while the game is busy
            stop.set()
            assert isinstance(run.exception(), Mine)
    finally:
        sys.setswitchinterval(interval)


def test_threads_may_share_everything():
    game, plain = Game("0.6") + Game(down), Game("0.6").values(30_000)
    shared = game.moves([200, 3])

    def work(seed):
        dice, taken = random.Random(seed), []
        for _ in range(40):
            heap, other = dice.randrange(30_000), dice.randrange(3000)
            assert game.value([heap, other]) == int(plain[heap]) ^ other % 4
            next(game.moves([heap, 1]))
            taken += itertools.islice(shared, 2)
        return taken

    with ThreadPoolExecutor(4) as pool:
        taken = [move.after for moves in pool.map(work, range(4)) for move in moves]
    assert sorted(taken) == sorted(move.after for move in game.moves([200, 3]))


def together(work, threads=4):
    """The results of so many threads that begin the work at one moment."""
    start = threading.Barrier(threads)

    def run(number):
        start.wait()
        return work(number)

    with ThreadPoolExecutor(threads) as pool:
        return list(pool.map(run, range(threads)))


def test_threads_that_share_a_stream_get_each_block_once():
    stream = Game("0.6").stream(400_000)
    blocks = [block for taken in together(lambda _: list(stream)) for block in taken]
    values = [value for block in blocks for value in block.tolist()]
    assert sorted(values) == sorted(Game("0.6").values(400_000).tolist())


def test_threads_may_save_one_game_to_one_file(tmp_path):
    game, other = Game("0.007"), Game("0.007")
    game.values(900)
    together(lambda _: [game.save(tmp_path / "run") for _ in range(10)])
    other.load(tmp_path / "run")
    assert other.statistics.held == 900


@pytest.mark.skipif(not sysconfig.get_config_var("Py_GIL_DISABLED"), reason="this Python has a GIL")
def test_the_import_leaves_the_gil_off():
    assert not sys._is_gil_enabled()


def test_threads_may_drop_cursors_and_change_the_limits_during_calls():
    game = Game(down)

    def work(number):
        found = []
        for step in range(3000):
            cursors = [game.moves(9) for _ in range(5)]
            game.progress = lambda done, total, own=[step]: own.append(done)
            game.time_limit = 1000 + step
            del cursors
            found.append(game.value(40 * step + number))
        return set(found)

    assert together(work) == [{0}, {1}, {2}, {3}]


def test_cursors_are_freed_at_once_unless_a_call_is_running():
    def drop_cursors():
        cursors.clear()
        return sys.getallocatedblocks()

    def options(n):
        if cursors:
            during.append(drop_cursors())
        return down(n)

    game, cursors, during = Game(options), [], []
    cursors.extend([game.moves(0) for _ in range(1000)])
    game.value(5)
    assert during[0] - sys.getallocatedblocks() > 900
    cursors.extend([game.moves(0) for _ in range(1000)])
    before = drop_cursors()
    game.value(5)
    assert before - sys.getallocatedblocks() < 100


def test_objects_may_go_in_any_order():
    for order in itertools.permutations(range(4)):
        game = Game("kayles")
        kept = [game, game.moves(9), game.match([9]), game.losses(99)]
        del game
        for place in order[:3]:
            kept[place] = None
        gc.collect()
        uses = lambda g: g.wins(1), next, lambda m: m.choose(), next
        assert uses[order[3]](kept[order[3]])


def test_a_cycle_through_a_function_is_collected():
    class Holder:
        def options(self, n):
            return down(n)

    holder = Holder()
    holder.game = Game(holder.options, progress=lambda *_, h=holder: None)
    holder.moves = holder.game.moves(5)
    gone = weakref.ref(holder)
    del holder
    gc.collect()
    assert gone() is None


def test_calls_leak_no_objects():
    game = Game.sum(["kayles", down])

    def use():
        list(game.winning_moves([5, 6]))
        game.graph([2, 2])
        match = game.match([3, 3])
        match.play(match.choose())
        with pytest.raises(ValueError, match="float"):
            game.wins([[1, 2.5], 3])
        Game("0.123").quotient(6)
        Game(down, canonical=int).values(9)

    def blocks_after(times):
        for _ in range(times):
            use()
        gc.collect()
        return sys.getallocatedblocks()

    before = blocks_after(100)
    assert blocks_after(500) - before < 100
