"""nimber solve, moves and rules, and what all commands share."""

import os
import random
import re
import signal
import subprocess
import unittest
from functools import reduce
from operator import xor

from programs import NIMBER, ROOT, ProgramTest


class Answers(ProgramTest):
    def test_json_has_its_fixed_form(self):
        self.assertEqual(
            self.nimber("solve -r kayles 3 --json").stdout,
            '{"rules":"0.77","convention":"normal","heaps":[3],"outcome":"win","nim_value":3,'
            '"move":{"row":1,"from":3,"to":[1,1]}}\n',
        )
        self.assertEqual(
            self.objects("moves -r kayles 3")[1],
            {"row": 1, "from": 3, "to": [1, 1], "heaps": [1, 1]},
        )
        (over,) = self.objects("solve --misere 0")
        self.assertEqual((over["outcome"], over["nim_value"], over["move"]), ("win", None, None))
        (top,) = self.objects("solve 18446744073709551615")
        self.assertEqual((top["nim_value"], top["move"]["to"]), (2**64 - 1, []))
        self.assertIsNone(self.objects("solve -r lasker 18446744073709551615")[0]["nim_value"])

    def test_numbers_can_be_written_as_strings(self):
        def quoted(item, key=None):
            if isinstance(item, dict):
                return {key: quoted(value, key) for key, value in item.items()}
            if isinstance(item, list):
                return [quoted(value) for value in item]
            return str(item) if type(item) is int and key != "row" else item

        for arguments in (
            "solve 18446744073709551615 3 --all",
            "moves -r kayles 3",
            "values --from 1e18 --to 1e18",
            "values -r kayles --to 1e18 --summary",
            "period -r lasker",
        ):
            self.assertEqual(
                self.objects(arguments + " --json-strings"), quoted(self.objects(arguments))
            )

    def test_a_second_rules_option_gets_a_warning(self):
        done = self.nimber("solve -r kayles -r grundy 3")
        self.assertIn("Rules: grundy", done.stdout)
        self.assertRegex(done.stderr, "warning: --rules .* only the last")

    def test_text_names_the_rules_and_words_the_move(self):
        text = self.nimber("solve -r take:1-3 --misere 0 8").stdout
        for words in "take 1 to 3", "moves last loses", "row 2: take 3, leaving 5":
            self.assertIn(words, text)
        self.assertIn("game is over", self.nimber("solve 0").stdout)
        self.assertIn("row 1: split into 1 and 2", self.nimber("solve -r grundy 3").stdout)
        self.assertTrue(self.nimber("moves [1, 3, 5, 7]").stdout.endswith("16 moves.\n"))

    def test_search_gives_the_same_moves(self):
        lines = "".join(f"{a} {b} 5\n" for a in range(7) for b in range(7))
        for game in "-r nim", "-r kayles --misere", "-r grundy":
            theory = self.objects(f"solve --all {game}", lines)
            search = self.objects(f"solve --all --search {game}", lines)
            self.assertEqual([{**answer, "nim_value": None} for answer in theory], search)

    def test_the_list_of_winning_moves_says_if_there_are_more(self):
        for most, count, more in (2, 2, True), (3, 3, False):
            (answer,) = self.objects(f"solve 1 1 1 --all --max-moves {most}")
            self.assertEqual((len(answer["winning_moves"]), answer["more"]), (count, more))
        self.assertIn("--max-moves", self.nimber("solve 1 1 1 --all --max-moves 1").stdout)

    def test_a_long_line_is_answered_briefly(self):
        heaps = [random.Random(i).getrandbits(64) for i in range(20000)]
        text = self.nimber("solve --explain", " ".join(map(str, heaps))).stdout
        self.assertIn(f"nim value {reduce(xor, heaps)}", text)
        self.assertLess(len(text), 2500)

    def test_each_answer_comes_before_the_next_question(self):
        with subprocess.Popen([*NIMBER, "solve", "--json"], stdin=-1, stdout=-1, bufsize=0) as talk:
            for line, outcome in (b"3 2\n", b"win"), (b"2 2\r", b"loss"):
                talk.stdin.write(line)
                self.assertIn(outcome, talk.stdout.readline())

    def test_every_listed_game_is_accepted(self):
        games = self.objects("rules")
        self.assertEqual((len(games), sum(game["heap_rules"] for game in games)), (25, 15))
        for game in games:
            heaps = "4 9" if re.match("wythoff|euclid|cram|vector", game["name"]) else "9"
            (found,) = self.objects(f"solve -r {game['name']} {heaps}")
            self.assertEqual(found["rules"], game["rules"])
            self.assertIn(game["name"], self.nimber("rules").stdout)
            if game["name"] != game["rules"] and ":" not in game["name"]:
                self.assertIn(f"| {game['heap']} |", (ROOT / "docs/rules.md").read_text())


class Explanations(ProgramTest):
    def check(self, answer):
        text, move = answer["explanation"], answer["move"]
        wins = answer["outcome"] == "win"
        self.assertEqual(re.findall(r"to move (wins|loses)", text), ["wins" if wins else "loses"])
        self.assertLess(text.count("\n"), 45)
        played = re.search(r"So play row (\d+): (?:take \d+, leaving|split into) ([^.(]*)", text)
        self.assertEqual(bool(played), bool(wins and move))
        if played:
            parts = [int(part) for part in re.findall(r"\d+", played[2])]
            self.assertEqual((int(played[1]), parts), (move["row"], move["to"]))

        columns = re.findall(r"^    (?:row \d+|\d+ more|XOR) ([ 01]+)= (\d+)$", text, re.M)
        values = [int(value) for _, value in columns]
        self.assertEqual([int(bits.replace(" ", ""), 2) for bits, _ in columns], values)
        self.assertEqual(reduce(xor, values, 0), 0)
        if answer["nim_value"] is not None:
            self.assertEqual(values[-1], answer["nim_value"])
        for a, b, c in re.findall(r"(\d+) XOR (\d+) = (\d+)", text):
            self.assertEqual(int(a) ^ int(b), int(c))
        for listed, least in re.findall(
            r"of values? ([\d, ]+)\. The least number missing is (\d+)", text
        ):
            self.assertEqual(min(set(range(20)) - set(map(int, listed.split(",")))), int(least))

    def test_an_explanation_agrees_with_its_answer(self):
        draw = random.Random(1)
        games = {"nim": 2**64, "take:2,5,7": 2**64, "kayles": 2**64, "allbut:2,3": 2**64}
        games |= {"take:3-40": 999, "take:squares": 999, "take:half": 9, "grundy": 12, "lasker": 7}
        for rules, largest in games.items():
            for flags in "", "--misere":
                tops = [draw.choice([3, 6, min(26, largest), largest]) for _ in range(150)]
                rows = [[draw.randrange(top) for _ in range(draw.randint(1, 4))] for top in tops]
                rows += [[draw.randrange(3) for _ in range(14)] + [5]]
                lines = "".join(f"{row}\n" for row in rows)
                answers = self.objects(f"solve --explain -r {rules} {flags}", lines)
                self.assertEqual(len(answers), len(rows))
                for answer in answers:
                    with self.subTest(rules=rules, flags=flags, heaps=answer["heaps"]):
                        self.check(answer)

    def test_an_explanation_names_its_source(self):
        for arguments, source in {
            "-r kayles 1e18": "period 12",
            "-r take:half 1000": "formula",
            "-r officers 1000": "all smaller heaps",
            "-r lasker 18446744073709551615": "2^64",
            "-r take:1,3,4 --misere 9": "Ferguson",
            "-r kayles --misere 1 5": "in one of them",
            "--search 3 4": "search",
        }.items():
            self.assertIn(source, self.nimber(f"solve --explain {arguments}").stdout)


class Refusals(ProgramTest):
    def test_bad_usage_names_its_cause(self):
        for arguments, cause in {
            "": "usage",
            "3 4 5": "not a command",
            "solve -r kales 3": "nimber rules",
            "solve -r take:0 3": "column 6",
            "solve 2^64": "64 bits",
            "solve 1,000": "one number or several",
            "solve 4 -3": "negative",
            "solve --fast 1": "'--fast' is not an option",
            "solve --rule kayles 1": "write --rules in full",
            "solve --mis 1": "write --misere in full",
            "solve -x 1": "'-x' is not an option",
            "solve 1 -r": "--rules takes TEXT",
            "solve --to 5": "does not apply",
            "solve -f x 1": "not both",
            "solve --memory lots": "500M",
            "solve --time-limit -1": "seconds",
            "solve --threads 0": "at least 1",
            "moves": "heaps are missing",
            "values": "--to is missing",
            "values 5": "takes no heaps",
            "values --to 1.5": "decimal point",
            "values --to '1 2'": "one number",
            "values --from 3 --to 2": "past",
            "play --level hard": "perfect|medium|easy",
            "play --random-limit -r nim": "leave out",
        }.items():
            self.refuses(arguments, 2, cause)

    def test_a_limit_says_how_far_it_got_and_the_way_out(self):
        self.refuses("solve -r officers 1e15 --time-limit 0.2", 3, "up to heap", "--time-limit")
        self.refuses(
            "solve -r grundy --search 500 --time-limit 0.2", 3, "positions", "--time-limit"
        )
        self.refuses("solve -r grundy 1e15", 3, "--memory")
        self.refuses("solve --memory 1 3", 3, "--memory is too small for any work")
        self.refuses(f"solve --memory 1 -r '{'nim;' * 1025}' 3", 3, "at most 1024 parts")
        self.refuses("solve --search 1e18 1e17 --memory 1MiB", 3, "search", "--memory")
        self.refuses("moves -r take:primes 1e18 --time-limit 0.01", 3, "--time-limit")
        answers = self.objects("solve -r grundy --all", "1e15\n5\n", 3)
        self.assertEqual(
            [(a["outcome"], a["more"]) for a in answers], [("unknown", True), ("win", False)]
        )

    def test_a_limit_says_which_it_was_and_what_was_being_done(self):
        for arguments, reason, *words in (
            ("-r officers 1e15 --time-limit 0.1", "time limit", "computing nim values", "0.1 s"),
            ("-r grundy 1e15 --memory 3M", "memory limit", "computing nim values", "of 3 MiB"),
            ("-r 0.6 --misere 300 --memory 99K", "memory limit", "quotient", "of 99 KiB"),
            ("-r 0.[7] --misere --search 9000", "move limit", "searching", "2^24"),
        ):
            done = self.nimber(f"solve --json --time-limit 0 {arguments}", status=3)
            self.assertIn(f'"outcome":"unknown","reason":"{reason}"', done.stdout)
            for word in words:
                self.assertIn(word, done.stderr)
            self.assertEqual("--memory" in done.stderr, reason == "memory limit")
        self.refuses("moves 1e18 --time-limit 0.01", 3, "listing moves")
        self.refuses("values --to 1e6 --summary --memory 1M", 3, "counting", "--memory")
        self.refuses("graph 99 99 --max-positions 9999 --memory 99K", 3, "graph", "--memory")

    def test_lost_output_is_never_success(self):
        for arguments in (
            "solve 1",
            "values --to 1e18",
            "moves 1e18",
            "plot --to 9",
            "graph 2",
            "play",
        ):
            with open("/dev/full", "wb") as full:
                self.assertIn("cannot write", self.nimber(arguments, status=1, stdout=full).stderr)
            reader, writer = os.pipe()
            os.close(reader)
            self.nimber(arguments, status=-signal.SIGPIPE, stdout=writer)
            self.nimber(arguments, status=1, stdout=writer, restore_signals=False)
            os.close(writer)

    def test_every_option_is_in_the_manuals_and_the_completion(self):
        self.assertRegex(self.nimber("--version").stdout, r"\Animber \d+\.\d+\.\d+\n\Z")
        commands = re.findall(r"^  (\w+)", self.nimber("--help").stdout, re.M)
        self.assertEqual(len(commands), 11)
        for command in commands:
            for flag in re.findall(
                r"^ +(?:-\w, )?(--[\w-]+)", self.nimber(f"help {command}").stdout, re.M
            ):
                self.assertIn(flag, (ROOT / "docs/cli.md").read_text())
                self.assertIn(flag.replace("-", r"\-"), (ROOT / "docs/nimber.1").read_text())
        script = 'source "$0"; COMP_WORDS=("$1" solve --ex); COMP_CWORD=2; _nimber "$1"; '
        script += 'echo "${COMPREPLY[@]}"'
        if len(NIMBER) == 1:
            done = self.run_program(["bash", "-c", script, ROOT / "src/cli/nimber.bash", *NIMBER])
            self.assertEqual(done.stdout, "--explain\n")


unittest.main()
