"""Graphs on the command line: their files, their names, and draws."""

import unittest

from programs import ProgramTest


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

    def test_lines_that_are_no_edges_are_never_answered(self):
        for text, cause in (
            ("%%MatrixMarket matrix coordinate real general\n3 3 2\n1 2 0.5\n", "matrix"),
            ("hall yard\np edge 2 1\ne 1 2\n", "above the counts"),
            ("1,2\n2,3\nTotal,2\n", "slip or a total"),
            ("1 2\n2 3O\n1 5\n", "slip or a total"),
        ):
            self.refuses(self.edges(text) + " 1", 2, cause)
        self.assertEqual(self.moves("c SOURCE: Ann, to be\np edge 2 1\ne 1 2\n", 1), [2])
        self.refuses(self.edges("sep=,\na,b\n") + " sep=", 2, "sep=")
        self.assertEqual(self.objects(self.edges("1 2\n2 end\n") + " 2")[0]["outcome"], "win")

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
            "from to\n---- --\n1 200\n",
            "source,weight,target\n1,5,200\n",
            "Source,Target,Type,Weight\n1,200,Directed,1.0\n",
            'start_time,dst,src,note\n5,200,1,"a, b :("\n',
            "from to weight\n1,200,7\n",
            "u;v;w\n1;200;7\n",
            "start_time,start,end\n5,1,200\n",
            "label to from\nx 200 1\n",
        ):
            with self.subTest(text=text):
                self.assertEqual((self.moves(text, 1), self.moves(text, 200)), ([200], []))

    def test_commas_part_cells_in_a_csv_file_under_any_header(self):
        command = self.edges("from to\n100,200\n", "edges.csv")
        self.assertEqual(self.objects(command + " 100")[0]["move"], {"heaps": [200]})

    def test_messages_point_at_the_right_lines(self):
        for top, note in ("", "line 1 is skipped"), ("A graph\n", "lines 1 to 2 are skipped"):
            self.assertIn(note, self.nimber(self.edges(top + "from,to\n1,2\n") + " 1").stderr)
        done = self.nimber(self.edges("1,2\nNA,3\n") + " 1", status=2)
        self.assertNotIn("title", done.stderr)

    def test_no_edge_is_dropped_or_guessed(self):
        for text, *causes in (
            ("NA,3\n1,3\n", "line 1: 'NA' may be a missing cell", "If this line is a title"),
            ("1,3\n#N/A,3\n", "line 2: '#N/A' may be a missing cell"),
            ("a,b\nb,#N/A\n", "line 2: '#N/A' may be a missing cell"),
            ("a b\n1 3\n", "line 1: this may be an edge between names"),
            ("node2,node1\n1,3\n", "from,to or to,from"),
            ("v,u\n1,3\n", "from,to or to,from"),
            ("to,other\n1,3\n", "from,to or to,from"),
            ("a,,b\n1,3\n", "line 1", "a cell is empty"),
            ("target node source node\n1 3\n", "'node' is neither end"),
            ("from,to1,to2\n1,2,3\n", "'to2' may be an end of an edge too"),
            ("node1,node2,node3\n1,2,3\n", "'node3' may be an end of an edge too"),
            ("from,to,note\n1,2,a,b\n", "line 2: the cells do not fit"),
            ('from,to,note\n1,2,"a\nb"\n', "line 2: a quote or a bracket is not closed"),
            ("from,to,note\n,2,a\n", "line 2", "a cell is empty"),
            ("1,,5\n", "line 1", "a cell is empty"),
            ("1\t2\n\t1\t5\n", "line 2", "a cell is empty"),
            ("a\tb\n\tc\n", "line 2", "a cell is empty"),
            ("1 2\n100,200\n", "line 2", "one number or several"),
            ("1 2\n2 -3\n", "line 2: '-3' is no whole number"),
            ("a b\nb 1.2E+18\n", "line 2: '1.2E+18' is no whole number"),
            ("1 2\n2 3\u2060x\x1b\n", "line 2", "control character"),
            ("1 2\n2 3\u2063\n", "line 2", "too like one"),
            ("1 2\n2 1e30\n", "line 2", "past 64 bits"),
            ("1 2\n01 3\n", "line 2: numbers with leading zeros"),
            ("1 2.0\n2 x\n", "line 2", "on line 1", "put a line with a name first"),
            ("1 2\n2 3 4\n", "line 2", "a weight or a third vertex", "from to weight"),
            ("1.0 2.0 3.0\n", "line 1", "a weight or a third vertex"),
            ("a b 1\nb 1 2\n", "line 1", "a weight or a third vertex"),
            ("1 2 3 4\n", "line 1", "this line has more"),
            ("a b c\nb c\n", "line 1: 'c' is a third field"),
            ("a: b\nb: c\n", "line 1: 'a:' may begin a list of neighbours"),
            ("New York 5 {}\n", "line 1: a dictionary must follow two vertices"),
            ("1 2 {'a': 1\n", "line 1", "not closed"),
            ("a,b\nNew York\n", "line 2: a space parts these names, but not those on line 1"),
            ("New York\na,b\n", "line 1: a space parts these names, but not those on line 2"),
            ("My first graph\n1 2\n2 x\n", "line 1: this may be a title, or name vertices"),
            ("start end\nend x\n", "line 1: this may be a header or an edge"),
            ("source target\nsource x\nx target\n", "line 1: this may be a header or an edge"),
            ("1\n2\n", "has no edge"),
            ("p edge 3 2\ne 1 2\n", "announces 2 edges on its line 'p', and has 1"),
            ("p edge 3 1\ne 1 4\n", "line 2: the vertices are 1 to 3, and 4 is none"),
            ("p edge 3 1\ne 0 1\n", "line 2", "0 is none"),
            ("p edge 3 1\n1 2\n", "line 2: an edge in DIMACS"),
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

    def test_counts_that_do_not_fit_are_named(self):
        for text, status, cause in (
            ("4 3\n1 2\n", 2, "announces 3 edges, and has 1"),
            ("4 1\n1 5\n", 2, "as 4, and has the numbers 1 to 5"),
            ("4 1\n0 4\n", 2, "as 4, and has the numbers 0 to 4"),
            ("4\n1 2\n", 2, "line 1: the counts are two numbers"),
            ("4 1\n1\n", 2, "announces 1 edge, and has 0"),
            ("a b\n1 c\n", 2, "line 1: the counts are two numbers"),
            ("2 2\na b\nb c\n", 2, "counts the vertices as 2"),
            ("0 1\na a\n", 2, "has the numbers 1 to 1"),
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

    def test_numbers_in_the_formats_of_other_programs(self):
        clean = self.objects(self.edges("1 2\n2 3\n1 3\n4\n") + " --all 1 4")
        self.assertEqual(clean[0]["winning_moves"], [{"heaps": [3, 4]}])
        for text in (
            "1 2 {}\n2 3 {'colour': '#f00', 'note': 'a, b'}\n1 3 {}\n4\n",
            "1,2,{'weight': 2}\n2,3,{}\n1,3,{}\n4,\n",
            "1 2 0.5\n2 3 7\n1 3 -1\n4\n",
            "1 2 0.5\n2 3 1e30\n1 3 1\n4\n",
            "1;2;0,5\n2;3;7\n1;3;1\n4\n",
            "  c indented\n  p edge 4 3\n  e 1 2\n\te 2 3\n  e 1 3\n",
            "1 -> 2\n2->3\n1 -> 3;\n4\n",
            "01 02\n02 03\n01 03\n04\n",
            "c one\nc\nc 2 3 4\np edge 4 3\ne 1 2\nc two\ne 2 3\ne 1 3\n",
            "p sp 4 3\nn 1 s\na 1 2 9\na 2 3 9\na\t1\t3\t9\n",
            "from,to,weight\n1,2,3\n2.0,3,3\n1,3\n4,,\n",
        ):
            with self.subTest(text=text):
                self.assertEqual(self.objects(self.edges(text) + " --all 1 4"), clean)

    def test_names_as_people_write_them(self):
        clean = self.objects(self.edges("a b\nb c\na c\nd\n") + " a d")
        self.assertEqual((clean[0]["heaps"], clean[0]["move"]), (["a", "d"], {"heaps": ["c", "d"]}))
        for text in (
            "\ufeffd\r\na,b\r\nb , c\r\na,c,\r\n",
            "A game\nto;from\nb;a\nc;b\n\nc;a\nd\n",
            "id,source,target,note\n1,a,b,x y\n2,b,c,\n3,a,c,#\n4,d,,\n",
            "a b {}\nb c {'weight': 1}\na c {}\nd\n",
            "\ta b 3 # heavy\nb\u00a0c 1\na c 2\nd\n",
            "('a', 'b'),\n[\"b\", \"c\"]\n(a, c)\n'd'\n",
            "a -> b\nb->c\na\tc\nd\n",
            "c\na b\nb c\na c\nd\n",
            "4 3\na b\nb c\na c\nd\n",
        ):
            with self.subTest(text=text):
                counted = " --counted" * text.startswith("4")
                self.assertEqual(self.objects(self.edges(text) + counted + " a,d"), clean)
        for text, source, targets in (
            ('"New York","a ""b"", c"\n', "'New York'", ['a "b", c']),
            ("(0, 1) (0, 2) {}\n(0, 1) -1.5 {}\n", "'(0, 1)'", ["(0, 2)", "-1.5"]),
            ("1 2 {}\n1 01 {}\n1 None {}\n", "1", ["2", "01", "None"]),
            ("7\n1 2\n1 x=y\n1 1e3\n", "1", ["2", "x=y", "1e3"]),
            ("0;12\n0;x\n", "0", ["12", "x"]),
            ("((0, 1), (0, 2))\n", "'(0, 1)'", ["(0, 2)"]),
            ("c a\nc b\n1 2\n", "c", ["a", "b"]),
            ("a b\nstart end\n", "start", ["end"]),
            ("source,target\nsource,caf\u00e9\n", "source", ["caf\u00e9"]),
            ("from to\nfrom to\n", "from", ["to"]),
        ):
            with self.subTest(text=text):
                self.assertEqual(self.moves(text, source), targets)

    def test_marks_in_a_name_do_not_cut_it(self):
        for text, source, targets in (
            ("from,to\nhall,Room #2\nhall,Room #B\n", "hall", ["Room #2", "Room #B"]),
            ("a,b #Comment\na,c #note\na,d #\n", "a", ["b", "c", "d"]),
            ("from,to\na,b;c\na,d->e\n", "a", ["b;c", "d->e"]),
            ("from,to\na,b\nLos Angeles,\n", "'Los Angeles'", []),
            ("from,to\na b\na c\n", "a", ["b", "c"]),
        ):
            with self.subTest(text=text):
                self.assertEqual(self.moves(text, source), targets)

    def test_arrows_and_brackets(self):
        for text, source, targets in (
            ("a --> b\na => c\na\u2192d\n", "a", ["b", "c", "d"]),
            ("[0, 1] [0, 2]\n", "'[0, 1]'", ["[0, 2]"]),
            ("x[i=0] -> [0, 2]\n", "x[i=0]", ["[0, 2]"]),
            ('a -> "b, c [x=1]"\n', "a", ["b, c [x=1]"]),
            ("from,to\nLevel 1: hall,b\n", "'Level 1: hall'", ["b"]),
            ("a:1,b: 2\n", "a:1", ["b: 2"]),
            ("a,b: 2\n", "a", ["b: 2"]),
            ("a: 1,b,{}\n", "'a: 1'", ["b"]),
            ("a: 1;b,c\n", "'a: 1'", ["b,c"]),
        ):
            with self.subTest(text=text):
                self.assertEqual(self.moves(text, source), targets)
        for text, cause in (
            ("a <-> b\n", "line 1: this arrow points both ways"),
            ('a -> b [label="x"];\n', "line 1: the brackets may hold attributes"),
            ("a -> b, c\n", "line 1: this may be a list of neighbours"),
            ("1: 2,3\n2: 3,4\n", "line 1: this may be a list of neighbours"),
        ):
            self.refuses(self.edges(text) + " a", 2, cause)

    def test_what_is_no_vertex_does_not_become_a_name(self):
        for text, cause in (
            ("from,to\n1,2\n2,<NA>\n", "line 3: '<NA>' may be a missing cell; fill it"),
            ("from,to\n1,-\n2,-\n", "line 2: '-' may be a missing cell"),
            ("1,2\n2,####\n", "line 2: '####' may be a missing cell"),
            ("a, b\nb, ####\n", "line 2: '####' may be a missing cell"),
            ("a, b\nb, #REF!\n", "line 2: '#REF!' may be a missing cell"),
            ("1 2\n% note\n", "line 2: '%' may begin a comment"),
            ("1 2\n//a note\n", "line 2: '//a' may begin a comment"),
            ('*Vertices 2\n1 "a"\n2 "b"\n*Arcs\n1 2\n', "line 1: '*Vertices' begins a part"),
            ("a b\nb\u200b c\n", "line 2: 'b?' has a space of no width"),
            ("1,2\n\uff12,3\n", "line 2: '?' is no whole number"),
            ("{1} -> {}\n", "line 1: '->' is an arrow"),
        ):
            self.refuses(self.edges(text) + " 1", 2, cause)
        names = ["*", "/", "\uff21", "\u2605", "e-1x", "E.1"]
        self.assertEqual(self.moves("".join(f"a {name}\n" for name in names), "a"), names)

    def test_headers_and_edges_are_not_taken_for_each_other(self):
        for text, source, targets in (
            ("s0 s1\ns1 s2\n", "s0", ["s1"]),
            ("a1,b2\nc,d\n", "a1", ["b2"]),
            ("v1,b2\nc,d\n", "v1", ["b2"]),
            ("a1,v2\nc,d\n", "a1", ["v2"]),
            ("from,to\na,b\nsource,target\n", "source", ["target"]),
            ("a b\nto b\nfrom b\n", "to", ["b"]),
        ):
            with self.subTest(text=text):
                self.assertEqual(self.moves(text, source), targets)
        for text, line in (
            ("My maze\nto from\nb a\n", 2),
            ("My maze\nsource,target,weight\n1,2,3\n", 2),
            ("from,to\n1,2\nto,from\n3,2\n", 3),
        ):
            self.refuses(self.edges(text) + " 1", 2, f"line {line}: this may be a header, but")

    def test_a_number_of_cases_is_no_vertex(self):
        for text in "1\n3 2\n1 2\n2 3\n", "2\n3 1\n1 2\n2 1\n0 1\n":
            for flag in "", " --counted":
                self.refuses(self.edges(text) + flag + " 1", 2, "line 1: this may count the graphs")
        self.assertEqual(self.moves("1\n3 1\n1 2\n", 3, "--no-counted"), [1])
        for text, target in (
            ("2\n3 1\n1 2\n", 1),
            ("1\n3 1\n1 4\n", 1),
            ("1\n3 2\n1 2\n", 2),
            ("1\n3 0\n", 0),
            ("[]\n3 1\n1 2\n", 1),
            ("from,to\n1\n3 1\n1 2\n", 1),
        ):
            with self.subTest(text=text):
                self.assertEqual(self.moves(text, 3), [target])

    def test_answers_use_the_names(self):
        solve = self.edges('from,to\n1,"New York"\n"New York",(0;1)\n(0;1),<b>\n')
        losses = solve.replace("solve", "losses")
        self.assertEqual(self.nimber(losses).stdout, '"New York"\n<b>\n')
        self.assertEqual(
            self.objects(losses + " --misere"), [{"heaps": ["1"]}, {"heaps": ["(0;1)"]}]
        )
        self.assertIn("1 (0;1): the player to move loses", self.nimber(solve + " 1 '(0;1)'").stdout)
        typed = '# a comment\nNew York\n\n"New York" 1\nParis\n<b>, 1\n'
        done = self.nimber(solve, typed, status=2)
        self.assertIn("line 5: the graph has no vertex 'Paris'", done.stderr)
        self.assertEqual(done.stdout.count(": the player to move"), 3)
        self.assertIn(
            'Winning move: move from 1 to "New York", leaving <b> "New York"', done.stdout
        )
        self.refuses(losses + " --to 2", 2, "leave out --from and --to")
        shown = self.nimber(
            solve.replace("solve", "play") + " --quiet 1", '1 to "New York"\n<b>\n'
        ).stdout
        self.assertRegex(shown, r"position: 1\n(.*\n)+.*You win")

    def test_many_names_stay_apart(self):
        text = "".join(f"v{i + 1} v{i}\n" for i in range(5000))
        self.assertEqual(
            self.objects(self.edges(text) + " --remoteness v5000")[0]["remoteness"], 5000
        )

    def test_refusals(self):
        self.refuses(self.edges("1 2\n2 3\n3 2\n") + " 1", 2, "cycle: vertex 2", "--draws")
        self.refuses("solve --draws 3", 2, "--edges")
        self.refuses(self.edges("1 2\n") + " nim=1", 2, "leave out --edges")
        self.refuses(self.edges("a " + "b" * 9000) + " a --memory 8K", 3, "--memory")
        (self.folder / "edges.txt").write_bytes("a b\n".encode("utf-16"))
        self.refuses("solve --edges edges.txt a", 2, "UTF-16")
        (self.folder / "edges.txt").write_bytes("caf\u00e9 b\n".encode("latin-1"))
        self.refuses("solve --edges edges.txt b", 2, "save the file as UTF-8")
        self.refuses(self.edges("1 2\n") + " 7", 2, "the graph has no vertex 7")
        self.refuses(self.edges("# none\n") + " 7", 2, "has no edge")
        self.refuses(self.edges("1 2\n" * 999) + " 1 --memory 8K", 3, "--memory")
        self.refuses("solve --edges missing 1", 1, "cannot read missing")
        self.refuses("solve --edges -", 2, "cannot give both")


class Draws(ProgramTest):
    def setUp(self):
        super().setUp()
        (self.folder / "edges").write_text("a b\nb a\nb c\nc d\nb b\ne a\ne d\n")

    def test_json_gives_draws_exits_and_remoteness(self):
        drawn, won, lost, both = self.objects(
            "solve --draws --edges edges --remoteness --all", "b\nb c\nd\na b\n"
        )
        self.assertEqual(
            drawn,
            {
                "rules": "graph",
                "convention": "normal",
                "heaps": ["b"],
                "outcome": "draw",
                "nim_value": None,
                "exits": [1],
                "remoteness": None,
                "move": {"heaps": ["a"]},
                "winning_moves": [],
                "drawing_moves": [{"heaps": ["a"]}, {"heaps": ["b"]}],
                "more": False,
            },
        )
        self.assertEqual((won["outcome"], won["exits"], won["remoteness"]), ("win", [0], 3))
        self.assertEqual((lost["nim_value"], lost["remoteness"], "exits" in lost), (0, 0, False))
        self.assertEqual((both["outcome"], both["exits"]), ("draw", []))
        (misere,) = self.objects("solve --draws --misere --edges edges --remoteness a")
        self.assertEqual((misere["outcome"], misere["remoteness"]), ("loss", 3))

    def test_every_command_knows_of_draws(self):
        graph = " --draws --edges edges "
        shown = self.nimber("solve --explain" + graph + "b d").stdout
        self.assertIn(
            "b d: the game is drawn (infinite nim value; exit 1).\n  Drawing move:", shown
        )
        self.assertIn("So the game is drawn.", shown)
        self.assertEqual(self.nimber("losses" + graph).stdout, "d\n")
        self.assertIn('label="a\\ndraw"', self.nimber("graph" + graph + "e").stdout)
        self.assertIn("3 moves.", self.nimber("moves" + graph + "b").stdout)
        self.refuses("solve --genus" + graph + "a", 2, "no misere value or genus")

    def test_a_drawn_match_says_so_and_can_be_ended(self):
        play = "play --draws --edges edges --save match e"
        shown = self.nimber(play, "draw\na\nhint\nb\ndraw\nn\n").stdout
        self.assertRegex(shown, r"no draw(.*\n)+This is a draw(.*\n)+You can keep the draw with")
        self.assertEqual(shown.count("This is a draw"), 1)
        self.assertIn("The match is drawn.\nScore: you have 0, and I have 0.", shown)
        self.refuses("play --resume match", 2, "give it by --edges")
        resumed = self.nimber("play --resume match --edges edges").stdout
        self.assertRegex(resumed, r"Endless play is a draw(.*\n)+The match is drawn")
        self.assertNotIn("Type draw", resumed)
        (self.folder / "edges").write_text("b a\na b\nb c\nc d\nb b\ne a\ne d\n")
        self.refuses("play --resume match --edges edges", 2, "other names")


unittest.main()
