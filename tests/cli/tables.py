"""Tables and maps of several heaps, ordered counts, and the periods of outcomes."""

import re
import unittest
from itertools import combinations, product
from xml.etree import ElementTree

from programs import ProgramTest

GAME = "-r 'vector:(2,6),(3,3),(6,1),(5,9)*'"
LOST = "#e8590c"


class Tables(ProgramTest):
    def test_a_box_is_listed_in_dictionary_order(self):
        lines = self.nimber("values -r wythoff --to 19").stdout.splitlines()
        self.assertEqual((len(lines), lines[1], lines[10 * 20 + 19]), (400, "0 1 1", "10 19 23"))
        self.assertEqual(
            self.objects("values --rows 3 --from 2 --to 4"),
            [
                {"heaps": [a, b, c], "value": a ^ b ^ c}
                for a, b, c in product(range(2, 5), repeat=3)
            ],
        )
        self.assertEqual(self.nimber("values --rows 12 --from 1 --to 1").stdout, "1 " * 12 + "0\n")
        self.assertIn("\n1 1 1\n", self.nimber("values --rows 2 --to 1 --misere").stdout)
        self.assertEqual(len(self.objects("values -r chomp --rows 2 --from 1 --to 3")), 6)

    def test_what_needs_single_heaps_says_so(self):
        self.refuses("values -r wythoff --to 3 --summary", 2, "--summary is for single heaps")
        self.refuses("plot --rows 2 --to 3 --checkpoint x", 2, "--checkpoint is for single heaps")
        self.refuses("values -r 'nim;nim' --to 3", 2, "XOR of its parts'")
        self.refuses("values -r wythoff --rows 3 --to 3", 2, "no position of 3 rows")
        self.refuses("plot -r 'vector:(1,1,1)' --to 3", 2, "one heap or two, not 3")
        self.refuses("plot -r wythoff --to 3 --values --misere", 2, "normal play")

    def test_counts_may_be_ordered_and_modular(self):
        (found,) = self.objects("losses --rows 3 --to 7 --count --ordered --modulo 10")
        self.assertEqual((found["count"], found["ordered"], found["modulo"]), (4, True, 10))
        self.assertEqual(
            self.nimber("losses -r wythoff --to 2 --ordered").stdout, "0 0\n1 2\n2 1\n"
        )
        self.refuses("losses --rows 90 --to 7 --count --ordered", 3, "--modulo")
        self.refuses("losses --to 7 --modulo 3", 2, "--count")

    def test_a_modulus_may_be_a_sum(self):
        for text in "1e9+7", "10^9+7", "1000000007":
            self.assertEqual(
                self.objects(f"losses --to 1 --count --modulo {text}")[0]["modulo"], 10**9 + 7
            )
        self.refuses("losses --to 1 --count --modulo 2^63+2^63", 2, "past 2^64")

    def test_a_position_past_a_limit_is_never_passed_over(self):
        for command in "losses --count", "values", "plot --rows 2":
            self.refuses(f"{command} -r '{{2+}}!.0' --from 65536 --to 65540", 3, "65535")
            self.refuses(f"{command} -r cram --from 17 --to 18", 3, "256 cells")

    def test_a_digit_may_repeat(self):
        (found,) = self.objects("values -r '0.0^{299}7^{601}' --from 1999 --to 1999")
        self.assertEqual(found["value"], 6)
        self.refuses("solve -r '0.7^{4096}' 1", 3, "4096 digits")


class Maps(ProgramTest):
    def cells(self, arguments):
        """The colour of each cell, and the texts."""
        output = self.nimber(f"plot {arguments}").stdout
        self.assertLess(len(output), 3_000_000)
        svg, cells = ElementTree.fromstring(output), {}
        for path in svg.iterfind("{*}g[@shape-rendering]/{*}path"):
            for run in re.findall(r"M(\d+) (\d+)h(\d+)", path.get("d")):
                x, y, length = map(int, run)
                cells.update({(x + i, y): path.get("stroke") for i in range(length)})
        return cells, [text.text for text in svg.iterfind(".//{*}text")]

    def test_the_losses_are_marked(self):
        for flags in "", "--misere":
            cells, texts = self.cells(f"{GAME} --from 3 --to 52 {flags}")
            losses = self.objects(f"losses {GAME} --from 3 --to 52 {flags}")
            self.assertEqual(cells, {(x - 3, y - 3): LOST for x, y in (p["heaps"] for p in losses)})
            self.assertLessEqual({"first heap", "second heap", "loses", "50"}, set(texts))

    def test_the_legend_names_each_value_by_its_colour(self):
        for last in 8, 50:
            arguments = f"{GAME} --to {last}"
            cells, _ = self.cells(f"{arguments} --values")
            svg = self.nimber(f"plot {arguments} --values").stdout
            legend = re.findall(r"fill='(#\w+)'/><text[^>]*>(?:from )?(\d+)<", svg)
            self.assertEqual(len(dict(legend)), len(legend))
            for line in self.objects(f"values {arguments}"):
                colour = next(colour for colour, least in legend if int(least) <= line["value"])
                self.assertEqual(cells[tuple(line["heaps"])], colour)

    def test_small_maps_show_the_numbers(self):
        _, texts = self.cells("-r wythoff --to 19 --values")
        values = [str(line["value"]) for line in self.objects("values -r wythoff --to 19")]
        self.assertIn(" ".join(values), " ".join(texts))

    def test_what_is_no_position_stays_blank(self):
        cells, _ = self.cells("-r silver-dollar --rows 2 --to 5 --values")
        self.assertEqual(set(cells), set(combinations(range(1, 6), 2)))

    def test_a_large_map_has_blocks(self):
        cells, texts = self.cells("--rows 2 --to 999")
        self.assertEqual(set(cells), {(i, i) for i in range(500)})
        self.assertLessEqual({"A cell is 2 by 2 positions.", "from 50.000%"}, set(texts))


class Outcomes(ProgramTest):
    def test_outcomes_may_repeat_sooner_than_values(self):
        (values,) = self.objects("period -r take:4,6,11,14")
        (found,) = self.objects("period -r take:4,6,11,14 --outcomes")
        self.assertEqual((values["period"], found["period"], found["preperiod"]), (34, 17, 12))
        self.assertEqual((found["outcomes"], "outcomes" in values), ("normal", False))
        self.assertIn("Period 5,", self.nimber("period -r 0.123 --outcomes --misere").stdout)
        self.refuses("period -r 0.123 --misere", 2, "add --outcomes")
        self.refuses("period -r take:squares --outcomes", 3, "no theorem")
        self.refuses("period --outcomes --checkpoint x", 2, "leave out --checkpoint")

    def codes(self, arguments):
        return [line["code"] for line in self.objects(f"survey {arguments}")]

    def test_an_x_lies_between_the_amounts_beside_it(self):
        self.assertEqual(self.codes("take:2,5,x"), [f"take:2,5,{x}" for x in range(6, 101)])
        self.assertEqual(self.codes("allbut:2,x,5"), ["allbut:2,3,5", "allbut:2,4,5"])
        self.assertEqual(
            self.codes("take:x,x --max-amount 6"),
            [f"take:{a},{b}" for a, b in combinations(range(1, 7), 2)],
        )
        self.assertEqual(len(self.codes("take:x,x --max-amount 300 --shard 1/44850")), 1)
        self.refuses("survey take:2,x,3", 2, "names no game")
        for pattern in "take:x,x+1", "take:x,y", "vector:(1,x)":
            self.refuses(f"survey '{pattern}'", 2, f"'{pattern}' is no pattern")
        self.refuses("survey take:x,x,x,x,x,x", 3, "at most 4194304 games")

    def test_a_survey_file_holds_one_kind(self):
        kinds = "", "--misere", "--outcomes", "--outcomes --misere"
        for first, second in product(kinds, repeat=2):
            (self.folder / "out").unlink(missing_ok=True)
            self.nimber(f"survey take:2,5 {first} -o out")
            self.nimber(f"survey take:2,5 {second} -o out", status=0 if first == second else 2)
            self.assertEqual(len((self.folder / "out").read_text().splitlines()), 1)


unittest.main()
