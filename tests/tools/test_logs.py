"""Other games' logs: every kind gives the events and the verdict that its replay would, or says what is wrong."""
import csv
import gzip
import io
import json
import re
import unittest

from support.program import OTHERS_DATA, ROOT, Case, demo, main, parse_lines

LOGS = ROOT / "tests" / "fixtures" / "logs"
DOUBLES = (LOGS / "doubles.log").read_text(encoding="utf-8")
DUEL = (LOGS / "duel.csv").read_text(encoding="utf-8")
SHOWDOWN = OTHERS_DATA / "showdown"
SPAWNS = [{"type": "spawn", "id": 1, "side": 0, "hp": 30, "max_hp": 30, "mp": 5, "max_mp": 10},
          {"type": "spawn", "id": 2, "side": 1, "hp": 10, "max_hp": 10}]
END = {"type": "end", "winner": None}


def lines(events):
    return "".join(json.dumps(event) + "\n" for event in events)


def fold(events):
    """Each unit as its events leave it."""
    units = {}
    for event in events:
        if event["type"] == "spawn":
            units[event["id"]] = {**event, "down": False}
        elif event.get("target") in units:
            unit = units[event["target"]]
            unit.update({key: event[key] for key in ("hp", "max_hp", "look", "slot") if key in event})
            unit["down"] = event["type"] == "down" or (unit["down"] and unit["hp"] == 0)
    return list(units.values())


class Logs(Case):
    def convert(self, content, *options):
        return parse_lines(self.expect(0, "convert", self.write("log", content), *options).stdout)

    def assert_refused(self, content, pattern, *options):
        path = self.write("log", content)
        for command in ("convert", "run", "check", "verify"):
            extra = ["--audit"] if command == "verify" else []
            self.assertRegex(self.expect(2, command, path, *extra, *options).stderr, pattern)


class Containers(Logs):
    def test_one_changed_number_gets_one_verdict(self):
        events = parse_lines(self.expect(0, "run", "--events", demo("party")).stdout)
        wrong = next(i for i, event in enumerate(events) if event["type"] == "damage")
        events[wrong]["amount"] += 1
        listed = "[" + ",\n".join(map(json.dumps, events)) + "]"
        table = io.StringIO()
        writer = csv.DictWriter(table, sorted({key for event in events for key in event}))
        writer.writeheader()
        writer.writerows({k: v if isinstance(v, str) else json.dumps(v) for k, v in e.items()} for e in events)
        forms = [(lines(events), [], 1), (listed, [], 1), ('{"build": 7,\n"events": ' + listed + "}", [], 2),
                 (gzip.compress(lines(events).encode()), [], 1), (gzip.compress(listed.encode("utf-16")), [], 1),
                 (table.getvalue(), [], 2), ({"steps": events}, ["--pre", "jq -c '.steps[]'"], 1)]
        messages = set()
        for content, options, first_line in forms:
            verdict = json.loads(self.expect(1, "verify", "--json", self.write("log", content), *options).stdout)
            self.assertEqual((verdict["line"], verdict["field"]), (wrong + first_line, "amount"))
            messages.add(verdict["message"])
        self.assertEqual(len(messages), 1)

    def test_a_pipe_takes_any_kind(self):
        packed = gzip.compress(DUEL[:99].encode()) + gzip.compress(DUEL[99:].encode())
        piped = self.expect(0, "convert", "-", input=packed, encoding=None).stdout
        self.assertEqual(parse_lines(piped.decode()), self.convert(DUEL))

    def test_faults_have_their_place(self):
        self.assert_refused('[{"type": "start"}, {"type": oops}]', r"log:1:30: ")
        self.assert_refused('[{"type": "start"}\n {"type": "end"}]', r"log:2:2: expected a comma")
        self.assert_refused('{"events": [{"type": "start"}],\n "x": nope}', r"log:2:7: ")
        self.assert_refused(gzip.compress(DUEL.encode())[:-4], "gzip: it is cut short")
        self.assert_refused(gzip.compress(b'{"type": "start", "x": "' + b"a" * (19 << 20)), "more than 18 MiB")

    def test_a_list_that_stops_is_cut_short(self):
        path = self.write("log", json.dumps([*SPAWNS, END])[:-9])
        self.assertIn("cut short", self.expect(1, "verify", "--audit", path).stdout)

    def test_what_cannot_be_read_is_named(self):
        scenario = json.loads(demo("meter").read_text(encoding="utf-8"))
        for content, name in [(lines([{"a": 1}, {"a": 2}]), 'no line has a "type"'),
                              (lines([{"type": "hit"}, {"type": "ko"}]), '"type" that Ringside knows'),
                              ({**scenario, "events": [{"type": "attack"}]}, "Cowculator result"),
                              ({"total_turn": 3, "winner_id": "a", "turns": [{}]}, "Cowculator result"),
                              ({"rules": "party", "result": {"log": [{"x": 1}]}}, 'under "result.log"'),
                              (json.loads((LOGS / "pack.json").read_text())["events"], "fighters"),
                              ("who,what\nAda,hit\n", "nor a table"),
                              (DOUBLES.replace("doubles", "freeforall\n|player|p3|Kit|"), "four sides")]:
            self.assert_refused(content, re.escape(name) + ".*--pre")

    def test_a_command_that_fails_is_bad_input(self):
        self.assert_refused(DUEL, "status 3: no map", "--pre", "cat; echo no map >&2; exit 3")
        self.assert_refused(DUEL, "printed nothing", "--pre", "true")

    def test_a_failed_conversion_leaves_the_old_file(self):
        out = self.write("out", "old")
        self.expect(2, "convert", self.write("log", DUEL + "damage,,,,lots\n"), "-o", out)
        self.assertEqual(out.read_text(), "old")

    def test_the_manual_shows_its_own_recipe(self):
        recipe = (ROOT / "docs" / "examples" / "map.jq").read_text()
        self.assertIn(recipe, (ROOT / "docs" / "logs.md").read_text(encoding="utf-8"))

    def test_the_replay_of_the_largest_scenario_is_read(self):
        def count(value):
            inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else []
            return 1 + sum(map(count, inner))
        scenario = json.loads(demo("party").read_text(encoding="utf-8"))
        data = scenario["fighters"][0]["data"] = []
        data.extend([0] * (500_000 - count(scenario)))
        self.expect(0, "verify", "-", input=self.expect(0, "run", "--events", self.write("big", scenario)).stdout)


class Gaps(Logs):
    def test_changes_and_levels_follow_from_each_other(self):
        log = [{"type": "meta"}, *SPAWNS, {"type": "damage", "target": 1, "hp": 20},
               {"type": "heal", "target": 1, "amount": 50},
               {"type": "gauge", "target": 1, "gauge": "mp", "amount": 9},
               {"type": "gauge", "target": 1, "gauge": "mp", "value": 4},
               {"type": "damage", "actor": 1, "target": 2, "amount": 15, "absorbed": 2}, END, {"type": "loot"}]
        events = self.convert(lines(log))
        self.assertEqual([(e["target"], e["amount"], e["applied"], e.get("hp", e.get("value"))) for e in events[3:-1]],
                         [("1", 10, 10, 20), ("1", 50, 10, 30), ("1", 9, 5, 10), ("1", -6, -6, 4), ("2", 15, 10, 0)])
        verdicts = self.expect(0, "verify", "--audit", self.write("log", lines(log) * 2)).stdout
        self.assertEqual(verdicts.count("5 levels were worked out"), 2)

    def test_a_level_beside_its_change_is_checked(self):
        path = self.write("log", lines([*SPAWNS, {"type": "damage", "target": 1, "amount": 5, "hp": 24}, END]))
        verdict = json.loads(self.expect(1, "verify", "--audit", "--json", path).stdout)
        self.assertEqual((verdict["line"], verdict["field"]), (3, "hp"))

    def test_lines_after_a_rerun_battle_are_passed_over(self):
        replay = self.expect(0, "run", "--events", demo("meter")).stdout
        self.assertIn("passed over", self.expect(0, "verify", "-", input=replay + '{"type": "loot"}\n').stdout)


class Tables(Logs):
    def test_cells_take_the_kind_of_their_field(self):
        events = self.convert(DUEL)
        self.assertEqual(events[2], {"type": "spawn", "id": "2", "side": 1, "name": "Ooze, the Elder", "hp": 2000,
                                     "max_hp": 2000})
        self.assertEqual([events[7]["text"], events[8]["targets"], events[12]["crit"]],
                         ['You call that a "cut"?', ["1", "2"], True])

    def test_as_spreadsheets_save_them(self):
        rows = list(csv.reader(io.StringIO(DUEL)))
        rows[0] = [title.upper().replace("_", " ") for title in rows[0]]
        for separator, encoding in ((";", "utf-8-sig"), ("\t", "utf-16")):
            text = io.StringIO()
            csv.writer(text, delimiter=separator).writerows([["Tuesday's run"], [], *rows])
            saved = text.getvalue().replace("3000", "3000,00").replace("true", "TRUE").encode(encoding)
            self.assertEqual(self.convert(saved), self.convert(DUEL))

    def test_doubtful_cells_are_refused(self):
        self.assert_refused(DUEL.replace("1200", '"1,200"'), 'log:6: amount: "1,200" may be')
        self.assert_refused(DUEL.replace("1200", "1,200"), "log:6: this row has 15 cells")
        self.assert_refused(DUEL.encode("cp1252"), "log:2: .*UTF-8")
        self.assert_refused(DUEL.replace('?"', "?"), "log:8: a quote")


class Pack(Logs):
    def test_it_ends_as_recorded_and_a_lowered_blow_is_caught(self):
        text = (LOGS / "pack.json").read_text()
        events = self.convert(text)
        self.assertEqual((events[-1]["winner"], events[-1]["turns"]), (0, 27))
        self.assertEqual([unit["hp"] for unit in fold(events)], [0, 13, 0, 0, 0, 0])
        self.expect(0, "verify", "--auto", "--strict", LOGS / "pack.json")
        rows = text.split("\n")
        at = next(i for i, row in enumerate(rows) if '"hit"' in row and '"turn"' in rows[i - 1])
        rows[at] = re.sub(r'(?<="amount": )\d+', lambda amount: str(int(amount[0]) * 2 // 3), rows[at])
        verdict = json.loads(self.expect(1, "verify", "--auto", "--json", self.write("log", "\n".join(rows))).stdout)
        self.assertEqual((verdict["line"], verdict["field"]), (at + 1, "amount"))

    def test_a_snapshot_gives_the_levels(self):
        log = json.loads((LOGS / "pack.json").read_text())
        log["fighters"][3].update(hp=200, brk={"shield": 1, "max": 4, "broken": False})
        spawn = self.convert(log)[4]
        self.assertEqual((spawn["hp"], spawn["break"], spawn["max_break"]), (200, 1, 4))

    def test_it_is_never_played_as_a_scenario(self):
        self.expect(2, "sim", LOGS / "pack.json")
        self.assert_refused((LOGS / "pack.json").read_text().replace('"to": "rimeback"', '"to": "x"', 1), "log:13: to")


class Showdown(Logs):
    def test_a_made_up_battle(self):
        events = self.convert(DOUBLES)
        self.assertEqual(events[0]["sides"], [{"name": "Mira"}, {"name": "Tam & Co"}])
        self.assertEqual(events[-1], {"type": "end", "winner": 0, "reason": "forfeit", "turns": 4})
        self.assertEqual([(u["name"], u["hp"], u["max_hp"], u.get("percent", False), u["down"]) for u in fold(events)],
                         [("Sparky", 100, 240, False, False), ("Masquerat", 80, 90, False, False),
                          ("Tidefin", 140, 140, False, False), ("Dozer", 100, 100, True, False),
                          ("Gravelm", 24, 48, True, False), ("Mimicko", 48, 48, True, False),
                          ("Sproutle", 48, 48, True, False), ("Unseen", 100, 100, True, False)])
        self.assertEqual([(e["name"], e["kind"], e["change"]) for e in events if e["type"] == "field"],
                         [("Sand Storm", "weather", "applied"), ("Sharp Rocks", "trap", "applied"),
                          ("Glass Wall", "screen", "applied"), ("Grassy Terrain", "terrain", "applied"),
                          ("Sand Storm", "weather", "expired"), ("Rain Shower", "weather", "applied")])
        self.assertEqual([e["level"] for e in events if "level" in e], [2, 0])
        self.assertEqual([e.get("reason") for e in events if e["type"] == "miss"], ["immune", "blocked", None])
        self.expect(0, "verify", "--audit", "--strict", LOGS / "doubles.log")

    def test_every_form_gives_the_same_events(self):
        page = '<html><script type="text/plain" class="battle-log-data">' + DOUBLES.replace("/", "\\/") + "</script>"
        older = DOUBLES.replace("|split|p1\n", "|split\n" + "|switch|p1a: Sparky|Emberpup|48/48\n" * 3).replace(
            "|switch|p1a: Sparky|Emberpup, L50|100/100\n", "")
        for form in (page, {"id": "x", "log": DOUBLES}, {"log": DOUBLES.split("\n")}, older,
                     DOUBLES.replace("\n", "\r\n").encode("utf-16")):
            self.assertEqual(self.convert(form), self.convert(DOUBLES))

    def test_a_miss_that_names_nobody_is_of_the_moves_target(self):
        older = DOUBLES.replace("|-miss|p1a: Masquerat|p2b: Mimicko", "|-miss|p1a: Masquerat")
        self.assertNotEqual(older, DOUBLES)
        self.assertEqual(self.convert(older), self.convert(DOUBLES))

    def test_the_log_says_whose_an_effect_is_and_when_a_stage_ends(self):
        more = "|-activate|p1a: Sparky|move: Snare\n|-activate|p1a: Sparky|ability: Grit\n|-unboost|p1a: Sparky|atk|2\n"
        log = DOUBLES.replace("|-boost|p1a: Sparky|atk|2\n", "|-boost|p1a: Sparky|atk|2\n" + more)
        self.assertIn("  Snare takes effect on Sparky\n  Sparky's Grit takes effect\n"
                      "  Sparky's Attack is back to normal\n", self.expect(0, "run", "-", input=log).stdout)

    def test_ties_and_several_battles(self):
        events = self.convert(DOUBLES.replace("|win|Mira", "|tie") + DOUBLES.split("|turn|3")[0] + DOUBLES)
        self.assertEqual([e.get("winner", "start") for e in events if e["type"] in ("start", "end")],
                         ["start", None, "start", "start", 0])

    def test_one_who_falls_in_disguise_is_counted_once(self):
        log = DOUBLES.replace("|turn|4", "|switch|p1a: Dozer|Dozer|50/50\n|faint|p1a: Dozer\n"
                              "|switch|p1a: Dozer|Dozer|70/70\n|turn|4")
        self.assertEqual([u["name"] for u in fold(self.convert(log)) if u["down"]], ["Masquerat"])

    def test_a_broken_line_has_its_place(self):
        line = DOUBLES.split("\n").index("|-damage|p1b: Tidefin|60/90") + 1
        self.assert_refused(DOUBLES.replace("60/90", "600/90"), f"log:{line}: .*600/90")

    @unittest.skipUnless(SHOWDOWN.is_dir(), "the real logs are absent")
    def test_real_logs_end_as_the_simulator_says(self):
        for name, expected in json.loads((SHOWDOWN / "expected.json").read_text()).items():
            events = self.convert((SHOWDOWN / name).read_bytes())
            units = fold(events)
            fallen = [sum(u["down"] for u in units if u["side"] == side) for side in (0, 1)]
            self.assertEqual([events[-1]["winner"], events[-1]["turns"], fallen],
                             [expected[key] for key in ("winner", "turns", "fallen")], name)
            for standing in expected.get("standing", []):
                self.assertIn(standing, [[u["side"], u["name"], u["hp"]] for u in units], name)
            self.expect(0, "verify", "--audit", "--strict", SHOWDOWN / name)


if __name__ == "__main__":
    main()
