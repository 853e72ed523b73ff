"""The classics, sums and graphs on the command line."""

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
        self.refuses("values -r wythoff --to 3", 2, "single heaps")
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


class Graphs(ProgramTest):
    def edges(self, text, name="edges.txt"):
        (self.folder / name).write_bytes(text.encode())
        return "solve --edges " + name

    def test_files_as_people_save_them(self):
        clean = self.objects(self.edges("1 2\n2 300\n1 300\n") + " 1 2")
        self.assertEqual((clean[0]["nim_value"], clean[0]["move"]), (3, {"heaps": [2, 2]}))
        for text, name in (
            ("\ufefffrom,to\r\n1,2\r\n2,300\r\n1,300", "edges.csv"),
            ("# a game\n(1, 2)\n\n2\t300\n1;300\n1 2\n", "edges.txt"),
        ):
            self.assertEqual(self.objects(self.edges(text, name) + " 1 2"), clean)
        self.assertEqual(self.objects("solve --edges - 1 2", "1 2\n2 300\n1 300\n"), clean)
        self.assertEqual(len(self.objects("solve --edges edges.txt", "1\n2\n")), 2)

    def test_refusals(self):
        self.refuses(self.edges("1 2\n2 3\n3 2\n") + " 1", 2, "cycle: vertex 2")
        self.refuses(self.edges("1 2\n2 3 4\n") + " 1", 2, "line 2", "two vertices")
        self.refuses(self.edges("1 2\n") + " 7", 2, "no edge has the vertex 7")
        self.refuses(self.edges("# none\n") + " 7", 2, "has no edge")
        self.refuses(self.edges("1 2\n" * 999) + " 1 --memory 8K", 3, "--memory")
        self.refuses(self.edges("3 2\n1 2\n1 3\n") + " 1", 0, "was read as an edge")
        self.refuses("solve --edges missing 1", 1, "cannot read missing")
        self.refuses("solve --edges -", 2, "cannot give both")


unittest.main()
