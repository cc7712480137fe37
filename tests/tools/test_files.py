"""Files as people save them, names that look like something else, the limits, and the files of earlier releases."""
import json
import os
import re
import shutil
import subprocess

from support.program import DEMOS, ROOT, RULE_SETS, Case, demo, main, parse_lines

FIXTURES = ROOT / "tests" / "fixtures"
AWKWARD_NAME = '=-"A"\n%s%n\x1b[2J\x9b\u202e'


class AsSaved(Case):
    def events_after_start(self, path, **options):
        return self.expect(0, "run", "--events", path, **options).stdout.split("\n", 1)[1]

    def test_every_form_gives_the_clean_files_battle(self):
        for rules in RULE_SETS:
            clean = demo(rules).read_text(encoding="utf-8")
            forms = {
                "bom": clean.encode("utf-8-sig"),
                "utf-16": clean.replace("\n", "\r\n").encode("utf-16"),
                "utf-16-be": clean.encode("utf-16-be"),
                "comments": "// a note\n" + clean.replace(",\n", ", /* and */\n"),
                "trailing commas": re.sub(r"(\S)(\n *[}\]])", r"\1,\2", clean),
                "fractions": re.sub(r"(: \d+)(?=[,\n])", r"\1.0", clean),
                "letter case": clean.replace(f'"rules": "{rules}"', f'"Rules": "{rules.upper()}"'),
                "sorted": json.dumps(json.loads(clean), sort_keys=True),
                "schema": json.dumps({"$schema": "x.json", **json.loads(clean)}),
            }
            for form, content in forms.items():
                with self.subTest(rules=rules, form=form):
                    self.assertEqual(
                        self.events_after_start(self.write("a.json", content)), self.events_after_start(demo(rules))
                    )

    def test_a_wrong_number_at_the_top_has_its_line(self):
        result = self.expect(2, "check", "-", input='{\n"rules": "meter",\n"seed": -1\n}')
        self.assertIn("<stdin>:3:1: seed: expected a whole number", result.stderr)

    def test_a_hash_comment_hides_its_words_in_either_kind_of_file(self):
        scenario = '{ # as of "rules_version": 1\n"rules": "column", "attacker": "5S"}'
        replay = self.expect(0, "run", "-", "--events", input=scenario).stdout
        self.expect(0, "verify", "-", input="# a note\n" + replay)

    def test_a_decimal_comma_locale_changes_nothing(self):
        if not shutil.which("localedef"):
            self.skipTest("localedef is not installed")
        subprocess.run(["localedef", "-i", "de_DE", "-f", "UTF-8", self.folder / "de_DE.UTF-8"], check=True)
        german = {**os.environ, "LOCPATH": str(self.folder), "LC_ALL": "de_DE.UTF-8"}
        self.assertEqual(subprocess.check_output(["locale", "decimal_point"], env=german), b",\n")
        for arguments in (
            ["run", "--events", *DEMOS, FIXTURES / "sheets/quarry.json"],
            ["sim", demo("meter"), "-n", 99],
        ):
            self.assertEqual(self.expect(0, *arguments, env=german).stdout, self.expect(0, *arguments).stdout)


class AwkwardNames(Case):
    def test_names_stay_text_in_replays_logs_and_reports(self):
        for rules in RULE_SETS:
            with self.subTest(rules):
                name = next(
                    e["name"]
                    for e in parse_lines(self.expect(0, "run", "--events", demo(rules)).stdout)
                    if e["type"] == "spawn"
                )
                text = demo(rules).read_text(encoding="utf-8").replace(json.dumps(name), json.dumps(AWKWARD_NAME))
                path = self.write("-a\x1b[31m%s.json", text)
                replay = self.expect(0, "run", "--events", path).stdout
                self.assertIn(AWKWARD_NAME, [event.get("name") for event in parse_lines(replay)])
                shown = replay + self.expect(0, "verify", self.write("-b\x1b[31m.jsonl", replay)).stdout
                for command in (["run"], ["check"], ["sim", "-n", 9, "--detail"]):
                    shown += self.expect(0, *command, "--", path.name, cwd=self.folder).stdout
                self.assertNotRegex(shown, "[\x00-\x09\x0b-\x1f\x7f-\x9f\u202e]")
                self.assertIn("%s%n", shown)


class Limits(Case):
    def test_each_is_named_when_it_is_passed(self):
        start = '{"type": "start", "format": 1, "rules": "other"}\n'
        spawns = "".join(f'{{"type": "spawn", "id": "{n}", "side": 0, "hp": 1, "max_hp": 1}}\n' for n in range(1025))
        for command, content, wanted in [
            (["run"], '{"rules": "meter", "title": "' + "x" * (17 << 20) + '"}', "16 MiB"),
            (["sim", "-n", 1], '{"rules": "meter", "title": "' + "x" * (17 << 20) + '"}', "16 MiB"),
            (["run"], '{"rolls": ' + "[" * 100000, "limit of 64"),
            (["run"], '{"rolls": [' + "0," * 600000 + "0]}", "limit of 500,000"),
            (["verify", "--audit"], start + '{"type": "' + "x" * (19 << 20), "18 MiB"),
            (["verify", "--audit"], start + spawns, "1024"),
        ]:
            with self.subTest(wanted):
                self.assertIn(wanted, self.expect(2, *command, self.write("big", content)).stderr)

    def test_an_endless_file_is_refused(self):
        self.assertIn("16 MiB", self.expect(2, "run", "/dev/zero").stderr)


if __name__ == "__main__":
    main()
