"""Words to put before a command, so that it runs as on another kind of machine."""

import shutil
import unittest


def without_locks():
    """Every flock fails, as on a file system that has none."""
    if not shutil.which("strace"):
        raise unittest.SkipTest("strace is missing")
    no_leak_check = "ASAN_OPTIONS=detect_leaks=0"  # it does not work in a traced process
    failing = ["-e", "trace=flock", "-e", "inject=flock:error=ENOSYS"]
    return ["strace", "-f", "-qq", "-o", "/dev/null", "-E", no_leak_check, *failing]
