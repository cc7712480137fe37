"""Presenting in the real window."""
import json

from support.program import DEMOS, demo, main
from support.window import WindowCase


class Presenting(WindowCase):
    def battle(self, title):
        return self.write(f"{title}.json", {**json.loads(demo("column-calculator").read_text()), "title": title})

    def test_it_goes_from_card_to_result_to_the_next_and_loops(self):
        window = self.open("--present", self.battle("First"), self.battle("Second"), "--speed", 4, "--stats")
        for number, title in ((1, "First"), (2, "Second"), (1, "First")):
            window.wait_for_title(f"presenting {number} of 2", "title card", title)
            window.wait_for_title(f"presenting {number} of 2", "ended", title)
        self.assertGreater(json.loads(self.quit(window))["frames"], 0)

    def test_no_files_means_the_bundled_battles(self):
        window = self.open("--present", "--paused", "--mute", "--reduced-motion")
        window.wait_for_title(f"presenting 1 of {len(DEMOS)}", "paused")
        window.press("Left")
        window.wait_for_title(f"presenting {len(DEMOS)} of")
        window.press("Right", "Right")
        window.wait_for_title("presenting 2 of")
        self.quit(window)

    def test_a_file_that_goes_missing_is_passed_over(self):
        battles = [self.battle(title) for title in ("First", "Second", "Third")]
        window = self.open("--present", "--paused", *battles)
        window.wait_for_title("First")
        battles[1].unlink()
        window.press("Right")
        window.wait_for_title("presenting 3 of 3", "Third")
        self.quit(window)

    def test_one_round_of_a_scenario_and_a_replay(self):
        replay = self.write("replay.jsonl", self.expect(0, "run", self.battle("Old"), "--events").stdout)
        self.expect(0, "--present", self.battle("New"), replay, "--speed", 16, "--quit-at-end", env=self.environment)

    def test_bad_files_are_refused_before_the_window_opens(self):
        blind = {**self.environment, "DISPLAY": ""}
        messages = self.expect(2, "--present", demo("meter"), self.write("bad.json", "{"), "gone.json", env=blind).stderr
        self.assertIn("bad.json", messages)
        self.assertIn("gone.json", messages)
        self.assertIn("save it", self.expect(2, "--present", "-", input="", env=blind).stderr)


if __name__ == "__main__":
    main()
