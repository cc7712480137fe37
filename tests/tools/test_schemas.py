"""The schemas in assets/schema against every demo, starter and case, and against their events."""
import json
import subprocess
import unittest

from support.program import DEMOS, ROOT, RULE_SETS, Case, main, parse_lines
from support.schemas import FOLDER, jsonschema, validator


@unittest.skipUnless(jsonschema, "jsonschema is not installed")
class Schemas(Case):
    def scenarios(self, rules):
        cases = parse_lines((ROOT / "tests" / "cases" / f"{rules}.jsonl").read_text(encoding="utf-8"))
        demos = [json.loads(path.read_text(encoding="utf-8")) for path in DEMOS if path.name.startswith(rules)]
        return [json.loads(self.expect(0, "new", rules).stdout), *demos, *(case["scenario"] for case in cases)]

    def test_scenarios_pass_and_a_bad_seed_does_not(self):
        for rules in RULE_SETS:
            check = validator(rules)
            for scenario in self.scenarios(rules):
                check.validate(scenario)
                self.assertFalse(check.is_valid({**scenario, "seed": -1}))

    def test_the_published_schemas_are_what_the_plain_ones_give(self):
        subprocess.run([ROOT / "tools" / "schemas" / "generate", self.folder], check=True)
        made = list(self.folder.iterdir())
        self.assertEqual(len(made), len(RULE_SETS) + 1)
        for path in made:
            self.assertTrue(path.read_bytes() == (FOLDER / path.name).read_bytes(), "run tools/schemas/generate")

    def test_their_events_pass(self):
        check = validator("event")
        for rules in RULE_SETS:
            paths = [self.write(f"{number}.json", scenario) for number, scenario in enumerate(self.scenarios(rules))]
            events = parse_lines(self.expect(0, "run", "--events", *paths).stdout)
            # One event of each shape: the validator is slow.
            for event in {
                tuple((key, type(value)) for key, value in e.items()) + (e["type"],): e for e in events
            }.values():
                check.validate(event)
        self.assertFalse(check.is_valid({"type": "damage", "target": 3}))


if __name__ == "__main__":
    main()
