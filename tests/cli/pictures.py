"""nimber plot and graph."""

import os
import re
import resource
import unittest
from xml.etree import ElementTree

from programs import ProgramTest


class Plots(ProgramTest):
    def plot(self, arguments):
        svg = ElementTree.fromstring(self.nimber(f"plot {arguments}").stdout)
        return svg, [text.text for text in svg.iterfind(".//{*}text")]

    def test_a_short_range_has_a_dot_for_each_heap(self):
        svg, texts = self.plot("-r kayles --to 200")
        for words in (
            "Nim values of kayles, 0.77",
            "heap size",
            "nim value",
            "preperiod 71",
            "period 12",
            "100",
        ):
            self.assertIn(words, texts)
        heights = [-float(dot.get("cy")) for dot in svg.iterfind(".//{*}circle")]
        values = [line["value"] for line in self.objects("values -r kayles --to 200")]
        self.assertEqual([sorted(set(heights)).index(height) for height in heights], values)

    def test_only_a_proved_period_is_marked(self):
        self.assertNotIn("period", " ".join(self.plot("-r officers --to 200")[1]))

    def test_a_long_range_is_drawn_as_density(self):
        svg, texts = self.plot("-r 0.007 --to 20000")
        self.assertIn("10,000", texts)
        self.assertLess(len(ElementTree.tostring(svg)), 2_000_000)
        strokes = "".join(path.get("d") for path in svg.iterfind("{*}g/{*}path"))
        values = {line["value"] for line in self.objects("values -r 0.007 --to 20000")}
        rows = {value // (max(values) // 380 + 1) for value in values}
        self.assertEqual({int(row) for row in re.findall(r" (\d+)h", strokes)}, rows)

    def test_odd_ranges_are_drawn(self):
        for arguments, tick in {
            "--to 0": "0",
            "-r 0.0 --to 5000": "5,000",
            "-r lasker --from 1e18 --to 1000000000000000050": "1,000,000,000,000,000,050",
            f"-r take:half --from {2**64 - 616} --to {2**64 - 1}": "18,446,744,073,709,551,000",
        }.items():
            self.assertIn(tick, self.plot(arguments)[1])

    def test_a_refusal_leaves_the_output_file_alone(self):
        self.assertEqual(self.nimber("plot --to 9 -o out").stdout, "")
        self.refuses("plot --to 1e18 -o out", 3, "2^32")
        self.refuses("graph 1e18 -o out", 3, "500 positions", "--max-positions")
        self.assertEqual((self.folder / "out").read_text(), self.nimber("plot --to 9").stdout)

    def test_a_full_disk_leaves_the_output_file_alone(self):
        (self.folder / "out").write_text("old")
        for command in "plot --to 99", "graph 3 4":
            done = self.nimber(
                f"{command} -o out",
                status=1,
                preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500)),
            )
            self.assertRegex(done.stderr, r"\Animber: cannot write out: File too large\n\Z")
            self.assertEqual((self.folder / "out").read_text(), "old")
            self.assertEqual(os.listdir(self.folder), ["out"])

    def test_an_unwritable_place_is_reported_before_the_work(self):
        (self.folder / "kept").touch(0o444)
        for place in "missing/out", "kept", ".":
            self.refuses(f"plot -r 0.007 --to 1e8 -o {place}", 1, f"cannot write {place}")
            self.refuses(f"graph 1e18 -o {place}", 1, f"cannot write {place}")

    def test_the_name_must_not_mislead(self):
        self.refuses("plot --to 9 -o x.PNG", 2, "writes SVG", "end it in .svg")
        self.refuses("graph 1 -o x.svg", 2, "DOT", "end it in .dot")
        self.assertEqual(os.listdir(self.folder), [])
        for arguments in "plot --to 9 -o x.svg", "graph 1 -o x.gv", "graph 1 -o x.png.txt":
            self.nimber(arguments)

    def test_a_link_or_a_device_stays_what_it_is(self):
        (self.folder / "link").symlink_to("real")
        self.nimber("graph 1 -o link")
        shown = self.nimber("graph 1 -o /dev/stdout").stdout
        self.assertEqual(((self.folder / "real").read_text(), shown[:7]), (shown, "digraph"))


class Graphs(ProgramTest):
    def test_wins_losses_and_winning_moves_are_marked(self):
        for arguments, count in ("1 2 3", 14), ("--misere 3 1 2", 14), ("-r kayles 5", 11):
            dot = self.nimber(f"graph {arguments}").stdout
            nodes = dict(re.findall(r'(p\d+) \[label="[^"]*\\n(win|loss)"', dot))
            arrows = re.findall(r"(p\d+) -> (p\d+)(.*);", dot)
            self.assertEqual((len(nodes), len(arrows)), (count, len(set(arrows))))
            self.assertEqual(dot.count("shape=box"), list(nodes.values()).count("loss"))
            for node, outcome in nodes.items():
                moves = [
                    (nodes[to] == "loss", "solid" in style)
                    for start, to, style in arrows
                    if start == node
                ]
                self.assertTrue(all(winning == bold for winning, bold in moves))
                won = any(winning for winning, _ in moves) if moves else "misere" in arguments
                self.assertEqual(outcome == "win", won)

    def test_the_limit_is_exact(self):
        self.nimber("graph 1 2 3 --max-positions 14")
        self.refuses("graph 1 2 3 --max-positions 13", 3, "--max-positions")
        edges = self.nimber("graph 1 2 3").stdout.count("->")
        self.nimber(f"graph 1 2 3 --max-edges {edges}")
        self.refuses(f"graph 1 2 3 --max-edges {edges - 1}", 3, f"--max-edges {edges}")
        self.refuses("graph 100", 3, "5050 edges", "--max-edges")
        for arguments in "1 3 5 7", "100 --max-edges 5050", "100 --max-positions 101":
            self.nimber(f"graph {arguments}")
        self.refuses("graph" + " 1" * 101, 3, "100 rows")


unittest.main()
