"""What the script tests share: where things are, and running the program."""
import json
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("RINGSIDE", str(ROOT / "build" / "ringside"))
DEMOS = sorted((ROOT / "assets" / "battles").glob("*.json"))
RULE_SETS = ("meter", "party", "stage", "cards", "column")
OTHERS_DATA = ROOT.parent / "shared" / "data"  # other people's files; tests skip without them
SKIPPED = 77  # the exit status that ctest reports as a skip


def ringside(*arguments, **options):
    """Runs the program to its end, capturing its output as text unless `encoding=None`."""
    options = {"encoding": "utf-8", "timeout": 600, "capture_output": True, **options}
    return subprocess.run([PROGRAM, *map(str, arguments)], check=False, **options)


def demo(name):
    return ROOT / "assets" / "battles" / f"{name}.json"


def parse_lines(text):
    return [json.loads(line) for line in text.split("\n") if line]


class Case(unittest.TestCase):
    """A test with a scratch folder."""

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def write(self, name, content):
        """Writes bytes, text, or anything else as JSON, and returns the path."""
        if not isinstance(content, (bytes, str)):
            content = json.dumps(content)
        path = self.folder / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def expect(self, status, *arguments, **options):
        """Runs the program, checks its exit status and returns the result."""
        result = ringside(*arguments, **options)
        self.assertEqual(result.returncode, status, result.stderr)
        return result


def main():
    """Runs the calling script's tests. If all were skipped, so is the script."""
    result = unittest.main(exit=False, verbosity=2).result
    if not result.wasSuccessful():
        sys.exit(1)
    sys.exit(SKIPPED if result.skipped and len(result.skipped) >= result.testsRun else 0)
