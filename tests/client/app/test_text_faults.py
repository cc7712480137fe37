"""No font to draw with, and far too much text to draw."""
import json
import os

from support.program import Case, demo, main, parse_lines
from support.window import WindowCase


class NoFont(Case):
    def test_nothing_is_exported_and_the_package_is_named(self):
        environment = {**os.environ, "FONTCONFIG_FILE": str(self.write("fonts.conf", "<fontconfig/>"))}
        for name in ("x.png", "x.gif"):
            result = self.expect(3, "export", demo("meter"), "-o", self.folder / name, env=environment)
            self.assertIn("fonts-inter", result.stderr)
            self.assertFalse((self.folder / name).exists())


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
