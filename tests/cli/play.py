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
            "I play row 1: take 3, leaving nothing.\nNo move is left. I win.",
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
