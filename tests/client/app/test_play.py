"""Playing a side in the real window: menus, the timer, records and taking over."""
import json
import os
import time

from support.program import demo, main, parse_lines
from support.window import WindowCase, wait_for


def events_in(path):
    """The whole lines of a record that may be growing."""
    return parse_lines(path.read_text().rpartition("\n")[0]) if path.exists() else []


def choices_in(path):
    return [event for event in events_in(path) if event["type"] == "choice" and event["by"] == "player"]


class Games(WindowCase):
    def play(self, scenario, *more, record="game.jsonl", speed=16):
        self.record = self.folder / record
        return self.open(
            "play", scenario, "--seed", 7, "--speed", speed, "--size", "480x270", "--record", record, *more
        )

    def duel(self, **config):
        return self.write("duel.json", {**json.loads(demo("cards").read_text()), "config": config})

    def wait_for_menu(self, window):
        """The record is written before the title changes, so it tells the new menu from the last one."""
        turns = [
            event["turn"] for event in wait_for("the record", lambda: events_in(self.record)) if event["type"] == "turn"
        ]
        window.wait_for_title(f"turn {max(turns, default=0)} ", "your choice")

    def choose(self, window, *keys):
        """Waits for the menu, presses the keys, and returns the choice that they make."""
        self.wait_for_menu(window)
        before = len(choices_in(self.record))
        window.press(*keys)
        return wait_for("the choice", lambda: choices_in(self.record)[before:])[0]

    def enter_to_the_end(self, window):
        def over():
            window.press("Return", "Return", "Return")
            return any(event["type"] == "end" for event in events_in(self.record))

        wait_for("the end", over)

    def leave(self, window):
        """Quits, whatever has the focus, checks that the record verifies, and returns its `end`."""
        window.press("ctrl+q")
        status, _, messages = window.finish()
        self.assertEqual(status, 0, messages)
        self.expect(0, "verify", self.record)
        return events_in(self.record)[-1]


class Playing(Games):
    def test_enter_alone_plays_every_game_to_its_end(self):
        games = [(demo("meter"), 0), (demo("party"), 0), (self.duel(rounds=4, timer=0), 1), (demo("column-classic"), 1)]
        for scenario, side in games:
            with self.subTest(scenario.name):
                window = self.play(scenario, "--side", side, record=f"{scenario.stem}.jsonl")
                self.enter_to_the_end(window)
                self.assertNotIn(self.leave(window)["reason"], ("unfinished", "forfeit"))
                self.assertEqual(events_in(self.record)[0]["played"], [side])
                self.assertGreater(len(choices_in(self.record)), 2)

    def test_the_menu_owns_its_keys_until_escape(self):
        window = self.play(demo("party"))
        window.wait_for_title("your choice", "[Attack]", "seed 7")
        window.press("q", "r", "Left")
        window.wait_for_title("[Wait]", "16x", without=["paused"])
        window.press("f", "Return", "s", "Return")  # there is no fleeing from this battle
        window.wait_for_title("Which skill?")
        window.press("BackSpace")
        window.wait_for_title("[Skill]")
        window.press("space")
        window.wait_for_title("paused", "[Skill]")
        window.press("Escape", "1")
        window.wait_for_title("1x", "your choice", without=["["])
        window.press("Return")
        window.wait_for_title("[Skill]")
        self.assertEqual(choices_in(self.record), [])
        self.assertEqual(self.choose(window, "4")["kind"], "defend")
        self.wait_for_menu(window)
        window.press("Escape")
        self.quit(window)
        self.assertEqual(events_in(self.record)[-1]["reason"], "unfinished")
        self.expect(0, "verify", self.record)

    def test_a_column_s_digit_is_its_number(self):
        window = self.play(demo("column-classic"))
        self.assertRegex(self.choose(window, "1", "2")["move"], r"2$")
        self.leave(window)

    def test_speed_pauses_and_seeking_leave_the_record_alone(self):
        window = self.play(demo("meter"), record="plain.jsonl")
        for key in "5152":
            self.choose(window, key)
        self.leave(window)

        window = self.play(demo("meter"), record="fussy.jsonl", speed=8)
        for key in "5152":
            self.wait_for_menu(window)
            window.press("Home")
            window.wait_for_title("turn 0", "paused", without=["your choice"])
            window.press("Return", "space")
            window.wait_for_title("paused", "your choice")
            self.choose(window, key)
            window.wait_for_title(without=["paused"])
        self.leave(window)
        self.assertEqual(self.record.read_bytes(), (self.folder / "plain.jsonl").read_bytes())

    def test_a_kill_keeps_the_finished_turns(self):
        window = self.play(demo("meter"))
        for _ in range(3):
            self.choose(window, "Return")
        window.stop()
        self.assertEqual(len(choices_in(self.record)), 3)
        self.assertIn("cut short", json.loads(self.expect(1, "verify", "--json", self.record).stdout)["message"])

    def test_rules_with_no_choices_are_watched_and_recorded(self):
        self.record = self.folder / "stage.jsonl"
        self.expect(
            0,
            "play",
            demo("stage-arena"),
            "--record",
            self.record,
            "--speed",
            16,
            "--quit-at-end",
            "--size",
            "480x270",
            env=self.environment,
        )
        self.expect(0, "verify", self.record)

    def test_the_seed_is_fresh(self):
        titles = {self.open("play", demo("meter"), "--paused").wait_for_title("seed") for _ in range(2)}
        self.assertEqual(len(titles), 2)

    def test_a_record_that_cannot_be_made_harms_nothing(self):
        blind = {key: value for key, value in os.environ.items() if "DISPLAY" not in key and key != "SDL_VIDEODRIVER"}
        old = self.write("old.jsonl", "precious")
        scenario = self.write("own.json", demo("meter").read_text())
        self.assertIn("no display", self.expect(3, "play", scenario, "--record", old, env=blind).stderr)
        self.assertIn("cannot write", self.expect(3, "play", scenario, "--record", old / "x", env=blind).stderr)
        self.assertIn("replace the scenario", self.expect(2, "play", scenario, "--record", scenario, env=blind).stderr)
        self.assertEqual(old.read_text(), "precious")
        self.assertEqual(sorted(self.folder.iterdir()), [old, scenario])


class Cards(Games):
    def test_the_picked_deck_is_played(self):
        window = self.play(self.duel(timer=0))
        window.wait_for_title("Pick your deck, 8 of 8 [All In]")
        window.press("Right", "space", "Return", "Left", "Left", "space")  # too few to start; one that needs other gear
        window.wait_for_title("7 of 8 [Mend]")
        while "[Slash]" not in (title := window.title()):
            window.press("Right")
            wait_for("the next card", lambda: window.title() != title)
        window.press("space")
        window.wait_for_title("8 of 8 [Slash]")
        window.press("Return")
        window.wait_for_title("Declare")
        self.leave(window)
        fighter = events_in(self.record)[0]["scenario"]["fighters"][0]
        self.assertIn("slash", fighter["deck"])
        self.assertNotIn("bash", fighter["deck"])

    def test_the_timer_declares_what_is_named(self):
        window = self.play(self.duel(timer=2), "--paused")
        window.press("Return", "End")
        window.wait_for_title("paused", "2 s left")
        window.press("1")
        watched_until = time.monotonic() + 2.5
        while time.monotonic() < watched_until:
            self.assertIn("2 s left", window.title())
        self.assertEqual(choices_in(self.record), [])

        resumed = time.monotonic()
        self.assertEqual(len(self.choose(window, "space")["cards"]), 1)
        self.assertGreater(time.monotonic() - resumed, 1.9, "16x must not hurry the timer")
        self.leave(window)


class TakingOver(Games):
    def branch(self, rules, key, *moves):
        """Takes over a replay at turn 3, makes the moves, and returns the saved branch once it has verified."""
        replay = self.write("replay.jsonl", self.expect(0, "run", demo(rules), "--events").stdout)
        window = self.open(replay, "--turn", 3, "--paused", "--speed", 16, "--size", "480x270")
        window.wait_for_title("turn 3", "verified")
        window.press(key)
        window.wait_for_title("your choice" if moves else "ended", without=["verified"])
        window.press(*moves, "ctrl+s")
        self.record = wait_for("the saved branch", lambda: next(self.folder.glob("ringside-*.jsonl"), None))
        self.leave(window)
        events = events_in(self.record)
        self.record.unlink()
        return events

    def test_either_side_can_be_taken_over(self):
        for rules, key, side in (
            ("meter", "t", 0),
            ("party", "shift+t", 1),
            ("cards", "t", 0),
            ("column", "shift+t", 1),
        ):
            with self.subTest(rules):
                events = self.branch(rules, key, *["Return"] * 4)
                self.assertEqual([(e["turn"], e["side"]) for e in events if e["type"] == "branch"], [(3, side)])
                self.assertIn("player", [event["by"] for event in events if event["type"] == "choice"])

    def test_rules_with_no_choices_get_a_new_stream(self):
        events = self.branch("stage-arena", "t")
        self.assertEqual([event["side"] for event in events if event["type"] == "branch"], [None])


if __name__ == "__main__":
    main()
