"""The classics and sums on the command line."""

import unittest

from programs import ProgramTest


class Classics(ProgramTest):
    def test_a_move_is_the_position_that_it_leaves(self):
        self.assertEqual(
            self.nimber("solve -r wythoff 3 4 --json").stdout,
            '{"rules":"wythoff","convention":"normal","heaps":[3,4],"outcome":"win",'
            '"nim_value":null,"move":{"heaps":[1,2]}}\n',
        )
        self.assertEqual(
            self.objects("moves -r wythoff 1 1"),
            [{"heaps": [0, 1]}, {"heaps": [1, 0]}, {"heaps": [0, 0]}],
        )
        (found,) = self.objects("solve -r wythoff 5 5 --all --value --explain")
        self.assertEqual(len(found["winning_moves"]), 3)
        self.assertEqual((found["nim_value"], found["more"]), (8, False))
        self.assertIn("golden ratio", found["explanation"])

    def test_the_wrong_shape_gets_its_cause_and_costs_no_other_line(self):
        for command in "solve", "moves", "play", "graph":
            self.refuses(f"{command} -r wythoff 1 2 3", 2, "two heaps, not 3")
        self.refuses("solve -r silver-dollar 2 4 4", 2, "two coins are on square 4")
        self.refuses("solve -r chomp 2 3", 2, "row 2 is longer")
        self.refuses("solve -r moore 2 3", 2, "moore:2")
        self.refuses("period -r wythoff", 2, "single heaps")
        self.refuses("play -r wythoff", 2, "needs a position")
        self.assertEqual(len(self.objects("solve -r euclid", "1 2\n3\n5 8\n", 2)), 2)

    def test_an_outcome_stands_when_its_move_is_out_of_reach(self):
        (found,) = self.objects("solve -r chomp 1e9 1e9 1e9", status=3)
        self.assertEqual((found["outcome"], found["move"]), ("win", None))
        (found,) = self.objects("solve -r wythoff 1e6 1e6 --value --memory 1M", status=3)
        self.assertEqual((found["reason"], found["nim_value"]), ("memory limit", None))

    def test_play_gives_reasons(self):
        shown = self.nimber("play -r wythoff 3 4 --quiet", "2 1\n1 2\n0 1\n").stdout
        self.assertRegex(shown, r"Not a move: .*same number from each(.*\n)+I play ")

    def test_graph_keeps_the_order_of_heaps(self):
        drawn = self.nimber("graph -r staircase 0 1").stdout
        for label in r"0 1\nloss", r"1 0\nwin", r"0 0\nloss":
            self.assertIn(f'label="{label}"', drawn)


class Sums(ProgramTest):
    def test_json(self):
        self.assertEqual(
            self.nimber("solve kayles=1 nim=3 --json").stdout,
            '{"convention":"normal","parts":[{"rules":"0.77","heaps":[1]},{"rules":"nim",'
            '"heaps":[3]}],"outcome":"win","nim_value":2,"move":{"part":2,"heaps":[1]}}\n',
        )
        self.assertEqual(self.objects("moves nim=0 0.4=3"), [{"part": 2, "heaps": [1, 1]}])

    def test_spellings_agree(self):
        answers = [
            self.objects("solve --misere " + words)
            for words in (
                "kayles=7 wythoff=3,5",
                "0.77=7 wythoff=[3, 5]",
                "-r 'kayles; wythoff' 1 7 2 3 5",
            )
        ]
        self.assertEqual(answers, [answers[0]] * 3)

    def test_one_part_needs_no_nim_value(self):
        self.assertEqual(self.objects("solve wythoff=1e18,0")[0]["move"]["heaps"], [0, 0])

    def test_refusals(self):
        self.refuses("solve 3 nim=4", 2, "'3' needs its rules")
        self.refuses("solve nim=4 kayles=", 2, "has no heaps")
        self.refuses("solve -r nim nim=4", 2, "leave out --rules")
        self.refuses("solve nim=4 kales=3", 2, "part 2: 'kales'")
        self.refuses("solve nim=4 wythoff=3", 2, "part 2: this game has two heaps")

    def test_play_and_graph(self):
        shown = self.nimber("play nim=2 wythoff=1,2 --quiet", "1\n1: 2\nwhy\n").stdout
        self.assertRegex(shown, r"Not a move: give the part(.*\n)+I play part 2: ")
        self.assertIn('label="1 | 0 1\\nloss"', self.nimber("graph nim=1 wythoff=0,1").stdout)


class Remoteness(ProgramTest):
    def test_the_move_is_that_of_best_play(self):
        shown = self.nimber("solve -r take:squares --remoteness", "90000\n\n10\n0\n").stdout
        self.assertIn("lasts 1 move.\n  Quickest win: row 1: take 90000,", shown)
        self.assertIn("lasts 4 moves.\n  No move wins. The longest defence: row 1: take 4,", shown)
        self.assertIn("lasts 0 moves.\n  There is no move", shown)
        (found,) = self.objects("solve --remoteness 1e18 1e18 6 6 1 1")
        self.assertEqual(found["remoteness"], 2 * 10**18 + 14)

    def test_it_is_exact_or_missing(self):
        for arguments, reason, cause in (
            ("2^63 2^63", "number too large", "more than 2^64 - 1 moves"),
            ("-r kayles 500 --memory 1M", "memory limit", "--memory"),
        ):
            (found,) = self.objects("solve --remoteness " + arguments, status=3)
            self.assertEqual((found["remoteness"], found["reason"]), (None, reason))
            self.assertNotEqual(found["outcome"], "unknown")
            self.refuses("solve --remoteness " + arguments, 3, cause)

    def test_the_stubborn_level_says_when_it_falls_back(self):
        play = "play --level stubborn --first computer --quiet --memory 1M -r kayles "
        self.assertIn("I cannot see how long", self.nimber(play + "500").stdout)
        self.assertNotIn("I cannot see how long", self.nimber(play + "9").stdout)


unittest.main()
