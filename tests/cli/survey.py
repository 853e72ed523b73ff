"""nimber survey and nimber losses."""

import json
import subprocess
import time
import unittest

from programs import NIMBER, ProgramTest


class Survey(ProgramTest):
    def stored(self, name="out"):
        return [json.loads(line) for line in (self.folder / name).read_text().splitlines()]

    def test_a_line_is_the_object_of_period_or_quotient(self):
        found = self.objects("survey 0.7x kayles 0.77 --to 300")
        self.assertEqual([o["code"] for o in found], [f"0.7{d}" for d in range(8)] + ["kayles"])
        (kayles,) = self.objects("period -r 0.77")
        self.assertEqual(found[7], {"code": "0.77", **kayles, "max": 8, "reason": None})
        values = [o["value"] for o in self.objects("values -r 0.76 --to 300")]
        self.assertEqual((found[6]["checked_to"], found[6]["max"]), (300, max(values)))
        (quotient,) = self.objects("quotient -r 0.123")
        self.assertEqual(
            self.objects("survey 0.123 --misere"), [{"code": "0.123", **quotient, "reason": None}]
        )

    def test_limits_are_for_each_game(self):
        found = self.objects("survey 0.007 0.77 grundy --memory 40K --time-limit 0")
        self.assertEqual([o["reason"] for o in found], ["memory limit", None, "no theorem"])
        table = self.nimber("survey 0.007 take:1-2 --time-limit 0.2").stdout
        self.assertRegex(table, r"0.007 .* time limit\ntake:1-2 +3 +0 +0 .*\n1 of 2 games")

    def test_shards_divide_the_games_evenly(self):
        shards = [
            [o["code"] for o in self.objects(f"survey x.xx --to 9 --shard {i}/5")]
            for i in range(1, 6)
        ]
        self.assertEqual(sorted(map(len, shards)), [25, 25, 26, 26, 26])
        self.assertEqual(len(set().union(*shards)), 128)
        for shard in "0/5", "6/5", "2", "1/-1", "1/2/3":
            self.refuses(f"survey 0.1 --shard {shard}", 2, "I/N")

    def test_a_second_run_does_what_is_missing(self):
        self.nimber("survey 0.F6 0.7x --to 1900 -o out --threads 1")
        whole = (self.folder / "out").read_bytes()
        second = whole.index(b"\n") + 1
        cuts = [0, 3, whole.index(b"}") + 1, second - 1, second, second + 20, len(whole) - 2]
        for cut in cuts + [len(whole)]:
            (self.folder / "out").write_bytes(whole[:cut])
            self.nimber("survey 0.F6 0.7x --to 1900 -o out --threads 1")
            self.assertEqual((self.folder / "out").read_bytes(), whole)

    def test_joined_and_rewritten_files_resume(self):
        self.nimber("survey 0.1x --to 99 -o out --threads 1")
        lines = (self.folder / "out").read_text().splitlines()
        spaced = [json.dumps(json.loads(line), sort_keys=True) for line in lines[:4]]
        text = "\ufeff" + "\r\n".join(spaced) + "\r\n\r\n" + lines[4][:30] + "\n".join(lines[5:])
        (self.folder / "out").write_bytes(text.encode())
        self.assertIn("had 7 of the 8", self.nimber("survey 0.1x --to 99 -o out").stderr)
        self.assertEqual((self.folder / "out").read_bytes(), f"{text}\n{lines[4]}\n".encode())

    def test_a_higher_last_heap_takes_up_the_unsettled(self):
        self.nimber("survey 0.1 0.77 --to 99 -o out --threads 1")
        self.nimber("survey 0.1 0.77 --to 999 -o out")
        found = [(o["code"], o["proved"]) for o in self.stored()]
        self.assertEqual(found, [("0.1", True), ("0.77", False), ("0.77", True)])

    def test_a_kill_loses_no_finished_game(self):
        command = [*NIMBER, "survey", "0.77", "0.007", "--time-limit", "0", "-o", "out"]
        with subprocess.Popen(command, cwd=self.folder) as run:
            try:
                while not (self.folder / "out").exists() or not self.stored():
                    self.assertIsNone(run.poll())
                    time.sleep(0.01)
                self.refuses("survey 0.1 -o out", 1, "in use")
            finally:
                run.kill()
        self.assertIn("had 1 of the 2", self.nimber("survey 0.77 0.007 --to 9 -o out").stderr)

    def test_another_file_is_left_alone(self):
        self.nimber("survey 0.1 -o out")
        self.refuses("survey 0.1 --misere -o out", 2, "without --misere")
        foreign = '{"heap":1}\n', '{"code":404}', '{"code":"E42","note":"mine"'
        for text in "my notes", *foreign, '{"code":"0.1"'.encode("utf-16").decode("latin-1"):
            (self.folder / "other").write_bytes(text.encode("latin-1"))
            self.refuses("survey 0.1 -o other", 2, "no survey")
            self.assertEqual((self.folder / "other").read_bytes(), text.encode("latin-1"))

    def test_a_file_of_rules_may_come_from_a_spreadsheet(self):
        given = '\ufeffRules\r\n"take:1,3";;\r\n\r\n 0.7x # a pattern\r\nGrundy’s game'
        found = self.objects("survey -f - --to 9", given)
        self.assertEqual((len(found), found[0]["code"]), (10, "take:1,3"))
        self.assertEqual(found[-1]["code"], "Grundy’s game")
        self.refuses("survey -f -", 2, "line 2", "wythoff", given="0.1\nwythoff\n")
        self.refuses("survey -f -", 2, "UTF-16", given="0.1\n".encode("utf-16"))
        self.refuses("survey 0.xxxxxxxx", 3, "at most 7")
        self.refuses("survey", 2, "missing")


class Losses(ProgramTest):
    def test_output_has_its_fixed_form(self):
        self.assertEqual(self.nimber("losses -r take:1-3 --from 1 --to 9").stdout, "4\n8\n")
        self.assertEqual(
            self.objects("losses -r wythoff --misere --to 2"),
            [{"heaps": [0, 1]}, {"heaps": [2, 2]}],
        )
        self.assertEqual(
            self.objects("losses --rows 3 --to 3 --count"),
            [{"rules": "nim", "convention": "normal", "count": 5}],
        )
        self.assertEqual(
            self.objects("losses -r 'nim; kayles' --from 1 --to 1"),
            [{"parts": [{"heaps": [1]}, {"heaps": [1]}]}],
        )
        self.assertEqual(self.nimber("losses --edges - --to 9", "7 5\n5 2\n").stdout, "2\n7\n")

    def test_refusals_name_the_cause(self):
        self.refuses("losses -r wythoff --rows 3 --to 9", 2, "no position of 3 rows")
        self.refuses("losses -r kayles --rows 2 --to 1e18 --count", 3, "64 bits")
        self.refuses("losses -r euclid --to 1e18 --count --time-limit 0.1", 3, "time limit")
        self.refuses("losses -r take:squares --to 1e18", 3, "memory limit")
        self.refuses("losses", 2, "--to")


unittest.main()
