"""nimber play."""

import os
import pty
import re
import subprocess
import unittest

from programs import NIMBER, ProgramTest


class Play(ProgramTest):
    def play(self, arguments, *typed):
        return self.nimber(
            f"play --seed 1 {arguments}", "".join(f"{line}\n" for line in typed)
        ).stdout

    def test_the_default_game_is_marienbad_and_the_human_starts(self):
        text = self.play("")
        self.assertIn("  row 1: 1  |\n  row 2: 3  | | |\n  row 3: 5  | | | | |\n  row 4: 7", text)
        self.assertTrue(text.endswith("Your move: \nGoodbye.\n"))
        self.assertNotIn("I play", text)
        self.assertIn("  row 1: 1000\n", self.play("1000", "quit"))

    def test_either_side_can_win(self):
        self.assertIn("You win. Congratulations!", self.play("-r take:1-2 4", "1", "take 2", "1"))
        self.assertIn(
            "I play row 1: take 3, leaving nothing.\n\n  row 1: 0\n\nNo move is left. I win.",
            self.play("--first computer 3"),
        )
        self.assertIn("I win", self.play("--misere 1", "1"))

    def test_a_bad_move_gets_its_reason_and_another_try(self):
        for typed, reason in {
            "1 2": "row 1 has only 1",
            "2 1": "row 2 is empty",
            "4 1": "no row 4",
            "3 0": "must take something",
            "3 3": "do not allow taking 3",
            "3": "give the row, then how many",
            "3 1 1": "too many numbers",
            "3 -1": "negative",
            "3 = 1 1 1 1 1 1 1 1 1": "too many parts",
            "3 take 1 leaving 2 2": "leaves 8 in all",
            "resign": "type help",
            "10 from 3": "row 3 has only 9",
            "split 4 5": "say which row to split",
            "take 2": "say which row",
            "3 \uff12": "outside ASCII",
        }.items():
            self.assertRegex(
                self.play("-r kayles 1 0 9", typed), f"Not a move: .*{reason}.*\nYour move: \n"
            )

    def test_a_split_can_be_typed_in_many_ways(self):
        for typed in "2 = 3 5", "2=5+3", "row 2: take 1, leaving 3 and 5", "Split 2 into 3, 5":
            text = self.play("-r kayles 20 9", typed)
            self.assertRegex(text, r"I play row 1.*\n(.*\n)+  row \d: +3.*\n  row \d: +5 ")

    def test_hint_why_help_and_undo(self):
        text = self.play("3 4 5", "undo", "hint", "WHY", "help", "", "3 5", "undo")
        for words in "no move to take back", "win with row 1: take 2", "XOR is not 0", "taken back":
            self.assertIn(words, text)
        self.assertEqual(text.count("Rules: nim"), 2)
        self.assertEqual(text.count("row 3: 5"), 2)

    def test_the_computer_boasts_laments_and_is_sometimes_silent(self):
        def remarks(arguments):
            texts = [
                self.nimber(f"play --first computer --seed {seed} {arguments}").stdout
                for seed in range(16)
            ]
            return {re.search(r"I play .*\n(.*)", text)[1] for text in texts}

        boasts, laments = remarks("3 4 5"), remarks("1 3 5 7")
        self.assertEqual(boasts & laments, {""})
        self.assertTrue(len(boasts) > 2 and len(laments) > 2)
        self.assertEqual(remarks("--quiet 3 4 5"), {""})

    def test_a_random_limit_exceeds_one(self):
        texts = [self.nimber(f"play --random-limit --seed {seed} 21").stdout for seed in range(12)]
        limits = {int(re.search(r"Rules: take:1-(\d+)", text)[1]) for text in texts}
        self.assertTrue(len(limits) > 2 and min(limits) > 1)

    def test_the_computer_says_when_it_guesses(self):
        self.assertRegex(
            self.play("-r grundy --first computer 1e15"), "guessing.\nI play row 1: split"
        )

    def test_a_move_may_name_the_amount_first(self):
        self.assertRegex(
            self.play("", "2 from 3"), r"2 from 3\n\n.*\n.*\n  row 3: 3 .*\n.*\n\nI play"
        )
        self.assertIn("never split", self.play("", "split 4 5"))

    def test_presets_and_levels_are_shown(self):
        for arguments, shown in {
            "--preset marienbad": "nim .*\nMisere.*\nLevel: perfect(.*\n)+  row 4: 7",
            "--preset matches 9 --level easy": "take:1-2 .*\nNormal.*\nLevel: easy(.*\n)+.*: 9",
            "--preset 21 --level stubborn": "take:1-3 .*\nMisere.*\nLevel: stubborn(.*\n)+ .*: 21",
        }.items():
            self.assertRegex(self.play(arguments), shown)
        self.refuses("play --preset chess", 2, "marienbad")
        self.refuses("play --preset 21 -r nim", 2, "leave out --rules")

    def test_two_people_take_turns_to_start_and_keep_the_score(self):
        text = self.play("--players 2 2", "1", "undo", "1", "1", "y", "2", "yes", "2", "n")
        self.assertEqual("".join(re.findall(r"^Player (.):", text, re.M)), "121221")
        self.assertEqual("".join(re.findall(r"Player (.) wins", text)), "221")
        self.assertIn("Player 1 has 1, and Player 2 has 2", text)
        self.assertNotIn("I play", text)

    def test_a_resumed_match_goes_on_as_if_it_had_never_stopped(self):
        start = "--level easy --quiet -r take:1-3 --first computer 40"
        whole = self.play(start, "1", "1", "1", "1")
        self.play(start + " --save match", "1", "1")
        self.refuses("play --save match", 2, "holds a match", "--resume")
        self.nimber("play --resume match --save match")
        saved = (self.folder / "match").read_bytes()
        (self.folder / "match").write_bytes(b"\xef\xbb\xbf" + saved.replace(b"\n", b"\r\n"))
        rest = self.nimber("play --quiet --resume match", "1\n1\n").stdout
        self.assertIn("Level: easy", rest)
        self.assertTrue(whole.endswith(rest[rest.index("\n\n") :]))
        self.assertIn("taken back", self.nimber("play --resume match", "undo\n").stdout)

    def test_a_match_on_a_graph_needs_its_edges(self):
        (self.folder / "edges").write_text("3 2\n2 1\n")
        self.play("--edges edges --misere --save match 3 3", "2 3")
        self.refuses("play --resume match", 2, "--edges")
        self.assertIn("Misere", self.nimber("play --resume match --edges edges").stdout)

    def test_bad_files_are_refused_and_left_alone(self):
        (self.folder / "notes").write_text("match=1 was won by Ann")
        self.refuses("play --resume notes", 2, "notes: ")
        self.refuses("play --save notes", 2, "untouched")
        self.assertEqual((self.folder / "notes").read_text(), "match=1 was won by Ann")
        self.refuses("play --resume missing", 1, "cannot read")
        self.refuses("play --save missing/match", 1, "cannot save")
        self.refuses("play --resume notes 3 4", 2, "leave those out")

    def test_a_terminal_neither_completes_file_names_nor_drops_characters(self):
        (self.folder / "history").touch()
        for typed, answer in ("hi\t\n", b"might try"), ("4 \u00e92\n", b"outside ASCII"):
            ours, theirs = pty.openpty()
            env = {**os.environ, "TERM": "xterm", "LC_ALL": "C"}
            with subprocess.Popen(
                [*NIMBER, "play"], stdin=theirs, stdout=theirs, env=env, cwd=self.folder
            ) as run:
                shown = b""
                for count, line in enumerate([typed, "quit\n"]):
                    while shown.count(b"Your move") <= count:
                        shown += os.read(ours, 999)
                    os.write(ours, line.encode())
            # Without a line editor, a tab is only a space.
            self.assertTrue(answer in shown or b"'hi' is no part" in shown, shown)
            self.assertEqual(run.returncode, 0)
            os.close(ours)
            os.close(theirs)

    def test_colour_is_for_terminals_without_no_color(self):
        for setting, coloured in ("", True), ("1", False):
            ours, theirs = pty.openpty()
            env = {**os.environ, "TERM": "xterm", "NO_COLOR": setting}
            with subprocess.Popen([*NIMBER, "play"], stdin=theirs, stdout=theirs, env=env) as run:
                shown = b""
                while b"Your move" not in shown:
                    shown += os.read(ours, 999)
                os.write(ours, b"quit\n")
            self.assertEqual((run.returncode, b"\033[1;31m" in shown), (0, coloured))
            os.close(ours)
            os.close(theirs)
        self.assertNotIn("\033", self.play(""))


unittest.main()
