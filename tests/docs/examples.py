"""The programs in examples/, which lie beside the one named."""

import unittest

from programs import PROGRAM, WRAPPER, ProgramTest


class Examples(ProgramTest):
    def example(self, name, given=""):
        return self.run_program([*WRAPPER, PROGRAM.with_name(name)], given).stdout

    def test_successors(self):
        lines = self.example("successors").splitlines()
        self.assertEqual((len(set(lines)), lines[0], lines[-1]), (17, "0 3 5 7", "16 successors"))

    def test_nim_sum(self):
        self.assertIn("XOR  51 = 1 1 0 0 1 1\nnim_sum gives 51", self.example("nim_sum"))

    def test_brute_force(self):
        self.assertRegex(self.example("brute_force"), r"4 +loss +loss(.*\n)+They agree")

    def test_marienbad(self):
        self.assertRegex(
            self.example("marienbad", "1 2\n" + "1 1\n2 1\n3 1\n4 1\n" * 8), r"No: (.*\n)+I win"
        )
        self.assertRegex(
            self.example("marienbad", "take 2 from row 4\n"), r"\? I play row (.*\n)+.*Goodbye"
        )

    def test_match_game(self):
        self.assertRegex(self.example("match_game", "7\n2\n3\n1\n2\n"), r"I take 1(.*\n)+I win")
        self.assertIn("You win", self.example("match_game", "2\n1\n2\n"))
        self.assertIn("Goodbye", self.example("match_game", "5\n"))

    def test_sum_of_games(self):
        self.assertIn("part 1: row 1: take 1, leaving 8\nwin", self.example("sum_of_games"))

    def test_own_game(self):
        self.assertIn("10^18 has nim value 3\n", self.example("own_game"))

    def test_coin_turning(self):
        self.assertRegex(self.example("coin_turning"), r"1 2 1 4 1 2 1 8 1 2 1 .*\n.* value 8\n")

    def test_quotient(self):
        printed = self.example("quotient")
        self.assertRegex(printed, r"order 20, period 5\nwith 10+ the product is a, ")

    def test_divisors(self):
        self.assertIn("0 1 0 2 0 1 0 3 0 1 0 2 0 1 0 4\n12 40 99 is won", self.example("divisors"))


unittest.main()
