"""The files that nimber solve reads."""

import json
import os
import pty
import resource
import select
import subprocess
import time
import unittest

from programs import NIMBER, ProgramTest


class InputTest(ProgramTest):
    def reads(self, text, heaps, flags="", status=0):
        with self.subTest(text=text[:80], flags=flags):
            done = self.nimber(f"solve --json {flags}", text, status)
            answers = map(json.loads, done.stdout.splitlines())
            self.assertEqual([answer["heaps"] for answer in answers], heaps)
            if status == 0:
                self.assertRegex(done.stderr, r"\A(nimber: note: .*\n)*\Z")

    def answers_nothing(self, text, *causes, flags="", status=2):
        with self.subTest(text=text[:80], flags=flags):
            done = self.nimber(f"solve {flags}", text, status)
            self.assertEqual(done.stdout, "")
            for cause in causes:
                self.assertIn(cause, done.stderr)


class Files(InputTest):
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
        causes = "line 1 is skipped", "line 4, column 3", "spreadsheet", "line 6", "64 bits"
        self.refuses("solve -f -", 2, *causes, given=lines)

    def test_too_many_rows_cost_no_other_answer(self):
        done = self.nimber("solve --json", "1 " * (2**24 + 1) + "\n5\n", 3)
        self.assertIn("the limit is 16777216", done.stderr)
        self.assertIn('"heaps":[5]', done.stdout)

    def test_utf16_is_never_misread(self):
        for encoding in "utf-16", "utf-16-le", "utf-16-be":
            words = self.nimber("solve", "Nim\n12 4\n".encode(encoding), 2)
            self.assertRegex(words.stderr, r"\Animber: .*line 1.*UTF-8\n\Z")
            done = self.nimber("solve --json", "12 4\r\n5 6\r\n".encode(encoding), 2)
            self.assertEqual(done.stdout, "")
            self.assertRegex(done.stderr, r"\Animber: .*line 1.*UTF-16.*\n\Z")

    def test_an_unreadable_file_is_named(self):
        self.refuses("solve -f missing.txt", 1, "missing.txt", "No such file")
        self.refuses("solve -f /dev/null", 0, "is empty")
        (self.folder / "one.txt").write_text("3 4")
        self.reads("", [[3, 4]], "-f one.txt")
        self.reads("", [])
        self.refuses("solve -f .", 1, "directory")

    def test_words_above_the_first_configuration_are_titles(self):
        for title in (
            "Nim",
            "a b",
            "Nim, week 3",
            "Nim (3 heaps)",
            "Game of Nim",
            "Nim game",
            "Test heaps",
            "Test A",
            "Index of positions",
            "Heap 1 Heap 2",
            "Heap #0,Heap #1",
            "2024-03-01 12:30 export",
            "Date:,1.3.2024",
            "Nim # 3 4 5",
            "\u0418\u0433\u0440\u0430",
            "-----",
            ' "====="',
        ):
            self.reads(title + "\n3 4\n", [[3, 4]])
        self.refuses("solve", 0, "line 2 is skipped as a title", given="\nNim\n1 2\n")
        self.refuses("solve", 0, "lines 1 to 3 are skipped", given="Nim\n\n---\n1 2\n")
        self.answers_nothing("Ann\nBo\n", "from line 1 on, but no configuration")

    def test_what_may_be_data_is_no_title(self):
        for line in (
            "NA,3",
            "NA NA",
            "#REF!,#REF!",
            "three heaps,3",
            "three heaps\t3",
            "the heaps [3]",
            "the heap=3",
            "Ann 3",
            "a b 3",
            "Ann 3 # is to move",
            "Case one: 3 4",
            "kayles 1 nim 2",
            "nim 1 dot 2",
            "heap 3 heap 4",
            "heap 1 heap 4",
            "heap 1",
            "kayles=7 wythoff=3,5",
            "a b {'color': 'red'}",
            "3 4 x",
            "3x",
            "1.5",
            "Nim,\u22123",
            "Nim,\u00a73",
            "\uff13 \uff14",
            "?",
            "--",
        ):
            self.reads(line + "\n1 2\n", [[1, 2]], status=2)
        self.refuses("solve", 2, "line 1", "If this line is a title", given="Week 3\n1 2\n")
        self.assertNotIn("title", self.nimber("solve", "2^64", 2).stderr)
        self.refuses("solve", 2, "sum on the command line", given="1 2\nnim=3\n")
        for text in "1 2\nNim # a=3\n", "a,b\nNA,3\n":
            self.assertRegex(self.nimber("solve", text, 2).stderr, r"2\^40\n\Z")

    def test_an_empty_cell_never_shifts_heaps_whose_order_matters(self):
        for line in (
            "3,,3",
            '3,,"",3',
            ",3,3",
            "3; ;3",
            '"3","","3"',
            "[3,,3]",
            "3\t\t3",
            "\t3\t3",
            "\t3",
        ):
            self.reads(line + "\n1 2\n", [[1, 2]], "-r staircase", 2)
        for line in "3,3,,", "\t3 3", "3 3\t", "3,\t3", "\t3,3", "3,3 # ,,3", "\ufeff3;3":
            self.reads(line, [[3, 3]], "-r staircase")
        for rules in "nim", "kayles", "moore:2":
            self.reads("3,,3", [[3, 3]], f"-r {rules}")
            self.reads("", [[3, 3]], f"-r {rules} 3,,3")
        self.refuses("solve -r wythoff", 2, "line 1", "a cell is empty", given="3,,3")
        for words in "-r staircase 3,,3", "staircase=3, ,3 nim=1", "moore:2=1 staircase=,3":
            for command in "solve", "moves", "play":
                self.refuses(f"{command} {words}", 2, "a cell is empty")

    def test_commas_part_the_cells_of_a_csv_file(self):
        for name, text, heaps in (
            ("a.csv", "120,250,333\n", [[120, 250, 333]]),
            ("A.CSV", "1,250\n120,0,333\n", [[1, 250], [120, 0, 333]]),
            ("a.csv", "5,100\n5,900\n", [[5, 100], [5, 900]]),
            ("a.csv", "Nim\n1,250\n1,x\n", [[1, 250]]),
            ("a.txt", "Nim, week 3\n1,250\n", []),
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


class Headers(InputTest):
    def test_columns_that_label_rows_are_no_heaps(self):
        for text in (
            "id,a,b\n7,100,200\n8,1,2\n",
            "\ufeffGame ID;Left;Right\r\nA1;100;200\r\n;;\r\n# none\r\nA2;1;2 # a; b; c\r\n",
            "Nim\ngame,left,right\n----\n7,100,200\n8,1,2\n",
            ",a,b\n0,100,200\n1,1,2\n",
            "id,a,b\ntext,stones,stones\n7,100,200\n8,1,2\n",
            "Class ID,seven\nleft,right,winner\n100,200,1\n1,2,1\n",
            ",0,1\n0,100,200\n1,1,2\n",
            "Unnamed: 0,left,right\n0,100,200\n1,1,2\n",
            '"","left","right"\n"1",100,200\n"2",1,2\n',
            "#,left,right\n1,100,200\n2,1,2\n",
            '"#","left","right"\n1,100,200\n2,1,2\n',
            "#\tleft\tright\n1\t100\t200\n2\t1\t2\n",
            "Row,Row 1,Row 2\n1,100,200\n2,1,2\n",
            "row number,Row A,Row B\n1,100,200\n2,1,2\n",
            'a,b,winner,note\n100,200,1,"won, 3 to 2"\n1,2,1\n',
            "a,id,b\n100,7,200\n1,8,2\n",
            "id  left  right\n7  100  200 # a b\n8\t1\t2\n",
            "case Heap 1 Heap 2\n7 100 200\n8 1 2\n",
            'id,game\n7,"100 200"\n8,"[1,2]"\n',
            "-> id -> a -> b\n7 100 200\n8 1 2\n",
            "id,a,b\nNim\n7,100,200\n8,1,2\n",
            "h1,h1\n100,200\n1,2\n",
            "id heaps\n7 100 200\n8 1 2\n",
            '"test" "heaps"\n7 100 200\n8 1 2\n',
            ",,a,,b\n,,100,,200\n,,1,,2\n",
            "a,,b\n100,200\n1,2\n",
            "a,b\n100,200\n1,2\n",
            "heap1,heap2\n100,200\n1,2\n",
            "row,col\n100, 200\n1,2\n",
            "id,index\n100, 200\n1,2\n",
            "Nim, week 3\n100, 200\n1,2\n",
            "id,heaps,winner\n7,100 200,1\n8,1 2,1\n",
            "#\ta comment\n100\t200\n1\t2\n",
            "# id,a,b\n100 200\n1 2\n",
        ):
            self.reads(text, [[100, 200], [1, 2]], "-r staircase")
        self.reads("id,position\n7,3 4\n", [[3, 4]])
        self.reads("n,k\n5,2\n", [[5, 2]], "-r fibonacci-nim")
        self.reads("id,h2,h1,h3\n7,3,,4\n", [[3, 4]])
        self.reads("a,b,c\n3,4,5\n", [[3, 4, 5]], "-r staircase")
        self.reads("a,b\n1,2,\n", [[1, 2]])
        self.reads("a,a,b\n3,4,5\n", [[3, 4, 5]], "-r staircase")
        self.reads("a,b\n3,4,5\n", [[3, 4, 5]])
        self.reads("id,heaps\n1,4,5\n", [[4, 5]])
        self.reads(",1,2\n,0,1\n", [[1, 2], [0, 1]])
        self.reads("5,0,1\n", [[5, 0, 1]])
        self.reads("\t0\t1\n", [[0, 1]])
        self.refuses("solve", 0, "column 2 is skipped", given="a,id,b\n1,2,3\n")

    def test_a_header_that_leaves_doubt_gets_no_answer(self):
        for text, cause in (
            ("row,a,b\n1,3,4\n", "'row' may be no column of heaps"),
            ("row,h1\n1,3\n", "'row' may be no column of heaps"),
            ("n,h1,h2\n2,3,4\n", "'n' may be no column of heaps"),
            ('n,heaps\n2,"3 4"\n', "'n' may be no column of heaps"),
            ('"V1" "V2"\n"1" 3 4\n', "after row numbers"),
            ("   a  b\n0  3  4\n", "after row numbers"),
            ("left\tright\n1\t3\t4\n", "after row numbers"),
            ("Name,Ann\n3,4\n", "'Name' may be no column of heaps"),
            (",0,1\n,3,4\n", "'0' may be a heap"),
            ("step2,step1\n3,4\n", "'step1' is out of order"),
            ("c,b,a\n3,4,5\n", "'b' is out of order"),
        ):
            self.answers_nothing(text, "line 1: ", cause, "put '# '", flags="-r staircase")

    def test_a_row_that_does_not_fit_the_header_is_refused(self):
        for text, cause in (
            ("id,a,b\n1,3,4,5\n", "do not fit"),
            ("a,b,winner\n3 4 1\n", "do not fit"),
            (",a,b\n3,4\n", "do not fit"),
            ("a b c winner\n3 4 1 \n", "do not fit"),
            ("id,a,b\nTotal,3,4\n", "sums up"),
            ("id,a,b\n1,,\n", "no number"),
            ("id,a,b\n1,,4\n", "a cell is empty"),
            ("id,a,,b\n1,,,4\n", "a cell is empty"),
            ('id,heaps\n1,"3,,4"\n', "a cell is empty"),
            ('a,b,note\n3,4,"see\n', "quoted cell"),
            ("id;a\n1;2,5\n", "decimal comma"),
            ("id\ta\n1\t2,5\n", "decimal comma"),
            ("id,a,b\n1,3,#N/A\n", "column 5: '#N/A'"),
        ):
            self.answers_nothing(text, "line 2", cause, flags="-r staircase")


class Contests(InputTest):
    SHAPES = (
        "2\n2\n1 1\n3\n2 1 3\n",
        "Sample\r\n2\r\n2 1 1\r\n\r\n3 2 1 3",
        "2\n2\n1 1\n3 2 1 3\n",
        "2\n1 1\n3\n2 1 3\n0\n",
        "2 1 1\n3 2 1 3\n",
        "2 1 1\n3 2 1 3\n0\n",
    )

    def test_counts_are_not_positions(self):
        free = (
            "2 2 1 1 3 2 1 3",
            "2\n2\n1\n1\n3\n2\n1\n3\n",
            "2\n2 1 1 3 2 1 3",
            "2 2\n1 1 3\n2 1 3",
        )
        for text in *self.SHAPES, *free, "[]\n[2]\n[2, 1, 1]\n[3, 2, 1, 3]":
            self.reads(text, [[1, 1], [2, 1, 3]], "--counted")
        for text, cases in (
            ("3\n7 11 13\n2\n5 5\n0\n", [[7, 11, 13], [5, 5]]),
            ("3\n7 11 13\n2\n5 5\n", [[7, 11, 13], [5, 5]]),
            ("3 2 1 3", [[2, 1, 3]]),
            ("2\n1 1\n3\n2 1 3\n", [[1, 1], [2, 1, 3]]),
            ("2\n1 5\n0\n", [[1, 5]]),
            ("1\n2\n1\n5\n", [[1, 5]]),
            ("1\n5\n", [[5]]),
            ("2 0 1 5", [[], [5]]),
            ("1\n1\n0\n", [[0]]),
            ("1\n0\n", [[]]),
            ("0\n", []),
        ):
            self.reads(text, cases, "--counted")

    def test_exactly_such_a_shape_gets_no_answer(self):
        more = "3\n7 11 13\n", "1\n1\n5\n", "2 3 4\n0\n", "2 3 4\n2 5 5\n2 1 1\n", "2 1 1\n1 5\n"
        for text in *self.SHAPES, *more:
            self.answers_nothing(text, "; --counted reads", "--no-counted")
            lines = [line.split() for line in text.replace("Sample", "").splitlines()]
            self.reads(text, [list(map(int, line)) for line in lines if line], "--no-counted")
        self.answers_nothing("2\n3 4\n5 6\n", "first line counts the others", "--no-counted")

    def test_any_other_file_is_answered_line_by_line(self):
        for text in (
            "0",
            "1\n0",
            "1\n5",
            "1\n3 4",
            "2 3 4",
            "2 3 4\n2 5 5",
            "1 2\n1 3\n1 4",
            "2\n2\n1 1",
            "1\n2\n1 1\n5",
            "1\n2\n1\n1",
            "1 1\n5",
            "1\n2\n1 1 1",
            "3\n4\n5\n6",
            "2\n3 4\n5 6 7",
            "3\n3 4\n5 6",
            "2 9\n3 4\n5 6",
            "2 1 1\n3\n2 1 3",
            "2 1 1\n0\n2 1 1",
        ):
            self.reads(text, [list(map(int, line.split())) for line in text.splitlines()])
        self.reads("[2]\n[1, 1]\n", [[2], [1, 1]])
        self.reads("2\nx\n1 1\n", [[2], [1, 1]], status=2)
        self.refuses("solve -r wythoff", 2, "line 2: this game", given="# one\n1\n3 4\n")

    def test_a_file_that_does_not_fit_gets_no_answer(self):
        for text, *causes in (
            ("2\n1\n5\n", "it ends before case 2 of 2", "line 2 has 1 heap where the count is 2"),
            ("1\n3\n1 2\n", "in the middle of case 1 of 1"),
            ("1\n2\n1 2 3\n", "line 3 goes on after the 1 case", "line 3 is not laid out"),
            ("2\n3\n1 1\n3\n2 1 3\n", "line 3 has more or fewer heaps than its count"),
            ("2\n3 1 1\n3 2 1 3\n", "line 2 has more or fewer heaps than its count"),
            ("3\n7 11 13\n0\n5\n", "line 4 goes on after the closing 0"),
            ("3\n7 11 13\n2\n", "the last count has no heaps"),
            ("3\n1 5\n1 x\n1 5\n1 5\n", "line 3, column 3"),
        ):
            self.answers_nothing(text, *causes, flags="--counted")
        self.refuses("solve --counted 1 2", 2, "for a file")
        self.refuses("solve --counted --no-counted", 2, "not both")

    def test_a_long_file_keeps_its_order(self):
        cases = [[i, 1, 2] for i in range(40000)] + [[5]]
        text = "".join(f"{len(case)} {' '.join(map(str, case))}\n" for case in cases)
        self.reads(text, cases, "--counted")
        self.answers_nothing(text, "--no-counted")
        self.answers_nothing(text + "2 1", "line 40002", flags="--counted")
        self.refuses("solve -r euclid --counted", 2, "line 40001: this game", given=text)

    def test_a_full_disk_is_named(self):
        def limit():
            resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))

        options = {"preexec_fn": limit, "restore_signals": False}
        done = self.nimber("solve --counted", "1 5\n" * 40000, 1, **options)
        self.assertEqual(done.stdout, "")
        self.assertIn("temporary file", done.stderr)

    def test_lost_output_ends_the_reading(self):
        with open("/dev/full", "wb") as full:
            text = "2\n2\n1 1\n" + "9 9 9\n" * 9999 + "x\n"
            done = self.nimber("solve", text, 1, stdout=full)
        self.assertRegex(done.stderr, r"\Animber: cannot write.*\n\Z")

    def test_endless_input_of_that_shape_is_answered(self):
        text = ("65535" + " 1" * 65535 + "\n") * 258
        done = self.nimber("solve", text, 2)
        self.assertEqual(done.stdout.count("to move"), 258)
        self.assertIn("answers above may be to its counts", done.stderr)


class Conversations(ProgramTest):
    def talk(self, flags, steps, status, terminal):
        """Each step is text to send, and the heaps that must be answered before the next."""
        ours, theirs = pty.openpty() if terminal else reversed(os.pipe())
        command = [*NIMBER, "solve", "--json", *flags]
        with subprocess.Popen(command, stdin=theirs, stdout=-1, stderr=-1, bufsize=0) as run:
            os.close(theirs)
            with open(ours, "wb", 0) as keys:
                for text, heaps in steps:
                    keys.write(text.encode())
                    self.assertTrue(select.select([run.stdout], [], [], 60)[0], text)
                    self.assertEqual(json.loads(run.stdout.readline())["heaps"], heaps)
                if terminal:
                    keys.write(b"\4")
                    run.wait()
            output, message = run.communicate()
        self.assertEqual((output, run.returncode), (b"", status), message)
        return message.decode()

    def test_a_terminal_is_answered_line_by_line(self):
        self.talk([], [("2\n", [2]), ("1 1\n", [1, 1])], 0, True)

    def test_a_terminal_is_answered_case_by_case(self):
        self.talk(["--counted"], [("2\n2\n1 1\n", [1, 1]), ("1 5\n", [5])], 0, True)
        self.talk(["--counted"], [("3\n7 11 13\n", [7, 11, 13]), ("1\n5\n0\n", [5])], 0, True)
        message = self.talk(["--counted"], [("2\n7 11\n1 1 1 1 1 1 1 5\n", [7, 11])], 2, True)
        self.assertIn("does not fit --counted: line 3", message)

    def test_a_pipe_of_no_such_shape_is_answered_before_its_end(self):
        """The pipe is never silent for long, so only the shape can let the answers out."""
        for start in b"3 2\n", b"1\n2\n1 1\n5\n", b"9 9 9\n":
            with subprocess.Popen([*NIMBER, "solve"], stdin=-1, stdout=-1, bufsize=0) as run:
                run.stdin.write(start)
                for _ in range(600):
                    if select.select([run.stdout], [], [], 0.1)[0]:
                        break
                    run.stdin.write(b"\n")
                else:
                    self.fail(start)
                self.assertIn(b"to move", run.communicate()[0])

    def test_a_pipe_may_be_slow_to_begin(self):
        with subprocess.Popen([*NIMBER, "solve"], stdin=-1, stdout=-1, stderr=-1) as run:
            time.sleep(1.5)
            self.assertEqual((run.communicate(b"2\n1 1\n")[0], run.returncode), (b"", 2))

    def test_a_pipe_that_waits_for_an_answer_gets_it(self):
        self.talk([], [("21\n# next\n", [21]), ("5\n", [5])], 0, False)
        message = self.talk([], [("2\n", [2]), ("1 1\n", [1, 1])], 2, False)
        self.assertIn("--no-counted", message)


unittest.main()
