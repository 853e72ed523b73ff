"""nimber survey and nimber losses."""

import json
import os
import subprocess
import time
import unittest

from machines import in_control_group, without_locks
from programs import NIMBER, ROOT, WRAPPER, ProgramTest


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

    def test_a_shard_may_be_empty(self):
        self.assertEqual(
            [len(self.objects(f"survey 0.1 --shard {i}/2")) for i in (1, 2)].count(0), 1
        )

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

    def test_rules_with_quotes_are_done_once(self):
        for _ in range(2):
            self.nimber("""survey 'TakeAndBreak("0.77")' --to 999 -o out""")
        self.assertEqual(len((self.folder / "out").read_text().splitlines()), 1)

    def test_a_higher_last_heap_takes_up_the_unsettled(self):
        self.nimber("survey 0.1 0.77 --to 99 -o out --threads 1")
        self.nimber("survey 0.1 0.77 --to 999 -o out")
        found = [(o["code"], o["proved"]) for o in self.stored()]
        self.assertEqual(found, [("0.1", True), ("0.77", False), ("0.77", True)])

    def added(self, arguments):
        """The lines that a run adds to the file, which must keep those that it had."""
        out = self.folder / "out"
        before = out.read_bytes() if out.exists() else b""
        self.nimber(f"survey {arguments} -o out --threads 1")
        self.assertEqual(out.read_bytes()[: len(before)], before)
        return self.stored()[before.count(b"\n") :]

    def test_only_a_higher_memory_limit_takes_up_a_game_that_met_it(self):
        for game, verdict in ("0.156", "proved"), ("0.123 --misere --json-strings", "solved"):
            (self.folder / "out").unlink(missing_ok=True)
            (line,) = self.added(f"{game} --memory 14K")
            self.assertEqual((line["reason"], int(line["limit"])), ("memory limit", 14336))
            for limits in "14K", "13K", "14K --time-limit 0", "1G --to 0":
                self.assertEqual(self.added(f"{game} --memory {limits}"), [])
            self.assertEqual(len(self.added(f"{game} --memory 14337")), 1)
            self.assertTrue(self.added(f"{game} --time-limit 0")[0][verdict])
            self.assertEqual(self.added(f"{game} --memory 3G"), [])

    def test_only_a_higher_time_limit_takes_up_a_game_that_met_it(self):
        (line,) = self.added("0.007 --time-limit 0.012345678901234549")
        self.assertEqual((line["reason"], line["limit"]), ("time limit", 0.0123456789012345))
        for limits in "0.012345678901234549", "0.01", "0.01 --memory 3G":
            self.assertEqual(self.added(f"0.007 --time-limit {limits}"), [])
        self.assertEqual(self.added("0.007 --time-limit 0.0124")[0]["limit"], 0.0124)
        self.assertEqual(len(self.added("0.007 --time-limit 0 --memory 40K")), 1)

    def test_a_fixed_limit_is_final_and_a_lack_of_memory_is_not(self):
        (self.folder / "out").write_text(
            '{"code":"0.1","rules":"0.1","solved":false,"reason":"quotient limit"}\n'
            '{"code":"0.3","rules":"0.3","solved":false,"reason":"out of memory"}\n'
        )
        self.assertEqual([o["code"] for o in self.added("0.1 0.3 --misere")], ["0.3"])

    def test_a_game_without_a_theorem_goes_on_only_to_a_last_heap(self):
        counts = [len(self.added(f"grundy {to}")) for to in ("", "", "--to 99", "--to 99", "")]
        self.assertEqual(counts, [1, 0, 1, 0, 0])

    def test_files_from_version_1_1_0_open_whole(self):
        for name, games, again in [
            ("survey", "0.77 0.F6 grundy 0.76 0.16 0.56 0.6 0.4 --to 500", []),
            ("survey", "0.77 0.16 0.56 0.4 --time-limit 0 --to 31000", ["0.16", "0.56"]),
            ("survey-misere", "0.123 0.77 0.15 0.75 --misere --to 20", ["0.15"]),
        ]:
            sample = ROOT / f"tests/cli/{name}-1.1.0.jsonl"
            (self.folder / "out").write_bytes(sample.read_bytes())
            self.assertEqual([o["code"] for o in self.added(games)], again)
            self.assertEqual(self.added(games), [])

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

    def test_without_locks_a_run_stops_when_another_has_written(self):
        self.nimber("survey 0.1 -o out")
        line = (self.folder / "out").read_text()
        # So many quick games that the run always has a next line to write.
        command = [*without_locks(), *NIMBER, "survey", "0.xxxxx", "--to", "9", "-o", "out"]
        with subprocess.Popen(command, cwd=self.folder, stderr=subprocess.PIPE, text=True) as run:
            self.assertIn("cannot lock out", run.stderr.readline())
            while run.poll() is None:
                with (self.folder / "out").open("a") as out:
                    out.write(line)
                time.sleep(0.005)
            self.assertIn("cannot write out: another program", run.stderr.read())
        self.assertEqual(run.returncode, 1)

    def test_a_pipe_takes_the_lines_too(self):
        self.assertEqual(self.nimber("survey 0.1x --to 9 -o /dev/stdout").stdout.count("\n"), 8)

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
        self.refuses("survey -f -", 2, "line 1", "wythoff", given="wythoff\n0.1\n")
        self.refuses("survey -f -", 2, "UTF-16", given="0.1\n".encode("utf-16"))
        self.refuses("survey 0.xxxxxxxx", 3, "at most 7")
        self.refuses("survey", 2, "missing")


@unittest.skipIf(WRAPPER or len(os.sched_getaffinity(0)) < 2, "needs two native processors")
class ControlGroups(ProgramTest):
    def limit(self, membership, files, arguments="0.007"):
        """The memory limit that a survey gives each game."""
        survey = f"survey {arguments} --time-limit 0 --json".split()
        done = self.run_program(in_control_group(membership, files) + NIMBER + survey)
        return json.loads(done.stdout.splitlines()[0])["limit"]

    def test_the_default_memory_is_within_the_least_limit_above(self):
        for own, parent, root in (
            (40000, "max", 80000),
            (80000, 40000, "max"),
            ("max", 80000, 40000),
        ):
            files = {"a/b/memory.max": own, "a/memory.max": parent, "memory.max": root}
            self.assertEqual(self.limit("0::/a/b", {**files, "c/memory.max": 20000}), 30000)
        files = {
            "memory/a/memory.limit_in_bytes": 40000,
            "memory/b/memory.limit_in_bytes": 20000,
            "memory/memory.limit_in_bytes": 2**63 - 4096,
        }
        membership = "6:memory2:/b\n5:cpuset:/b\n4:blkio,memory:/a\n3:pids:/b/c:memory:d\n0::/"
        self.assertEqual(self.limit(membership, files), 30000)

    def test_games_that_run_at_once_share_the_default_but_not_a_given_limit(self):
        for arguments, limit in [("", 15000), ("--threads 1", 30000), ("--memory 25000", 25000)]:
            found = self.limit("0::/", {"memory.max": 40000}, f"0.007 0.1 {arguments}")
            self.assertEqual(found, limit)

    def test_a_quota_of_processors_is_rounded_up(self):
        for quota, limit in (500, 30000), (1000, 30000), (1001, 15000), (None, 15000):
            files = {"memory.max": 40000, "cpu.max": f"{quota or 'max'} 1000"}
            self.assertEqual(self.limit("0::/", files, "0.007 0.1"), limit)
            files = {
                "memory.max": 40000,
                "cpu/a/cpu.cfs_quota_us": quota or -1,
                "cpu/a/cpu.cfs_period_us": 1000,
            }
            self.assertEqual(self.limit("1:cpu,cpuacct:/a\n0::/", files, "0.007 0.1"), limit)

    def test_other_commands_have_that_default_too(self):
        small = in_control_group("0::/", {"memory.max": 20000})
        command = [*small, *NIMBER, "values", "-r", "0.007", "--to", "6000"]
        self.assertIn("memory limit", self.run_program(command, status=3).stderr)
        self.assertIn("\n6000 ", self.run_program([*command, "--memory", "9M"]).stdout)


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
