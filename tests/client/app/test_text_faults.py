"""No font to draw with, none for a character, and far too much text to draw."""
import json
import os

from support.pages import SHELL, party
from support.program import Case, demo, main, parse_lines
from support.window import WindowCase


class NoFont(Case):
    def test_nothing_is_exported_and_the_package_is_named(self):
        environment = {**os.environ, "FONTCONFIG_FILE": str(self.write("fonts.conf", "<fontconfig/>"))}
        for name in ("x.png", "x.gif"):
            result = self.expect(3, "export", demo("meter"), "-o", self.folder / name, env=environment)
            self.assertIn("fonts-inter", result.stderr)
            self.assertFalse((self.folder / name).exists())


class NoFontForACharacter(Case):
    UNASSIGNED = "\u0378"  # so no machine has a font for it

    def warnings(self, scenario, output):
        environment = {**os.environ, "RINGSIDE_PLAYER": str(SHELL)}
        battle = self.write("x.json", scenario)
        result = self.expect(0, "export", battle, "-o", self.folder / output, env=environment)
        return [line for line in result.stderr.splitlines() if "no font has" in line]

    def assert_warned_once(self, scenario, output):
        (warning,) = self.warnings(scenario, output)
        self.assertIn("U+0378", warning)

    def test_a_name_that_gives_way_to_its_id(self):
        self.assert_warned_once(party(names=[f"Ma{self.UNASSIGNED}ren", self.UNASSIGNED]), "x.png")

    def test_spoils_that_show_a_box(self):
        won = json.loads(demo("party").read_text(encoding="utf-8").replace("Frost Core", self.UNASSIGNED))
        self.assert_warned_once(won, "x.png")

    def test_text_that_a_page_shows_only_later(self):
        self.assert_warned_once(party(self.UNASSIGNED), "x.html")

    def test_controls_and_joiners_need_none(self):
        for output in ("x.png", "x.html"):
            self.assertEqual(self.warnings(party("é\r\n\u2028\x85\x81\x9b", ["Zo\u200dë"]), output), [])


class HugeTitle(WindowCase):
    def test_the_window_has_a_short_one_and_the_saved_replay_the_whole(self):
        scenario = parse_lines(self.expect(0, "run", "--events", demo("meter")).stdout)[0]["scenario"]
        scenario["title"] = "騎士" * (2 << 20)
        window = self.open(self.write("long.json", json.dumps(scenario, ensure_ascii=False)), "--paused")
        title = window.wait_for_title("paused", "騎士")
        self.assertLess(len(title), 400)
        window.press("ctrl+s")
        self.quit(window)
        saved = parse_lines((self.folder / "ringside-1.jsonl").read_text(encoding="utf-8"))
        self.assertTrue(saved[0]["scenario"]["title"] == scenario["title"])


if __name__ == "__main__":
    main()
