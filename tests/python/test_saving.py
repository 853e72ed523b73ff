"""The file that `save` writes."""

import errno
import fcntl
import os
import resource

import pytest

import libnim
from libnim import Game


@pytest.fixture
def path(tmp_path):
    return tmp_path / "run"


def game_of(count, rules="0.007"):
    game = Game(rules)
    game.values(count)
    return game


def held(path):
    game = Game("0.007")
    game.load(path)
    return game.statistics.held


def assert_refused(path, error, match):
    before = path.read_bytes()
    with pytest.raises(error, match=match):
        game_of(900).save(path)
    assert (path.read_bytes(), os.listdir(path.parent)) == (before, [path.name])


def test_the_further_work_is_kept(path):
    path.touch()
    for count, kept in (100, 100), (900, 900), (300, 900):
        game = game_of(count)
        game.save(path)
        assert (held(path), game.statistics.held) == (kept, count)


def test_a_game_at_its_limits_can_save_again(path):
    game_of(60_000).save(path)
    game = Game("0.007", memory="40K")
    with pytest.raises(libnim.LimitError):
        game.values(60_000)
    game.time_limit = 1e-9
    game.save(path)
    assert held(path) == 60_000


def test_a_stream_and_its_summary_are_saved_over_an_older_file(path):
    game_of(100, "0.106").save(path)
    game = Game("0.106", memory="1M")
    game.summary(3 * 10**6)
    game.save(path)
    game.save(path.with_name("fresh"))
    assert path.read_bytes() == path.with_name("fresh").read_bytes()
    assert path.read_bytes()[8] == 2


def test_another_game_or_another_file_is_left_alone(path):
    game_of(100, "0.6").save(path)
    assert_refused(path, libnim.CheckpointError, "of the game 0.6")
    path.write_text("my notes")
    assert_refused(path, libnim.CheckpointError, "not a libnim checkpoint")


def test_a_read_only_file_is_left_alone(path):
    game_of(100).save(path)
    path.chmod(0o444)
    assert_refused(path, PermissionError, "denied")


@pytest.mark.parametrize("kind", [fcntl.LOCK_EX, fcntl.LOCK_SH])
def test_a_locked_file_is_left_alone(path, kind):
    game_of(100).save(path)
    with path.open() as file:
        fcntl.flock(file, kind)
        assert_refused(path, BlockingIOError, "another run")


def test_without_locks_a_save_works_but_not_over_that_of_another_run(path, monkeypatch):
    def no_locks(file, kind):
        if other.exists():
            other.replace(path)
        raise OSError(errno.ENOSYS, "no locks here")

    other = path.with_name("other")
    monkeypatch.setattr(fcntl, "flock", no_locks)
    with pytest.warns(RuntimeWarning, match="cannot lock.*no locks here") as heard:
        game_of(100).save(path)
    assert (held(path), heard[0].filename) == (100, __file__)
    path.rename(other)
    with pytest.warns(RuntimeWarning), pytest.raises(BlockingIOError):
        game_of(900).save(path)
    assert held(path) == 100


def test_a_save_keeps_the_link_the_owner_and_the_mode(path):
    link = path.with_name("link")
    link.symlink_to(path.name)
    game_of(100).save(link)
    owner = (1234, 5678) if os.geteuid() == 0 else (os.geteuid(), os.getegid())
    os.chown(path, *owner)
    path.chmod(0o640)
    game_of(900).save(link)
    after = path.stat()
    assert (link.is_symlink(), held(path)) == (True, 900)
    assert (after.st_uid, after.st_gid, after.st_mode & 0o777) == (*owner, 0o640)


def test_a_pipe_is_written_to(path):
    game_of(100).save(path)
    reading, writing = os.pipe()
    with open(reading, "rb") as pipe:
        with open(writing, "wb"):
            game_of(100).save(f"/dev/fd/{writing}")
        assert pipe.read() == path.read_bytes()


def test_a_failed_save_leaves_no_new_file(path):
    path.touch()
    game, limits = game_of(900), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, limits[1]))
    try:
        for target in path, path.with_name("new"):
            with pytest.raises(OSError, match="too large"):
                game.save(target)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert os.listdir(path.parent) == [path.name]
