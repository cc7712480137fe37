"""Faults that must be told by their real cause."""
import json
import resource
import subprocess

from support.program import PROGRAM, Case, demo, main, parse_lines, ringside


def sanitized():
    with open(PROGRAM, "rb") as program:
        return b"__sanitizer" in program.read()


class Causes(Case):
    def test_running_out_of_memory_says_so_and_leaves_no_draft(self):
        if sanitized():
            self.skipTest("a sanitizer cannot start with so little memory")
        scenario = {**json.loads(demo("meter").read_text("utf-8")), "rolls": [0.5] * 400_000}
        replay = self.write("large.jsonl", self.expect(0, "run", "--events", self.write("large.json", scenario)).stdout)
        old = self.write("old.jsonl", "old")
        for command in (["run", self.folder / "large.json"], ["verify", replay], ["convert", replay, "-o", old]):
            for megabytes in (12, 20, 32):
                with self.subTest(command=command[0], megabytes=megabytes):
                    limit = (megabytes << 20,) * 2
                    result = ringside(*command, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, limit))
                    self.assertEqual((result.returncode, result.stderr), (3, "ringside: out of memory\n"))
        self.assertEqual(old.read_text(), "old")
        self.assertEqual(list(self.folder.glob(".*")), [])

    def test_a_full_disk_is_the_cause_whatever_happens_afterwards(self):
        if "diff" not in self.expect(0, "--help").stdout:
            self.skipTest("this build has no window")
        other = self.write("other.jsonl", self.expect(0, "run", "--events", demo("meter"), "--seed", 2).stdout)
        with open("/dev/full", "w", encoding="utf-8") as full:
            result = ringside("diff", demo("meter"), other, "-o", self.folder / "x.png", "--size", "320x180",
                              stdout=full, stderr=subprocess.PIPE, capture_output=False)
        self.assertEqual(result.returncode, 3)
        self.assertIn("standard output: No space left on device", result.stderr)

    def test_a_hidden_log_in_a_folder_is_named_as_left_out(self):
        replay = self.expect(0, "run", "--events", demo("meter")).stdout
        self.write("seen.jsonl", replay)
        self.write(".unseen.jsonl", replay)
        self.assertRegex(self.expect(0, "verify", self.folder).stderr, r"hidden\s.*\.unseen\.jsonl")

    def test_an_option_that_is_given_twice_is_not_dropped_without_a_word(self):
        result = self.expect(0, "run", "--events", demo("meter"), "--seed", 2, "--seed", 3)
        self.assertIn('--seed is given twice: "2" is dropped for "3"', result.stderr)
        self.assertEqual(parse_lines(result.stdout)[0]["seed"], 3)

    def test_a_value_that_looks_right_is_shown_with_what_is_wrong(self):
        meter = json.loads(demo("meter").read_text("utf-8"))
        for content, wanted in (
            ({**meter, "rules": " meter "}, 'not " meter "; it has a space at one end'),
            ({**meter, "seed": "7"}, 'not "7"; a number takes no quotes'),
            ('{"type": "start", "format": "1"}\n{"type": "end"}\n', '"format": 1, with no quotes'),
            ('{"type": "start"}\n{"type": "end\\units"}\n', r"bad.json:2:14: a broken \u escape"),
        ):
            with self.subTest(wanted):
                self.assertIn(wanted, self.expect(2, "check", self.write("bad.json", content)).stderr)


if __name__ == "__main__":
    main()
