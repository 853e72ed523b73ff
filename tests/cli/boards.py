"""Cram, Treblecross and Kayles on graphs, on the command line."""

import itertools
import json
import random
import signal
import subprocess
import time
import unittest

from programs import NIMBER, ProgramTest


def graph6(count, edges):
    bits = [(a, b) in edges for b in range(count) for a in range(b)] + [False] * 5
    groups = (bits[at : at + 6] for at in range(0, len(bits) - 5, 6))
    return chr(63 + count) + "".join(
        chr(63 + sum(bit << 5 - i for i, bit in enumerate(group))) for group in groups
    )


def node_value(left, edges):
    seen = {
        node_value({u for u in left if u != v and not {(u, v), (v, u)} & edges}, edges)
        for v in left
    }
    return next(value for value in itertools.count() if value not in seen)


def petersen(n):
    outer = [(i, (i + 1) % n) for i in range(n)]
    edges = outer + [(i, n + i) for i in range(n)] + [(n + i, n + (i + 2) % n) for i in range(n)]
    return graph6(2 * n, {tuple(sorted(edge)) for edge in edges})


class Boards(ProgramTest):
    def write(self, text, name="input.txt"):
        (self.folder / name).write_bytes(text.encode())
        return name

    def test_a_board_by_size_or_picture(self):
        wanted = self.objects("solve -r cram --value 3 6")
        self.assertEqual((wanted[0]["nim_value"], wanted[0]["heaps"]), (4, [3, 6]))
        for board in "3x6", "3,6", "....../....../......", "...... ...... ......":
            self.assertEqual(self.objects("solve -r cram --value " + board), wanted)
        self.assertIn(
            "..#/.../#..: the player to move wins.\n  Winning move: cover (",
            self.nimber("solve -r cram '..#/.../#..'").stdout,
        )
        self.refuses("solve -r cram ../...", 2, "row 2 has 3 cells")
        self.refuses("solve -r cram 17 16", 3, "at most 256")
        self.refuses("solve -r cram 3 4 3 5", 2, "make a sum")
        self.refuses("solve -r nim ../..", 2)

    def test_files_of_boards(self):
        wanted = self.objects("solve -r cram -f " + self.write("2 3 0 1\n3 3\n2 2 0 1 2\n"))
        for text in (
            "#../...\n3x3\n##/..\n",
            '\ufeff# boards\r\n"#../..."\r\n.../.../...  \r\n\r\n##/..',
            "#..\n...\n\n...\n...\n...\n\n\n##\n..\n",
            "x..\n...\n\n3 3\nXX\n..",
            "#..  # top\n# the middle\n...\n\n3 3 # plain\n##/.. # last\n",
            "# . .\n. . .\n\n.\t.\t.\n.,.,.\n. . .\n\n#;#\n.;.\n",
        ):
            self.assertEqual(self.objects("solve -r cram -f " + self.write(text)), wanted, text)
        self.refuses("solve -r cram", 2, "row 2 has 2 cells", given="...\n..\n")
        for slip in "O..\n...\n", "...\n#o.\n...\n", "OXO\n...\n", "...\nOXO\n...\n", "...\n3 3\n":
            self.assertEqual(self.objects("solve -r cram", slip, 2), [], slip)
        self.assertEqual(self.objects("solve -r cram '# . .' '. . .'"), wanted[:1])
        self.assertEqual(
            self.objects("solve -r treblecross . . X . ."),
            self.objects("solve -r treblecross", ".,.,X,.,."),
        )

    def test_treblecross_counts_cells(self):
        self.assertEqual(
            self.nimber("losses -r treblecross --to 22").stdout.split()[1:], ["6", "12", "22"]
        )
        answer = self.objects("solve -r treblecross --all ...X.....")[0]
        self.assertEqual(
            [move["words"] for move in answer["winning_moves"]],
            [f"mark cell {cell}, leaving '{after}'" for cell, after in self.winning("...X.....")],
        )
        lines = self.objects("solve -r treblecross", "..X....\nX.X\n6\n.....\n")
        self.assertEqual([line["outcome"] for line in lines], ["win", "win", "loss", "win"])
        self.refuses("period -r treblecross", 2, "0.007")
        self.refuses("survey treblecross", 2, "0.007")

    def winning(self, strip):
        after = [(i + 1, strip[:i] + "X" + strip[i + 1 :]) for i, c in enumerate(strip) if c == "."]
        return [move for move in after if "XXX" in move[1] or not self.winning(move[1])]

    def test_a_graph_from_its_edges(self):
        path = self.write("1 2\n2 3\n4 3\n2 1\n9\n")
        answer = self.objects(f"solve -r node-kayles --edges {path} --value")[0]
        self.assertEqual(answer["rules"], "node-kayles:1-2,2-3,3-4,9")
        self.assertEqual((answer["heaps"], answer["nim_value"]), ([1, 2, 3, 4, 9], 1))
        self.assertEqual(self.objects("solve --value -r " + answer["rules"]), [answer])
        self.assertEqual(
            self.objects(f"solve -r arc-kayles --edges {path} --value 1 2 3")[0]["nim_value"], 1
        )
        self.assertEqual(len(self.objects("moves -r arc-kayles --edges -", "a b\nb c\n")), 2)
        self.assertEqual(
            self.objects("solve arc-kayles:1-2,2-3,3-4= cram=../.. nim=2")[0]["outcome"], "loss"
        )
        self.refuses("solve -r node-kayles --edges -", 2, "vertex b has a loop", given="a b\nb b\n")
        chain = "".join(f"{v} {v + 1}\n" for v in range(256))
        self.refuses("solve -r arc-kayles --edges -", 3, "at most 256", given=chain)
        self.refuses("solve -r node-kayles", 2, "--edges")

    def test_names_stay_text(self):
        path = self.write('from,to\n"a ""b"" \\",<c>\n<c>,d\n', "edges.csv")
        answer = self.objects(f"solve -r arc-kayles --edges {path} --all")[0]
        self.assertEqual(answer["heaps"], ['a "b" \\', "<c>", "d"])
        self.assertEqual(len(answer["winning_moves"]), 2)
        backslash = graph6(5, {(0, 2), (1, 2), (0, 3), (2, 3)})
        self.assertIn("\\", backslash)
        self.assertEqual(
            self.objects(f"solve -r 'node-kayles:{backslash}'")[0]["rules"][12:], backslash
        )
        self.assertNotIn(backslash + '"', self.nimber(f"graph -r 'node-kayles:{backslash}'").stdout)

    def test_a_line_for_each_graph_in_order(self):
        draw = random.Random(21)
        graphs = []
        for _ in range(300):
            count = draw.randrange(7)
            pairs = itertools.combinations(range(count), 2)
            graphs.append((count, {pair for pair in pairs if draw.random() < 0.4}))
        lines = [petersen(15)] + [graph6(*graph) for graph in graphs]
        values = [1] + [node_value(set(range(count)), edges) for count, edges in graphs]
        given = "\ufeff" + "\r\n".join(lines) + "\r\n\r\n"
        for threads in 1, 4:
            found = self.objects(
                f"solve -r node-kayles --graphs - --value --threads {threads}", given
            )
            self.assertEqual(
                [(x["graph"], x["nim_value"]) for x in found], list(zip(lines, values, strict=True))
            )
        self.assertEqual(
            self.nimber("solve -r arc-kayles --graphs - --value", ">>graph6<<Bw\n:Fa@x^\n").stdout,
            ">>graph6<<Bw: the player to move wins (nim value 1).\n"
            ":Fa@x^: the player to move loses (nim value 0).\n",
        )

    def test_a_bad_graph_costs_only_its_own_line(self):
        done = self.nimber("solve -r node-kayles --graphs -", "Bw\nBww\n1 2\n;Bo\n~?C@\nA_\n", 2)
        self.assertEqual([line[:2] for line in done.stdout.splitlines()], ["Bw", "A_"])
        for cause in (
            "line 2: graph6 of 3",
            "line 3: this is no",
            "line 4: incr",
            "line 5: a graph may",
        ):
            self.assertIn(cause, done.stderr)
        self.refuses("solve --graphs -", 2, "-r node-kayles")
        self.refuses("solve -r node-kayles --graphs - --all", 2, "leave out --all")
        done = self.nimber(
            "solve -r arc-kayles --graphs - --time-limit 0.1", petersen(31) + "\nA_", 3
        )
        self.assertEqual(
            [line.split(": ")[1][:7] for line in done.stdout.splitlines()], ["unknown", "the pla"]
        )

    def test_a_match_is_played_saved_and_resumed(self):
        played = self.nimber(
            "play -r cram 3 3 --players 2 --save m", "1 1 2 2\n(1,1) (1,2)\n"
        ).stdout
        self.assertIn("Not a move: a move covers two free cells", played)
        self.assertIn("        1  2  3\n    1   #  #  .\n    2   .  .  .\n", played)
        self.assertIn("    1   #  #  .\n", self.nimber("play --resume m").stdout)
        played = self.nimber("play -r treblecross 7 --quiet", "3\n4\n").stdout
        self.assertIn("I win", played)

        path = self.write("a b\nb c\nc d\nd e\n")
        self.nimber(f"play -r arc-kayles --edges {path} --players 2 --misere --save n", "b c\n")
        self.assertIn("position: a d e", self.nimber(f"play --resume n --edges {path}").stdout)
        self.refuses("play --resume n", 2, "--edges")
        self.nimber("play -r node-kayles:1-2,2-3,7 --players 2 --save o", "1\n")
        self.assertIn("position: 3 7", self.nimber("play --resume o").stdout)

    def test_a_search_is_saved_at_a_signal_and_resumed(self):
        run = self.folder / "run"
        endless = "solve -r cram 7 9 --checkpoint run --checkpoint-every 0.05"
        with subprocess.Popen(
            NIMBER + endless.split(),
            cwd=self.folder,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            text=True,
        ) as process:
            while process.poll() is None and not (run.exists() and run.stat().st_size > 1000):
                time.sleep(0.005)
            self.refuses("solve -r cram 2 3 --checkpoint run", 1, "in use")
            process.send_signal(signal.SIGTERM)
            self.assertIn("interrupted", process.stderr.read())
        self.assertEqual(process.returncode, -signal.SIGTERM)

        run.unlink()
        first = self.objects("solve -r cram 4 7 --value --checkpoint run")
        saved = run.read_bytes(), run.stat().st_ino
        self.assertEqual(self.objects("solve -r cram 4 7 --value --checkpoint run"), first)
        self.refuses("solve -r chomp 3 3 --checkpoint run", 2, "of the game cram", "untouched")
        self.refuses("solve -r cram 3 3 --checkpoint run --memory 12K", 3, "--memory")
        self.refuses("values -r 0.6 --to 9 --checkpoint run", 2, "of a search")
        self.assertEqual((run.read_bytes(), run.stat().st_ino), saved)
        self.refuses("solve --edges - 1 --checkpoint other", 2, "no checkpoints", given="1 2\n")

    def test_heaps_in_normal_play_save_their_values(self):
        self.nimber("solve -r 0.007 3000 --checkpoint run")
        done = self.nimber("period -r 0.007 --to 0 --checkpoint run --json", status=3)
        self.assertEqual(json.loads(done.stdout)["checked_to"], 3000)


unittest.main()
