"""What the first release wrote, and a program written against it, still work. Its files are never rewritten."""
import json
import subprocess
from pathlib import Path

from support.program import PROGRAM, ROOT, RULE_SETS, Case, main, parse_lines

STORED = ROOT / "tests" / "fixtures" / "format-1"
UNCHANGED_RULES = [rules for rules in RULE_SETS if rules != "stage"]


def part_like(new, old):
    """`new` without the members that have been added since `old`."""
    if isinstance(new, dict) and isinstance(old, dict):
        return {key: part_like(new[key], old[key]) for key in old if key in new}
    if isinstance(new, list) and isinstance(old, list) and len(new) == len(old):
        return list(map(part_like, new, old))
    return new


class FirstRelease(Case):
    def assert_holds(self, new, old):
        self.assertEqual(part_like(new, old), old)

    def test_each_replay_verifies_and_each_scenario_still_gives_it(self):
        for rules in RULE_SETS:
            with self.subTest(rules):
                stored = STORED / f"{rules}.jsonl"
                self.expect(0, "verify", stored)
                self.expect(0, "verify", "--audit", stored)
                old = parse_lines(stored.read_text(encoding="utf-8"))
                old[0]["rules_version"] += rules not in UNCHANGED_RULES
                self.assert_holds(
                    parse_lines(self.expect(0, "run", "--events", stored.with_suffix(".json")).stdout), old
                )

    def test_recorded_games_verify(self):
        records = sorted(STORED.glob("*-played.jsonl"))
        self.assertEqual(len(records), 4)
        self.expect(0, "verify", *records)

    def test_a_replay_of_corrected_rules_reruns_under_its_own_version(self):
        stored = STORED / "stage-shares.jsonl"
        self.assertIn("version 1", self.expect(0, "verify", stored).stdout)
        text = stored.read_text(encoding="utf-8")
        relabelled = self.write("2.jsonl", text.replace('"rules_version":1', '"rules_version":2'))
        self.assertRegex(self.expect(1, "verify", relabelled).stdout, r"130.*129|129.*130")
        from_the_future = self.write("3.jsonl", text.replace('"rules_version":1', '"rules_version":3'))
        self.assertIn("rules_version", self.expect(2, "verify", from_the_future).stderr)

    def merge(self, status, *paths):
        result = self.expect(status, "sim", "--merge", "--json", *paths)
        return json.loads(result.stdout) if status == 0 else result.stderr

    def test_shards_merge_with_each_other_and_with_todays(self):
        for rules in RULE_SETS:
            with self.subTest(rules):
                first, second, whole = (STORED / f"{rules}-sim{part}.json" for part in ("-1", "-2", ""))
                merged = json.loads(whole.read_text(encoding="utf-8"))
                self.assert_holds(self.merge(0, first, second), merged)
                todays = self.expect(0, "sim", STORED / f"{rules}.json", "-n", 60, "--seed", 41, "--json").stdout
                if rules in UNCHANGED_RULES:
                    self.assert_holds(self.merge(0, first, self.write("today.json", todays)), merged)
                else:
                    self.assertIn("rules_version", self.merge(2, first, self.write("today.json", todays)))

    def test_a_program_that_calls_every_function_prints_the_same(self):
        program = Path(PROGRAM).parent / "tests" / "first_release_program"
        result = subprocess.run([program, self.folder / "scratch"], cwd=STORED, capture_output=True, check=True)
        self.assertEqual(result.stdout.decode().splitlines(), (STORED / "program.txt").read_text("utf-8").splitlines())


if __name__ == "__main__":
    main()
