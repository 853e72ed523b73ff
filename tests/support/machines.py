"""Words to put before a command, so that it runs as on another kind of machine."""

import os
import shlex
import shutil
import struct
import subprocess
import unittest


def _with_system_call(name, effect):
    if not shutil.which("strace"):
        raise unittest.SkipTest("strace is missing")
    no_leak_check = "ASAN_OPTIONS=detect_leaks=0"  # it does not work in a traced process
    change = ["-e", f"trace={name}", "-e", f"inject={name}:{effect}"]
    return ["strace", "-f", "-qq", "-o", "/dev/null", "-E", no_leak_check, *change]


def without_locks():
    """Every flock fails, as on a file system that has none."""
    return _with_system_call("flock", "error=ENOSYS")


def with_memory(size):
    """The machine seems to have so many bytes, which is the fifth number of struct sysinfo."""
    start = struct.pack("5L", 0, 0, 0, 0, size)
    return _with_system_call("sysinfo", f"poke_exit=@arg1={start.hex()}")


def in_control_group(membership, files):
    """The command sees this text as /proc/self/cgroup, and only these files in /sys/fs/cgroup.

    They are mounted in a namespace of its own, so no real group changes.
    """
    private = ["unshare", "--map-root-user", "--mount"]
    probe = [*private, "mount", "-t", "tmpfs", "none", "/sys/fs/cgroup"]
    if not shutil.which("unshare") or subprocess.run(probe, capture_output=True).returncode != 0:
        raise unittest.SkipTest("this user cannot make a mount namespace")
    script = ["mount -t tmpfs none /sys/fs/cgroup", "cd /sys/fs/cgroup"]
    for name, text in {**files, "membership": membership}.items():
        script += [f"mkdir -p $(dirname {name})", f"echo {shlex.quote(str(text))} >{name}"]
    script += ["mount --bind membership /proc/$$/cgroup", 'cd "$OLDPWD"', 'exec "$@"']
    return [*private, "sh", "-ec", "\n".join(script), "sh"]


def bound_by_modes():
    """A file's mode binds the command, as it does any user but root."""
    return ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
