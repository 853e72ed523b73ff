"""nimber values and period, with their checkpoints and progress."""

import os
import pty
import resource
import signal
import struct
import subprocess
import time
import unittest
import zlib
from collections import Counter

from programs import NIMBER, ProgramTest


class Values(ProgramTest):
    def test_output_has_its_fixed_form(self):
        self.assertEqual(self.nimber("values -r kayles --from 3 --to 4").stdout, "3 3\n4 1\n")
        self.assertEqual(self.objects("values -r kayles --to 3")[3], {"heap": 3, "value": 3})
        self.assertEqual(
            self.nimber("values -r kayles --to 3 --summary --json").stdout,
            '{"rules":"0.77","from":0,"to":3,"last":3,"max":3,"max_at":3,"sum":6,"counts":[1,1,1,1]}\n',
        )
        self.assertEqual(
            self.nimber("period -r kayles --json").stdout,
            '{"rules":"0.77","proved":true,"period":12,"preperiod":71,"saltus":0,"checked_to":255}\n',
        )
        top = 2**64 - 1
        self.assertEqual(self.nimber(f"values --from {top} --to {top}").stdout, f"{top} {top}\n")

    def test_a_summary_counts_the_values_listed(self):
        for game, first, last in (
            ("kayles", 5, 9001),
            ("kayles", 80, 700),
            ("take:2-5", 0, 70),
            ("0.6", 1, 5000),
        ):
            arguments = f"values -r {game} --from {first} --to {last}"
            values = [line["value"] for line in self.objects(arguments)]
            (summary,) = self.objects(arguments + " --summary")
            counts = Counter(values)
            self.assertEqual(summary["counts"], [counts[value] for value in range(max(values) + 1)])
            self.assertEqual((summary["sum"], summary["last"]), (sum(values), values[-1]))
            self.assertEqual(summary["max_at"], first + values.index(max(values)))
        self.assertEqual(
            sum(self.objects("values -r kayles --to 1e18 --summary")[0]["counts"]), 10**18 + 1
        )
        self.assertIn(
            "largest is 3, first at heap 3.\nvalue heaps\n    0 1\n    1 2\n",
            self.nimber("values -r kayles --to 4 --summary").stdout,
        )
        self.refuses("values -r kayles --to 1e19 --summary", 3, "64 bits")
        self.refuses("values --to 1e18 --summary", 3, "--summary")

    def test_values_proved_before_a_limit_are_printed(self):
        lines = self.nimber("values -r 0.6 --to 1e9 --memory 40K --threads 1", status=3).stdout
        self.assertGreater(lines.count("\n"), 100)
        self.assertTrue(self.nimber("values -r 0.6 --to 10000").stdout.startswith(lines))

    def test_a_period_without_proof_says_how_far_it_looked(self):
        (answer,) = self.objects("period -r officers --to 500", status=3)
        self.assertEqual(
            (answer["proved"], answer["period"], answer["checked_to"]), (False, None, 500)
        )
        self.refuses("period -r officers --to 500", 3, "--to")
        self.refuses("period -r grundy", 3, "no theorem")
        self.assertIn("value(n + 4) = value(n) + 4", self.nimber("period -r lasker").stdout)

    def test_progress_shows_only_on_a_terminal(self):
        arguments = "values -r 0.007 --to 3e6 --summary --time-limit 1.7 --threads 1"
        ours, theirs = pty.openpty()
        with subprocess.Popen(NIMBER + arguments.split(), stderr=theirs):
            self.assertNotIn("\r", self.nimber(arguments, status=3).stderr)
        self.assertRegex(os.read(ours, 9999).decode(), r"\d+ heaps, \d+ a second, [\d:]+ left")
        os.close(ours)
        os.close(theirs)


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

    def test_a_run_resumes(self):
        self.nimber("values -r 0.007 --to 3000 --checkpoint run")
        self.assertEqual(len(self.held()), 3001)
        (self.folder / "link").symlink_to("run")
        self.assertEqual(
            self.objects("period -r treblecross --to 9000 --checkpoint link", status=3)[0][
                "checked_to"
            ],
            9000,
        )
        self.nimber("plot -r 0.007 --to 10 --checkpoint run")
        self.assertEqual(len(self.held()), 9001)
        self.expect_true_values()
        self.assertEqual(sorted(path.name for path in self.folder.iterdir()), ["link", "run"])

    def test_a_signal_saves_and_a_kill_keeps_the_last_save(self):
        command = [
            *NIMBER,
            *"values -r 0.007 --to 1e8 --checkpoint run --checkpoint-every 0.02".split(),
        ]
        self.nimber("values -r 0.007 --to 9 --checkpoint run")
        for number in signal.SIGINT, signal.SIGTERM, signal.SIGKILL:
            before = len(self.held())
            with subprocess.Popen(
                command, cwd=self.folder, stderr=subprocess.PIPE, text=True
            ) as run:
                while len(self.held()) == before and run.poll() is None:
                    time.sleep(0.005)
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


unittest.main()
