"""nimber plot and graph."""

import re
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
            "-r take:half --from 18446744073709551000 --to 18446744073709551615": "18,446,744,073,709,551,000",
        }.items():
            self.assertIn(tick, self.plot(arguments)[1])

    def test_a_refusal_leaves_the_output_file_alone(self):
        self.assertEqual(self.nimber("plot --to 9 -o out").stdout, "")
        self.refuses("plot --to 1e18 -o out", 3, "2^32")
        self.refuses("graph 1e18 -o out", 3, "500 positions", "--max-positions")
        self.assertEqual((self.folder / "out").read_text(), self.nimber("plot --to 9").stdout)
        self.refuses("graph 1 -o missing/out", 1, "missing/out")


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
        self.refuses("graph" + " 1" * 101, 3, "100 rows")


unittest.main()
