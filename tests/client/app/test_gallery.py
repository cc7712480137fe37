"""The gallery in the real window."""
import json

from support.program import DEMOS, demo, main
from support.window import WindowCase


def title_of(name):
    return json.loads(demo(name).read_text())["title"]


class Gallery(WindowCase):
    def test_it_leads_to_a_battle_and_back(self):
        window = self.open("--speed", 4, "--mute", "--reduced-motion")
        window.wait_for_title(f"gallery - 1 of {len(DEMOS)}", title_of("meter"))
        window.press("Right", "Return")
        window.wait_for_title("turn ", "4x", title_of("party"))
        window.press("Escape")
        window.wait_for_title("gallery", title_of("party"))
        self.quit(window)

    def test_it_holds_every_bundled_battle(self):
        window = self.open()
        titles = set()
        for number in range(1, len(DEMOS) + 1):
            titles.add(window.wait_for_title(f"gallery - {number} of").split(" - ", 3)[3])
            window.press("Tab")
        self.assertEqual(titles, {title_of(path.stem) for path in DEMOS})

    def test_either_side_can_be_played(self):
        window = self.open("--speed", 16)
        menus = set()
        for key in "12":
            window.wait_for_title("gallery")
            window.press(key)
            menus.add(window.wait_for_title("your choice").split("[")[1].split("]")[0])
            window.press("Escape", "Escape")
        self.assertEqual(len(menus), 2, "the fighters have different skills")
        window.wait_for_title("gallery")
        self.quit(window)

    def test_the_mouse_opens_a_battle(self):
        window = self.open()
        window.wait_for_title("gallery")
        window.click(390, 170)
        window.wait_for_title("turn ", title_of("party"))

    def test_it_presents_and_comes_back(self):
        window = self.open()
        window.press("a")
        window.wait_for_title(f"presenting 1 of {len(DEMOS)}")
        window.press("Escape")
        window.wait_for_title("gallery")

    def test_an_overlay_adds_to_the_battles_and_may_hold_a_bad_one(self):
        (self.folder / "battles").mkdir()
        self.environment = environment = {**self.environment, "RINGSIDE_ASSETS": str(self.folder)}
        self.write("battles/broken.json", "{")
        for name in ("mine", "party"):
            self.write(f"battles/{name}.json", demo("meter").read_text())
        window = self.open()
        window.press("a")
        window.wait_for_title(f"presenting 1 of {len(DEMOS) + 1}")
        self.quit(window)
        stats = json.loads(self.expect(0, "--quit-at-end", "--stats", env=environment).stdout)
        self.assertGreater(stats["frames"], 3, "one picture is painted in each frame")

    def test_options_for_a_file_need_one(self):
        self.assertIn("needs a FILE", self.expect(2, "--turn", 3).stderr)


if __name__ == "__main__":
    main()
