"""The checkpoint file of a long run."""

import contextlib
import fcntl
import os
import resource
import select
import shlex
import signal
import struct
import subprocess
import time
import unittest
import zlib
from pathlib import Path

from machines import bound_by_modes, without_locks
from programs import NIMBER, ROOT, ProgramTest


def catches(process, number):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.split("SigCgt:")[1].split()[0], 16) >> (number - 1) & 1


class Checkpoints(ProgramTest):
    def held(self):
        """Reads the file by the documented format, and returns its values."""
        data = (self.folder / "run").read_bytes()
        magic, version, width, count, length = struct.unpack_from("<8sIIQI", data)
        self.assertEqual((magic, version), (b"\x89NIM\r\n\x1a\n", 1))
        self.assertEqual(len(data), 36 + length + count * width)
        for end in 28 + length, len(data) - 4:
            self.assertEqual(struct.unpack_from("<I", data, end)[0], zlib.crc32(data[:end]))
        return list(struct.unpack_from(f"<{count}{' BH I'[width]}", data, 32 + length))

    def expect_true_values(self):
        held = self.held()
        self.assertEqual(
            held, [line["value"] for line in self.objects(f"values -r 0.007 --to {len(held) - 1}")]
        )

    def await_a_save(self, run):
        before = len(self.held())
        while len(self.held()) == before:
            self.assertIsNone(run.poll())
            time.sleep(0.005)

    @contextlib.contextmanager
    def running(self, prepare=None):
        """An endless run on the existing checkpoint, which has saved at least once."""
        arguments = "values -r 0.007 --to 1e8 --checkpoint run --checkpoint-every 0.02"
        with subprocess.Popen(
            NIMBER + arguments.split(),
            cwd=self.folder,
            stderr=subprocess.PIPE,
            text=True,
            preexec_fn=prepare,
        ) as run:
            try:
                self.await_a_save(run)
                yield run
            except BaseException:
                run.kill()
                raise

    def test_a_run_resumes(self):
        self.nimber("values -r 0.007 --to 3000 --checkpoint run")
        self.assertEqual(len(self.held()), 3001)
        (self.folder / "link").symlink_to("run")
        self.assertEqual(
            self.objects("period -r 0.0070 --to 9000 --checkpoint link", status=3)[0]["checked_to"],
            9000,
        )
        self.nimber("plot -r 0.007 --to 10 --checkpoint run")
        self.assertEqual(len(self.held()), 9001)
        self.expect_true_values()
        self.assertEqual(sorted(path.name for path in self.folder.iterdir()), ["link", "run"])

    def test_a_stream_resumes_from_either_format_and_outlasts_a_kill(self):
        run, command = self.folder / "run", "values -r 0.106 --summary --to "
        self.nimber(command + "5000 --checkpoint run")
        self.assertEqual(len(self.held()), 5001)
        endless = command + "1e12 --memory 1M --checkpoint run --checkpoint-every 0.01"
        with subprocess.Popen(NIMBER + endless.split(), cwd=self.folder) as process:
            while run.read_bytes()[8] == 1 and process.poll() is None:
                time.sleep(0.005)
            process.kill()
        saved = run.read_bytes()
        self.assertEqual(saved[8], 2)
        front = self.objects("period -r 0.106 --to 0 --checkpoint run", status=3)[0]["checked_to"]
        command += str(front + 500000)
        wanted = self.nimber(command).stdout
        done = self.nimber(
            command + " --checkpoint run",
            status=1,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)),
        )
        self.assertEqual((done.stdout, run.read_bytes()), (wanted, saved))
        self.assertEqual(self.nimber(command + " --checkpoint run").stdout, wanted)

    def test_a_signal_saves_and_a_kill_keeps_the_last_save(self):
        self.nimber("values -r 0.007 --to 9 --checkpoint run")
        for number in signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGXCPU, signal.SIGKILL:
            with self.running(lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL)) as run:
                run.send_signal(number)
                message = run.stderr.read()
            self.assertEqual(run.returncode, -number)
            if number != signal.SIGKILL:
                self.assertIn(
                    f"interrupted with nim values known up to heap {len(self.held()) - 1}\n",
                    message,
                )
        self.expect_true_values()

    def test_a_full_disk_keeps_the_last_save_and_the_answer(self):
        self.nimber("values -r 0.007 --to 100 --checkpoint run")
        done = self.nimber(
            "values -r 0.007 --from 5000 --to 5000 --checkpoint run",
            status=1,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)),
        )
        self.assertIn("cannot save run", done.stderr)
        self.assertRegex(done.stdout, r"^5000 \d+")
        self.assertEqual((len(self.held()), os.listdir(self.folder)), (101, ["run"]))
        self.refuses(
            "values -r 0.007 --to 1e9 --checkpoint missing/run", 1, "cannot save missing/run"
        )

    def warned_job(self, program):
        """Runs long_run.sbatch with these commands for nimber, and warns it as Slurm does when
        they first write to standard error or save. Gives its status, output and error output."""
        for name, commands in ("nimber", program), ("scontrol", 'echo "$@"'):
            (self.folder / name).write_text(f"#!/bin/sh\n{commands}\n")
            (self.folder / name).chmod(0o755)
        env = {"PATH": f"{self.folder}:{os.environ['PATH']}", "SLURM_JOB_ID": "7"}
        arguments = ["run", "period", "-r", "0.007", "--checkpoint-every", "0.02"]
        before = len(self.held())
        with subprocess.Popen(
            ["bash", ROOT / "examples/long_run.sbatch", *arguments],
            cwd=self.folder,
            env={**os.environ, **env, "NIMBER": "nimber"},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        ) as job:
            while len(self.held()) == before and not select.select([job.stderr], [], [], 0.005)[0]:
                pass
            while not catches(job, signal.SIGUSR1):
                time.sleep(0.005)
            job.send_signal(signal.SIGUSR1)
            output, errors = job.communicate()
        return job.returncode, output, errors

    def test_a_job_is_queued_again_only_if_it_saved_something(self):
        self.nimber("values -r 0.007 --to 2000 --checkpoint run")
        program = f'exec {shlex.join(NIMBER)} "$@"'
        status, output, _ = self.warned_job(program)
        self.assertEqual((status, output.splitlines()[-1]), (0, "requeue 7"))
        status, output, errors = self.warned_job(f"ulimit -f 1; {program}")
        self.assertEqual((status, "requeue" in output), (1, False))
        self.assertRegex(errors, "(?s)cannot save run.*not queued again")

    def test_a_job_that_ends_as_it_is_warned_keeps_its_status(self):
        self.nimber("values -r 0.007 --to 9 --checkpoint run")
        program = "trap 'exit 3' TERM; echo ready >&2; while sleep 0.01; do :; done"
        self.assertEqual(self.warned_job(program), (3, "", "ready\n"))

    def test_a_bad_file_is_refused_and_left_alone(self):
        self.nimber("values -r 0.007 --to 100 --checkpoint run")
        good = (self.folder / "run").read_bytes()
        for data, rules, cause in [
            (good, "0.6", "game 0.007"),
            (good[:-1], "0.007", "cut short"),
            (good[:60] + b"\xff" + good[61:], "0.007", "damaged"),
            (good[:8] + b"\3" + good[9:], "0.007", "newer"),
            (b"hi\n", "0.007", "not a libnim checkpoint"),
        ]:
            (self.folder / "run").write_bytes(data)
            self.refuses(f"values -r {rules} --to 200 --checkpoint run", 2, cause)
            self.assertEqual((self.folder / "run").read_bytes(), data)
        self.refuses("values --to 200 --checkpoint .", 1, "cannot read")

    def test_an_ignored_signal_stays_ignored(self):
        self.nimber("values -r 0.007 --to 9 --checkpoint run")
        with self.running(lambda: signal.signal(signal.SIGHUP, signal.SIG_IGN)) as run:
            run.send_signal(signal.SIGHUP)
            for _ in range(3):
                self.await_a_save(run)
            run.terminate()
            run.stderr.read()
        self.assertEqual(run.returncode, -signal.SIGTERM)

    def test_a_second_run_is_refused(self):
        self.nimber("values -r 0.007 --to 9 --checkpoint run")
        (self.folder / "link").symlink_to("run")
        with self.running() as run:
            for name in "run", "link", "run":
                self.refuses(f"values -r 0.007 --to 9 --checkpoint {name}", 1, "another run")
                self.await_a_save(run)
            run.kill()
        self.nimber("values -r 0.007 --to 9 --checkpoint run")

    def test_without_locks_a_run_works_and_says_so(self):
        arguments = ["values", "-r", "0.007", "--to", "99", "--checkpoint", "run"]
        done = self.run_program(without_locks() + NIMBER + arguments)
        self.assertEqual((done.stderr.count("cannot lock run"), len(self.held())), (1, 100))

    def test_a_save_keeps_the_link_the_owner_and_the_mode(self):
        (self.folder / "links").mkdir()
        link, run = self.folder / "links/new", self.folder / "run"
        link.symlink_to("../run")
        self.nimber("values -r 0.007 --to 9 --checkpoint links/new")
        owner = (1234, 5678) if os.geteuid() == 0 else (os.geteuid(), os.getegid())
        os.chown(run, *owner)
        run.chmod(0o640)
        self.nimber("values -r 0.007 --to 99 --checkpoint links/new")
        after = run.stat()
        self.assertEqual((link.is_symlink(), len(self.held())), (True, 100))
        self.assertEqual((after.st_uid, after.st_gid, after.st_mode & 0o777), (*owner, 0o640))

    def test_a_read_only_file_answers_but_never_changes(self):
        self.nimber("values -r 0.007 --to 99 --checkpoint run")
        (self.folder / "run").chmod(0o444)
        self.nimber("values -r 0.007 --to 99 --checkpoint run")
        self.refuses("values -r 0.007 --to 1e8 --checkpoint run", 1, "cannot save run", "denied")
        self.assertEqual((len(self.held()), os.listdir(self.folder)), (100, ["run"]))

    def test_a_lock_is_shared_only_among_runs_that_cannot_write(self):
        arguments = ["values", "-r", "0.007", "--to", "99", "--checkpoint", "run"]
        command = bound_by_modes() + NIMBER + arguments
        self.run_program(command)
        with (self.folder / "run").open() as file:
            fcntl.flock(file, fcntl.LOCK_SH)
            self.assertIn("another run", self.run_program(command, status=1).stderr)
            (self.folder / "run").chmod(0o444)
            self.assertEqual(self.run_program(command).stderr, "")

    def test_a_picture_may_not_replace_the_checkpoint(self):
        self.refuses("plot -r 0.007 --to 9 --checkpoint run -o ./run", 2, "same file")
        self.nimber("values -r 0.007 --to 9 --checkpoint run")
        (self.folder / "link.svg").symlink_to("run")
        self.refuses("plot -r 0.007 --to 9 --checkpoint run -o link.svg", 2, "same file")
        self.assertEqual(len(self.held()), 10)


unittest.main()
