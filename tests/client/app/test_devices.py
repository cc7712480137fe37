"""Keyboards of other lands, the keypad, the wheel, the screensaver and Ctrl-C, in the real window."""
import ctypes
import resource
import signal
import subprocess

from support.program import demo, main
from support.window import WindowCase, wait_for

# X's numbers for places on the keyboard, named by what a US one has there.
Q, N, S, ZERO, SLASH, SHIFT, NUM_LOCK = 24, 57, 39, 19, 61, 50, 77
KEYPAD = {"home": 79, "left": 83, "right": 85, "end": 87, "page down": 89, "plus": 86}
TIMELINE = (700, 665)


class Devices(WindowCase):
    def watch(self, *options):
        return self.open(demo("meter"), "--paused", *options)

    def layout(self, name):
        self.addCleanup(subprocess.run, ["setxkbmap", "us"], env=self.environment, check=True)
        subprocess.run(["setxkbmap", name], env=self.environment, check=True)

    def press_places(self, window, *places):
        """Presses keys by their places, all together, whatever the layout makes of them."""
        window.xdotool(*(word for place in places for word in ("keydown", place)),
                       *(word for place in reversed(places) for word in ("keyup", place)))

    def test_letter_keys_work_where_the_layout_has_no_latin_letters(self):
        for name in ("ru", "gr", "il"):
            with self.subTest(name):
                self.layout(name)
                window = self.watch("--seed", 5)
                self.press_places(window, N)
                window.wait_for_title("seed 6")
                before = len(list(self.folder.glob("*.png")))
                self.press_places(window, S)
                wait_for("a screenshot", lambda: len(list(self.folder.glob("*.png"))) > before)
                self.press_places(window, Q)
                self.assertEqual(window.finish()[0], 0)

    def test_a_symbol_is_where_the_layout_puts_it(self):
        self.layout("de")
        window = self.watch()
        self.press_places(window, SLASH)  # the German minus
        window.wait_for_title("0.5x")
        self.press_places(window, SHIFT, ZERO)  # and its =
        window.wait_for_title(" 1x")
        self.quit(window)

    def test_the_keypad_and_the_page_keys_step_and_seek(self):
        window = self.watch()
        for key, title in (("right", "turn 1 "), ("page down", "turn 11 "), ("left", "turn 10 "), ("end", "ended"),
                           ("home", "turn 0 "), ("plus", "2x")):
            self.press_places(window, KEYPAD[key])
            window.wait_for_title(title)
        window.press("Next", "Next", "Prior")
        window.wait_for_title("turn 10 ")
        self.press_places(window, NUM_LOCK)
        self.press_places(window, KEYPAD["end"])  # now 1, which is normal speed
        self.press_places(window, NUM_LOCK)
        window.wait_for_title("turn 10 ", " 1x")
        self.quit(window)

    def test_the_wheel_steps_the_way_it_is_turned(self):
        window = self.watch("--turn", 5)
        window.move(*TIMELINE)
        window.move(TIMELINE[0] + 1, TIMELINE[1])
        for button, turn in ((6, 4), (6, 3), (7, 4), (5, 5), (4, 4)):  # left, right, down, up
            window.xdotool("click", button)
            window.wait_for_title(f"turn {turn} ")
        self.quit(window)

    def test_the_screensaver_waits_only_while_a_battle_plays(self):
        x11, extension = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXss.so.1")
        x11.XOpenDisplay.restype = ctypes.c_void_p
        x11.XDefaultRootWindow.restype = ctypes.c_ulong
        display = ctypes.c_void_p(x11.XOpenDisplay(self.environment["DISPLAY"].encode()))
        self.addCleanup(x11.XCloseDisplay, display)
        self.addCleanup(x11.XSetScreenSaver, display, 0, 0, 0, 0)

        def saving():
            info = (ctypes.c_int * 16)()
            extension.XScreenSaverQueryInfo(display, ctypes.c_ulong(x11.XDefaultRootWindow(display)), info)
            return info[2] == 1

        window = self.open(demo("meter"))
        window.wait_for_title("turn 0 ")
        x11.XSetScreenSaver(display, 1, 0, 1, 1)
        while window.turn() < 2:
            self.assertFalse(saving())
        window.press("space")
        wait_for("the screensaver", saving)
        self.quit(window)

    def test_a_signal_to_stop_is_the_exit_status(self):
        for number in (signal.SIGINT, signal.SIGTERM):
            window = self.watch("--quit-at-end")
            window.process.send_signal(number)
            self.assertEqual(window.finish()[0], -number)

    def test_a_record_that_cannot_be_written_is_a_failure_and_leaves_nothing(self):
        window = self.open("play", demo("party"), "--record", "game.jsonl",
                           preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1024, 1024)))
        window.wait_for_title("seed")
        window.press("ctrl+q")
        status, _, messages = window.finish()
        self.assertEqual(status, 3)
        self.assertIn("File too large", messages)
        self.assertEqual(list(self.folder.glob(".*.part")), [])


if __name__ == "__main__":
    main()
