"""Runs what the README and docs/ show, and compares the output.

In a `console` block, a line that starts with "$ " is a command, and the lines after it are its
output. What follows "Your move: " is typed. A `c` block is compiled by the command in COMPILE and
run, and the `text` block after it is its output.
"""

import os
import re
import shlex
import unittest
from itertools import pairwise

from programs import NIMBER, ROOT, WRAPPER, ProgramTest

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page):
    return re.findall(r"^```(\w*)\n(.*?)^```$", page.read_text(), re.M | re.S)


class Manual(ProgramTest):
    def test_commands_print_what_is_shown(self):
        count = 0
        for page in PAGES:
            sessions = "".join(text for kind, text in blocks(page) if kind == "console")
            for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", sessions, re.M):
                typed = "".join(re.findall(r"^Your move: (.*\n)", shown, re.M))
                script = f'exec 2>&1; nimber() {{ {shlex.join(NIMBER)} "$@"; }}; {command}; true'
                with self.subTest(page=page.name, command=command):
                    self.assertEqual(self.run_program(["sh", "-c", script], typed).stdout, shown)
                count += 1
        self.assertGreater(count, 10)

    def test_programs_compile_and_print_what_is_shown(self):
        pairs = [pair for page in PAGES for pair in pairwise(blocks(page) + [("", "")])]
        programs = [(code, after) for (kind, code), after in pairs if kind == "c"]
        self.assertGreater(len(programs), 2)
        for code, (kind, shown) in programs:
            (self.folder / "shown.c").write_text(code)
            self.run_program(
                shlex.split(os.environ["COMPILE"].replace("@SOURCE@", "shown.c -o shown"))
            )
            self.assertEqual(
                ("text", self.run_program([*WRAPPER, "./shown"]).stdout), (kind, shown)
            )

    def test_the_plot_shown_is_the_plot_drawn(self):
        self.assertEqual(
            self.nimber("plot -r kayles --to 200").stdout, (ROOT / "docs/kayles.svg").read_text()
        )

    def test_links_lead_somewhere(self):
        links = [
            page.parent / link
            for page in PAGES
            for link in re.findall(r"\]\(([^):#]+)[#)]", page.read_text())
        ]
        self.assertGreater(len(links), 10)
        self.assertEqual([link for link in links if not link.exists()], [])


unittest.main()
