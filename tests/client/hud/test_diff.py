"""ringside diff: what it prints, how it exits, the picture that it writes, and its window."""
import json
import os

from support.program import RULE_SETS, Case, demo, main, parse_lines, ringside
from support.window import WindowCase

NO_DISPLAY = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")}
NO_DISPLAY["XDG_RUNTIME_DIR"] = os.devnull
METER = demo("meter")


def events_of(scenario):
    return parse_lines(ringside("run", "--events", scenario).stdout)


def as_replay(events):
    return "".join(json.dumps(event) + "\n" for event in events)


def first(events, kind):
    return next(i for i, event in enumerate(events) if event["type"] == kind)


def stronger():
    scenario = json.loads(METER.read_text())
    scenario["fighter_1"]["attack"] += 30
    return scenario


class Diff(Case):
    def diff(self, status, *arguments, **options):
        return self.expect(status, "diff", *arguments, env=NO_DISPLAY, **options)

    def test_a_scenario_and_its_replay_are_the_same(self):
        for rules in RULE_SETS:
            with self.subTest(rules):
                events = events_of(demo(rules))
                result = self.diff(0, demo(rules), self.write("a.jsonl", as_replay(events)))
                self.assertIn(f"No difference in {len(events)} events", result.stdout)
                self.assertIn("no window", result.stderr)

    def test_a_changed_field_is_named_with_its_line_and_both_values(self):
        events = events_of(METER)
        at = first(events, "damage")
        right = events[at]["hp"]
        events[at]["hp"] = 7
        output = self.diff(1, METER, self.write("b.jsonl", as_replay(events))).stdout
        self.assertIn(f"B, line {at + 1}:", output)
        self.assertIn(f"  hp: {right} -> 7\n", output)
        self.assertNotIn("amount:", output)

    def test_two_balances_list_their_set_up_and_then_part(self):
        attack = stronger()["fighter_1"]["attack"]
        output = self.diff(1, METER, self.write("b.json", stronger()), "--seed", 5).stdout
        self.assertIn(f"fighter_1.attack: {attack - 30} -> {attack}\n", output)
        self.assertNotIn("seed:", output)
        self.assertLess(output.index("The set-up differs"), output.index("They part in turn"))

    def test_a_difference_in_the_set_up_alone_counts(self):
        scenario = {**json.loads(METER.read_text()), "title": "Another name"}
        self.assertIn("No later event differs", self.diff(1, METER, self.write("b.json", scenario)).stdout)

    def test_a_missing_event_and_a_cut_replay(self):
        events = events_of(METER)
        at = first(events, "action")
        missing = self.write("missing.jsonl", as_replay(events[:at] + events[at + 1:]))
        self.assertIn('type: "action" -> ', self.diff(1, METER, missing).stdout)
        cut = self.write("cut.jsonl", as_replay(events[:at]))
        self.assertIn("A has no more events", self.diff(1, cut, METER, "-o", self.folder / "cut.png").stdout)

    def test_control_characters_never_reach_the_terminal(self):
        events = events_of(METER)
        events[first(events, "spawn")]["name"] = "\x1b[2J\x9b"
        events[first(events, "damage")]["\x1b]0;x\x07"] = "\x1b[31m"
        output = self.diff(1, METER, self.write("b\x1b.jsonl", as_replay(events))).stdout
        self.assertIn("]0;x", output)
        self.assertTrue(output.replace("\n", "").isprintable(), repr(output))

    def test_either_may_be_standard_input_but_not_both(self):
        replay = as_replay(events_of(METER))
        self.diff(0, METER, "-", input=replay)
        self.diff(2, "-", "-", input=replay)

    def test_the_picture_is_the_same_every_time(self):
        other = self.write("b.json", stronger())
        pictures = [self.folder / name for name in ("1.png", "2.png", "later.png")]
        for picture, extra in zip(pictures, ([], [], ["--turn", 9])):
            result = self.diff(1, METER, other, "-o", picture, "--size", "640x360", *extra)
            self.assertNotIn("no window", result.stderr)
        one, two, later = (picture.read_bytes() for picture in pictures)
        self.assertTrue(one.startswith(b"\x89PNG"))
        self.assertEqual(one, two)
        self.assertNotEqual(one, later)

    def test_bad_input_and_a_failed_write_outrank_a_difference(self):
        other = self.write("b.json", stronger())
        self.assertIn("absent.json", self.diff(2, METER, self.folder / "absent.json").stderr)
        self.diff(2, METER)
        self.diff(2, METER, other, "--turn", 9999)
        self.diff(2, METER, other, "-o", self.folder / "out.txt")
        self.diff(3, METER, other, "-o", self.folder / "absent" / "out.png")


class DiffWindow(WindowCase):
    def test_it_opens_where_they_part_and_space_goes_on(self):
        other = self.write("b.json", stronger())
        window = self.open("diff", METER, other, "--speed", 16)
        window.wait_for_title("paused")
        turn = window.turn()
        window.press("space")
        window.wait_for_title("ended")
        window.press("r")
        window.wait_for_title(f"turn {turn} ", "paused")
        self.assertIn(f"They part in turn {turn} ", self.quit(window, 1))


if __name__ == "__main__":
    main()
