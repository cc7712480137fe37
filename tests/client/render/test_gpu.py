"""The GPU back end in a real window, on whatever OpenGL the display has: under Xvfb that is Mesa's, in software."""
import json
import math

from PIL import Image, ImageChops, ImageStat

from support.program import RULE_SETS, demo, main
from support.window import WindowCase, wait_for

MOST_RMS = 0.02


def rms(a, b):
    """The root mean square of the difference, as a share of full scale."""
    return math.sqrt(sum(value**2 for value in ImageStat.Stat(ImageChops.difference(a, b)).rms) / 3) / 255


def stray_pixels(a, b):
    """How many pixels are plainly different. A lost label is far under 2% RMS."""
    return sum(ImageChops.difference(a, b).convert("L").histogram()[24:])


class Gpu(WindowCase):
    def battles(self):
        """One for each scene."""
        events = self.expect(0, "run", "--events", demo("party")).stdout
        foreign = self.write("plain.jsonl", events.replace('"rules":"party"', '"rules":"another"', 1))
        return [*map(demo, RULE_SETS), demo("party-siege"), foreign]

    def compare(self, window, *moment):
        """Waits until the window shows what the CPU paints for that moment."""
        self.expect(0, "export", *moment, "-o", self.folder / "cpu.png")
        with Image.open(self.folder / "cpu.png") as picture:
            wanted = picture.convert("RGB").crop((0, 0, 1280, 600))  # only a window has the keys' row and the odds

        def measure():
            shown = window.picture().crop((0, 0, *wanted.size))
            return rms(shown, wanted), stray_pixels(shown, wanted)

        def alike():
            difference, strays = measure()
            return difference < MOST_RMS and strays < 200

        wait_for(lambda: f"the CPU's picture of {moment}: RMS and stray pixels are {measure()}", alike)

    def open_paused(self, renderer, *moment):
        window = self.open("watch", *moment, "--paused", "--stats", "--renderer", renderer)
        window.xdotool("mousemove", 1279, 719)
        return window

    def test_each_scene_looks_as_it_does_on_the_cpu(self):
        for battle in self.battles():
            for seconds in (0.4, 7.3):  # fading in, and in the thick of it
                with self.subTest(battle=battle.name, seconds=seconds):
                    window = self.open_paused("gpu", battle, "--time", seconds)
                    self.compare(window, battle, "--time", seconds)
                    stats = json.loads(self.quit(window))
                    self.assertEqual(stats["renderer"], "gpu")
                    self.assertTrue(1 <= stats["draw_calls"] <= 100 and stats["upload_bytes"] > 0, stats)

    def test_the_cpu_repaints_a_window_that_was_resized(self):
        moment = demo("meter"), "--time", 7.3
        window = self.open_paused("cpu", *moment)
        for size in ((640, 400), (1280, 720)):
            window.xdotool("windowsize", "--sync", window.id, *size)
        self.compare(window, *moment)
        self.assertNotIn("draw_calls", json.loads(self.quit(window)))

    def test_auto_does_not_take_software_for_a_gpu(self):
        window = self.open_paused("auto", demo("meter"))
        self.assertEqual(json.loads(self.quit(window))["renderer"], "cpu")

    def test_a_renderer_that_cannot_be_had_is_named(self):
        self.assertIn("auto, gpu or cpu", self.expect(2, "watch", demo("meter"), "--renderer", "vulkan").stderr)
        blind = {**self.environment, "SDL_VIDEODRIVER": "dummy"}
        self.assertIn("--renderer cpu", self.expect(3, "watch", demo("meter"), "--renderer", "gpu", env=blind).stderr)


if __name__ == "__main__":
    main()
