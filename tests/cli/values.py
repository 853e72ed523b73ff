"""nimber values and period, and their progress."""

import os
import pty
import subprocess
import unittest
from collections import Counter

from programs import NIMBER, ProgramTest


class Values(ProgramTest):
    def test_output_has_its_fixed_form(self):
        self.assertEqual(self.nimber("values -r kayles --from 3 --to 4").stdout, "3 3\n4 1\n")
        self.assertEqual(self.objects("values -r kayles --to 3")[3], {"heap": 3, "value": 3})
        self.assertEqual(
            self.nimber("values -r kayles --to 3 --summary --json").stdout,
            '{"rules":"0.77","from":0,"to":3,"last":3,"max":3,"max_at":3,"sum":6,'
            '"counts":[1,1,1,1],"mask":null,"by_position":null,"rare_count":null,'
            '"last_rare":null}\n',
        )
        self.assertEqual(
            self.nimber("period -r kayles --json").stdout,
            '{"rules":"0.77","proved":true,"period":12,"preperiod":71,"saltus":0,'
            '"checked_to":255,"conjecture":null}\n',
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
        self.refuses("values --to 1e18 --summary", 3, "below 2^24")

    def test_a_summary_gives_the_rare_heaps(self):
        (s,) = self.objects("values -r officers --to 50000 --summary")
        self.assertEqual(
            (s["mask"], s["by_position"], s["rare_count"], s["last_rare"]),
            (0x1EE, False, 1584, 20627),
        )
        self.assertIn(
            "0xD and the heap's parity, 15 are rare, the last at heap 1103.",
            self.nimber("values -r 0.106 --to 9999 --summary").stdout,
        )
        self.assertIsNone(self.objects("values -r 0.007 --to 5000 --summary")[0]["mask"])

    def test_values_that_do_not_fit_are_streamed(self):
        for arguments in (
            "values -r 0.106 --to 3e6 --summary",
            "values -r 0.106 --from 2999000 --to 3e6",
            "plot -r 0.106 --to 2e6",
        ):
            self.assertEqual(
                self.nimber(arguments + " --memory 1M").stdout, self.nimber(arguments).stdout
            )
        (found,) = self.objects("period -r 0.56 --memory 500K")
        self.assertEqual((found["period"], found["preperiod"]), (144, 326640))
        self.refuses("values -r 0.007 --to 1e6 --summary --memory 90K", 3, "no mask", "--memory")

    def test_values_proved_before_a_limit_are_printed(self):
        lines = self.nimber("values -r 0.6 --to 1e9 --memory 40K --threads 1", status=3).stdout
        self.assertGreater(lines.count("\n"), 100)
        self.assertTrue(self.nimber("values -r 0.6 --to 30000").stdout.startswith(lines))

    def test_a_conjecture_stands_apart(self):
        (answer,) = self.objects("period -r 0.F6 --to 1900", status=3)
        self.assertEqual((answer["proved"], answer["period"]), (False, None))
        self.assertEqual(answer["conjecture"], {"period": 43, "preperiod": 604, "saltus": 32})
        (answer,) = self.objects("period -r '0.7!' --to 500", status=3)
        self.assertEqual((answer["checked_to"], answer["conjecture"]["period"]), (500, 2))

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


unittest.main()
