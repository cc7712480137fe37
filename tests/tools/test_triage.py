"""`ringside verify` in CI: many files, every fault, warnings, the user's own engine, and logs with no rolls."""
import gzip
import json
import re
import shlex
import subprocess
import sys
import unittest
from xml.etree import ElementTree

from support.program import DEMOS, OTHERS_DATA, ROOT, Case, main, parse_lines, ringside
from support.triage import as_replay, forged, hits, record, write_nightly

CASES = ROOT / "tests" / "cases"
EXAMPLE = ROOT / "docs" / "examples" / "engine.py"
ENGINE = shlex.join([sys.executable, str(EXAMPLE)])


class Verdicts(Case):
    def verdicts(self, status, *arguments):
        return parse_lines(self.expect(status, "verify", "--json", *arguments).stdout)


class Batches(Verdicts):
    def test_quiet_prints_each_fault_and_a_summary(self):
        faults = write_nightly(self.folder / "nightly")
        result = self.expect(1, "verify", "--quiet", "--all", self.folder / "nightly")
        heads = [line.split(": wrong in turn")[0] for line in result.stdout.splitlines() if not line.startswith(" ")]
        self.assertEqual(heads, [f"{path}:{line}" for path, line in faults])
        self.assertEqual(len(faults), 9)
        for head in heads:
            self.assertIn(head, result.stderr)
        self.assertEqual(sum(map(int, re.findall(r"(\d+)  damage\.amount", result.stderr))), 9)
        self.assertTrue(result.stderr.endswith("293 passed, 7 wrong, 0 could not be checked\n"), result.stderr)

    def test_junit_holds_whatever_the_names_do(self):
        marks = ["<&>", "\"'", "\x1b\n", "]]>", "\uffff", "\udcff", "é日本"]
        faults = write_nightly(self.folder / "nightly", lambda number: f"{number:03}{marks[number % 7]}.jsonl")
        report = self.folder / "report.xml"
        verdicts = self.verdicts(1, "--all", "--junit", report, self.folder / "nightly")
        self.assertEqual([v["file"].rsplit("/")[-1][:3] for v in verdicts], [f"{n:03}" for n in range(300)])
        self.assertEqual([fault["line"] for v in verdicts for fault in v["faults"]], [line for _, line in faults])
        suite = ElementTree.parse(report).find("testsuite")
        self.assertEqual((suite.get("tests"), suite.get("failures"), suite.get("errors")), ("300", "7", "0"))
        self.assertEqual((len(suite.findall("testcase")), len(suite.findall("testcase/failure"))), (300, 7))
        self.assertTrue(suite[0].get("name").endswith("000<&>.jsonl"))

    def test_junit_never_takes_a_replays_place(self):
        text = as_replay(record("meter", 1))
        first, second = self.write("a.jsonl", text), self.write("b.jsonl", text)
        self.expect(2, "verify", "--junit", first, second)
        self.assertEqual(first.read_text(), text)
        self.expect(3, "verify", "--junit", self.folder / "absent" / "report.xml", first)

    def test_nothing_in_a_folder_passes_unread(self):
        events = record("meter", 1)
        wrong = forged(events, hits(events)[0])
        self.write("good.jsonl", as_replay(events))
        self.write("notes.txt", "remember the milk")
        self.write("scenario.json", events[0]["scenario"])
        told = self.expect(0, "verify", self.folder).stderr
        self.assertRegex(told, r"(?s)2 files were left out.*scenario\.json.*not a log.*notes\.txt")
        for name, content in (("a.jsonl.gz", gzip.compress(as_replay(wrong).encode())), ("b.json", {"events": wrong}),
                              ("c.json", wrong), ("d.txt", as_replay(wrong)), ("e", as_replay(events + wrong))):
            with self.subTest(name):
                path = self.write(name, content)
                self.assertEqual([v["file"] for v in self.verdicts(1, self.folder) if not v["ok"]], [str(path)])
                path.unlink()
        for name, content in (("cut.gz", gzip.compress(as_replay(events).encode())[:12]), ("broken.json", "{\"a\": ")):
            with self.subTest(name):
                path = self.write(name, content)
                self.assertIn(name, self.expect(2, "verify", self.folder).stderr)
                path.unlink()

    def test_auto_names_the_level_of_each_battle(self):
        ours = self.write("a.jsonl", as_replay(record("meter", 1)))
        others = [CASES / "audit" / "fine-shared-turn.jsonl", CASES / "pack" / "party-3.json"]
        self.assertEqual([v["level"] for v in self.verdicts(0, "--auto", ours, *others)], ["rerun", "audit", "formula"])
        self.assertIn("--auto", self.expect(2, "verify", *others).stderr)
        self.expect(2, "verify", "--auto", "--audit", ours)

    def test_an_ignored_field_is_no_fault_and_hides_no_other(self):
        events = record("meter", 1)
        at = hits(events)[0]
        events[at].update(crit="maybe", steps=[])
        path = self.write("a.jsonl", as_replay(events))
        self.assertEqual(self.verdicts(1, path, "--ignore", "crit")[0]["field"], "steps")
        self.verdicts(1, path, "--ignore", "heal.crit", "--ignore", "steps")
        self.verdicts(0, path, "--ignore", "damage.crit", "--ignore", "steps")

    def test_a_battle_that_goes_its_own_way_is_not_a_flood_of_faults(self):
        events = record("party", 1)
        events[0]["seed"] = 2
        (verdict,) = self.verdicts(1, "--all", self.write("a.jsonl", as_replay(events)))
        self.assertLessEqual(len(verdict["faults"]), 4)
        self.assertGreater(verdict["parted_line"], verdict["line"])


class Audit(Verdicts):
    def test_doubts_are_warnings(self):
        lines = {"acts-after-down": 6, "end-turns": 8, "gauge-over-max": 5, "mistyped-type": 6, "no-down": 6,
                 "steps-end-elsewhere": 6, "winner-7": 8, "winner-has-fallen": 8}
        for name, line in lines.items():
            with self.subTest(name):
                path = CASES / "audit" / f"doubt-{name}.jsonl"
                self.assertIn(f"{path.name}:{line}: warning", self.expect(0, "verify", "--audit", path).stdout)
                self.assertEqual(self.verdicts(1, "--audit", "--strict", path)[0]["line"], line)
                warnings = self.verdicts(0, "--audit", path)[0]["warnings"]
                self.verdicts(0, "--audit", "--strict", path, *(f"--allow={w['check']}" for w in warnings))

    def test_habits_pass_and_so_do_our_own_battles(self):
        ours = [self.write(path.name + "l", ringside("run", path, "--events").stdout) for path in DEMOS]
        self.verdicts(0, "--audit", "--strict", *ours, *(CASES / "audit").glob("fine-*"))

    def test_all_names_the_second_fault(self):
        (verdict,) = self.verdicts(1, "--audit", "--all", CASES / "audit" / "wrong-twice.jsonl")
        self.assertEqual([(f["line"], f["turn"], f["field"]) for f in verdict["faults"]], [(6, 1, "hp"), (9, 2, "hp")])

    def test_unknown_types_are_counted_with_a_guess(self):
        told = self.expect(0, "verify", "--audit", CASES / "audit" / "doubt-mistyped-type.jsonl").stdout
        self.assertRegex(told, r'(?s)did you mean "damage"\?.*1 event of an unknown type was passed over')

    def test_the_manual_lists_every_check(self):
        self.assertIn('did you mean "overkill"', self.expect(2, "verify", "--allow", "overkil", "-").stderr)
        checks = self.expect(2, "verify", "--allow", "?", "-").stderr.strip().split("the checks are ")[1].split(", ")
        manual = (ROOT / "docs" / "verifying.md").read_text()
        self.assertEqual([check for check in checks if f"| `{check}` |" not in manual], [])

    @unittest.skipUnless((OTHERS_DATA / "showdown").is_dir(), "the Showdown logs are absent")
    def test_showdown_logs_draw_no_warning(self):
        paths = [path for path in (OTHERS_DATA / "showdown").glob("gen*") if "four-players" not in path.name]
        self.assertEqual(len(self.verdicts(0, "--audit", "--strict", *paths)), len(paths))


class Engine(Verdicts):
    def setUp(self):
        super().setUp()
        self.events = parse_lines(subprocess.check_output([sys.executable, EXAMPLE, "7"], text=True))
        self.path = self.write("true.jsonl", as_replay(self.events))

    def test_a_forgery_that_adds_up_fails_at_its_line(self):
        self.assertEqual(self.verdicts(0, "--engine", ENGINE, self.path)[0]["level"], "engine")
        at = max(i for i, event in enumerate(self.events) if event["type"] == "damage")
        right = self.events[at]["amount"]
        self.events[at]["amount"] = self.events[at]["steps"][-1]["value"] = right + 9
        path = self.write("forged.jsonl", as_replay(self.events))
        self.verdicts(0, "--audit", "--strict", path)
        (verdict,) = self.verdicts(1, "--engine", ENGINE, path)
        self.assertEqual([verdict[key] for key in ("line", "field", "expected")], [at + 1, "amount", right])
        self.assertIn(f"--engine {shlex.quote(ENGINE)}", self.expect(1, "verify", "--engine", ENGINE, path).stdout)

    def test_it_is_given_the_start_and_peoples_choices(self):
        chosen = {"type": "choice", "by": "player", "move": 2}
        start, *rest = self.events
        path = self.write("a.jsonl", as_replay([start, chosen, {**chosen, "by": "strategy"}, *rest]))
        self.expect(0, "verify", "--engine", "cat > heard; cat a.jsonl", path, cwd=self.folder)
        self.assertEqual(parse_lines((self.folder / "heard").read_text()), [self.events[0], chosen])

    def test_a_recorders_own_fields_are_free_and_a_cut_is_wrong(self):
        self.verdicts(0, "--engine", ENGINE, self.write("a.jsonl", as_replay({**e, "at": 5} for e in self.events)))
        (verdict,) = self.verdicts(1, "--engine", ENGINE, self.write("a.jsonl", as_replay(self.events[:9])))
        self.assertEqual((verdict["line"], verdict["expected_event"]), (10, self.events[9]))

    def test_a_broken_engine_is_no_verdict_on_the_replay(self):
        for command, cause, *options in (("./no-such-engine", "no-such-engine"), ("echo boom >&2; exit 3", "3.*boom"),
                                         ("head -3 true.jsonl; kill -SEGV $$", "engine"), ("true", "printed nothing"),
                                         ("head -3 true.jsonl", "no end event"), ("echo hello", "engine's output:1"),
                                         ("cat true.jsonl true.jsonl", "second battle"),
                                         ("tr '\\0' x < /dev/zero", "limit", "--engine-timeout", 500),
                                         ("sleep 1000", "timed out", "--engine-timeout", 0.1)):
            with self.subTest(command):
                result = self.expect(2, "verify", "--engine", command, self.path, *options, cwd=self.folder)
                self.assertRegex(result.stderr, cause)


class Pack(Verdicts):
    def logs(self):
        return [json.loads(path.read_text()) for path in sorted((CASES / "pack").glob("party-*.json"))]

    def write_log(self, name, log):
        """Event number i stands on line i + 2."""
        head = json.dumps({key: value for key, value in log.items() if key != "events"})[:-1]
        return self.write(name, head + ', "events": [\n' + ",\n".join(map(json.dumps, log["events"])) + "]}")

    def assert_each_caught(self, changes):
        """Each change is a log, an index, the events to put there, and the check and the line that must be named."""
        paths = [self.write_log(f"{n}.json", {**log, "events": log["events"][:i] + put + log["events"][i + 1:]})
                 for n, (log, i, put, _, _) in enumerate(changes)]
        found = [(v.get("check"), v.get("line")) for v in self.verdicts(1, "--auto", *paths)]
        self.assertEqual(found, [(check, line) for *_, check, line in changes])

    def test_every_plain_attack_lowered_by_a_third_is_caught(self):
        changes = [(log, i, [{**event, "amount": event["amount"] * 2 // 3}], "hit", i + 2)
                   for log in self.logs() for i, event in enumerate(log["events"])
                   if event["type"] == "hit" and log["events"][i - 1]["type"] == "turn"
                   and log["events"][i + 1]["type"] not in ("down", "break")]
        self.assertGreater(len(changes), 15)
        self.assert_each_caught(changes)

    def test_order_break_falls_and_the_result(self):
        log = self.logs()[1]
        events = log["events"]
        at = {kind: next(i for i, e in enumerate(events) if e["type"] == kind) for kind in {e["type"] for e in events}}
        self.assert_each_caught([
            (log, 0, [{**events[0], "order": events[0]["order"][::-1]}], "round-order", 2),
            (log, 1, [{"type": "turn", "actor": "maren"}], "round-order", 3),
            (log, at["hit"], [{**events[at["hit"]], "factor": 3}], "element", at["hit"] + 2),
            (log, at["break"], [], "break", at["break"] + 1),
            (log, at["hit"], [events[at["hit"]], {"type": "break", "to": "rimeback"}], "break", at["hit"] + 3),
            (log, at["down"], [], "fall", at["down"] + 1),
            (log, at["hit"], [events[at["hit"]], {"type": "down", "id": "rimeback"}], "fall", at["hit"] + 3),
            (log, at["end"], [{"type": "end", "result": "win"}], "result", at["end"] + 2)])

    def test_a_skill_is_checked_where_it_is_listed(self):
        log = self.logs()[1]
        for power, status in ((9, 0), (30, 1)):
            log["fighters"][1]["skills"] = [{"id": "ember", "name": "Ember", "effect": "damage", "power": power}]
            (verdict,) = self.verdicts(status, "--auto", self.write_log("a.json", log))
        self.assertEqual((verdict["check"], verdict["line"]), ("hit", 5))


if __name__ == "__main__":
    main()
