"""nimber play."""

import contextlib
import os
import pty
import re
import resource
import subprocess
import unittest

from machines import without_locks
from programs import NIMBER, ProgramTest


class Play(ProgramTest):
    def play(self, arguments, *typed):
        return self.nimber(
            f"play --seed 1 {arguments}", "".join(f"{line}\n" for line in typed)
        ).stdout

    def test_the_default_game_is_marienbad_and_the_human_starts(self):
        text = self.play("")
        self.assertIn("  row 1: 1  |\n  row 2: 3  | | |\n  row 3: 5  | | | | |\n  row 4: 7", text)
        self.assertTrue(text.endswith("Your move: \nGoodbye.\n"))
        self.assertNotIn("I play", text)
        self.assertIn("  row 1: 1000\n", self.play("1000", "quit"))

    def test_either_side_can_win(self):
        self.assertIn("You win. Congratulations!", self.play("-r take:1-2 4", "1", "take 2", "1"))
        self.assertIn(
            "I play row 1: take 3, leaving nothing.\n\n  row 1: 0\n\nNo move is left. I win.",
            self.play("--first computer 3"),
        )
        self.assertIn("I win", self.play("--misere 1", "1"))

    def test_a_bad_move_gets_its_reason_and_another_try(self):
        for typed, reason in {
            "1 2": "row 1 has only 1",
            "2 1": "row 2 is empty",
            "4 1": "no row 4",
            "3 0": "must take something",
            "3 3": "do not allow taking 3",
            "3": "give the row, then how many",
            "3 1 1": "too many numbers",
            "3 -1": "negative",
            "3 = 1 1 1 1 1 1 1 1 1": "too many parts",
            "3 take 1 leaving 2 2": "leaves 8 in all",
            "resign": "type help",
            "10 from 3": "row 3 has only 9",
            "split 4 5": "say which row to split",
            "take 2": "say which row",
            "3 \uff12": "outside ASCII",
        }.items():
            self.assertRegex(
                self.play("-r kayles 1 0 9", typed), f"Not a move: .*{reason}.*\nYour move: \n"
            )

    def test_a_split_can_be_typed_in_many_ways(self):
        for typed in "2 = 3 5", "2=5+3", "row 2: take 1, leaving 3 and 5", "Split 2 into 3, 5":
            text = self.play("-r kayles 20 9", typed)
            self.assertRegex(text, r"I play row 1.*\n(.*\n)+  row \d: +3.*\n  row \d: +5 ")

    def test_hint_why_help_and_undo(self):
        text = self.play("3 4 5", "undo", "hint", "WHY", "help", "", "3 5", "undo")
        for words in "no move to take back", "win with row 1: take 2", "XOR is not 0", "taken back":
            self.assertIn(words, text)
        self.assertEqual(text.count("Rules: nim"), 2)
        self.assertEqual(text.count("row 3: 5"), 2)

    def test_the_computer_boasts_laments_and_is_sometimes_silent(self):
        def remarks(arguments):
            texts = [
                self.nimber(f"play --first computer --seed {seed} {arguments}").stdout
                for seed in range(16)
            ]
            return {re.search(r"I play .*\n(.*)", text)[1] for text in texts}

        boasts, laments = remarks("3 4 5"), remarks("1 3 5 7")
        self.assertEqual(boasts & laments, {""})
        self.assertTrue(len(boasts) > 2 and len(laments) > 2)
        self.assertEqual(remarks("--quiet 3 4 5"), {""})

    def test_a_random_limit_exceeds_one(self):
        texts = [self.nimber(f"play --random-limit --seed {seed} 21").stdout for seed in range(12)]
        limits = {int(re.search(r"Rules: take:1-(\d+)", text)[1]) for text in texts}
        self.assertTrue(len(limits) > 2 and min(limits) > 1)

    def test_the_computer_says_when_it_guesses(self):
        self.assertRegex(
            self.play("-r grundy --first computer 1e15"), "guessing.\nI play row 1: split"
        )

    def test_a_move_may_name_the_amount_first(self):
        self.assertRegex(
            self.play("", "2 from 3"), r"2 from 3\n\n.*\n.*\n  row 3: 3 .*\n.*\n\nI play"
        )
        self.assertIn("never split", self.play("", "split 4 5"))

    def test_presets_and_levels_are_shown(self):
        for arguments, shown in {
            "--preset marienbad": "nim .*\nMisere.*\nLevel: perfect(.*\n)+  row 4: 7",
            "--preset matches 9 --level easy": "take:1-2 .*\nNormal.*\nLevel: easy(.*\n)+.*: 9",
            "--preset 21 --level stubborn": "take:1-3 .*\nMisere.*\nLevel: stubborn(.*\n)+ .*: 21",
        }.items():
            self.assertRegex(self.play(arguments), shown)
        self.refuses("play --preset chess", 2, "marienbad")
        self.refuses("play --preset 21 -r nim", 2, "leave out --rules")

    def test_two_people_take_turns_to_start_and_keep_the_score(self):
        text = self.play("--players 2 2", "1", "undo", "1", "1", "y", "2", "yes", "2", "n")
        self.assertEqual("".join(re.findall(r"^Player (.):", text, re.M)), "121221")
        self.assertEqual("".join(re.findall(r"Player (.) wins", text)), "221")
        self.assertIn("Player 1 has 1, and Player 2 has 2", text)
        self.assertNotIn("I play", text)

    def test_a_resumed_match_goes_on_as_if_it_had_never_stopped(self):
        start = "--level easy --quiet -r take:1-3 --first computer 40"
        whole = self.play(start, "1", "1", "1", "1")
        self.play(start + " --save match", "1", "1")
        self.refuses("play --save match", 2, "holds a match", "--resume")
        self.nimber("play --resume match --save match")
        saved = (self.folder / "match").read_bytes()
        (self.folder / "match").write_bytes(b"\xef\xbb\xbf" + saved.replace(b"\n", b"\r\n"))
        rest = self.nimber("play --quiet --resume match", "1\n1\n").stdout
        self.assertIn("Level: easy", rest)
        self.assertTrue(whole.endswith(rest[rest.index("\n\n") :]))
        self.assertIn("taken back", self.nimber("play --resume match", "undo\n").stdout)

    def test_a_match_on_a_graph_needs_its_edges(self):
        (self.folder / "edges").write_text("3 2\n2 1\n")
        self.play("--edges edges --misere --save match 3 3", "2 3")
        self.refuses("play --resume match", 2, "--edges")
        self.assertIn("Misere", self.nimber("play --resume match --edges edges").stdout)

    def test_a_line_break_anywhere_in_a_saved_match_changes_nothing(self):
        (self.folder / "edges").write_text("3 2\n2 1\n")
        for convention in "", "--misere":
            self.play(f"--edges edges {convention} --players 2 --save match 3 3", "2 3")
            saved = (self.folder / "match").read_text()
            wanted = self.play("--resume match --edges edges")
            self.assertEqual("Misere" in wanted, bool(convention))
            (self.folder / "match").write_text("\r\n".join(saved))
            self.assertEqual(self.play("--resume match --edges edges"), wanted)
            self.refuses("play --resume match", 2, "give it by --edges")
            self.refuses("play --save match", 2, "holds a match")
            (self.folder / "match").unlink()

    def test_only_a_match_on_a_graph_takes_edges(self):
        (self.folder / "edges").write_text("3 2\n")
        for text, cause in [
            ("match=1&rules=nim&convention=misere&positions=3&end", "leave out --edges\n"),
            ("match=1&rules=custom&convention=normal&positions=3&end", "does not hold\n"),
            ("match=1&rules=graph&convention=normal&positions=3", "'&end'\n"),
        ]:
            (self.folder / "match").write_text(text)
            self.refuses("play --resume match --edges edges", 2, cause)
        self.refuses("play --resume match", 2, "'&end'\n")

    def test_only_a_spent_match_alone_in_its_file_is_written_over(self):
        file = self.folder / "match"
        form = "match=1&rules=nim&convention=normal&positions={}&end\n"
        for text in "", form.format("3"), form.format("3/0"):
            file.write_text(text)
            self.play("--save match 9")
            self.assertIn("positions=9&", file.read_text())
        for text in form.format("3/1"), form.format("3") + "Ann won", "See #" + form.format("3"):
            file.write_text(text)
            self.refuses("play --save match", 2, "holds a match")
            self.assertEqual(file.read_text(), text)
        (self.folder / "copy").write_text(text)
        self.refuses("play --resume copy --save match", 2, "holds a match")

    @contextlib.contextmanager
    def playing(self, arguments, wrapper=()):
        """A run for two people that waits for input. Gives a function that types a line."""
        command = [*wrapper, *NIMBER, "play", "--players", "2", *arguments.split()]
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        with subprocess.Popen(command, cwd=self.folder, bufsize=0, **pipes) as run:

            def await_prompt():
                shown = b""
                while not re.search(rb"Player .: $", shown):
                    shown += run.stdout.read(999) or self.fail(run.stderr.read())

            def enter(line):
                run.stdin.write(f"{line}\n".encode())
                await_prompt()

            await_prompt()
            yield run, enter

    def positions(self):
        return re.search("positions=([^&]*)", (self.folder / "match").read_text())[1]

    def test_a_second_run_may_read_a_saved_match_but_not_save_there(self):
        (self.folder / "link").symlink_to("match")
        with self.playing("--save match 9") as (_, enter):
            for _ in range(2):
                for other in "--save match", "--resume match --save link":
                    self.refuses(f"play {other}", 1, "in use by another run", given="1\n")
                enter("2")
            self.assertIn("row 1: 5", self.play("--resume match"))
        self.play("--resume match --save match", "1")
        self.assertEqual(self.positions(), "9/7/5/4")

    def test_moves_saved_while_a_run_starts_are_not_erased(self):
        form = "match=1&rules=graph&convention=normal&positions={}&end"
        (self.folder / "match").write_text(form.format("3"))
        os.mkfifo(self.folder / "edges")
        command = [*NIMBER, "play", "--resume", "match", "--save", "match", "--edges", "edges"]
        with subprocess.Popen(
            command, cwd=self.folder, stdin=subprocess.DEVNULL, stderr=subprocess.PIPE
        ) as run:
            with (self.folder / "edges").open("w") as edges:  # by now it has read the match
                (self.folder / "match").write_text(form.format("3/2"))
                edges.write("3 2\n2 1\n")
            self.assertIn(b"holds a match", run.stderr.read())
        self.assertEqual(self.positions(), "3/2")

    def test_without_locks_a_run_does_not_erase_the_moves_of_another(self):
        with self.playing("--save match 9", without_locks()) as (run, enter):
            enter("1")
            self.play("--resume match --save match", "2")
            enter("3")
            message = run.communicate()[1].decode()
        self.assertRegex(message, "cannot lock match.*\n.*cannot save match: another program")
        self.assertEqual((run.returncode, self.positions()), (1, "9/8/6"))

    def test_a_deleted_file_is_saved_anew(self):
        with self.playing("--save match 9") as (_, enter):
            (self.folder / "match").unlink()
            enter("1")
        self.assertEqual(self.positions(), "9/8")

    def test_a_device_is_neither_locked_nor_read(self):
        with self.playing("--save /dev/null 9"):
            self.assertIn("Goodbye", self.play("--save /dev/null"))
        self.assertIn("positions=9&", self.play("--save /dev/stdout 9"))

    def test_a_pipe_is_closed_after_each_save(self):
        os.mkfifo(self.folder / "pipe")
        reader = os.open(self.folder / "pipe", os.O_RDONLY | os.O_NONBLOCK)
        self.addCleanup(os.close, reader)
        with self.playing("--save pipe 9"):
            self.assertIn(b"positions=9&", os.read(reader, 999))
            self.assertEqual(os.read(reader, 999), b"")

    def test_a_resumed_match_looks_as_it_did_and_may_get_a_new_seed(self):
        shown = self.play("-r kayles --save match 9 4")
        for option, seed in ("", 1), ("--seed 5", 5):
            self.assertEqual(
                self.nimber(f"play --resume match --save match {option}").stdout, shown
            )
            self.assertIn(f"&seed={seed}&", (self.folder / "match").read_text())

    def test_a_first_save_that_fails_leaves_no_new_file(self):
        (self.folder / "old").touch()
        for name in "new", "old":
            self.nimber(
                f"play --save {name}",
                status=1,
                preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (9, 9)),
            )
        self.assertEqual(os.listdir(self.folder), ["old"])

    def test_bad_files_are_refused_and_left_alone(self):
        (self.folder / "notes").write_text("match=1 was won by Ann")
        self.refuses("play --resume notes", 2, "notes: ")
        self.refuses("play --save notes", 2, "no saved match")
        self.assertEqual((self.folder / "notes").read_text(), "match=1 was won by Ann")
        self.refuses("play --resume missing", 1, "cannot read")
        self.refuses("play --resume .", 1, "cannot read")
        self.refuses("play --save missing/match", 1, "cannot save")
        self.refuses("play --resume notes 3 4", 2, "leave those out")

    def test_a_terminal_neither_completes_file_names_nor_drops_characters(self):
        (self.folder / "history").touch()
        for typed, answer in ("hi\t\n", b"might try"), ("4 \u00e92\n", b"outside ASCII"):
            ours, theirs = pty.openpty()
            env = {**os.environ, "TERM": "xterm", "LC_ALL": "C"}
            with subprocess.Popen(
                [*NIMBER, "play"], stdin=theirs, stdout=theirs, env=env, cwd=self.folder
            ) as run:
                shown = b""
                for count, line in enumerate([typed, "quit\n"]):
                    while shown.count(b"Your move") <= count:
                        shown += os.read(ours, 999)
                    os.write(ours, line.encode())
            # Without a line editor, a tab is only a space.
            self.assertTrue(answer in shown or b"'hi' is no part" in shown, shown)
            self.assertEqual(run.returncode, 0)
            os.close(ours)
            os.close(theirs)

    def test_colour_is_for_terminals_without_no_color(self):
        for setting, coloured in ("", True), ("1", False):
            ours, theirs = pty.openpty()
            env = {**os.environ, "TERM": "xterm", "NO_COLOR": setting}
            with subprocess.Popen([*NIMBER, "play"], stdin=theirs, stdout=theirs, env=env) as run:
                shown = b""
                while b"Your move" not in shown:
                    shown += os.read(ours, 999)
                os.write(ours, b"quit\n")
            self.assertEqual((run.returncode, b"\033[1;31m" in shown), (0, coloured))
            os.close(ours)
            os.close(theirs)
        self.assertNotIn("\033", self.play(""))


unittest.main()
