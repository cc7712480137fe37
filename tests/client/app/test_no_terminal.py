"""Opening files, the toolbar and the settings, as someone with only a mouse meets them."""
import json
import os
import shutil

from support.program import ROOT, demo, main
from support.window import WindowCase

OPEN, FIRST_RECENT, TIMELINE, SPEED = (828, 47), (110, 660), (600, 665), (215, 657)
BACK, MUTE, VOLUME_2 = (1130, 706), (1175, 706), (1202, 706)
TAKE_OVER = (995, 706)


class NoTerminal(WindowCase):
    def setUp(self):
        super().setUp()
        self.settings = self.folder / "config" / "ringside" / "settings.json"
        self.own = self.write("my duel.json", {**json.loads(demo("meter").read_text("utf-8")), "title": "Mine"})

    def stored(self, key):
        return json.loads(self.settings.read_text("utf-8")).get(key) if self.settings.exists() else None

    def store(self, text):
        self.settings.parent.mkdir(parents=True)
        self.settings.write_text(text, "utf-8")

    def with_dialog(self):
        """Stands in for the desktop's dialog, in which the user picks their file."""
        self.write("zenity", f"#!/bin/sh\necho '{self.own}'\n").chmod(0o755)
        self.environment = {**self.environment, "PATH": f"{self.folder}:{os.environ['PATH']}"}

    def test_from_the_gallery_to_a_file_through_take_over_and_back_by_mouse_alone(self):
        self.with_dialog()
        window = self.open()
        window.wait_for_title("gallery")
        window.click(*OPEN)
        window.wait_for_title("Mine")
        window.click(*TIMELINE)
        window.wait_for_title("paused", without=["turn 0 "])
        window.click(*TAKE_OVER)
        window.wait_for_title("your choice")
        window.click(*BACK)
        window.wait_for_title("Mine", without=["your choice"])
        window.click(*BACK)
        window.wait_for_title("gallery")
        self.assertEqual(self.stored("recent"), [str(self.own.resolve())])
        window.click(*FIRST_RECENT)
        window.wait_for_title("Mine")
        self.quit(window)

    def test_ctrl_o_opens_a_file(self):
        self.with_dialog()
        window = self.open(demo("party"), "--paused")
        window.press("ctrl+o")
        window.wait_for_title("Mine")
        self.quit(window)

    def test_speed_volume_and_motion_are_remembered_and_leave_exports_alone(self):
        def exported():
            self.expect(
                0,
                "export",
                self.own,
                "-o",
                self.folder / "x.png",
                "--time",
                6,
                "--size",
                "320x180",
                env={**os.environ, "XDG_CONFIG_HOME": str(self.folder / "config")},
            )
            return (self.folder / "x.png").read_bytes()

        before = exported()
        window = self.open(self.own, "--paused")
        window.wait_for_title("1x")
        for place in (SPEED, VOLUME_2, MUTE):
            window.click(*place)
        window.press("v")
        self.quit(window)
        self.assertEqual(
            [self.stored(key) for key in ("speed", "volume", "muted", "reduced_motion")], [2, 0.4, True, True]
        )
        self.assertEqual(exported(), before)
        for options, speed in (((), "2x"), (("--speed", 4), "4x"), ((), "2x")):
            window = self.open(self.own, "--paused", *options)
            window.wait_for_title(speed)
            self.quit(window)

    def test_settings_of_format_1_apply_and_keep_what_is_not_changed(self):
        self.settings.parent.mkdir(parents=True)
        shutil.copy(ROOT / "tests/fixtures/format-1/settings.json", self.settings)
        window = self.open(self.own, "--paused")
        window.wait_for_title("2x")
        window.press("m", "v")
        self.quit(window)
        self.assertEqual([self.stored(key) for key in ("volume", "muted", "reduced_motion")], [0.6, False, False])

    def test_broken_settings_are_left_whole(self):
        self.store('{"speed": 2, oops')
        window = self.open(self.own, "--paused")
        window.press("minus")
        window.wait_for_title("0.5x")
        self.quit(window)
        self.assertEqual(self.settings.read_text("utf-8"), '{"speed": 2, oops')


if __name__ == "__main__":
    main()
