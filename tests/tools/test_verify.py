"""`ringside verify` as its users meet it: files however they were saved, tampered ones, batches, and other engines."""
import json
import os
import pty
import re
import shutil
import subprocess
import sys
import time

from support.program import DEMOS, OTHERS_DATA, PROGRAM, ROOT, RULE_SETS, Case, demo, main, parse_lines

try:
    import jsonschema
except ImportError:
    jsonschema = None

EXAMPLE_ENGINE = ROOT / "docs" / "examples" / "engine.py"


def lines(events, **options):
    return "".join(json.dumps(event, **options) + "\n" for event in events)


def first(events, kind, /, **fields):
    """The index of the first event of that type with those fields."""
    return next(i for i, event in enumerate(events) if {"type": kind, **fields}.items() <= event.items())


def example_battle(seed):
    return subprocess.check_output([sys.executable, EXAMPLE_ENGINE, str(seed)], text=True)


class Replays(Case):
    def record(self, scenario, *options):
        return parse_lines(self.expect(0, "run", scenario, "--events", *options).stdout)

    def live_duel(self):
        scenario = self.record(demo("cards"))[0]["scenario"]
        return self.record(self.write("live.json", {**scenario, "live": True}))

    def verdicts(self, status, content, *options):
        path = self.write("replay.jsonl", content)
        return parse_lines(self.expect(status, "verify", "--json", path, *options).stdout)

    def assert_wrong(self, events, **wanted):
        (verdict,) = self.verdicts(1, lines(events))
        self.assertEqual({key: verdict[key] for key in ("ok", *wanted)}, {"ok": False, **wanted}, verdict["message"])
        return verdict


class TrueReplays(Replays):
    def test_they_pass_however_they_were_saved(self):
        for scenario in DEMOS:
            text = self.expect(0, "run", scenario, "--events").stdout
            events = parse_lines(text)
            variants = {
                "untouched": text,
                "sorted": lines(events, sort_keys=True),
                "indented": lines(events, indent=2),
                "crlf": text.replace("\n", "\r\n"),
                "bom": "\ufeff" + text,
                "utf-16": text.encode("utf-16"),
                "no last newline": text[:-1],
                "decimals": lines(json.loads(line, parse_int=float) for line in text.split("\n")[:-1]),
                "no steps": lines({key: value for key, value in event.items() if key != "steps"} for event in events),
                "extra fields": lines({"at": "12:00", **event, "server": {"tick": 4}} for event in events),
            }
            if shutil.which("jq"):
                variants["jq"] = subprocess.check_output(["jq", "-cS", "."], input=text.encode())
            paths = [self.write(name, content) for name, content in variants.items()]
            for level, options in (("rerun", []), ("audit", ["--audit"])):
                with self.subTest(scenario=scenario.name, level=level):
                    verdicts = parse_lines(self.expect(0, "verify", "--json", *paths, *options).stdout)
                    self.assertEqual(
                        [(v["file"], v["ok"], v["level"], v["events"]) for v in verdicts],
                        [(str(path), True, level, len(events)) for path in paths],
                    )

    def test_the_names_that_people_give_their_own_fields_are_free(self):
        remarks = dict.fromkeys(("note", "comment", "time", "timestamp", "ts", "seq", "extra", "meta", "debug"), "mine")
        for rules in RULE_SETS:
            self.verdicts(0, lines({**event, **remarks} for event in self.record(demo(rules))))

    def test_extreme_seeds_and_rolls_survive(self):
        for rules in RULE_SETS:
            scenario = {**self.record(demo(rules))[0]["scenario"], "rolls": [0.9999999999999999]}
            scenario.pop("script", None)
            for seed in (0, 10**15, 2**53 - 1):
                text = self.expect(0, "run", self.write("s.json", scenario), "--events", "--seed", seed).stdout
                start = parse_lines(text)[0]
                self.assertEqual((start["seed"], start["scenario"]["rolls"]), (seed, [0.9999999999999999]))
                self.assertIn("<stdin>: verified", self.expect(0, "verify", "-", input=text).stdout)

    def test_a_changed_input_that_changes_nothing_passes(self):
        events = self.record(demo("meter"))
        events[0]["scenario"]["title"] = "Another title"
        self.verdicts(0, lines(events))

    def test_played_may_be_null_when_nobody_plays(self):
        start, *rest = self.record(demo("meter"))
        self.verdicts(0, lines([{**start, "played": None}, *rest]))

    def test_a_persons_choice_needs_all_its_fields_too(self):
        declining = {"rules": "column", "seed": 3, "script": [], "after_script": "bot"}
        moves = [event for event in self.record(self.write("match.json", declining)) if event["type"] == "choice"]
        before = next(i for i, choice in enumerate(moves) if choice["move"].startswith("reinforce"))
        declining["script"] = [choice["move"] for choice in moves[:before]] + ["pass"]
        for scenario, implied in [(demo("cards"), "names"), (self.write("match.json", declining), "declines")]:
            events = self.record(scenario)
            self.assertTrue(any(implied in event for event in events))
            choices = [event for event in events if event["type"] == "choice"]
            for choice in choices:
                choice["by"] = "player"
            events[0]["played"] = [0, 1]
            events[0]["scenario"].pop("script", None)
            self.verdicts(0, lines(events))
            for choice in choices:
                choice.pop(implied, None)
            self.assert_wrong(events, field=implied)

    def test_a_branch_and_quitting_pass(self):
        events = self.record(demo("party"))
        cut = first(events, "turn", turn=1)
        side = next(event["side"] for event in events if event.get("id") == events[cut]["actor"])
        branched = [
            *events[:cut],
            {"type": "branch", "turn": 0, "side": side, "seed": 5},
            events[cut],
            {"type": "end", "winner": None, "reason": "unfinished", "turns": 1},
        ]
        self.assertEqual(self.verdicts(0, lines(branched))[0]["branch"], {"line": cut + 1, "turn": 0, "count": 1})
        self.assertIn(
            f"branched after turn 0, at line {cut + 1}", self.expect(0, "verify", "-", input=lines(branched)).stdout
        )
        del branched[cut]
        self.assert_wrong(branched, line=cut + 2, field="type")


class WrongReplays(Replays):
    def test_a_changed_number_is_named_and_explained(self):
        events = self.record(demo("meter"))
        at = first(events, "damage", kind="normal")
        right = events[at]["amount"]
        turn = [event["turn"] for event in events[:at] if event["type"] == "turn"][-1]
        events[at]["amount"] += 45
        self.assert_wrong(
            events, level="rerun", line=at + 1, turn=turn, field="amount", recorded=right + 45, expected=right
        )
        told = self.expect(1, "verify", self.write("r.jsonl", lines(events))).stdout
        self.assertIn(f"r.jsonl:{at + 1}: wrong in turn {turn}: ", told)
        self.assertIn(f"damage.amount is {right + 45}, but should be {right}", told)
        self.assertRegex(told, rf"the right arithmetic: base [\d.]+ -> .*rounded {right}\n")

    def test_the_command_that_opens_the_fault_is_quoted(self):
        events = self.record(demo("meter"))
        del events[5]
        for name in ("plain.jsonl", "it's $HOME %s.jsonl", "-x.jsonl", "two\nlines\x1b.jsonl"):
            self.write(name, lines(events))
            told = self.expect(1, "verify", "--", name, cwd=self.folder).stdout
            self.assertNotIn("\x1b", told)
            words = re.search(r"see it: ringside watch (.*)", told)[1]
            echoed = subprocess.run(["bash", "-c", f"printf '%s|' {words}"], capture_output=True, text=True, check=True)
            self.assertEqual(echoed.stdout, f"{'./' * name.startswith('-')}{name}|--line|6|")

    def test_missing_extra_and_swapped_events_of_one_type(self):
        events = self.record(demo("meter"))
        for word, middle in (
            ("missing", [events[2]]),
            ("extra", [events[1], events[1], events[2]]),
            ("out of order", [events[2], events[1]]),
        ):
            line = 3 if word == "extra" else 2
            verdict = self.assert_wrong([events[0], *middle, *events[3:]], line=line, field="type")
            self.assertIn(word, verdict["message"])
        self.assert_wrong([*events, events[-1]], line=len(events) + 1, field="type")
        self.assert_wrong(events[1:], line=1, field="type", expected="start")

    def test_a_field_that_we_write_only_sometimes_must_not_be_added(self):
        for kind, field in (("turn", "skipped"), ("action", "fallback")):
            events = self.record(demo("meter"))
            at = first(events, kind)
            events[at][field] = True
            self.assert_wrong(events, line=at + 1, field=field, recorded=True, expected=None)

    def test_cut_short(self):
        events = self.record(demo("stage"))
        text = lines(events)
        for options in ([], ["--audit"]):
            for content, line in ((lines(events[:-1]), len(events)), (text[:-9], len(events)), (text[:30], 1)):
                (verdict,) = self.verdicts(1, content, *options)
                self.assertEqual(verdict["line"], line)
                self.assertIn("cut short", verdict["message"])
        self.assertEqual([verdict["ok"] for verdict in self.verdicts(1, text + text[:30])], [True, False])

    def test_a_changed_secret_order_or_draw(self):
        for original, live in ((self.record(demo("cards")), False), (self.live_duel(), True)):
            self.verdicts(0, lines(original))
            reveal, draw = first(original, "reveal"), first(original, "card")

            events = parse_lines(lines(original))
            for secrets in (["0" * 64, original[reveal]["secrets"][1]], "none"):
                events[reveal]["secrets"] = secrets
                self.assert_wrong(events, line=1 + (first(events, "commit") if live else reveal))

            events = parse_lines(lines(original))
            events[reveal]["order"][1].append(events[reveal]["order"][1].pop(0))
            self.assert_wrong(events, line=reveal + 1, field="order")
            events[draw]["card"] = "another"
            self.assert_wrong(events, line=draw + 1, field="card")

            del original[reveal]
            self.assert_wrong(original, line=reveal + 1, field="type", expected="reveal")


class BadInput(Replays):
    def test_what_cannot_be_rerun_points_to_the_audit(self):
        events = self.record(demo("meter"))
        for change in ({"rules": "chess"}, {"rules_version": 99}, {"scenario": None}, {"scenario": {"rules": "meter"}}):
            path = self.write("r.jsonl", lines([{**events[0], **change}, *events[1:]]))
            self.assertRegex(self.expect(2, "verify", path).stderr, r"r\.jsonl:1: it cannot be rerun.*--audit")
            self.expect(0, "verify", "--audit", path)

    def test_a_scenario_with_the_keys_of_a_match_record_is_no_replay(self):
        fighter = {"health": 9, "attack": 1, "speed": 1}
        both = {"fighter_1": fighter, "fighter_2": fighter, "finalStateHash": "", "actions": []}
        self.assertIn("this is no replay", self.expect(2, "verify", "-", input=json.dumps(both)).stderr)

    def test_files_that_are_no_replays(self):
        events = self.record(demo("meter"))
        for content, cause in (
            ("", "empty"),
            (lines([{**events[0], "format": 2}]), "unknown replay format"),
            (lines(events[:3]) + '{"type":\n' + lines(events[3:]), "r.jsonl:4:"),
            (demo("meter").read_text(), "no replay"),
            ("hello", "r.jsonl:1:1"),
        ):
            for options in ([], ["--audit"]):
                self.assertIn(cause, self.expect(2, "verify", self.write("r.jsonl", content), *options).stderr)
        self.assertIn("absent.jsonl", self.expect(2, "verify", self.folder / "absent.jsonl").stderr)


class Batches(Replays):
    def test_each_battle_of_a_file_has_its_own_verdict(self):
        events = self.record(demo("party"))
        verdicts = self.verdicts(1, lines(events[:-1] + events + events))
        self.assertEqual(
            [(v["battle"], v["ok"], v.get("line")) for v in verdicts],
            [(1, False, len(events)), (2, True, None), (3, True, None)],
        )

    def test_a_folder_and_the_highest_status(self):
        self.assertIn("in this folder", self.expect(2, "verify", self.folder).stderr)
        events = self.record(demo("meter"))
        (self.folder / "deep").mkdir()
        (self.folder / "deep" / "loop").symlink_to(self.folder)
        good = self.write("deep/a.jsonl", lines(events))
        self.write("notes.txt", "not looked at")
        self.write("scenario.json", events[0]["scenario"])
        (verdict,) = parse_lines(self.expect(0, "verify", "--json", self.folder).stdout)
        self.assertEqual(verdict["file"], str(good))
        self.write("b.jsonl", lines(events[:-1]))
        self.expect(1, "verify", self.folder)
        self.write("a.jsonl", "")
        self.assertIn("1 passed, 1 wrong, 1 could not be checked", self.expect(2, "verify", self.folder).stderr)

    def test_progress_shows_on_a_terminal_only(self):
        text = lines(self.record(demo("meter")))
        self.assertEqual(self.expect(0, "verify", "-", input=text).stderr, "")
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        self.addCleanup(os.close, terminal)
        os.set_blocking(screen, False)
        shown = b""
        with subprocess.Popen(
            [PROGRAM, "verify", "-"], stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, stderr=terminal, bufsize=0
        ) as program:
            for _ in range(600):
                program.stdin.write(text.encode())
                time.sleep(0.1)
                try:
                    shown += os.read(screen, 1000)
                    break
                except BlockingIOError:
                    continue
        self.assertEqual(program.returncode, 0)
        self.assertIn(b"verifying:", shown)


class MatchRecords(Replays):
    def setUp(self):
        super().setUp()
        self.records = OTHERS_DATA / "column"
        if not self.records.is_dir():
            self.skipTest("the Phalanx match files are absent")

    def test_they_pass(self):
        verdicts = parse_lines(self.expect(0, "verify", "--json", self.records).stdout)
        self.assertEqual([verdict["ok"] for verdict in verdicts], [True] * 3)

    def test_a_changed_damage_step_is_caught_at_its_line(self):
        state = json.loads((self.records / "state-cumulative.json").read_text())
        combat = next(entry["details"]["combat"] for entry in state["transactionLog"] if "combat" in entry["details"])
        right = combat["steps"][0]["incomingDamage"]
        combat["steps"][0]["incomingDamage"] = 4321
        text = json.dumps(state, indent=1)
        (verdict,) = self.verdicts(1, text)
        self.assertEqual((verdict["recorded"], verdict["expected"]), (4321, right))
        self.assertIn("4321", text.split("\n")[verdict["line"] - 1])


class OtherEngines(Replays):
    def test_the_example_engine_passes_the_audit_only(self):
        text = "".join(example_battle(seed) for seed in range(5))
        self.assertEqual([verdict["level"] for verdict in self.verdicts(0, text, "--audit")], ["audit"] * 5)
        self.assertEqual([verdict["ok"] for verdict in self.verdicts(2, text)], [False] * 5)

    def test_a_shield_may_replace_one_of_another_name(self):
        def battle(total):
            shield = {"type": "shield", "target": "a"}
            return lines(
                [
                    {"type": "start"},
                    {"type": "spawn", "id": "a", "side": 0, "hp": 9, "max_hp": 9},
                    {**shield, "name": "Ward", "change": "added", "amount": 5, "total": 5},
                    {**shield, "name": "Aegis", "change": "replaced", "amount": 6, "total": total},
                    {"type": "end"},
                ]
            )

        self.verdicts(0, battle(6), "--audit")
        self.assertEqual(self.verdicts(1, battle(11), "--audit")[0]["expected"], 6)

    def test_the_battle_in_the_manual_passes_the_audit(self):
        manual = (ROOT / "docs" / "replay-format.md").read_text()
        self.verdicts(0, re.search(r"```json\n(.*?)```", manual, re.S)[1], "--audit")

    def test_the_schema_holds_for_our_events_and_the_example(self):
        if not jsonschema:
            self.skipTest("jsonschema is not installed")
        schema = json.loads((ROOT / "assets" / "schema" / "event.schema.json").read_text())
        jsonschema.Draft202012Validator.check_schema(schema)
        validator = jsonschema.Draft202012Validator(schema)
        events = parse_lines(example_battle(1)) + [event for scenario in DEMOS for event in self.record(scenario)]
        shapes = {(event["type"], event.get("change"), *event, *map(type, event.values())): event for event in events}
        for event in shapes.values():
            validator.validate(event)
        for event in ({}, {"type": "damage", "target": "a"}, {"type": "end", "winner": 2}):
            self.assertFalse(validator.is_valid(event))


if __name__ == "__main__":
    main()
