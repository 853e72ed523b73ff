"""The files that nimber solve reads."""

import unittest

from programs import ProgramTest


class Files(ProgramTest):
    def test_a_file_as_people_save_it_reads_like_the_clean_one(self):
        clean = self.objects("solve", "3 4 5\n1 1\n10\n")
        self.assertEqual(len(clean), 3)
        for saved in [
            b"3 4 5\r\n1 1\r\n10",
            b"3 4 5\r1 1\r10\r",
            b"\xef\xbb\xbf3;4;5\r\n1;1;\r\n;;\r\n10;;\r\n",
            b'"3","4","5"\n"1","","1"\n\n  \n"10"\n',
            b"Nim, week 3\n-----\nHeap 1,Heap 2,Heap 3\n3.0,4.0,5.0\n1.0,1.0,\n10.0,,\n",
            b"\xef\xbb\xbfsep=;\n\xc3\x9cbung\n3;4;5\n1;1\n10\n",
            b"# heaps [a b c]\n3\t4\t5 # won\n[1, 1]\n1e1\n",
        ]:
            (self.folder / "saved.csv").write_bytes(saved)
            self.assertEqual(self.objects("solve -f saved.csv"), clean)

    def test_a_bad_line_costs_no_other_answer(self):
        lines = "a,b\n1 2\n\n7 1.2E+18\n[]\n99999999999999999999\n3 \0\n3 3\n"
        heaps = [answer["heaps"] for answer in self.objects("solve", lines, 2)]
        self.assertEqual(heaps, [[1, 2], [], [3, 3]])
        causes = "line 1, column 1", "title", "line 4, column 3", "spreadsheet", "line 6", "64 bits"
        self.refuses("solve -f -", 2, *causes, given=lines)

    def test_too_many_rows_cost_no_other_answer(self):
        done = self.nimber("solve --json", "1 " * (2**24 + 1) + "\n5\n", 3)
        self.assertIn("the limit is 16777216", done.stderr)
        self.assertIn('"heaps":[5]', done.stdout)

    def test_utf16_is_never_misread(self):
        for encoding in "utf-16", "utf-16-le", "utf-16-be":
            done = self.nimber("solve --json", "12 4\r\n5 6\r\n".encode(encoding), 2)
            self.assertEqual(done.stdout, "")
            self.assertRegex(done.stderr, r"\Animber: .*line 1.*UTF-16.*\n\Z")

    def test_an_unreadable_file_is_named(self):
        self.refuses("solve -f missing.txt", 1, "missing.txt", "No such file")
        self.refuses("solve -f /dev/null", 0, "is empty")
        self.refuses("solve -f .", 1, "directory")

    def test_only_words_above_the_first_configuration_are_titles(self):
        self.refuses("solve", 0, "line 1", "skipped as a title", given="a b\n1 2\n")
        for lines in "1 2\na b\n", "3 4 x\n1 2\n", "3 x\n1 2\n", "1.5\n1 2\n", "#N/A\n1 2\n":
            self.assertNotIn("title", self.nimber("solve", lines, 2).stderr)
        self.refuses("solve", 2, "no configuration", given="Ann,3\nBo,4\n")

    def test_commas_part_the_cells_of_a_csv_file(self):
        for name, text, heaps in (
            ("a.csv", "120,250,333\n", [[120, 250, 333]]),
            ("A.CSV", "1,250\n120,0,333\n", [[1, 250], [120, 0, 333]]),
            ("a.txt", "120,250,333\n", []),
            ("a.csv", '"120,250",333\n', []),
            ("a.csv", "1,000\n", []),
            ("a.csv", "1,####,3\n", []),
            ("a.csv", "1;2\n1,250\n", [[1, 2]]),
        ):
            (self.folder / name).write_text(text)
            status = 0 if len(heaps) == text.count("\n") else 2
            answers = self.objects(f"solve -f {name}", status=status)
            self.assertEqual([answer["heaps"] for answer in answers], heaps)


class Contests(ProgramTest):
    LAYOUTS = "2\n2\n1 1\n3\n2 1 3\n", "2\r\n2 1 1\r\n\r\n3 2 1 3"

    def test_counts_are_not_positions(self):
        for text in *self.LAYOUTS, "Sample\n2 2 1 1 3 2 1 3", "2\n2\n1\n1\n3\n2\n1\n3\n":
            answers = self.objects("solve --counted --misere", text)
            self.assertEqual(
                [(a["heaps"], a["outcome"]) for a in answers],
                [([1, 1], "win"), ([2, 1, 3], "loss")],
            )
        answers = self.objects("solve --counted", "2 0 1 5")
        self.assertEqual([a["heaps"] for a in answers], [[], [5]])
        self.assertEqual(self.objects("solve --counted", "0\n"), [])

    def test_only_that_shape_gets_the_suggestion(self):
        for text in self.LAYOUTS:
            self.refuses("solve", 0, "--counted", given=text)
        others = "0\n", "2\n2\n1 1\n", "1\n2\n1 1\n5\n", "1\n2\n1\n1\n", "1 1\n5\n", "1\n2\n1 1 1"
        for text in others:
            self.assertEqual(self.nimber("solve", text).stderr, "")

    def test_a_wrong_count_is_named(self):
        for text, status, cause in (
            ("2\n1\n5\n", 2, "ends before case 2 of 2"),
            ("1\n3\n1 2\n", 2, "in the middle of case 1"),
            ("1\n2\n1 2 3\n", 2, "line 3: the file goes on after the 1 case"),
            ("2\n3\n1 1\n3\n2 1 3\n", 0, "line 3: note: this case's count is 3"),
            ("1\n1e18\n", 3, "the limit is 16777216"),
        ):
            self.refuses("solve --counted", status, cause, given=text)
        self.assertEqual(len(self.objects("solve --counted", "3\n1 5\n1 x\n1 5\n1 5\n", 2)), 1)
        self.refuses("solve --counted 1 2", 2, "for a file")


unittest.main()
