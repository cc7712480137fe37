"""Presenting in the real window."""
import json
import shutil

from support.program import DEMOS, ROOT, demo, main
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
        messages = self.expect(
            2, "--present", demo("meter"), self.write("bad.json", "{"), "gone.json", env=blind
        ).stderr
        self.assertIn("bad.json", messages)
        self.assertIn("gone.json", messages)
        self.assertIn("save it", self.expect(2, "--present", "-", input="", env=blind).stderr)

    def test_it_starts_at_a_turn_and_page_down_stays_within_the_battle(self):
        window = self.open("--present", demo("party"), demo("meter"), "--turn", 3, "--paused")
        window.wait_for_title("presenting 1 of 2", "title card", "turn 3 ")
        window.press("Next")
        window.wait_for_title("presenting 1 of 2", "turn 3 ", without=["title card"])
        window.press("Next")
        window.wait_for_title("presenting 1 of 2", without=["turn 3 ", "ended"])
        window.press("Prior")
        window.wait_for_title("presenting 1 of 2", "turn 3 ")
        self.quit(window)


class Talks(WindowCase):
    def setUp(self):
        super().setUp()
        shutil.copytree(ROOT / "tests" / "fixtures" / "format-1" / "presentation", self.folder, dirs_exist_ok=True)

    def talk(self, *options):
        return self.open("talk.json", "--size", "640x360", *options)

    def test_page_down_and_page_up_alone(self):
        window = self.talk()
        window.wait_for_title("presenting 1 of 7", "Combat in three minutes", "holding", "Tidefall")
        window.press("Next")
        window.wait_for_title("presenting 2 of 7", "turn 5 ", "Now it breaks", "holding")
        window.press("Next")
        window.wait_for_title("presenting 2 of 7", "turn 6 ", "holding")
        for number in range(3, 8):
            window.press("Next")
            window.wait_for_title(f"presenting {number} of 7")
        window.press("Next", "Next")
        window.wait_for_title("presenting 7 of 7", "holding")
        for number in range(6, 1, -1):
            window.press("Prior")
            window.wait_for_title(f"presenting {number} of 7")
        window.wait_for_title("turn 5 ", "Now it breaks", "holding")
        window.press("Prior", "Prior")
        window.wait_for_title("presenting 1 of 7")
        self.quit(window)

    def test_a_click_goes_on_and_a_blank_screen_keeps_its_place(self):
        window = self.talk("--slide", 5)
        window.wait_for_title("presenting 5 of 7")
        window.click(320, 200)
        window.wait_for_title("presenting 6 of 7")
        window.press("b")
        window.wait_for_title("blank")
        window.press("Next")
        window.wait_for_title("presenting 6 of 7", without=["blank"])
        self.quit(window)

    def test_inspecting_and_taking_over_lead_back_to_the_talk(self):
        window = self.talk("--slide", 2)
        held = window.wait_for_title("turn 5 ", "holding")
        window.press("i")
        window.wait_for_title("turn 5 ", "paused", without=["presenting"])
        window.press("Right")
        window.wait_for_title("turn 6 ")
        window.press("Escape")
        window.wait_for_title(held)
        window.press("t")
        window.wait_for_title("your choice")
        window.press("Escape", "Escape")
        window.wait_for_title(held)
        self.quit(window)

    def test_saving_reloads_it_in_place_and_a_bad_save_does_not(self):
        text = (self.folder / "talk.json").read_text()
        window = self.talk("--slide", 2)
        window.wait_for_title("Now it breaks", "holding")
        self.write("talk.json", text.replace("Now it breaks", "Look here").replace('"turn": 5', '"turn": 4'))
        window.wait_for_title("presenting 2 of 7", "turn 4 ", "Look here", "holding")
        self.write("talk.json", text[:99])
        window.press("Next")
        window.wait_for_title("presenting 2 of 7", "turn 6 ", "holding")
        self.write("talk.json", {"slides": [{"title": "All that is left"}]})
        window.wait_for_title("presenting 1 of 1", "All that is left")
        self.quit(window)

    def test_it_runs_by_itself_to_quit_at_the_end(self):
        self.expect(
            0, self.folder / "talk.json", "--speed", 16, "--size", "320x180", "--quit-at-end", env=self.environment
        )

    def test_the_gallery_leads_to_the_tour_and_back(self):
        window = self.open("--size", "640x360")
        window.wait_for_title("gallery")
        window.press("t")
        window.wait_for_title("presenting 2 of", "Ringside in two minutes")
        window.press("Escape")
        window.wait_for_title("gallery")
        self.quit(window)


if __name__ == "__main__":
    main()
