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

    def moves(self, text, vertex, flags=""):
        command = self.edges(text).replace("solve", "moves")
        return [move["heaps"][0] for move in self.objects(f"{command} {flags} {vertex}")]

    def test_a_header_gives_the_direction(self):
        for text in (
            "source,target\n1,200\n",
            "target,source\n200,1\n",
            "A graph\nTo;From\n200;1\n",
            "ToNodeId\tFromNodeId\n200\t1\n",
            "dst <- src\n200 1\n",
            "u v\n1 200\n",
            "node1,node2\n1,200\n",
            ",0,1\n0,1,200\n",
            ",target,source\n0,200,1\n",
            "id,from,,to,note\n7,1,,200,x\n",
            "Moves from left to right\n1 200\n",
            "Edge list\n1 200\n",
            "Week three of four\n1 200\n",
        ):
            with self.subTest(text=text):
                self.assertEqual((self.moves(text, 1), self.moves(text, 200)), ([200], []))

    def test_no_edge_is_dropped_or_guessed(self):
        for text, *causes in (
            ("1 2 {'color': 'red'}\n2 3\n", "line 1, column 7"),
            ("NA,3\n1,3\n", "line 1, column 1"),
            ("a b\n1 3\n", "line 1: 'b' may be a vertex"),
            ("node2,node1\n1,3\n", "from,to or to,from"),
            ("a e\n1 3\n", "'e' may be a vertex"),
            ("n o\n1 3\n", "'o' may be a vertex"),
            ("u,w\n1,3\n", "'w' may be a vertex"),
            ("a,b1\n1,3\n", "'b1' may be a vertex"),
            ("a,,b\n1,3\n", "'b' may be a vertex"),
            ("v,u\n1,3\n", "from,to or to,from"),
            ("to,other\n1,3\n", "from,to or to,from"),
            ("source,weight,target\n1,5,\n", "'weight' is neither end"),
            ("target node source node\n1 3\n", "'node' is neither end"),
            ("1,,5\n", "line 1", "a cell is empty"),
            ("1\t2\n\t1\t5\n", "line 2", "a cell is empty"),
            ("a b\nb c\n", "no edge; vertices are numbers"),
        ):
            self.refuses(self.edges(text) + " 1", 2, *causes)
        self.assertEqual(self.objects(self.edges("1 2\n") + " 1,,2")[0]["heaps"], [1, 2])

    def test_a_first_line_that_may_be_counts_needs_a_flag(self):
        counted = "4 3\n1 2\n2 3\n1 4\n"
        for text in counted, "n m\n" + counted, "3 2\n0 1\n1 2\n":
            done = self.nimber(self.edges(text) + " 1", status=2)
            self.assertEqual(done.stdout, "")
            self.assertRegex(done.stderr, "; --counted .* --no-counted")
        self.assertEqual(self.moves(counted, 4, "--counted"), [])
        self.assertEqual(self.moves(counted, 1, "--counted"), [2, 4])
        self.assertEqual(self.moves(counted, 4, "--no-counted"), [3])
        self.assertEqual(self.moves("to from\n" + counted, 4, "--counted"), [1])
        for text in "from to\n" + counted, counted + "1 3\n", "4 3\n1 2\n2 3\n1 5\n":
            self.assertEqual(self.moves(text, 4), [3])
        self.assertEqual(self.moves("4 2\n0 1\n1 4\n", 4), [2])
        self.assertEqual(self.moves("4 0\n", 4), [0])

    def test_counted_vertices_need_no_edge(self):
        for text, vertices in ("4 1\n2 3\n", [1, 2, 3, 4]), ("3 1\n0 1\n", [0, 1, 2]), ("1 0", [1]):
            command = self.edges(text).replace("solve", "losses") + " --counted --to 9"
            losses = self.objects(command) + self.objects(command + " --misere")
            self.assertEqual(sorted(loss["heaps"][0] for loss in losses), vertices)
        command = self.edges("1 0") + " --counted"
        self.refuses(command + " 2", 2, "vertex 2")
        last = str(2**64 - 1)
        self.refuses(f"{command} {last}".replace("solve", "moves"), 2, "no vertex " + last)
        self.refuses(command, 2, "line 1: the graph has no vertex", given=last)
        self.refuses(
            f"losses --counted --edges edges.txt --from {last} --to {last}", 2, "no vertex"
        )
        self.assertEqual(self.moves(f"{last} 1\n7 8\n9 8\n", last), [1])

    def test_counts_that_do_not_fit_are_named(self):
        for text, status, cause in (
            ("4 3\n1 2\n", 2, "announces 3 edges, and has 1"),
            ("4 1\n1 5\n", 2, "as 4, and has the numbers 1 to 5"),
            ("4 1\n0 4\n", 2, "as 4, and has the numbers 0 to 4"),
            ("4\n1 2\n", 2, "line 1: the counts are two numbers"),
            ("4 1\n1\n", 2, "line 2: an edge is two vertices"),
            ("1e18 1\n1 2\n", 3, "--memory"),
            ("999 1\n1 2\n", 3, "--memory"),
        ):
            self.refuses(self.edges(text) + " --counted --memory 8K 1", status, cause)

    def test_with_two_files_counted_is_for_those_that_have_counts(self):
        for edges, tokens in (
            ("1 2\n2 3\n", "1\n2\n1 3\n"),
            ("from,to\n3 1\n1 2\n", "1\n2\n1 3\n"),
            ("1 3\n", "1\n2\n1 3\n"),
            ("3 1\n1 2\n", "1\n2\n1 3\n"),
            ("3 1\n1 2\n", "1 3\n"),
        ):
            answers = self.objects(self.edges(edges) + " --counted", tokens)
            self.assertEqual([answer["heaps"] for answer in answers], [[1, 3]])
        self.refuses(self.edges("3 1\n1 2\n") + " --counted", 2, "the others", given="2\n3 3\n3 3")
        for edges in "3 2\n1 2\n", "3 1\n1 4\n":
            self.refuses(self.edges(edges) + " --counted", 2, "put from,to", given="1 2\n")

    def test_refusals(self):
        self.refuses(self.edges("1 2\n2 3\n3 2\n") + " 1", 2, "cycle: vertex 2")
        self.refuses(self.edges("1 2\n2 3 4\n") + " 1", 2, "line 2", "two vertices")
        self.refuses(self.edges("1 2\n") + " 7", 2, "the graph has no vertex 7")
        self.refuses(self.edges("# none\n") + " 7", 2, "has no edge")
        self.refuses(self.edges("1 2\n" * 999) + " 1 --memory 8K", 3, "--memory")
        self.refuses("solve --edges missing 1", 1, "cannot read missing")
        self.refuses("solve --edges -", 2, "cannot give both")


unittest.main()
