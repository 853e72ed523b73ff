"""Writing a checkpoint's file by the rules that `nimber` follows."""

import errno
import fcntl
import os
import tempfile
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO


def _in_use(path: Path) -> OSError:
    return BlockingIOError(errno.EWOULDBLOCK, "The checkpoint is in use by another run", str(path))


@contextmanager
def _locked(path: Path) -> Iterator[BinaryIO]:
    """Open and lock a file that may be written. A missing one is made, empty."""
    with open(os.open(path, os.O_RDWR | os.O_CREAT, 0o666), "rb") as file:
        if not os.fstat(file.fileno()).st_mode & 0o222:  # which does not stop root
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise _in_use(path) from None
        except OSError as error:
            # A run that has the file open finds it replaced, and writes no more.
            warnings.warn(f"cannot lock {path}: {error.strerror}", RuntimeWarning, stacklevel=5)
        yield file


def _replace(path: Path, old: os.stat_result, data: bytes) -> None:
    """Put the data in the place of that file, with its mode and owner, unless another has."""
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder, path.name)
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):  # only root may give a file away
            os.chown(draft, -1, old.st_gid)
            os.chown(draft, old.st_uid, -1)
        draft.chmod(old.st_mode & 0o777)
        if not os.path.samestat(old, path.stat()):
            raise _in_use(path)
        draft.replace(path)


def update(path: Path, contents: Callable[[bytes], bytes]) -> None:
    """Replace a file, whole or not at all, by what the function makes of its bytes."""
    existed = path.exists()
    if existed and not path.is_file():
        path.write_bytes(contents(b""))
        return
    path = path.resolve()
    with _locked(path) as file:
        old = os.fstat(file.fileno())
        try:
            _replace(path, old, contents(file.read()))
        except BaseException:
            if not existed and path.stat().st_size == 0:
                path.unlink()
            raise
