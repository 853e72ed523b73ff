"""Running a built program: the script's first argument. Meson names any emulator that it needs."""

import json
import os
import shlex
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WRAPPER = shlex.split(os.environ.get("MESON_EXE_WRAPPER", ""))
PROGRAM = Path(sys.argv.pop(1)).resolve()
NIMBER = [*WRAPPER, str(PROGRAM)]


class ProgramTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def run_program(self, command, given="", status=0, **options):
        given = given.encode() if isinstance(given, str) else given
        options.setdefault("stdout", subprocess.PIPE)
        done = subprocess.run(
            command, input=given, stderr=subprocess.PIPE, cwd=self.folder, **options
        )
        done.stdout, done.stderr = (done.stdout or b"").decode(), done.stderr.decode()
        self.assertEqual(done.returncode, status, f"{command}: {done.stderr}")
        return done

    def nimber(self, arguments, given="", status=0, **options):
        return self.run_program(NIMBER + shlex.split(arguments), given, status, **options)

    def objects(self, arguments, given="", status=0):
        output = self.nimber(arguments + " --json", given, status).stdout
        return [json.loads(line) for line in output.splitlines()]

    def refuses(self, arguments, status, *causes, given=""):
        message = self.nimber(arguments, given, status).stderr
        for cause in causes:
            self.assertIn(cause, message)
